//! The options of `#[dps_test]`.

use dps::prelude::*;

#[rustfmt::skip]
#[dps_test(versions = ["26.2"], packs = ["packs/counter"])]
fn counts(t: &mut Scenario) {
    t.load().ticks(20).function("demo:main").command("summon pig 0 64 0 {Tags:[marked]}")
        .assert_score("#clock", "ticks", 25)
        .assert_storage_equals("demo:env", "ready", "1b")
        .assert_entity(entity("pig").tag("marked").count(1))
        .assert_output_contains("hello")
        .assert_snapshot("after_main");
}

#[dps_test(versions = "all", function = "say hello")]
fn every_release_gets_a_test(t: &mut Scenario) {
    let test = std::thread::current().name().map(str::to_owned).unwrap_or_default();
    assert!(test == "main" || test.ends_with(&format!("_v{}", t.version().replace('.', "_"))));
    t.run().assert_output_contains("hello");
}

#[dps_test(packs = { "26.2": "tests/e2e/api/pack", "1.20.4..1.20.5": [] })]
fn a_map_of_packs_chooses_the_releases(t: &mut Scenario) {
    let has_pack = t.version() == "26.2";
    t.load().assert(objective("ticks").exists(has_pack));
}

#[dps_test(version = "1.21", seed = -7, player = "Alex", fixture = "tests/e2e/api/round.fixture.json")]
fn options_shape_the_start(t: &mut Scenario) {
    assert_eq!((t.version(), t.snapshot_diffs()), ("1.21", Vec::new()));
    t.assert_world(world().seed(-7))
        .assert_player(player("Alex"))
        .assert_score("#round", "game", 3);
}

#[dps_test(player = None, functions = { "a:main": "function a:helper", "a:helper": "say helped" })]
fn a_test_can_return_a_result(t: &mut Scenario) -> Result<(), dps::Error> {
    t.run().assert_entity_count(any_entity(), 0);
    t.sandbox().check(&output().contains("helped").into())
}

#[dps_test]
#[should_panic(expected = "world: gameTime: expected 1, found 0")]
fn a_failed_assertion_fails_the_test(t: &mut Scenario) {
    t.assert_world(world().game_time(1));
}

#[should_panic(expected = "limit")]
#[dps_test(function = "function sandbox:main", max_function_depth = 8)]
fn limits_stop_a_runaway_test(t: &mut Scenario) {
    t.run();
}

#[dps_test]
#[ignore = "shows that the attribute reaches the test"]
fn an_ignored_test_does_not_run(t: &mut Scenario) {
    t.assert_world(world().game_time(0));
}

#[test]
fn mistakes_are_compile_errors() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

//! `#[dps_serial]`.

use dps::prelude::*;

use super::shown;

#[dps_serial(packs = "../examples/kit")]
mod kit_lifecycle {
    use dps::prelude::*;

    #[dps_test]
    fn claim_kit(t: &mut Scenario) {
        t.load().ticks(1).me().chat("/trigger kit").wait_for_item("bread", "1s");
    }

    #[dps_test]
    fn is_on_cooldown(t: &mut Scenario) {
        t.me().chat("/trigger kit").wait_for_message("cooldown", "1s");
    }
}

#[dps_serial(packs = "tests/e2e/evidence/pack", concurrency = 2)]
mod vip_trial {
    use dps::prelude::*;

    #[dps_test]
    fn grants_the_trial(t: &mut Scenario) {
        let name = t.my_name();
        t.load().ticks(1).command(&format!("tag {name} add vip"));
    }

    #[after_all]
    fn revoke(t: &mut Scenario) {
        let name = t.my_name();
        t.command(&format!("tag {name} remove vip"));
    }

    #[dps_test]
    fn sees_the_vip_shop(t: &mut Scenario) {
        t.me().chat("/trigger vip").wait_for_message("VIP shop", "1s");
    }
}

#[dps_serial(packs = "tests/e2e/evidence/pack")]
#[should_panic(expected = "emerald carried by Steve: expected 1, found 0")]
mod breaks_midway {
    use dps::prelude::*;

    #[dps_test]
    fn first(t: &mut Scenario) {
        t.load().ticks(1).me().chat("/trigger reward").ticks(1);
    }

    #[dps_test]
    fn second(t: &mut Scenario) {
        t.me().assert_carries("emerald", 1);
    }

    #[dps_test]
    fn third(_: &mut Scenario) {
        unreachable!("it comes after a failure");
    }

    #[after_all]
    fn clear(t: &mut Scenario) {
        t.me().clear_inventory().assert_carries("diamond", 1);
    }

    #[after_all]
    fn look_back(t: &mut Scenario) {
        assert!(t.artifacts().attachment("inventory of Steve").unwrap().body.contains("diamond"));
    }
}

#[dps_serial(function = "function sandbox:main", max_function_depth = 8)]
#[should_panic(expected = "limit")]
mod runs_away {
    use dps::prelude::*;

    #[dps_test]
    fn recurses(t: &mut Scenario) {
        t.run();
    }

    #[after_all]
    fn still_acts(t: &mut Scenario) {
        assert_eq!(t.command("say bye").outputs().last().unwrap().raw_text, "bye");
    }
}

#[dps_serial]
#[should_panic(expected = "\"no luck\"")]
mod returns_an_error {
    use dps::prelude::*;

    #[dps_test]
    fn gives_up(_: &mut Scenario) -> Result<(), &'static str> {
        Err("no luck")
    }
}

#[dps_serial(version = "1.21")]
mod passes_in_part {
    use dps::prelude::*;

    #[dps_test(requires = "dialogs")]
    fn clears_dialogs(t: &mut Scenario) {
        t.command("dialog clear @a");
    }

    #[dps_test]
    fn waits(t: &mut Scenario) {
        t.ticks(3).assert_world(world().game_time(3));
    }

    #[after_all]
    fn stumbles(_: &mut Scenario) {
        panic!("no broom");
    }
}

#[test]
fn a_group_is_one_test_with_a_verdict_for_each_member() {
    shown("serial::kit_lifecycle")
        .exits(0)
        .says("running 1 test")
        .says("passed  claim_kit (2 ticks, ")
        .says("passed  is_on_cooldown (1 tick, ");
}

#[test]
fn each_copy_of_a_group_runs_the_hook_last() {
    let output = shown("serial::vip_trial");
    let lines = output.exits(0).stdout.lines().filter(|line| line.contains("passed  "));
    let names: Vec<_> = lines.filter_map(|line| line.split_whitespace().nth(1)).collect();
    assert_eq!(names, ["copy", "grants_the_trial", "sees_the_vip_shop", "revoke"].repeat(2));
}

#[test]
fn after_a_failure_the_rest_are_skipped_and_every_hook_runs() {
    shown("serial::breaks_midway")
        .exits(0)
        .says("1 failure [")
        .says("passed  first")
        .says("failed  second")
        .says("skipped third (`second` failed)")
        .says("the hook `clear` failed")
        .says("passed  look_back")
        .never_says("clear @s");
}

#[test]
fn a_hook_runs_after_a_limit() {
    shown("serial::runs_away").exits(0).says("failed  recurses").says("passed  still_acts");
}

#[test]
fn a_pass_tells_of_skipped_members_and_failed_hooks_past_the_capture() {
    let output = shown("serial::passes_in_part");
    output.exits(0).says("passed  waits").never_says("attached");
    for warning in [
        "`clears_dialogs` is skipped: requires dialogs, which came in 1.21.6; this is 1.21",
        "the hook `stumbles` failed: no broom",
    ] {
        assert!(output.stderr.contains(warning), "{}", output.stderr);
    }
}

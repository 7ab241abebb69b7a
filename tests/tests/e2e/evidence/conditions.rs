//! `requires` and `environments` on Rust tests. The environments are in this package's `Cargo.toml`.

use dps::prelude::*;

use super::shown;

#[dps_test(versions = ["1.21.5", "1.21.6"], requires = "dialogs")]
fn needs_dialogs(t: &mut Scenario) {
    t.command("dialog clear @a");
}

#[dps_test(requires = "game_jar")]
fn needs_the_game(t: &mut Scenario) {
    t.assert_loot(loot("blocks/stone").item("cobblestone"));
}

#[dps_test(environments = ["old", "rewards"])]
fn runs_in_each(t: &mut Scenario) {
    let is_old = t.version() == "1.20.4";
    t.load().assert(objective("game").exists(is_old)).assert(objective("reward").exists(!is_old));
}

#[dps_test(environments = "old", requires = "item_components")]
fn needs_more_than_its_environment(t: &mut Scenario) {
    t.command("give @a stick[damage=1]");
}

#[test]
fn a_skip_has_its_reason_and_is_no_pass() {
    shown("conditions::needs_")
        .exits(0)
        .says("needs_dialogs_v1_21_5 ... ignored, requires dialogs, which came in 1.21.6; this is 1.21.5")
        .says("needs_dialogs_v1_21_6 ... ok")
        .says("needs_the_game ... ignored, requires a game jar")
        .says("environment_old ... ignored, requires item_components, which came in 1.20.5; this is 1.20.4")
        .says("1 passed; 0 failed; 3 ignored");
}

#[test]
fn each_environment_gets_a_test() {
    shown("conditions::runs_in_each").exits(0).says("each_old ... ok").says("each_rewards ... ok");
}

#[test]
fn a_misspelt_environment_is_an_error() {
    let error = Setup::new().environment("reward").sandbox().err().unwrap();
    assert_eq!(error.message, "unknown environment `reward`; did you mean `rewards`?");
}

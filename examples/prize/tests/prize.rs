//! The prize, when players ask at once. Paths start from the package that runs these tests, `tests/`.

use dps::prelude::*;

fn ask(t: &mut Scenario, command: &str) {
    t.load().ticks(1);
    t.me().chat(command).wait_for_message(regex("You won|already claimed"), "1s");
    t.assert_score("#winners", "prize", 1);
}

#[dps_test(packs = "../examples/prize")]
fn one_player_does_not_show_the_race(t: &mut Scenario) {
    ask(t, "/trigger grab");
}

#[dps_test(packs = "../examples/prize", concurrency = 3)]
#[should_panic(expected = "score #winners prize: expected 1, found 3")]
fn three_players_do(t: &mut Scenario) {
    ask(t, "/trigger grab");
}

#[dps_test(packs = "../examples/prize", concurrency = 3)]
fn the_fixed_function_has_one_winner(t: &mut Scenario) {
    ask(t, "/trigger claim");
}

//! The kit, as players use it. Paths start from the package that runs these tests, `tests/`.

use dps::prelude::*;

#[dps_test(packs = "../examples/kit")]
fn the_cooldown_lasts_twenty_minutes(t: &mut Scenario) {
    t.load().ticks(1);
    let mut steve = t.player("Steve");
    steve.chat("/trigger kit").wait_for_item("stone_pickaxe", "1s");

    steve.sleep("19m").chat("/trigger kit").wait_for_message("on cooldown for 1 min", "1s");
    steve.assert_carries("bread", 8).assert_not_received("is ready");

    steve.wait_for_message("is ready", "1m").click_chat("[Claim]");
    steve.ticks(1).assert_carries("bread", 16);
}

#[dps_test(packs = "../examples/kit")]
fn each_player_has_a_cooldown_of_their_own(t: &mut Scenario) {
    t.load().ticks(1);
    t.player("Steve").chat("/trigger kit").wait_for_item("bread", "1s");
    t.join("Alex").ticks(1).chat("/trigger kit").wait_for_item("bread", "1s");
}

#[dps_test(packs = "../examples/kit")]
fn the_cooldown_stands_still_while_a_player_is_away(t: &mut Scenario) {
    t.load().ticks(1);
    let mut steve = t.player("Steve");
    steve.chat("/trigger kit").ticks(1).leave().sleep("5m").join();
    steve.chat("/trigger kit").wait_for_message("on cooldown for 20 min", "1s");
}

//! The shop, as its customers use it. Paths start from the package that runs these tests, `tests/`.

use dps::prelude::*;

#[dps_test(packs = "../examples/shop")]
fn emeralds_pay_for_a_sword(t: &mut Scenario) {
    t.load().ticks(1);
    let mut alex = t.player("Alex");
    alex.give_item("emerald", 5).wait_for_message("Welcome", "1s").click_chat("[Open the shop]");

    alex.gui("Village Shop").click("Sell emeralds");
    alex.gui("Sell emeralds").fill("emeralds", 3).click("Sell");
    alex.ticks(1).assert_sees(|it| it.action_bar("+6 coins").sidebar("Alex 11"));

    alex.chat("/trigger shop").gui("Village Shop").click("Buy a sword");
    alex.wait_for_item("iron_sword", "1s").assert_received("Sold").assert_carries("emerald", 2);
    t.assert_score("Alex", "coins", 1);
}

#[dps_test(packs = "../examples/shop")]
fn a_new_customer_cannot_afford_a_sword(t: &mut Scenario) {
    t.load().ticks(1);
    let mut steve = t.player("Steve");
    steve.open_quick_actions().gui("Village Shop").click("Buy a sword");
    steve.wait_for_message("only 5 coins", "1s").assert_carries("iron_sword", 0);
}

#[dps_test(packs = "../examples/shop")]
fn escape_leads_back_to_the_menu(t: &mut Scenario) {
    t.load().ticks(1);
    let mut steve = t.player("Steve");
    steve.chat("/trigger shop").gui("Village Shop").click("Sell emeralds");
    steve.close_gui().assert_sees(|it| it.gui("Village Shop"));
    steve.close_gui().assert_sees(|it| it.gui_open(false));
}

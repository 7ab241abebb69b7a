//! Chests and their kin.

use dps::prelude::*;

use super::assert_failure;

fn at_a_chest() -> Scenario {
    let mut t = Scenario::empty();
    t.command(r#"setblock 1 0 0 chest{CustomName: "Vault", Items: [{Slot: 4b, id: "diamond", count: 9}]}"#);
    t.player("Steve").use_block([1, 0, 0]);
    t
}

fn holds(pos: [i32; 3], slot: u8, id: &str, count: i32) -> expect::Block {
    let stack = format!(r#"Items[{{Slot: {slot}b, id: "minecraft:{id}", count: {count}}}]"#);
    block(pos).nbt(path(&stack).exists(true))
}

#[test]
fn a_click_takes_a_stack_onto_the_cursor_where_a_pack_can_find_it() {
    let mut t = at_a_chest();
    t.command("scoreboard objectives add clicked dummy");
    t.player("Steve").gui("Vault").click("Diamond");
    t.command(
        "execute store result score Steve clicked if items entity Steve player.cursor diamond",
    )
    .assert_score("Steve", "clicked", 9)
    .command("clear Steve diamond");
    t.player("Steve").close_gui().assert_carries("diamond", 0);
}

#[test]
fn a_right_click_takes_half_and_puts_down_one() {
    let mut t = at_a_chest();
    let mut steve = t.player("Steve");
    steve.gui("Vault").right_click("Diamond").right_click(Locator::slot(0)).close_gui();
    assert_eq!(steve.inventory().to_string(), "4 diamond in hotbar.0");
    t.assert(holds([1, 0, 0], 4, "diamond", 4)).assert(holds([1, 0, 0], 0, "diamond", 1));
}

#[test]
fn a_shift_click_crosses_over_and_a_move_swaps() {
    let mut t = at_a_chest();
    let mut steve = t.player("Steve");
    let mut gui = steve.give_item("apple", 2).gui("Vault");
    gui.move_item("Apple", Locator::slot(4));
    assert_eq!(gui.inventory().to_string(), "9 diamond in player.cursor");
    gui.click(Locator::new().key("inventory.0")).shift_click("Apple").shift_click("Diamond");
    assert_eq!(gui.inventory().to_string(), "2 apple in hotbar.8");
    t.assert(holds([1, 0, 0], 0, "diamond", 9));
}

#[test]
fn two_players_share_a_chest_and_a_spectator_takes_nothing() {
    let mut t = at_a_chest();
    let mut alex = t.player("Alex");
    alex.use_block([1, 0, 0]).set_game_mode("spectator").gui("Vault").shift_click("Diamond");
    t.player("Steve").gui("Vault").shift_click("Diamond").assert_carries("diamond", 9);
    assert_eq!(t.player("Alex").gui("Vault").find("Diamond"), None);
}

#[test]
fn a_container_closes_when_it_is_gone_or_far_away() {
    for command in ["setblock 1 0 0 stone", "tp Steve 20 0 0"] {
        at_a_chest().command(command).player("Steve").assert_sees(|it| it.gui_open(false));
    }
}

#[test]
fn walking_away_closes_it_for_good_and_returns_the_cursor() {
    let mut t = at_a_chest();
    let mut steve = t.player("Steve");
    steve.gui("Vault").click("Diamond").teleport([20, 0, 0]).ticks(1).teleport([0, 0, 0]);
    assert_eq!(steve.screen().window, None);
    assert_eq!(steve.inventory().to_string(), "9 diamond in hotbar.0");
}

#[dps_test]
fn a_distant_container_says_why_it_is_not_open(t: &mut Scenario) {
    t.command("setblock 0 64 0 chest").player("Steve").use_block([0, 64, 0]);
    let message = "player Steve: the container is too far away to stay open; teleport nearer";
    assert_failure(t, &[message]);
}

#[dps_test]
fn a_double_chest_is_one_window(t: &mut Scenario) {
    t.commands("setblock 1 0 0 chest[facing=north,type=left]\nsetblock 2 0 0 chest[facing=north,type=right]");
    let mut steve = t.player("Steve");
    let mut gui = steve.give_item("apple", 1).use_block([1, 0, 0]).gui("Large Chest");
    assert_eq!(gui.window().unwrap().all(Role::Slot).count(), 54);
    gui.move_item("Apple", Locator::slot(27)).assert(holds([1, 0, 0], 0, "apple", 1));
}

#[dps_test]
fn a_barrel_shows_that_it_is_open(t: &mut Scenario) {
    let is_open = |value| block([1, 0, 0]).property("open", value);
    let mut steve = t.command("setblock 1 0 0 barrel").player("Steve");
    steve.use_block([1, 0, 0]).assert(is_open(true));
    steve.close_gui().assert(is_open(false));
}

#[dps_test]
fn ender_chests_and_minecarts_keep_what_is_put_in(t: &mut Scenario) {
    t.commands("setblock 1 0 0 ender_chest\nsummon chest_minecart 0 0 2");
    let mut steve = t.player("Steve");
    steve.give_item("apple", 1).give_item("bread", 1);
    steve.use_block([1, 0, 0]).gui("Ender Chest").shift_click("Apple").close_gui();
    steve.use_entity("@n[type=chest_minecart]").gui("Minecart").shift_click("Bread");
    t.assert_item(item("Steve").id("apple").container("enderItems"));
    t.assert_entity(
        entity("chest_minecart").nbt(path("Items[0].id").equals(r#""minecraft:bread""#)),
    );
}

#[dps_test(unsupported = "error")]
fn a_workstation_says_that_it_is_not_modelled(t: &mut Scenario) {
    let mut steve = t.command("setblock 1 0 0 furnace").player("Steve");
    let report =
        steve.give_item("coal", 1).use_block([1, 0, 0]).gui("Furnace").click("Coal").report();
    assert!(report.to_string().contains("which items a workstation's slots take"), "{report}");
}

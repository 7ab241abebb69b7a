//! What a player does outside chat and menus, and what is done to one.

use dps::prelude::*;

use super::{assert_failure, town};

#[dps_test]
fn game_mode_position_and_items(t: &mut Scenario) {
    let mut alex = t.player("Alex");
    alex.set_game_mode("creative").teleport([0, 100, 0]).give_item("diamond", 64);
    alex.assert_player(player("Alex").game_mode("creative").pos([0, 100, 0]));
    alex.give_item("diamond", 1).give_item("stick[custom_data={wand:1b}]", 1);
    let inventory = alex.inventory();
    assert_eq!(inventory.count("diamond"), 65);
    assert_eq!(inventory.held().map(|item| item.count), Some(64));
    assert!(inventory.slot("hotbar.2").unwrap().components.contains_key("minecraft:custom_data"));

    alex.clear_item("diamond").assert_carries("diamond", 0).assert_carries("stick", 1);
    assert_eq!(alex.clear_inventory().clear_inventory().inventory().items, []);
}

#[dps_test]
fn the_console_reaches_a_player_by_name(t: &mut Scenario) {
    let name = t.create_player().name().to_owned();
    t.command(&format!("give {name} diamond 64")).player(&name).assert_carries("diamond", 64);
}

#[dps_test]
fn a_handle_on_a_player_changes_nothing_about_them(t: &mut Scenario) {
    t.player("Alex").teleport([1.5, 2.0, -3.25]).set_game_mode("adventure");
    t.player("Alex").assert_player(player("Alex").pos([1.5, 2.0, -3.25]).game_mode("adventure"));
}

#[dps_test]
fn reset_leaves_a_fresh_player_in_the_same_place(t: &mut Scenario) {
    t.player("Alex").teleport([5, 5, 5]).give_item("dirt", 3).chat("hello");
    t.commands("effect give Alex speed\nxp add Alex 3 levels\ndamage Alex 4\ntag Alex add kept");
    let screen = t.player("Alex").set_game_mode("creative").reset().screen();
    assert_eq!((screen.game_mode, screen.health, screen.level), (GameMode::Survival, 20.0, 0));
    assert!(screen.chat.is_empty() && screen.inventory.items.is_empty());
    t.assert_entity(entity("player").tag("kept").pos([5, 5, 5]));
    t.assert_entity_count(entity("player").nbt(path("active_effects").exists(true)), 0);
}

#[test]
fn a_reward_reaches_an_empty_inventory() {
    let mut t = town();
    let mut steve = t.player("Steve");
    steve.give_item("diamond", 9).reset().chat("/trigger reward");
    steve.wait_for_item("minecraft:diamond", "5s").assert_carries("minecraft:diamond", 1);
    let screen = serde_json::to_value(steve.close_gui().screen()).unwrap();
    assert_eq!(screen["inventory"]["items"][0]["id"], "minecraft:diamond");
}

#[dps_test]
fn a_player_leaves_and_comes_back_with_their_things(t: &mut Scenario) {
    t.command("scoreboard objectives add left minecraft.custom:minecraft.leave_game");
    t.command("setworldspawn 8 64 8");
    t.join("Alex").give_item("apple", 2).assert_player(player("Alex").pos([8.5, 64.0, 8.5]));
    assert!(!t.player("Alex").leave().is_online());
    t.player("Steve").chat("anyone there?");
    t.player("Alex").join().assert_carries("apple", 2).assert_not_received("anyone");
    t.assert_score("Alex", "left", 1);
    let joined = "Alex joined the game";
    let heard = [joined, "Alex left the game", "<Steve> anyone there?", joined];
    assert_eq!(t.player("Steve").inbox(), heard);
}

#[test]
fn the_absent_and_the_dead_cannot_act() {
    let mut t = Scenario::empty();
    assert_failure(t.player("Steve").leave().jump(), &["the player `Steve` has left the game"]);

    let mut t = Scenario::empty();
    t.command("kill Steve").player("Steve").jump().respawn().jump();
    assert_failure(&mut t, &["player Steve: the dead cannot act; respawn first"]);
}

#[test]
fn a_name_must_be_one_that_the_game_takes() {
    let message = "`two words` is not a player's name: 1 to 16 ASCII characters, with no space";
    assert_failure(&mut Scenario::empty().player("two words"), &[message]);
}

#[dps_test]
fn movement_counts_in_statistics_and_predicates(t: &mut Scenario) {
    t.commands(
        "setblock 0 -1 0 stone
         scoreboard objectives add jumps minecraft.custom:minecraft.jump
         scoreboard objectives add sneaked minecraft.custom:minecraft.sneak_time",
    );
    let mut steve = t.player("Steve");
    steve.teleport([0.5, 0.0, 0.5]).ticks(2).sneak(true).ticks(3).sneak(false);
    steve.sprint(true).sprint(false).jump().look(90.0, 0.0);
    t.assert_score("Steve", "jumps", 1).assert_score("Steve", "sneaked", 3);
    t.assert_entity(entity("player").nbt(path("Rotation[0]").equals("90f")));
}

#[dps_test]
fn hands_swap_select_and_drop(t: &mut Scenario) {
    let mut steve = t.player("Steve");
    steve.give_item("torch", 9).give_item("apple", 4).give_item("dirt", 2).swap_hands();
    steve.select_slot(1).drop_item().assert_carries("apple", 3).drop_stack();
    steve.drop_from("hotbar.2", false);
    assert_eq!(steve.inventory().to_string(), "1 dirt in hotbar.2, 9 torch in weapon.offhand");
    t.assert_entity_count(entity("item"), 3);
}

#[dps_test]
fn items_blocks_and_entities_are_used(t: &mut Scenario) {
    t.commands(
        "scoreboard objectives add used minecraft.used:minecraft.carrot_on_a_stick
         setblock 2 0 0 stone
         summon interaction 0 0 2
         summon pig 0 0 -2",
    );
    let mut steve = t.player("Steve");
    steve.give_item("carrot_on_a_stick", 1).use_item().assert_score("Steve", "used", 1);
    steve
        .clear_inventory()
        .give_item("dirt", 2)
        .use_block([2, 0, 0])
        .use_block_face([2, 0, 0], "east");
    steve.assert_block(block([2, 1, 0]).id("dirt")).assert_block(block([3, 0, 0]).id("dirt"));
    steve.use_entity("@n[type=interaction]").ticks(20).attack("@n[type=pig]");
    steve.set_game_mode("creative").mine([2, 0, 0]).assert_block(block([2, 0, 0]).id("air"));
    t.assert_entity(entity("interaction").nbt(path("interaction").exists(true)));
    t.assert_entity(entity("pig").health(9.0));
}

#[test]
fn a_wrong_count_lists_the_inventory() {
    let mut t = Scenario::empty();
    t.player("Steve").give_item("emerald", 5).assert_carries("emerald", 2);
    let message = "emerald carried by Steve: expected 2, found 5";
    assert_failure(&mut t, &[message, "carries: 5 emerald in hotbar.0"]);
}

#[test]
fn a_replay_repeats_every_action() {
    let mut t = town();
    t.player("Alex").ticks(1).chat("/trigger reward").wait_for_item("diamond", "5s").leave().join();
    t.function("town:ask").player("Alex").gui("Plot").click("Confirm purchase").ticks(1);
    let before = (t.snapshot(), t.player("Alex").screen());
    assert!(!t.traces().is_empty());
    assert_eq!((t.snapshot(), t.player("Alex").screen()), before);
}

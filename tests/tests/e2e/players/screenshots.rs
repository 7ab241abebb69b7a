//! Screenshots.

use dps::prelude::*;

use super::town;
use crate::support::Project;

/// The text of each `text` element, without its markup.
fn texts(svg: &str) -> Vec<String> {
    let inside_tags = |line: &str| {
        line.split('<').filter_map(|part| part.split_once('>')).map(|(_, text)| text).collect()
    };
    svg.lines().filter(|line| line.starts_with("<text")).map(inside_tags).collect()
}

#[track_caller]
fn assert_shows(t: &mut Scenario, expected: &[&str]) {
    let screenshot = t.player("Steve").screenshot();
    let texts = texts(screenshot.svg());
    for text in expected {
        assert!(texts.iter().any(|shown| shown == text), "no {text:?} in {texts:?}");
    }
}

fn village() -> Scenario {
    let mut t = town();
    t.commands(
        r#"fill -8 -2 -8 8 -2 8 dirt
           fill -8 -1 -8 8 -1 8 grass_block
           fill -5 0 -5 -1 2 -5 oak_planks
           fill 2 -1 2 4 -1 3 water
           setblock 2 0 -1 chest{CustomName: "Vault", Items: [{Slot: 4b, id: "diamond", count: 9}, {Slot: 13b, id: "golden_apple"}]}
           setblock -3 0 -4 torch
           setblock 1 0 -4 oak_stairs[facing=west]
           item replace entity Steve inventory.4 with bread 3
           summon pig -3 0 2 {CustomName: "Truffle"}
           summon marker 4 0 -4
           scoreboard objectives modify town displayname {text: "Town", color: "gold"}
           scoreboard objectives setdisplay sidebar town
           scoreboard players set Steve town 12
           scoreboard players set Plots town 3
           bossbar add town:raid "Raid"
           bossbar set town:raid players @a
           bossbar set town:raid color red
           bossbar set town:raid value 40
           item replace entity Steve armor.head with iron_helmet
           tellraw @a [{text: "A plot is free. ", color: "green"}, {text: "[Take]", underlined: true}]"#,
    );
    let mut steve = t.player("Steve");
    steve
        .teleport([0.5, 0.0, 0.5])
        .give_item("iron_sword", 1)
        .give_item("emerald", 12)
        .chat("hello");
    t
}

#[test]
fn the_screen_and_the_surroundings() {
    let mut t = village();
    t.commands(
        r#"title @a title {text: "Welcome", color: "gold"}
           title @a subtitle "to the town"
           title @a actionbar "+5 coins""#,
    );
    let hud =
        ["Welcome", "to the town", "+5 coins", "Raid", "Plots", "Bread", "&lt;Steve&gt; hello"];
    assert_shows(&mut t, &hud);
    assert_shows(&mut t, &["Truffle", "1 chest", "15 oak_planks"]);
}

#[test]
fn a_dialog_with_its_inputs() {
    let mut t = village();
    t.command("dialog show Steve town:register");
    t.player("Steve").gui("Register").fill("name", "The Nook").fill("public", true);
    assert_shows(&mut t, &["Register", "The Nook", "Style: Oak cottage", "Rooms: 3", "Save"]);
}

#[test]
fn a_container_and_the_cursor() {
    let mut t = village();
    t.player("Steve").use_block([2, 0, -1]).gui("Vault").right_click("Diamond");
    assert_shows(&mut t, &["Vault", "cursor", "Diamond", "4", "5"]);
}

#[test]
fn a_book_at_its_page() {
    let mut t = village();
    let book = r#"written_book[written_book_content={title: "Guide", author: "", pages: ["One", "Plots are free for every player who asks."]}]"#;
    t.player("Steve").give_item(book, 1).select_slot(2).use_item().gui("Guide").turn_to_page(2);
    assert_shows(&mut t, &["Guide", "2 / 2", "Plots are free for every "]);
}

#[dps_test(packs = "../examples/shop")]
fn the_menu_of_the_shop(t: &mut Scenario) {
    t.load().ticks(1).player("Steve").open_quick_actions();
    assert_shows(t, &["Village Shop", "Buy a sword", "Leave"]);
}

#[dps_test]
fn text_from_a_pack_stays_text(t: &mut Scenario) {
    let text = r#""</text><script>&amp;\u0001""#;
    t.command(&format!("title @a title {text}"))
        .command(&format!("summon pig 1 0 0 {{CustomName: {text}}}"))
        .command(&format!("give @a stick[custom_name={text}]"))
        .command(&format!("dialog show @a {{type: notice, title: {text}}}"));
    let screenshot = t.player("Steve").screenshot();
    assert!(!screenshot.svg().contains("<script") && !screenshot.svg().contains('\u{1}'));
    assert_shows(t, &["&lt;/text&gt;&lt;script&gt;&amp;amp; "]);
}

#[test]
fn the_same_state_gives_the_same_bytes_with_nothing_from_outside() {
    let [first, second] = [(); 2].map(|()| village().player("Steve").screenshot());
    assert_eq!(first, second);
    assert!(!first.svg().contains("href") && !first.svg().contains("url("));
}

#[dps_test]
fn a_player_at_the_edge_of_the_world_has_a_picture(t: &mut Scenario) {
    t.player("Steve").teleport([29_999_999, 19_999_999, -29_999_999]);
    assert_shows(t, &["1 player"]);
}

#[test]
fn a_picture_is_saved_with_the_folders_above_it() {
    let (project, screenshot) = (Project::new(""), village().player("Steve").screenshot());
    screenshot.save(project.path().join("pictures/steve.svg")).unwrap();
    assert_eq!(project.read("pictures/steve.svg"), screenshot.svg());
}

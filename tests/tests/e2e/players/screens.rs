//! Titles, bars and the sidebar.

use dps::prelude::*;

use super::assert_failure;

#[dps_test]
fn titles_and_the_action_bar_fade(t: &mut Scenario) {
    t.player("Alex");
    t.commands(
        r#"title Steve subtitle "of ten"
           title Steve title "Round 1"
           title Steve actionbar "Go""#,
    );
    assert_eq!(t.player("Alex").screen().title, None);
    let mut steve = t.player("Steve");
    steve.ticks(59).assert_sees(|it| it.title("Round 1").subtitle("of ten").action_bar("Go"));
    assert_eq!(steve.ticks(1).screen().action_bar, None);
    assert!(steve.ticks(39).screen().title.is_some());
    assert_eq!(steve.ticks(1).screen().title, None);
    steve.command(r#"title Steve title "Round 2""#);
    assert_eq!(steve.screen().subtitle, None);
}

#[dps_test]
fn the_sidebar_is_sorted_dressed_and_formatted(t: &mut Scenario) {
    t.commands(
        r#"scoreboard objectives add points dummy "Points"
           scoreboard objectives setdisplay sidebar points
           scoreboard players set Steve points 3
           scoreboard players set alex points 3
           scoreboard players set #hidden points 9
           scoreboard players set top points 7
           scoreboard players display name top points "Time left"
           scoreboard players display numberformat top points fixed "1:30"
           team add red
           team modify red prefix "[R] "
           team join red Steve"#,
    );
    let sidebar = t.player("Steve").screen().sidebar.unwrap();
    let rows: Vec<_> =
        sidebar.lines.iter().map(|row| format!("{} {}", row.name, row.shown)).collect();
    assert_eq!(sidebar.title, "Points");
    assert_eq!(rows, ["Time left 1:30", "alex 3", "[R] Steve 3"]);

    t.commands(
        "scoreboard objectives add plans dummy
         team modify red color red
         scoreboard objectives setdisplay sidebar.team.red plans",
    );
    t.player("Steve").assert_sees(|it| it.sidebar("plans"));
    t.player("Alex").assert_sees(|it| it.sidebar("Points"));
}

#[dps_test]
fn a_boss_bar_shows_to_its_players_while_it_is_visible(t: &mut Scenario) {
    t.commands("bossbar add a:raid \"Raid\"\nbossbar set a:raid players Steve\nbossbar set a:raid value 40");
    let bars = t.player("Steve").assert_sees(|it| it.boss_bar("Raid")).screen().boss_bars;
    assert_eq!((bars[0].id, bars[0].value, bars[0].max), ("a:raid", 40, 100));
    assert_eq!(t.player("Alex").screen().boss_bars, []);
    assert_eq!(
        t.command("bossbar set a:raid visible false").player("Steve").screen().boss_bars,
        []
    );
}

#[dps_test]
fn text_keeps_its_style_and_items_their_names(t: &mut Scenario) {
    t.command(r#"tellraw @a [{text: "a", bold: true}, {text: "b", color: "gold", hover_event: {action: "show_text", value: "tip"}}]"#);
    let screen =
        t.player("Steve").give_item(r#"stick[custom_name="Wand",lore=["Old"]]"#, 1).screen();
    let span = &screen.chat[0].spans()[1];
    assert_eq!(
        (span.bold, span.color.as_deref(), span.tooltip.as_deref()),
        (true, Some("gold"), Some("tip"))
    );
    let wand = screen.inventory.find("stick").unwrap();
    assert_eq!((&*wand.name, &*wand.lore[0]), ("Wand", "Old"));
}

#[dps_test]
fn a_wrong_screen_says_what_is_there(t: &mut Scenario) {
    t.command(r#"title Steve title "Defeat""#);
    t.player("Steve").assert_sees(|it| it.title("Victory").action_bar(regex("^Won")));
    let message = r#"screen of Steve: title: expected "Victory", found "Defeat"; actionBar: expected /^Won/, found none"#;
    assert_failure(t, &[message]);
}

#[dps_test]
fn an_assertion_about_nothing_fails(t: &mut Scenario) {
    t.player("Steve").assert_sees(|it| it);
    assert_failure(t, &["screen of Steve: it tests nothing: give `title`, `gui` or another part"]);
}

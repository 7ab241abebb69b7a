//! Each `assert_*` method that builds its own assertion, on both sides of its bound.

use dps::prelude::*;

use super::{demo, failures};

/// `$method` holds with the first arguments, and with the second it fails with a message that has `$part`.
macro_rules! check {
    ($t:ident: $($method:ident($($holds:expr),*) / ($($fails:expr),*) => $part:literal;)*) => {$(
        let before = failures(&mut $t).len();
        assert_eq!(failures($t.$method($($holds),*)).len(), before, stringify!($method));
        let found = failures($t.$method($($fails),*)).split_off(before);
        assert!(found.len() == 1 && found[0].contains($part), "{}: {found:?}", stringify!($method));
    )*};
}

#[test]
fn of_data_and_the_world() {
    let mut t = demo();
    t.load().function("demo:main").commands(
        "scoreboard objectives setdisplay list coins\nforceload add 16 32\nrandom reset a:b 7",
    );
    check! { t:
        assert_score_at_least("#clock", "ticks", 5) / ("#clock", "ticks", 6) => "at least 6, found 5";
        assert_score_at_most("#clock", "ticks", 5) / ("#clock", "ticks", 4) => "at most 4, found 5";
        assert_score_range("#clock", "ticks", 1..=5) / ("#clock", "ticks", 1..5) => "1 to 4, found 5";
        assert_scoreboard_display("list", "coins") / ("list", "ticks") => r#""ticks", found "coins""#;
        assert_storage_equals("demo:env", "ready", "1b") / ("demo:env", "ready", "1s") => "1s, found 1b";
        assert_storage_exists("demo:env", "ready") / ("demo:env", "gone") => "found nothing";
        assert_storage_missing("demo:env", "gone") / ("demo:env", "ready") => "expected nothing";
        assert_random_sequence("a:b", 7) / ("a:b", 8) => "expected 8, found 7";
        assert_forced_chunk(1, 2) / (2, 1) => "forced chunk 2 1";
        assert_gamerule("keep_inventory", false) / ("keep_inventory", true) => "true, found false";
        assert_predicate(predicate("demo:raining").equals(false)) / (predicate("demo:raining")) => "true, found false";
        assert_output_contains("hell") / ("bye") => "found 0";
    }
}

#[test]
fn of_entities_and_players() {
    let (mut t, pig) = (demo(), || entity("pig"));
    let own = fixture::Entity::new("pig").effect("speed").equip("head", "stone");
    t.world(Fixture::new().entity(own.attribute("max_health", 12)));
    t.command("xp add Steve 9").key_input("Steve", "key.jump", "press");
    let (head, health) = (|| equipment("head"), || attribute("max_health"));
    check! { t:
        assert_entity_count(pig(), 1) / (pig(), 2) => "expected 2, found 1";
        assert_entity_count_at_least(pig(), 1) / (pig(), 2) => "at least 2, found 1";
        assert_entity_count_at_most(pig(), 1) / (pig(), 0) => "at most 0, found 1";
        assert_entity_count_range(pig(), 1..=2) / (pig(), 2..=3) => "2 to 3, found 1";
        assert_entity_equipment(pig(), head().id("stone")) / (pig(), head().id("dirt")) => "dirt, found stone";
        assert_entity_effect(pig(), effect("speed")) / (pig(), effect("luck")) => "found none";
        assert_entity_attribute(pig(), health().equals(12)) / (pig(), health().equals(9)) => "9, found 12";
        assert_player_xp("Steve", 9) / ("Steve", 1) => "expected 1, found 9";
        assert_player_xp_levels("Steve", 1) / ("Steve", 9) => "expected 9, found 1";
        assert_player_last_input("Steve", "keyboard", "key.jump", "press")
            / ("Steve", "keyboard", "key.jump", "release") => r#""release", found "press""#;
        assert_advancement_done("Steve", "demo:eat_apple", false)
            / ("Steve", "demo:eat_apple", true) => "true, found false";
    }
}

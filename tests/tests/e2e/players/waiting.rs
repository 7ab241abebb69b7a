//! Waiting, and what a timeout says.

use dps::Ticks;
use dps::prelude::*;

use super::{assert_failure, town};

fn time(t: &mut Scenario) -> i64 {
    t.sandbox().game_time()
}

#[test]
fn lengths_of_time_are_ticks() {
    let lengths = ["7", "7t", "1ms", "1000ms", "0.15s", "5s", "20m", "1h", "1d", "0s"];
    let ticks = lengths.map(|text| Ticks::from(text).0);
    assert_eq!(ticks, [7, 7, 1, 20, 3, 100, 24_000, 72_000, 24_000, 0]);
    for text in ["", "s", "-1s", "5 s", "5sec", "1e9h", "NaN", "99999999h"] {
        assert!(text.parse::<Ticks>().unwrap_err().contains("is not a length of time"), "{text}");
    }
}

#[dps_test]
fn sleep_advances_the_game(t: &mut Scenario) {
    assert_eq!(time(t.sleep("1000ms").sleep(5)), 25);
}

#[test]
fn poll_gives_what_it_waited_for() {
    let mut t = town();
    t.player("Steve").chat("/trigger reward");
    let diamond = t.poll("5s", |t| t.player("Steve").inventory().find("diamond").cloned());
    assert_eq!(diamond.unwrap().slot, "hotbar.0");
    assert_eq!(time(&mut t), 41);
}

#[dps_test(function = "gamemode creative @a")]
fn wait_until_stops_at_the_first_tick_that_will_do(t: &mut Scenario) {
    let is_creative = |t: &mut Scenario| t.player("Steve").screen().game_mode == GameMode::Creative;
    t.command("schedule function sandbox:main 7t").wait_until(7, is_creative);
    assert_eq!(time(t.wait_until("5s", is_creative)), 7);
}

#[test]
fn wait_for_assertion_takes_state_and_records() {
    let mut t = town();
    t.command("schedule function town:ask 4t")
        .wait_for_assertion("5s", screen("Steve").gui("Shop"));
    t.player("Steve").chat("/trigger reward");
    t.wait_for_assertion("5s", trace().function("town:reward/grant"));
    assert_eq!(time(&mut t), 45);
}

#[test]
fn wait_for_stable_outlasts_an_animation() {
    let mut t = town();
    t.function("town:drip");
    let stacks = t.wait_for_stable("500ms", "5s", |t| t.player("Steve").inventory().items.len());
    assert_eq!((stacks, time(&mut t)), (Some(4), 20));
}

#[test]
fn a_timeout_shows_the_last_value() {
    let mut t = Scenario::empty();
    assert_eq!(t.wait_for("1s", time, |&time| time < 0), None);
    assert_failure(&mut t, &["timed out after 20 ticks: the last value was 20"]);

    let mut t = Scenario::empty();
    assert_failure(
        t.wait_until(1, |_| false),
        &["timed out after 1 tick: the last value was false"],
    );

    let mut t = Scenario::empty();
    assert_eq!(t.poll(3, |t| t.score("Steve", "coins")), None);
    assert_failure(&mut t, &["timed out after 3 ticks: the last value was None"]);

    let mut t = Scenario::empty();
    assert_eq!(t.wait_for_stable(5, 10, |t| time(t) / 4), None);
    let note = "it had stayed so for 2 ticks, of the 5 ticks wanted";
    assert_failure(&mut t, &["timed out after 10 ticks: the last value was 2", note]);
}

#[test]
fn a_timeout_shows_the_inventory_or_the_inbox() {
    let mut t = town();
    t.function("town:drip").player("Steve").wait_for_item("diamond", 4);
    assert_failure(
        &mut t,
        &[
            "timed out after 4 ticks: diamond carried by Steve: expected at least 1, found 0",
            "carries: 1 iron_pickaxe in hotbar.0, 1 iron_pickaxe in hotbar.1",
        ],
    );

    let mut t = town();
    t.player("Steve").chat("/trigger claim").wait_for_message("Sold", "1s");
    let message =
        r#"timed out after 20 ticks: messages to Steve with "Sold": expected at least 1, found 0"#;
    assert_failure(&mut t, &[message, r#"received: "Claimed""#]);
}

#[test]
fn a_timed_out_assertion_names_the_line_that_last_wrote_the_value() {
    let mut t = town();
    t.function("town:drip").wait_for_assertion("1s", score("#given", "town").equals(5));
    let report = t.report().to_string();
    assert!(report.contains("timed out after 20 ticks: score #given town: expected 5, found 4"));
    assert!(report.contains("last written at tick 13 by"), "{report}");
}

#[dps_test]
fn a_mistake_in_the_assertion_does_not_wait(t: &mut Scenario) {
    let report = t.player("Steve").wait_for_item("diamnod", "1h").report();
    assert!(report.to_string().contains("did you mean"), "{report}");
    assert_eq!(time(t), 0);
}

#[dps_test(function = "function sandbox:main", max_commands = 100)]
fn a_wait_ends_with_the_test(t: &mut Scenario) {
    let report =
        t.command("schedule function sandbox:main 2t").wait_until("1h", |_| false).report();
    assert_eq!((report.failures.len(), time(t)), (1, 2), "{report}");
}

#[dps_test(max_ticks_per_run = 50)]
fn a_wait_keeps_to_the_limit_on_ticks(t: &mut Scenario) {
    t.wait_until("1h", |_| false);
    assert_failure(t, &["72000 ticks are over the limit of 50 (`max-ticks-per-run`)"]);
}

//! Typing, reading and clicking chat.

use dps::prelude::*;

use super::{assert_failure, town};

#[test]
fn anyone_can_use_a_trigger() {
    let mut t = town();
    t.player("Steve").chat("/trigger spawn").ticks(1);
    t.assert_player(player("Steve").pos([10.5, 70.0, 10.5]));
}

#[test]
fn a_message_can_be_one_of_several() {
    let mut t = town();
    t.player("Alex").ticks(1).chat("/trigger claim");
    t.player("Steve").chat("/trigger claim").ticks(1);
    for name in ["Steve", "Alex"] {
        t.player(name).assert_received(regex("^Claimed|already claimed$"));
    }
    t.player("Steve").assert_not_received("already");
    t.player("Alex").assert_received("already");
}

#[test]
fn only_an_operator_runs_a_function() {
    let mut t = town();
    let mut steve = t.player("Steve");
    steve.chat("/function town:admin").assert_received("permission").assert_not_received("Admin");
    steve.make_op().make_op().chat("/function town:admin").assert_received("Admin panel");
    steve.clear_inbox().de_op().chat("/function town:admin").assert_not_received("Admin");
}

#[test]
fn a_refused_command_is_told_in_red_and_the_test_goes_on() {
    let mut t = town();
    let mut steve = t.player("Steve");
    steve.chat("/trigger claim").chat("/trigger claim");
    let inbox = steve.inbox();
    assert_eq!(inbox.len(), 1, "{inbox:?}");
    assert_eq!(inbox[0].spans()[0].color.as_deref(), Some("red"));
    t.assert_score("Steve", "claim", 1);
}

#[test]
fn a_command_that_nobody_could_run_fails_the_test() {
    let mut t = town();
    let report = t.player("Steve").chat("/triger claim").report();
    assert_eq!(report.failures[0].command.as_deref(), Some("triger claim"));
    assert!(report.failures[0].message.contains("did you mean `trigger`"), "{report}");
}

#[test]
fn everyone_online_hears_plain_chat_and_one_hears_a_whisper() {
    let mut t = Scenario::empty();
    t.player("Alex");
    t.player("Kai");
    t.player("Steve").chat("  hello   all ").chat("/msg Alex psst").chat("/msg @a spam");
    assert_eq!(t.player("Kai").inbox(), ["<Steve> hello all"]);
    t.player("Alex").assert_received("psst").assert_not_received("spam");
    assert!(t.player("Late").inbox().is_empty());
    t.assert_output(output().command("chat").raw_text("hello all").count(1));
}

#[test]
fn chat_takes_only_what_a_client_can_send() {
    let typed = |text: &str, message| {
        assert_failure(Scenario::empty().player("Steve").chat(text), &[message]);
    };
    typed(&"a".repeat(257), "player Steve: chat takes at most 256 characters");
    typed("§cred", "player Steve: the game allows no '§' in chat");
    typed("one\ntwo", "player Steve: the game allows no '\\n' in chat");
}

#[test]
fn a_second_player_asks_to_visit() {
    let mut t = town();
    let guest = t.create_player().ticks(1).chat("/trigger visit").name().to_owned();
    t.player("Steve").wait_for_message(format!("{guest} would like to visit"), "5s");
    assert_eq!([guest.as_str(), t.create_player().name()], ["Player1", "Player2"]);
}

#[test]
fn a_missing_message_lists_the_latest_ones() {
    let mut t = Scenario::empty();
    t.command(r#"tellraw @a "Bought""#).player("Steve").assert_received("Sold");
    let message = r#"messages to Steve with "Sold": expected at least 1, found 0"#;
    assert_failure(&mut t, &[message, r#"received: "Bought""#]);
    assert_failure(
        Scenario::empty().player("Steve").assert_received("Sold"),
        &[message, "the inbox is empty"],
    );
}

#[test]
fn a_bad_regex_is_bad_input() {
    let report = Scenario::empty().player("Steve").assert_not_received(regex("(")).report();
    assert_eq!(report.exit_code(), 2, "{report}");
}

#[test]
fn absence_is_not_claimed_for_messages_that_are_no_longer_kept() {
    let mut t =
        Scenario::from_function_text("tellraw @a \"noise\"\nschedule function sandbox:main 1t");
    t.run().player("Steve").ticks(4100).assert_received("noise").assert_not_received("Sold");
    let report = t.report();
    assert_eq!(report.failures.len(), 1);
    assert!(report.to_string().contains("older messages are no longer kept"), "{report}");
}

#[test]
fn an_unwanted_message_names_the_line_that_sent_it() {
    let mut t = town();
    let report =
        t.player("Steve").chat("/trigger claim").ticks(1).assert_not_received("Claimed").report();
    assert!(report.failures[0].to_string().contains("claim.mcfunction:3"), "{report}");
}

fn offer(command: &str) -> String {
    format!(
        r#"tellraw @a ["A plot is free. ", {{text: "[Take]", click_event: {{action: "run_command", command: "{command}"}}}}]"#
    )
}

#[test]
fn a_link_is_found_by_its_words_or_by_its_message() {
    for words in ["[Take]", "plot is free"] {
        let mut t = town();
        t.command(&offer("trigger claim"));
        t.player("Steve").click_chat(words).ticks(1).assert_received("Claimed");
    }
}

#[test]
fn a_click_has_the_players_permission() {
    let mut t = town();
    t.command(&offer("give @s diamond"));
    t.player("Steve").click_chat("[Take]").assert_carries("diamond", 0);
    t.player("Steve").make_op().click_chat("[Take]").assert_carries("diamond", 1);
}

#[test]
fn a_click_cannot_speak_for_the_player() {
    let mut t = town();
    t.command(&offer("me waves")).player("Steve").click_chat("[Take]");
    let message = "player Steve: a click cannot run `me waves`: it sends a message in the player's name; use `trigger`";
    assert_failure(&mut t, &[message]);
}

#[test]
fn a_missing_link_lists_the_others() {
    let mut t = town();
    t.command(&offer("trigger claim")).player("Steve").click_chat("[Buy]");
    let message = r#"player Steve: no clickable text in chat matches "[Buy]""#;
    assert_failure(&mut t, &[message, r#"clickable: ["[Take]"]"#]);
}

#[dps_test(versions = ["1.20.4", "1.21.4"])]
fn older_releases_need_the_slash(t: &mut Scenario) {
    let link = |text: &str, command: &str| {
        format!(
            r#"tellraw @a {{"text":"{text}","clickEvent":{{"action":"run_command","value":"{command}"}}}}"#
        )
    };
    t.commands("scoreboard objectives add vote trigger\nscoreboard players enable @a vote");
    t.command(&link("with", "/trigger vote")).command(&link("bare", "trigger vote"));
    t.player("Steve").click_chat("with").assert_score("Steve", "vote", 1);
    t.player("Steve").click_chat("bare");
    let message =
        "player Steve: a click cannot run `trigger vote`: before 1.21.5 it must start with `/`";
    assert_failure(t, &[message]);
}

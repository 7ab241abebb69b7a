//! Dialogs and books.

use dps::prelude::*;

use super::{assert_failure, town};
use crate::support::Project;

fn showing(dialog: &str) -> Scenario {
    let mut t = town();
    t.command(&format!("dialog show Steve town:{dialog}"));
    t
}

#[test]
fn gui_waits_and_a_locator_follows_the_window() {
    let mut t = town();
    t.command("schedule function town:ask 10t");
    let mut steve = t.player("Steve");
    let mut gui = steve.gui(regex("Shop$"));
    assert_eq!(gui.title(), "Plot Shop");
    let mut button = gui.locator(|it| it.role == Role::Button && it.label.contains("Confirm"));
    assert!(button.click().widget().is_none());
    button.wait_for_message("Claimed", 1).command("schedule function town:ask 3t");
    assert!(button.wait("1s").widget().is_some());
    t.assert_world(world().game_time(15));
}

#[test]
fn a_label_finds_the_button_before_text_that_has_the_same_word() {
    let mut t = showing("plot");
    t.player("Steve").gui("Plot").click("Confirm").ticks(1).assert_received("Claimed");
}

#[test]
fn escape_presses_the_exit_button() {
    let mut t = showing("plot");
    t.player("Steve").close_gui().assert_sees(|it| it.gui_open(false));
    t.assert_score("Steve", "spawn", 1);
}

#[test]
fn inputs_fill_the_template() {
    let mut t = showing("register");
    let mut steve = t.player("Steve");
    let mut gui = steve.make_op().gui("Register");
    let initial = r#"{name: "", public: 0b, style: "oak", rooms: 3}"#;
    gui.click("Save").assert_storage_equals("town:houses", "last", initial);

    gui.fill("House name", r#"The "Nook""#).click("Open to all").fill("style", "Stone keep");
    gui.fill("rooms", 7).assert_sees(|it| it.widget("Rooms").value(7));
    let filled = r#"{name: 'The "Nook"', public: 1b, style: "stone", rooms: 7}"#;
    gui.click("Save").assert_storage_equals("town:houses", "last", filled);

    gui.click("Style").assert_sees(|it| it.widget(Locator::new().key("style")).value("oak"));
    assert_eq!(gui.find("Save").unwrap().tooltip.unwrap(), "For operators");
}

#[test]
fn an_input_takes_only_what_a_player_could_enter() {
    for (input, value, message) in [
        (
            "rooms",
            "4",
            r#"the input `rooms` takes a number from 1 to 9, in steps of 2 from 3, not "4""#,
        ),
        (
            "name",
            "Thirteen long",
            r#"the input `name` takes at most 12 characters, not "Thirteen long""#,
        ),
        ("style", "mud", r#"the input `style` takes one of oak, stone, not "mud""#),
        ("public", "yes", r#"the input `public` takes `true` or `false`, not "yes""#),
        ("room", "3", "the dialog has no input `room`; did you mean `rooms`?"),
    ] {
        let mut t = showing("register");
        t.player("Steve").gui("Register").fill(input, value);
        assert_failure(&mut t, &[&format!("player Steve: {message}")]);
    }
}

#[test]
fn a_click_that_leaves_the_game_is_an_output() {
    let mut t = showing("register");
    t.player("Steve").gui("Register").click("Website");
    t.assert_output(output().command("click open_url").text("https://example.com/town"));
}

#[test]
fn the_pause_menu_lists_its_dialogs_and_one_waits_for_a_response() {
    let mut t = town();
    let mut steve = t.player("Steve");
    steve.open_pause_menu().gui("Custom Options").click("Read the rules");
    steve.gui("Town rules").click("Ok").assert_sees(|it| it.gui("Waiting"));
    steve.function("town:ask");
    steve.assert_sees(|it| it.gui("Plot Shop")).command("dialog clear Steve");
    assert_eq!(steve.screen().window, None);
}

#[test]
fn some_dialogs_ignore_escape() {
    let message = "player Steve: this dialog cannot be closed with Escape";
    assert_failure(showing("rules").player("Steve").close_gui(), &[message]);
}

#[test]
fn a_missing_button_lists_the_window() {
    let mut t = showing("plot");
    t.player("Steve").gui("Plot").click("Buy");
    assert_failure(
        &mut t,
        &[
            r#"player Steve: widget {label: "Buy"}: expected one, found none"#,
            r#"open: dialog "Plot Shop" with text "Confirm that you want this plot.", button "Confirm purchase", button "Cancel""#,
        ],
    );
}

#[test]
fn a_window_that_never_opens_is_one_failure() {
    let mut t = showing("plot");
    t.player("Steve").gui("Bank").fill("amount", 3).click("Withdraw");
    let message =
        r#"timed out after 100 ticks: screen of Steve: gui: expected "Bank", found "Plot Shop""#;
    assert_failure(&mut t, &[message]);
}

#[test]
fn a_dialog_that_the_game_would_refuse_does_not_load() {
    let project = Project::pack(
        r#"
        --- data/a/dialog/stuck.json
        { "type": "notice", "title": "Stuck",
          "after_action": "none" }
        --- data/a/test/any.mcfunction
        succeed
        "#,
    );
    let output = project.run("test .");
    assert_ne!(output.code, 0);
    output.says("stuck.json:2").says("this would leave the game paused");
}

const GUIDE: &str = r#"written_book[written_book_content={title: "Guide", author: "Mayor", pages: [
    [{text: "Hello "}, {selector: "@s"}, {text: " [Plots]", click_event: {action: "change_page", page: 2}}],
    {text: "[Claim]", click_event: {action: "run_command", command: "trigger claim"}}]}]"#;

fn reading() -> Scenario {
    let mut t = town();
    t.player("Steve").give_item(&GUIDE.replace('\n', ""), 1).use_item();
    t
}

#[test]
fn a_book_is_resolved_for_its_reader_and_its_links_work() {
    let mut t = reading();
    let mut steve = t.player("Steve");
    let mut book = steve.gui("Guide");
    book.assert_sees(|it| it.widget("Hello Steve"));
    assert_eq!(book.click("[Plots]").window().unwrap().page, Some((2, 2)));
    assert_eq!(book.turn_to_page(1).turn_to_page(2).click("[Claim]").window(), None);
    book.wait_for_message("Claimed", 1);
}

#[test]
fn a_book_has_only_so_many_pages() {
    let message = "player Steve: the book has pages 1 to 2, not 3";
    assert_failure(reading().player("Steve").gui("Guide").turn_to_page(3), &[message]);
}

//! The wording of whole failure reports.

use dps::prelude::*;

use super::demo;

/// The report without the line numbers of this file, which move.
fn report(t: &mut Scenario) -> String {
    let text = t.report().to_string();
    let mut parts = text.split("messages.rs:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        text + "messages.rs:N" + part.trim_start_matches(|c: char| c.is_ascii_digit())
    })
}

#[test]
fn a_failure_is_at_the_callers_line() {
    let mut t = demo();
    let line = line!() + 1;
    t.assert_output_contains("nothing");
    let failure = &t.report().failures[0];
    assert_eq!(
        (failure.file.as_deref(), failure.line),
        (Some(&*file!().replace('\\', "/")), Some(line))
    );
}

#[test]
fn a_wrong_score_names_its_writer_and_the_failed_command() {
    let mut t = demo();
    t.load()
        .command("scoreboard players set Steve coins 15")
        .command("execute as Steve run function demo:buy");
    insta::assert_snapshot!(report(t.assert_score("Steve", "coins", 5)));
}

#[test]
fn searches_list_the_nearest_candidates() {
    let mut t = demo();
    t.load()
        .function("demo:main")
        .command("summon pig 0 64 0 {Tags:[markd]}")
        .assert_entity(entity("pig").tag("marked"))
        .assert_output(output().command("say").payload(("sender", "Alex")))
        .command("scoreboard players set Steve coins many");
    insta::assert_snapshot!(report(&mut t));
}

#[test]
fn a_forgotten_load_is_pointed_out() {
    let mut t = demo();
    assert!(report(t.assert_score("Steve", "coins", 5)).contains("no `load` step"));
}

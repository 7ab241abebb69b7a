//! Players, what they see, and waiting.

mod actions;
mod chat;
mod containers;
mod dialogs;
#[path = "../../../../examples/kit/tests/kit.rs"]
mod kit;
mod manifests;
mod screens;
mod screenshots;
#[path = "../../../../examples/shop/tests/shop.rs"]
mod shop;
mod waiting;

use dps::prelude::*;

/// The pack beside this file, once its triggers are enabled for Steve.
fn town() -> Scenario {
    let mut t = Scenario::from_packs(["tests/e2e/players/town"]);
    t.load().ticks(1);
    t
}

/// The test has failed once, with this message and these first notes.
#[track_caller]
fn assert_failure(t: &mut Scenario, expected: &[&str]) {
    let report = t.report();
    let [failure] = &report.failures[..] else { panic!("not one failure:\n{report}") };
    let lines = [&failure.message].into_iter().chain(&failure.notes).take(expected.len());
    assert_eq!(lines.collect::<Vec<_>>(), expected);
    let caller = std::panic::Location::caller().file().replace('\\', "/");
    assert_eq!(failure.file, Some(caller));
}

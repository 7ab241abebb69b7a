//! The fluent API. Its methods only build steps and assertions, and hand them to a sandbox.

mod assertions;
mod concurrent;
mod evidence;
mod gui;
mod matrix;
mod player;
mod queries;
#[doc(hidden)]
pub mod serial;
mod shake;
#[doc(hidden)]
pub mod site;
mod snapshots;
mod spies;
mod steps;
mod streams;
mod transactions;
mod wait;

use std::fmt::Display;
use std::io::{self, Write};
use std::panic::Location;
use std::path::PathBuf;
use std::thread;

use super::error::Error;
use super::fragment::{Outcome, collector};
use super::report::{Finding, Report};
use super::{Action, Assertion, Sandbox, Setup, Step, Steps};
use crate::observe::stack::Origin;
use crate::wording::{count, harmless};
use concurrent::Seat;
pub use gui::{Gui, LiveLocator};
pub use matrix::Matrix;
pub use player::Player;
use site::Site;
use streams::Drained;
pub use streams::Stream;
pub use transactions::Edits;

/// A test in progress: take steps, and assert what follows.
///
/// Assertions are soft. One that fails is recorded with the caller's line, and the test goes on. The scenario panics
/// with all of them in [`require_passed`](Self::require_passed), or when it is dropped, unless
/// [`report`](Self::report) has read them. An error in a step is recorded in the same way.
///
/// It starts in a void at time 0, with `Steve` at 0 0 0, and runs `#minecraft:load` only when asked.
///
/// ```
/// use dps::prelude::*;
///
/// Scenario::from_function_text("scoreboard players add #clock ticks 5")
///     .command("scoreboard objectives add ticks dummy")
///     .run()
///     .assert_score("#clock", "ticks", 5)
///     .assert_score("#clock", "ticks", 1..=9);
/// ```
pub struct Scenario {
    sandbox: Sandbox,
    main_function: String,
    site: Option<Site>,
    findings: Vec<Finding>,
    /// How many findings the test has been shown.
    reported: usize,
    drained: Drained,
    /// Set in a copy of a concurrent test.
    seat: Option<Seat>,
    notes: shake::Notes,
}

impl Setup {
    /// Loads the packs and starts a scenario. Panics if they cannot be read.
    #[track_caller]
    pub fn start(&self) -> Scenario {
        match self.open() {
            Ok(sandbox) => Scenario::new(sandbox, self),
            Err(error) => panic!("the scenario could not start: {error}"),
        }
    }
}

impl Scenario {
    /// A scenario with no packs.
    #[track_caller]
    pub fn empty() -> Scenario {
        Setup::new().start()
    }

    /// A scenario of folders or zips, lowest first. [`Setup`] has the other options, such as the release.
    #[track_caller]
    pub fn from_packs(packs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Scenario {
        Setup::new().packs(packs).start()
    }

    /// A scenario of one `.mcfunction` file, which [`run`](Self::run) calls.
    #[track_caller]
    pub fn from_function_file(path: impl Into<PathBuf>) -> Scenario {
        Setup::new().function_file(path).start()
    }

    /// A scenario of one function's text, which [`run`](Self::run) calls.
    #[track_caller]
    pub fn from_function_text(text: &str) -> Scenario {
        Setup::new().function_text(text).start()
    }

    /// [`from_function_text`](Self::from_function_text) on a release of your choice.
    #[track_caller]
    pub fn single_function_text(text: &str, release: &str) -> Scenario {
        Setup::new().version(release).function_text(text).start()
    }

    /// A scenario of functions, each an id and its text. [`run`](Self::run) calls the first. [`Setup`] also takes
    /// files, and packs to load beneath them.
    #[track_caller]
    pub fn functions<'a>(
        sources: impl IntoIterator<Item = (&'a str, &'a str)>,
        release: &str,
    ) -> Scenario {
        let setup = Setup::new().version(release);
        sources.into_iter().fold(setup, |setup, (id, text)| setup.function(id, text)).start()
    }

    fn new(sandbox: Sandbox, setup: &Setup) -> Scenario {
        let refused = sandbox.load_error();
        let mut scenario = Scenario::of(sandbox, setup.first_function().to_owned());
        scenario.notes.is_seeded = setup.seed.is_some();
        scenario.findings.extend(refused.map(Finding::from));
        scenario
    }

    fn of(sandbox: Sandbox, main_function: String) -> Scenario {
        Scenario {
            sandbox,
            main_function,
            site: None,
            findings: Vec::new(),
            reported: 0,
            drained: Drained::default(),
            seat: None,
            notes: shake::Notes::default(),
        }
    }

    /// Takes any step. After an error that a test cannot go on from, such as a limit, steps and assertions do nothing.
    #[track_caller]
    pub fn apply(&mut self, step: Step) -> &mut Self {
        self.take(step);
        self
    }

    /// Whether the step was taken, even if it failed.
    #[track_caller]
    fn take(&mut self, step: Step) -> bool {
        self.keep_evidence();
        let Some(mut step) = self.interleave(step) else { return false };
        // Evidence is welcome even from a test that has ended.
        if self.has_ended() && !matches!(step.action, Action::Attach(_)) {
            return false;
        }
        if step.action == Action::Reset(true) {
            self.drained.note_reset();
        }
        let origin = origin(Location::caller());
        if step.source.is_none() {
            (step.source, step.line) = (origin.file.clone(), origin.line);
        }
        let taken = self.sandbox.history.len();
        if let Err(error) = self.sandbox.apply(step) {
            self.findings.push(error.issued_at(&origin).into());
        }
        self.sandbox.history.len() > taken
    }

    /// Evaluates any assertion: `t.assert(gamerule("keep_inventory").value(true))`.
    #[track_caller]
    pub fn assert(&mut self, assertion: impl Into<Assertion>) -> &mut Self {
        self.evaluate(assertion.into())
    }

    #[track_caller]
    fn evaluate(&mut self, assertion: Assertion) -> &mut Self {
        self.note_check(&assertion);
        if !self.has_ended()
            && let Err(error) = self.sandbox.check(&assertion)
        {
            let cause = Some((assertion, self.sandbox.history.len()));
            self.findings
                .push(Finding { error: error.issued_at(&origin(Location::caller())), cause });
        }
        self
    }

    #[track_caller]
    fn fail(&mut self, error: Error) {
        self.findings.push(error.issued_at(&origin(Location::caller())).into());
    }

    fn has_ended(&self) -> bool {
        self.findings.iter().any(|finding| finding.error.is_fatal)
            || self.seat.as_ref().is_some_and(|seat| seat.has_ended)
    }

    /// Whether the runner will see a failure. One that the test has read with `report` is the test's to judge.
    fn is_failing(&self) -> bool {
        thread::panicking()
            || self.reported < self.findings.len()
            || self.sandbox.account.outcome == Outcome::Failed
    }

    /// The failures so far, explained. It never panics, and the scenario no longer will for these.
    pub fn report(&mut self) -> Report {
        self.reported = self.findings.len();
        Report::new(&self.sandbox, &self.findings)
    }

    /// Panics now if anything has failed.
    #[track_caller]
    pub fn require_passed(&mut self) -> &mut Self {
        if !self.findings.is_empty() {
            panic!("{}", self.give_up());
        }
        self
    }

    /// The message of a test that has failed.
    fn give_up(&mut self) -> String {
        let report = self.report();
        Steps::until_failure(&self.sandbox, &report).debug_on_request();
        // libtest names a test's thread after it.
        let again = thread::current().name().filter(|name| *name != "main").map(|name| {
            format!("  run it again: cargo test -- --exact {name}\n  step through it: cargo dps debug {name}\n")
        });
        message(&report) + &again.unwrap_or_default()
    }

    /// The engine beneath: for listeners, and for steps and assertions that give a `Result`.
    pub fn sandbox(&mut self) -> &mut Sandbox {
        self.keep_evidence();
        &mut self.sandbox
    }

    /// Notes the verdict, if anyone collects them.
    fn close_account(&mut self) {
        if !collector::is_on() {
            return;
        }
        self.sandbox.account.file = self.site.map(|site| site.display_file());
        if self.is_failing() {
            self.sandbox.account.outcome = Outcome::Failed;
            if !self.findings.is_empty() {
                self.sandbox.account.details =
                    Report::new(&self.sandbox, &self.findings).to_string();
            }
        }
    }
}

impl Drop for Scenario {
    fn drop(&mut self) {
        // The test that a copy is of reports for it.
        if self.seat.is_some() {
            return;
        }
        self.hand_over_artifacts();
        self.close_account();
        if self.findings.is_empty() {
            self.sandbox.unsupported().iter().for_each(warn);
            self.shake();
        } else if self.reported < self.findings.len() {
            let message = self.give_up();
            if thread::panicking() { eprintln!("{message}") } else { panic!("{message}") }
        }
    }
}

/// Says past the test runner's capture what makes a pass mean less.
fn warn(notice: impl Display) {
    let test = thread::current().name().map(|name| format!(" in {name}")).unwrap_or_default();
    let lines: Vec<_> = notice.to_string().lines().map(|line| harmless(line).to_string()).collect();
    _ = writeln!(io::stderr(), "warning{test}: {}", lines.join("\n  "));
}

fn origin(caller: &Location<'_>) -> Origin {
    Origin { file: Some(caller.file().replace('\\', "/")), line: Some(caller.line()) }
}

fn message(report: &Report) -> String {
    format!("{} [{}]\n{report}", count(report.failures.len(), "failure"), report.version)
}

//! Named steps and attachments.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use serde::Serialize;

use super::Scenario;
use crate::pack::panic_message;
use crate::scenario::Action;
use crate::scenario::artifacts::{Artifacts, Attach, Attachment, OpenStep};
use crate::scenario::error::Error;

impl Scenario {
    /// Runs `body` as a named step, whose verdict, ticks and time the reports show. Steps may nest.
    ///
    /// ```
    /// use dps::prelude::*;
    ///
    /// let mut t = Scenario::empty();
    /// t.step("wait a second", |t| {
    ///     t.ticks(20).attach_text("note", "nothing happened");
    /// });
    /// assert_eq!(t.artifacts().steps[0].ticks, 20);
    /// ```
    pub fn step<R>(&mut self, name: &str, body: impl FnOnce(&mut Scenario) -> R) -> R {
        self.keep_evidence();
        let (open, earlier) = (self.sandbox.begin_step(name), self.findings.len());
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| body(self)));
        let panicked = outcome.as_ref().err().map(|payload| self.capture_panic(&**payload));
        self.end_step(open, earlier, panicked);
        outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
    }

    /// Attaches a value to the reports, as JSON.
    #[track_caller]
    pub fn attach_json(&mut self, name: &str, value: impl Serialize) -> &mut Self {
        match serde_json::to_value(value) {
            Ok(json) => self.attach(Attach::new(name).json(json)),
            // Evidence that cannot be had is no failure of its own.
            Err(cause) => self.attach_text(name, &format!("could not be captured: {cause}")),
        }
    }

    /// Attaches plain text to the reports.
    #[track_caller]
    pub fn attach_text(&mut self, name: &str, text: &str) -> &mut Self {
        self.attach(Attach::new(name).text(text))
    }

    /// Attaches a picture of what a player sees now to the reports.
    #[track_caller]
    pub fn attach_screenshot(&mut self, name: &str, player: &str) -> &mut Self {
        self.attach(Attach::new(name).screenshot(player))
    }

    #[track_caller]
    fn attach(&mut self, attachment: Attach) -> &mut Self {
        self.apply(Action::Attach(Box::new(attachment)).into())
    }

    /// The named steps and the attachments so far.
    pub fn artifacts(&mut self) -> &Artifacts {
        self.keep_evidence();
        self.sandbox.artifacts()
    }

    /// The latest lines of a log in the game's style: load problems, steps, chat and failed commands.
    pub fn game_log(&self) -> String {
        self.sandbox.game_log()
    }

    /// Captures the state of the first failure. Call it before anything changes that state.
    pub(super) fn keep_evidence(&mut self) {
        if let Some(finding) = self.findings.first() {
            self.sandbox.capture_failure(&finding.error);
        }
    }

    /// Prints them for the runner's report, with the automatic ones only if the test fails.
    pub(super) fn hand_over_artifacts(&mut self) {
        let is_failing = self.is_failing();
        if is_failing {
            self.keep_evidence()
        } else {
            self.sandbox.discard_capture()
        }
        let artifacts = self.sandbox.artifacts();
        // The message of a failure lists the steps itself.
        if !is_failing || self.findings.is_empty() {
            artifacts.step_lines(true).iter().for_each(|line| println!("{line}"));
        }
        artifacts.attachments.iter().for_each(Attachment::print);
    }

    /// Captures the state in which the test's own code panicked, and gives the panic as a failure.
    pub(super) fn capture_panic(&mut self, payload: &(dyn Any + Send)) -> Error {
        let error = Error::failed(panic_message(payload));
        self.keep_evidence();
        self.sandbox.capture_failure(&error);
        error
    }

    /// Runs a part of a test that must not end the whole: a panic or an error that it returns becomes a failure.
    pub(super) fn contain(&mut self, body: impl FnOnce(&mut Scenario) -> Result<(), String>) {
        let reported = self.reported;
        let error = match panic::catch_unwind(AssertUnwindSafe(|| body(self))) {
            Ok(Ok(())) => return,
            Ok(Err(message)) => Error::failed(message),
            // `require_passed` panicked, with failures that are there already.
            Err(_) if self.reported > reported => return self.reported = reported,
            Err(payload) => self.capture_panic(&*payload),
        };
        self.findings.push(error.into());
    }

    /// `earlier` is how many findings there were when it began.
    fn end_step(&mut self, open: OpenStep, earlier: usize, panicked: Option<Error>) {
        self.keep_evidence();
        let failure =
            self.findings.get(earlier).map(|finding| &finding.error).or(panicked.as_ref());
        self.sandbox.end_step(open, failure);
    }
}

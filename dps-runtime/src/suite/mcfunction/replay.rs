//! Mcfunction tests, run again for a witness.

use std::ptr;

use super::Suite;
use super::test::Test;
use super::worlds::Replay;
use crate::command::testing::Probe as Asked;
use crate::logic::Context;
use crate::observe::probe::{self, Probe};
use crate::observe::stack::Origin;
use crate::observe::{Lead, Replayable, Witness};
use crate::pack::Program;
use crate::suite::report::TestResult;
use crate::vm::testing::{FailedCheck, TestFailure};
use crate::vm::{Event, Observer};

pub struct TestReplay<'a> {
    pub suite: &'a Suite,
    pub test: &'a Test,
    /// Whether the witness sees the load and the setup too.
    pub from_start: bool,
}

/// The load, and then the setup of each batch.
pub struct StartReplay<'a>(pub &'a Suite);

/// Tells a witness which line of a test each top-level command is.
struct Briefed {
    file: String,
    /// The address of each line's command, and its number.
    lines: Vec<(usize, u32)>,
    witness: Box<dyn Witness>,
}

impl TestReplay<'_> {
    /// Also gives what came of the test.
    pub(super) fn run(&self, witness: Box<dyn Witness>) -> (Box<dyn Witness>, TestResult) {
        let TestReplay { suite, test, from_start } = *self;
        let lines = test.lines.iter().map(|it| (ptr::from_ref(&it.command).addr(), it.number));
        let mut briefed = Briefed { file: test.file.to_string(), lines: lines.collect(), witness };
        let replay = Replay { observer: Some(&mut briefed), from_start, ..Replay::default() };
        let finished = suite.run_without_teardown(test, replay);
        if let Some(mut world) = finished.world {
            briefed.witness.catch_up(&suite.loaded.program, &mut world);
        }
        (briefed.witness, finished.result)
    }
}

impl Replayable for TestReplay<'_> {
    fn run_for(&self, witness: Box<dyn Witness>) -> Box<dyn Witness> {
        self.run(witness).0
    }

    fn lead(&self) -> Option<Lead> {
        let result = self.suite.verdict(self.test);
        let failure = result.failure()?;
        let place = match &failure.inside {
            Some(at) => Origin { file: Some(at.file.to_string()), line: Some(at.line) },
            None => Origin { file: Some(result.file.to_string()), line: failure.line },
        };
        let (message, probe) = (result.details()?, probe_of(failure));
        Some(Lead { message, place: Some(place), tick: failure.tick, probe })
    }
}

impl Replayable for StartReplay<'_> {
    fn run_for(&self, witness: Box<dyn Witness>) -> Box<dyn Witness> {
        let mut briefed = Briefed { file: String::new(), lines: Vec::new(), witness };
        self.0.watch_start(&mut briefed);
        briefed.witness
    }

    fn lead(&self) -> Option<Lead> {
        None
    }
}

impl Observer for Briefed {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if let Event::Line { index: None, command, .. } = event
            && let Ok(index) =
                self.lines.binary_search_by_key(&ptr::from_ref(command).addr(), |(own, _)| *own)
        {
            if index == 0 {
                self.witness.start_clock(cx.world.time);
            }
            let line = Some(self.lines[index].1);
            self.witness.set_origin(Origin { file: Some(self.file.clone()), line });
        }
        self.witness.observe(event, program, cx);
    }
}

/// Only conditions that merely read the world can be asked again after every line.
pub(super) fn probe_of(failure: &TestFailure) -> Option<Probe> {
    let FailedCheck { check, source } = failure.check.as_ref()?;
    let Asked::Condition(condition) = &check.probe else { return None };
    Some(probe::of_condition(condition.clone(), check.expected, *source))
}

//! Explains a failure by running the test again with an observer.

use std::ptr;

use super::Suite;
use super::server::Replay;
use super::test::Test;
use crate::command::Command;
use crate::command::testing::Probe;
use crate::logic::Context;
use crate::observe::explain::{self, Explainer, Explanation, FailedLine, Moment, Reading, Writer};
use crate::observe::stack::Origin;
use crate::pack::Program;
use crate::suite::report::{TestResult, Verdict};
use crate::vm::testing::FailedCheck;
use crate::vm::{Event, Observer};
use crate::world::source::Source;

/// Tells an observer which line of a test a top-level command is.
pub struct LineFinder {
    file: String,
    /// The address of each line's command, and its number.
    lines: Vec<(usize, u32)>,
}

impl LineFinder {
    pub fn new(test: &Test) -> LineFinder {
        let lines = test.lines.iter().map(|line| (address(&line.command), line.number));
        LineFinder { file: test.file.to_string(), lines: lines.collect() }
    }

    /// `None` unless the event is the start of one of the test's own lines.
    pub fn origin(&self, event: Event<'_>) -> Option<Origin> {
        let Event::Line { index: None, command, .. } = event else { return None };
        let index = self.lines.binary_search_by_key(&address(command), |(own, _)| *own).ok()?;
        Some(Origin { file: Some(self.file.clone()), line: Some(self.lines[index].1) })
    }
}

fn address(command: &Command) -> usize {
    ptr::from_ref(command).addr()
}

/// The explainer needs a world, so it is made at the first event.
struct Watcher {
    lines: LineFinder,
    probe: Option<explain::Probe>,
    explainer: Option<Explainer>,
    /// Starts at the first line, to tell the test's failed commands from those of the load and the setup.
    from_first_line: Option<Explainer>,
    /// The game time at which the first line last ran.
    start: i64,
}

impl Observer for Watcher {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        let explainer = self
            .explainer
            .get_or_insert_with(|| Explainer::new(self.probe.take(), program, cx.world));
        if let Some(origin) = self.lines.origin(event) {
            if origin.line == self.lines.lines.first().map(|(_, number)| *number) {
                self.start = cx.world.time;
            }
            let own =
                self.from_first_line.get_or_insert_with(|| Explainer::new(None, program, cx.world));
            (own.origin, explainer.origin) = (origin.clone(), origin);
        }
        explainer.observe(event, program, cx);
        self.from_first_line.iter_mut().for_each(|own| own.observe(event, program, cx));
    }
}

impl Suite {
    /// Adds to a failure what last wrote the value that it found, and which commands failed on the way.
    pub(super) fn explain(&self, test: &Test, result: &mut TestResult) {
        let Verdict::Failed(failure) = &mut result.verdict else { return };
        let probe = failure.check.clone().and_then(probe_of);
        let mut watcher = Watcher {
            lines: LineFinder::new(test),
            probe,
            explainer: None,
            from_first_line: None,
            start: 0,
        };
        let replay = Replay { observer: Some(&mut watcher), from_start: true, ..Replay::default() };
        let again = self.run_without_teardown(test, replay).result;
        // A fault in the observer must not be passed off as the reason.
        let is_same = again
            .failure()
            .is_some_and(|it| (it.line, &it.found) == (failure.line, &failure.found));
        let (Some(whole), Some(own), true) = (watcher.explainer, watcher.from_first_line, is_same)
        else {
            return;
        };
        let mut explanation = on_test_clock(whole.finish(), watcher.start, test);
        let folded = fold_setup(&mut explanation.failures, &own.finish().failures);
        let text = explanation.to_string();
        failure
            .notes
            .extend(text.lines().map(|line| line.strip_prefix("  ").unwrap_or(line).to_owned()));
        if folded > 0 {
            let plural = if folded == 1 { "" } else { "s" };
            failure
                .notes
                .push(format!("{folded} command{plural} failed during the load and the setup"));
        }
    }
}

/// Load and setup functions fail commands as a matter of course, by removing what may not be there. Takes those failures
/// out and counts them, but if the test has none of its own keeps those that lost a whole function.
fn fold_setup(failures: &mut Vec<FailedLine>, own: &[FailedLine]) -> usize {
    let lost_a_function = |FailedLine { message, is_suspect, .. }: &FailedLine| {
        *is_suspect && (message.starts_with("unknown function") || !message.starts_with("unknown "))
    };
    let before = failures.len();
    failures.retain(|failed| match own {
        [] => lost_a_function(failed),
        _ => own.iter().any(|own| own.at.place == failed.at.place),
    });
    before - failures.len()
}

/// Counts ticks as the test does, so those of the load and the setup are negative.
fn on_test_clock(mut explanation: Explanation, start: i64, test: &Test) -> Explanation {
    let moments = explanation.failures.iter_mut().map(|failed| &mut failed.at);
    moments
        .chain(explanation.stopped.iter_mut().map(|it| &mut it.at))
        .for_each(|at| at.tick -= start);
    match &mut explanation.writer {
        // That was the building of the area, or the arrival of the dummy.
        Some(Writer::Outside { tick })
            if *tick < start + i64::from(test.directives.dummy.is_some()) =>
        {
            explanation.writer = Some(Writer::Nobody);
        }
        Some(Writer::Outside { tick } | Writer::Line(Moment { tick, .. })) => *tick -= start,
        Some(Writer::Nobody) | None => {}
    }
    explanation
}

/// Only conditions that merely read the world can be asked again after every line.
fn probe_of(FailedCheck { check, source }: FailedCheck) -> Option<explain::Probe> {
    let Probe::Condition(condition) = &check.probe else { return None };
    let (condition, expected) = (condition.clone(), check.expected);
    Some(Box::new(move |program, world| {
        let entity = source.entity.filter(|&id| world.entities.find(id).is_some());
        let mut cx =
            Context { world, library: &program.library, source: &Source { entity, ..source } };
        Reading { holds: condition.holds(&mut cx) == Ok(expected), found: condition.found(&mut cx) }
    }))
}

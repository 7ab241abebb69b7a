//! Explains a failure by running the test again with an observer.

use std::any::Any;

use super::Suite;
use super::replay::{TestReplay, probe_of};
use super::test::Test;
use super::worlds::Replay;
use crate::logic::Context;
use crate::observe::Witness;
use crate::observe::explain::{Explainer, Explanation, Moment, Remark, Writer};
use crate::observe::stack::Origin;
use crate::pack::Program;
use crate::suite::report::{TestResult, Verdict};
use crate::vm::{Event, Observer};
use crate::wording::count;
use crate::world::World;

struct Watcher {
    whole: Explainer,
    /// Starts at the first line, to tell the test's failed commands from those of the load and the setup.
    own: Option<Explainer>,
    /// The game time at which the first line last ran.
    start: i64,
}

impl Observer for Watcher {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        self.whole.observe(event, program, cx);
        self.own.iter_mut().for_each(|own| own.observe(event, program, cx));
    }
}

impl Witness for Watcher {
    fn set_origin(&mut self, origin: Origin) {
        self.own.iter_mut().for_each(|own| own.set_origin(origin.clone()));
        self.whole.set_origin(origin);
    }

    fn start_clock(&mut self, time: i64) {
        self.start = time;
        self.own.get_or_insert_default();
    }

    /// The end of a test may have cleared its area, which is not what it failed on.
    fn catch_up(&mut self, _: &Program, _: &mut World) {}
}

impl Suite {
    /// Explains a failure of the shared world by running the test in one of its own.
    pub(super) fn explain_apart(&self, test: &Test, result: &mut TestResult) {
        let Verdict::Failed(failure) = &mut result.verdict else { return };
        let alone = self.run(test, Replay::default());
        if alone.result.verdict == Verdict::Passed {
            failure.notes.push("it passes in a world of its own".to_owned());
        } else if alone.can_be_explained() {
            self.explain(test, result);
        }
    }

    /// Adds to a failure what last wrote the value that it found, and which commands failed on the way.
    pub(super) fn explain(&self, test: &Test, result: &mut TestResult) {
        let Verdict::Failed(failure) = &mut result.verdict else { return };
        let whole = probe_of(failure).map(Explainer::of).unwrap_or_default();
        let replay = TestReplay { suite: self, test, from_start: true };
        let (watcher, again) = replay.run(Box::new(Watcher { whole, own: None, start: 0 }));
        // A fault in the observer must not be passed off as the reason.
        let is_same = again
            .failure()
            .is_some_and(|it| (it.line, &it.found) == (failure.line, &failure.found));
        let watcher = (watcher as Box<dyn Any>).downcast().ok().filter(|_| is_same);
        let Some(Watcher { whole, own: Some(own), start }) = watcher.map(|it| *it) else { return };

        let mut explanation = on_test_clock(whole.finish().locate(&self.loaded), start, test);
        let own = own.finish();
        let folded = fold_setup(&mut explanation.failures, &own.failures);
        explanation.doubts.retain(|it| own.doubts.iter().any(|own| own.at.place == it.at.place));
        failure.notes.extend(explanation.notes());
        if folded > 0 {
            let commands = count(folded, "command");
            failure.notes.push(format!("{commands} failed during the load and the setup"));
        }
    }
}

/// Load and setup functions fail commands as a matter of course, by removing what may not be there. Takes those failures
/// out and counts them, but keeps those that are seldom meant if the test has none such of its own.
fn fold_setup(failures: &mut Vec<Remark>, own: &[Remark]) -> usize {
    let (before, has_own_suspect) = (failures.len(), own.iter().any(Remark::is_suspect));
    failures.retain(|failed| {
        own.iter().any(|own| own.at.place == failed.at.place)
            || failed.is_suspect() && !has_own_suspect
    });
    before - failures.len()
}

/// Counts ticks as the test does, so those of the load and the setup are negative.
fn on_test_clock(mut explanation: Explanation, start: i64, test: &Test) -> Explanation {
    explanation.moments().for_each(|at| at.tick -= start);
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

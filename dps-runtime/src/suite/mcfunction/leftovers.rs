//! Tests that pass on a server only because of what other tests leave behind.

use std::slice;
use std::sync::OnceLock;

use super::batch::Batch;
use super::test::Test;
use super::{Replay, Suite};
use crate::command::Action;
use crate::failure::Failure;
use crate::pack::{Place, Problem};
use crate::suite::report::{TestResult, Verdict};

/// A test that passes by chance gets through this many pairs of runs less than once in a thousand times.
const SEEDS: usize = 5;

/// The results of some tests in one world, under each seed.
pub type Together = [OnceLock<Vec<TestResult>>; SEEDS];

impl Suite {
    /// The result in one world of a test that failed `alone`, if the other tests of its batch make it pass and nothing
    /// else does: not the seed, not the place, and not another batch, since servers take batches in any order.
    pub(super) fn pass_among_others(&self, test: &Test, alone: &TestResult) -> Option<TestResult> {
        let Verdict::Failed(failure) = &alone.verdict else { return None };
        let batch = self.batches.iter().find(|batch| batch.holds(test))?;
        let has_company = self.tests.iter().any(|other| other.id != test.id && batch.holds(other));
        if !has_company || test.directives.snapshot.is_some() || self.has_unknown_call(test) {
            return None;
        }
        if !(0..SEEDS).all(|round| self.needs_company(test, batch, round)) {
            return None;
        }
        let all = self.together.get_or_init(|| self.run_together(&self.batches, self.seed()));
        let message = format!("`{}` passes only after other tests", test.id);
        let warning = Problem::warning(test.file.clone(), message)
            .note(format!("alone it fails: {}", failure.message))
            .help("set up all that it needs in the test itself; `--isolated` explains the failure");
        let line = failure.line.zip(alone.failed_command.as_ref());
        let place = line.map(|(number, text)| Place::in_line(number, text, 0..text.len()));
        Some(TestResult {
            warning: Some(Box::new(Problem { place, ..warning })),
            ..passed(all, test)?.clone()
        })
    }

    /// No other test can supply a function, so what they leave only hides the mistake.
    fn has_unknown_call(&self, test: &Test) -> bool {
        test.lines.iter().any(|line| {
            let Action::Call(call) = &line.command.action else { return false };
            matches!(self.loaded.program.callees(call.target), Err(Failure::Unknown(..)))
        })
    }

    fn needs_company(&self, test: &Test, batch: &Batch, round: usize) -> bool {
        let seed = self.seed().wrapping_add(round as i64);
        let together =
            batch.together[round].get_or_init(|| self.run_together(slice::from_ref(batch), seed));
        let alone = || self.run(test, Replay { seed: Some(seed), ..Replay::default() }).result;
        passed(together, test).is_some() && alone().verdict != Verdict::Passed
    }
}

fn passed<'a>(results: &'a [TestResult], test: &Test) -> Option<&'a TestResult> {
    results.iter().find(|it| it.name == test.id.as_str() && it.verdict == Verdict::Passed)
}

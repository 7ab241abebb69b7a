//! `cargo dps test --shake`: runs tests under conditions that should not matter, and shows those that do.

mod clue;
mod manifests;
mod render;
mod route;
mod tests;

use dps::internal::game::Game;
use dps::internal::scenario::shake::{Shaken, Shaker};
use dps::internal::sim::Variation;
use dps::internal::suite::{Cases, Progress, Run, TestResult, Verdict};
use dps::internal::vm::testing::TestFailure;

use clue::Clue;
pub use render::Shown;

/// What came of shaking some tests.
#[derive(Default)]
pub struct Findings {
    steady: usize,
    shaky: usize,
    runs: usize,
    findings: Vec<Finding>,
}

/// A condition that changed a test's verdict.
struct Finding {
    game: &'static Game,
    variation: Variation,
    /// Under the condition.
    result: TestResult,
    clue: Option<Clue>,
}

pub fn run(cases: &Cases, shaker: Shaker, progress: &dyn Progress) -> Findings {
    let jobs = cases.options.jobs;
    let suites = cases.suites.iter().flat_map(|it| tests::shake(it, shaker, jobs, progress));
    suites.chain(manifests::shake(cases, shaker, progress)).fold(Findings::default(), Findings::and)
}

impl Findings {
    fn of_test(shaken: Shaken, explain: impl Fn(Variation) -> Option<Finding>) -> Findings {
        let findings: Vec<_> = shaken.culprits.into_iter().filter_map(explain).collect();
        let shaky = usize::from(!findings.is_empty());
        Findings { steady: 1 - shaky, shaky, runs: shaken.runs, findings }
    }

    fn and(mut self, other: Findings) -> Findings {
        self.steady += other.steady;
        self.shaky += other.shaky;
        self.runs += other.runs;
        self.findings.extend(other.findings);
        self
    }

    /// Each finding as a failed test of its own, for the reports that CI reads.
    pub fn into_runs(self) -> impl Iterator<Item = Run> {
        self.findings.into_iter().map(|Finding { game, variation, mut result, .. }| {
            let mut failure =
                result.failure().cloned().unwrap_or(TestFailure::new("only then does it pass"));
            failure.message = format!("{}: {}", variation.describe(), failure.message);
            result.verdict = Verdict::Failed(Box::new(failure));
            result.name = format!("{} under {variation}", result.name);
            Run::new("shake".to_owned(), game, Vec::new(), vec![result])
        })
    }
}

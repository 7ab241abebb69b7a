//! The results of a run. Every form of output is made from these.

use std::fmt::Write;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::game::Game;
use crate::pack::Problem;
use crate::scenario::artifacts::Artifacts;
use crate::scenario::fragment::{Outcome, TestRecord};
use crate::vm::testing::{Log, TestFailure};
use crate::wording::{harmless, shorten};

#[derive(Debug, Clone, Default)]
pub struct Report {
    pub runs: Vec<Run>,
    /// If a filter was given and took no test: what to tell the user.
    pub unmatched: Option<String>,
}

/// The tests of one subject on one release.
#[derive(Debug, Clone)]
pub struct Run {
    /// The packs, or "manifests".
    pub subject: String,
    pub game: &'static Game,
    pub problems: Vec<Problem>,
    /// By name.
    pub results: Vec<TestResult>,
    /// A test failed because its own file is malformed.
    pub has_bad_input: bool,
    /// How many commands named something unknown.
    pub unknown_names: u64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TestResult {
    /// An mcfunction test's id, or a manifest's path.
    pub name: String,
    /// The environment or batch that it ran in.
    pub group: String,
    pub file: Arc<str>,
    pub verdict: Verdict,
    /// What is doubtful about a pass. It is among the problems of its run too.
    pub warning: Option<Box<Problem>>,
    /// The text of the line at which it failed.
    pub failed_command: Option<String>,
    pub logs: Vec<Log>,
    /// What it met that dps does not model.
    pub unsupported: Vec<String>,
    /// What it changed in the world, if it passed and asks for a snapshot.
    pub changes: Option<String>,
    /// Its named steps and attachments.
    pub artifacts: Artifacts,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Passed,
    Failed(Box<TestFailure>),
    /// An optional test failed, or a test's conditions are not met.
    Skipped(Box<TestFailure>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub load_errors: usize,
    pub warnings: usize,
}

impl Run {
    pub fn new(
        subject: String,
        game: &'static Game,
        mut problems: Vec<Problem>,
        results: Vec<TestResult>,
    ) -> Run {
        problems.extend(results.iter().filter_map(|result| result.warning.as_deref().cloned()));
        Run { subject, game, problems, results, has_bad_input: false, unknown_names: 0 }
    }
}

impl Report {
    pub fn results(&self) -> impl Iterator<Item = (&Run, &TestResult)> {
        self.runs.iter().flat_map(|run| run.results.iter().map(move |result| (run, result)))
    }

    /// Each problem once, with the releases that have it.
    pub fn problems(&self) -> Vec<(&Problem, Vec<&'static Game>)> {
        let mut distinct = IndexMap::<&Problem, Vec<&'static Game>>::new();
        for run in &self.runs {
            for problem in &run.problems {
                let games = distinct.entry(problem).or_default();
                if !games.contains(&run.game) {
                    games.push(run.game);
                }
            }
        }
        distinct.into_iter().collect()
    }

    pub fn has_several_releases(&self) -> bool {
        self.runs.iter().any(|run| run.game != self.runs[0].game)
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (_, result) in self.results() {
            *match result.verdict {
                Verdict::Passed => &mut tally.passed,
                Verdict::Failed(_) => &mut tally.failed,
                Verdict::Skipped(_) => &mut tally.skipped,
            } += 1;
        }
        for (problem, _) in self.problems() {
            *if problem.is_error() { &mut tally.load_errors } else { &mut tally.warnings } += 1;
        }
        tally
    }

    /// The message for a run in which no test ran.
    pub fn why_empty(&self) -> String {
        self.unmatched.clone().unwrap_or_else(|| {
            "no test found: tests are `data/<namespace>/test/*.mcfunction` in a pack (`tests/` before 1.21), and `*.dps.json`".to_owned()
        })
    }
}

impl TestResult {
    pub fn failure(&self) -> Option<&TestFailure> {
        match &self.verdict {
            Verdict::Passed => None,
            Verdict::Failed(failure) | Verdict::Skipped(failure) => Some(failure),
        }
    }

    pub fn record(&self) -> TestRecord {
        let outcome = match self.verdict {
            Verdict::Passed => Outcome::Passed,
            Verdict::Failed(_) => Outcome::Failed,
            Verdict::Skipped(_) => Outcome::Skipped,
        };
        let (name, file) = (self.name.clone(), Some(self.file.to_string()));
        let details = self.details().unwrap_or_default();
        TestRecord { name, file, outcome, details, ..TestRecord::default() }
    }

    /// All that is known of its failure, as plain text with no control characters but its line breaks.
    pub fn details(&self) -> Option<String> {
        let failure = self.failure()?;
        let mut place = format!(" --> {}", self.file);
        failure.line.iter().try_for_each(|line| write!(place, ":{line}")).ok()?;
        failure.tick.iter().try_for_each(|tick| write!(place, ", at tick {tick}")).ok()?;

        let mut lines = vec![failure.message.clone(), place];
        lines.extend(self.failed_command.iter().map(|text| format!("     {}", shorten(text))));
        if let Some(inside) = &failure.inside {
            lines.extend([format!(" --> {inside}"), format!("     {}", shorten(&inside.command))]);
        }
        lines.extend(failure.notes.iter().cloned());
        lines.extend(self.logs.iter().map(Log::to_string));
        lines.extend(self.unsupported.iter().map(|what| format!("not modelled: {what}")));
        Some(lines.iter().map(|line| harmless(line)).collect::<Vec<_>>().join("\n"))
    }
}

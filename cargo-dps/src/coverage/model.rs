//! Merged coverage, by source file and line. Every report is made from this.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};
use std::iter::Sum;
use std::ops::Range;

use dps::internal::observe::counter::Outcomes;
use dps::internal::pack::Kind;
use dps::internal::scenario::fragment::{Outcome, TestRecord};
use dps::internal::suite::Report;
use dps::record::{Coverage, FunctionCoverage, LineCoverage};

use crate::rust_tests::{self, RustTests};

pub struct Measured {
    /// By id, then by path.
    pub files: Vec<File>,
    pub tests: Vec<Test>,
    /// What was wrong with the packs, as a terminal shows it.
    pub problems: Vec<String>,
}

pub struct Test {
    /// `None` for a test that started no sandbox.
    pub release: Option<&'static str>,
    /// One for each of its sandboxes, and never empty.
    pub records: Vec<TestRecord>,
}

/// A function, or a JSON file with branches.
pub struct File {
    /// From the current folder, if it is beneath that.
    pub path: String,
    /// As messages about its pack write it.
    pub loaded_as: String,
    pub kind: Kind,
    pub id: &'static str,
    pub text: String,
    pub calls: u64,
    /// Those that hold a command or a branch, in order.
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub struct Line {
    pub number: u32,
    /// `None` in JSON.
    pub command: Option<String>,
    pub hits: u64,
    /// How often its final command ran.
    pub acted: u64,
    /// From left to right.
    pub forks: Vec<Fork>,
    /// Places in [`Measured::tests`].
    pub tests: BTreeSet<usize>,
}

/// A condition, which has two branches, or a piece of JSON whose one branch is that it ran.
pub struct Fork {
    /// In its command, or in its line of JSON.
    pub span: Range<usize>,
    pub is_condition: bool,
    pub outcomes: Outcomes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Missed,
    /// It was reached, but its final command never ran.
    Guarded,
    /// A branch was never taken.
    Partial,
    Covered,
}

#[derive(Clone, Copy, Default)]
pub struct Ratio {
    pub covered: usize,
    pub total: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub functions: Ratio,
    pub lines: Ratio,
    /// Lines whose final command ran.
    pub commands: Ratio,
    pub branches: Ratio,
}

impl Measured {
    pub fn totals(&self) -> Totals {
        self.files.iter().map(File::totals).sum()
    }

    pub fn with_id(&self, id: &str) -> impl Iterator<Item = &File> {
        let start = self.files.partition_point(|file| file.id < id);
        let end = self.files.partition_point(|file| file.id <= id);
        self.files[start..end].iter()
    }

    /// In the shape of `coverage.json`.
    pub fn of_functions(&self) -> Coverage {
        let function = |file: &File| {
            let line =
                |it: &Line| Some(LineCoverage::new(it.number, it.command.as_ref()?, it.hits));
            let lines = file.lines.iter().filter_map(line).collect();
            FunctionCoverage::new(file.id, &file.path, file.calls, lines)
        };
        Coverage::of(self.files.iter().filter(|file| file.is_function()).map(function).collect())
    }

    /// Adds what only the runners know: the tests that started no sandbox, and the verdicts of Rust tests.
    pub fn add_results(&mut self, report: &Report, rust: &RustTests) {
        self.problems = report.problems().iter().map(|(problem, _)| problem.to_string()).collect();
        let known: BTreeSet<String> = self.tests.iter().map(|it| it.name().to_owned()).collect();
        let others = report.results().filter(|(_, result)| !known.contains(&result.name));
        self.tests.extend(others.map(|(_, result)| Test::unmeasured(result.record())));
        for result in &rust.results {
            if !known.contains(&result.name) {
                let record = TestRecord { name: result.name.clone(), ..TestRecord::default() };
                self.tests.push(Test::unmeasured(record));
            }
            let outcome = match result.outcome {
                rust_tests::Outcome::Passed => Outcome::Passed,
                rust_tests::Outcome::Failed => Outcome::Failed,
                rust_tests::Outcome::Ignored => Outcome::Skipped,
            };
            for test in self.tests.iter_mut().filter(|test| test.name() == result.name) {
                test.overrule(
                    outcome,
                    if outcome == Outcome::Passed { "" } else { &result.output },
                );
            }
        }
    }
}

impl Test {
    fn unmeasured(record: TestRecord) -> Test {
        Test { release: None, records: vec![record] }
    }

    pub fn name(&self) -> &str {
        &self.records[0].name
    }

    pub fn is_setup(&self) -> bool {
        self.records[0].is_setup
    }

    pub fn outcome(&self) -> Outcome {
        self.records.iter().map(|record| record.outcome).max().unwrap_or_default()
    }

    pub fn details(&self) -> String {
        self.records.iter().map(|record| record.details.as_str()).collect()
    }

    fn overrule(&mut self, outcome: Outcome, details: &str) {
        for record in &mut self.records {
            (record.outcome, record.details) = (outcome, String::new());
        }
        self.records[0].details = details.trim().to_owned();
    }
}

impl File {
    pub fn is_function(&self) -> bool {
        self.kind == Kind::FUNCTION
    }

    pub fn namespace(&self) -> &'static str {
        self.id.split_once(':').map_or(self.id, |(namespace, _)| namespace)
    }

    pub fn totals(&self) -> Totals {
        let branches = Ratio::of(self.lines.iter().flat_map(Line::branches));
        if !self.is_function() {
            return Totals { branches, ..Totals::default() };
        }
        Totals {
            functions: Ratio::of([self.calls]),
            lines: self.reached(),
            commands: Ratio::of(self.lines.iter().map(|line| line.acted)),
            branches,
        }
    }

    /// How many of its lines leave something to test.
    pub fn gaps(&self) -> usize {
        self.lines.iter().filter(|line| line.state() != State::Covered).count()
    }

    /// Of its lines, be they commands or JSON.
    pub fn reached(&self) -> Ratio {
        Ratio::of(self.lines.iter().map(|line| line.hits))
    }
}

impl Line {
    /// How often each of its branches was taken.
    pub fn branches(&self) -> impl Iterator<Item = u64> {
        self.forks.iter().flat_map(Fork::branches).copied()
    }

    pub fn state(&self) -> State {
        if self.hits == 0 {
            State::Missed
        } else if self.command.is_some() && self.acted == 0 {
            State::Guarded
        } else if self.branches().any(|taken| taken == 0) {
            State::Partial
        } else {
            State::Covered
        }
    }
}

impl Fork {
    pub fn new(span: Range<usize>, is_condition: bool) -> Fork {
        Fork { span, is_condition, outcomes: [0; 2] }
    }

    pub fn branches(&self) -> &[u64] {
        &self.outcomes[..if self.is_condition { 2 } else { 1 }]
    }

    /// Orders the forks of a line, and is the same in every release.
    pub fn key(&self) -> (usize, bool) {
        (self.span.start, self.is_condition)
    }

    pub fn reached(&self) -> u64 {
        self.outcomes[0].saturating_add(self.outcomes[1])
    }
}

impl Ratio {
    /// How many of the counts are above zero.
    pub fn of(counts: impl IntoIterator<Item = u64>) -> Ratio {
        counts.into_iter().map(|count| Ratio { covered: usize::from(count > 0), total: 1 }).sum()
    }

    pub fn is_whole(self) -> bool {
        self.covered == self.total
    }

    /// Rounded down to a tenth, so that only a whole one reads as 100.
    pub fn percent(self) -> f64 {
        (self.covered * 1000).checked_div(self.total).unwrap_or(1000) as f64 / 10.0
    }

    fn plus(self, other: Ratio) -> Ratio {
        Ratio { covered: self.covered + other.covered, total: self.total + other.total }
    }
}

impl Display for Ratio {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&if self.total == 0 {
            "-".into()
        } else {
            format!("{}/{}", self.covered, self.total)
        })
    }
}

impl Sum for Ratio {
    fn sum<I: Iterator<Item = Ratio>>(ratios: I) -> Ratio {
        ratios.fold(Ratio::default(), Ratio::plus)
    }
}

impl Totals {
    pub fn is_whole(self) -> bool {
        self.named().iter().all(|(_, ratio)| ratio.is_whole())
    }

    pub fn named(self) -> [(&'static str, Ratio); 4] {
        [
            ("Functions", self.functions),
            ("Lines", self.lines),
            ("Commands", self.commands),
            ("Branches", self.branches),
        ]
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Totals>>(all: I) -> Totals {
        all.fold(Totals::default(), |sum, next| Totals {
            functions: sum.functions.plus(next.functions),
            lines: sum.lines.plus(next.lines),
            commands: sum.commands.plus(next.commands),
            branches: sum.branches.plus(next.branches),
        })
    }
}

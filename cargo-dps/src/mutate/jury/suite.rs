//! The mcfunction tests of some packs, as a jury.

use dps::internal::observe::stack::LineId;
use dps::internal::pack::{Function, Kind, Program, map_in_order};
use dps::internal::suite::mcfunction::{Reach, Replay, Suite};
use dps::internal::suite::{Options, Verdict};
use dps::internal::vm;

use super::{Jury, LENIENCE, budget};

pub struct SuiteJury<'a> {
    suite: &'a Suite,
    reach: Reach,
    limits: vm::Limits,
    /// The commands that each test may run after the load and its setup. `None` if it does not pass.
    budgets: Vec<Option<u64>>,
}

impl<'a> SuiteJury<'a> {
    pub fn new(suite: &'a Suite, options: &Options) -> SuiteJury<'a> {
        let (reach, limits) = (suite.reach(), options.machine_limits());
        let mut jury = SuiteJury { suite, reach, limits, budgets: Vec::new() };
        let tests: Vec<usize> = (0..suite.tests.len()).collect();
        jury.budgets = map_in_order(&tests, options.jobs, |&test| {
            let passed = jury.reach.results[test].verdict == Verdict::Passed;
            let start = jury.reach.start_commands[test];
            let passes_within = |limit| jury.passes(test, start + limit, Replay::default());
            passed.then(|| budget(jury.reach.own_commands[test], passes_within))?
        });
        jury
    }

    pub fn failing(&self) -> Vec<String> {
        let failed =
            self.reach.results.iter().filter(|it| matches!(it.verdict, Verdict::Failed(_)));
        failed.map(|result| result.name.clone()).collect()
    }

    fn passes(&self, test: usize, commands: u64, replay: Replay<'_>) -> bool {
        let limits = Some(vm::Limits { commands, ..self.limits });
        let result = self
            .suite
            .run_without_teardown(&self.suite.tests[test], Replay { limits, ..replay })
            .result;
        result.verdict == Verdict::Passed && result.changes == self.reach.results[test].changes
    }
}

impl Jury for SuiteJury<'_> {
    fn program(&self) -> &Program {
        &self.suite.loaded.program
    }

    fn functions(&self) -> Vec<&Function> {
        let files = self.suite.loaded.active(Kind::FUNCTION).filter(|it| self.suite.is_tested(it));
        files.filter_map(|file| self.program().function(file.id)).collect()
    }

    fn tests_at(&self, line: LineId) -> Vec<usize> {
        let mut tests = self.reach.tests_at(line);
        tests.retain(|&test| self.budgets[test].is_some());
        tests.sort_by_key(|&test| self.reach.own_commands[test]);
        tests
    }

    fn name(&self, test: usize) -> &str {
        &self.reach.results[test].name
    }

    fn still_passes(&self, test: usize, line: LineId, mutated: &Program) -> bool {
        let from_start = self.reach.is_in_start(line);
        let replay = Replay { program: Some(mutated), from_start, ..Replay::default() };
        let start = self.reach.start_commands[test] * if from_start { LENIENCE } else { 1 };
        self.passes(test, start + self.budgets[test].unwrap_or_default(), replay)
    }
}

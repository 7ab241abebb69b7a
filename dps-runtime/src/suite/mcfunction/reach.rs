//! Which tests reach which lines.

use rustc_hash::FxHashMap;

use super::{Replay, Suite};
use crate::id::Id;
use crate::observe::counter::Counter;
use crate::observe::stack::LineId;
use crate::pack::map_in_order;
use crate::scenario::fragment::collector;
use crate::suite::TestResult;

/// Tests are named by their places in [`Suite::tests`]. A test reaches all that the load and its setup do.
pub struct Reach {
    pub results: Vec<TestResult>,
    /// How many lines of functions each test ran once it had begun.
    pub own_commands: Vec<u64>,
    /// Its other lines, which are nearly all those of the load and the setup.
    pub start_commands: Vec<u64>,
    /// The counts of each test and of each batch's start, with the tests that they belong to.
    counters: Vec<(Counter, Vec<usize>)>,
    /// For each function, the counters that saw it called.
    callers: FxHashMap<Id, Vec<usize>>,
}

impl Suite {
    /// Runs every test once, and writes no file.
    pub fn reach(&self) -> Reach {
        let runs = map_in_order(&self.tests, self.options.jobs, |test| {
            let mut counter = Counter::default();
            let run = self.run(test, Replay { observer: Some(&mut counter), ..Replay::default() });
            if collector::is_on() {
                collector::submit(&self.loaded, run.result.record(), counter.clone());
            }
            let lines = counter.functions().iter().flat_map(|(_, counts)| &counts.lines);
            let own: u64 = lines.map(|line| line.reached).sum();
            (run.result, own, run.commands.saturating_sub(own), counter)
        });
        let (results, own_commands, start_commands, own): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
            runs.into_iter().collect();
        let members = self.batches.iter().map(|batch| {
            (0..self.tests.len()).filter(|&test| batch.holds(&self.tests[test])).collect()
        });
        let own = own.into_iter().enumerate().map(|(test, counter)| (counter, vec![test]));
        let counters: Vec<_> = own.chain(self.count_starts().into_iter().zip(members)).collect();
        let mut callers = FxHashMap::<Id, Vec<usize>>::default();
        for (place, (counter, _)) in counters.iter().enumerate() {
            for (function, _) in counter.functions() {
                callers.entry(*function).or_default().push(place);
            }
        }
        Reach { results, own_commands, start_commands, counters, callers }
    }
}

impl Reach {
    /// In order, each once.
    pub fn tests_at(&self, line: LineId) -> Vec<usize> {
        self.tests_where(line.function, |counter| reaches(counter, line))
    }

    /// In order, each once.
    pub fn tests_calling(&self, function: Id) -> Vec<usize> {
        self.tests_where(function, |_| true)
    }

    /// Whether the load or a setup runs the line.
    pub fn is_in_start(&self, line: LineId) -> bool {
        self.counters[self.results.len()..].iter().any(|(counter, _)| reaches(counter, line))
    }

    fn tests_where(&self, function: Id, is_wanted: impl Fn(&Counter) -> bool) -> Vec<usize> {
        let callers = self.callers.get(&function).into_iter().flatten();
        let wanted = callers.map(|&place| &self.counters[place]).filter(|it| is_wanted(&it.0));
        let mut tests: Vec<usize> = wanted.flat_map(|(_, tests)| tests).copied().collect();
        tests.sort_unstable();
        tests.dedup();
        tests
    }
}

fn reaches(counter: &Counter, LineId { function, index }: LineId) -> bool {
    let line = counter.counts(function).and_then(|counts| counts.lines.get(index));
    line.is_some_and(|line| line.reached > 0)
}

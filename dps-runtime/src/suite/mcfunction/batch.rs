//! Tests that share a setup, and how they run side by side.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::area::Grid;
use super::attempt::{Attempt, Ended};
use super::directives::Directives;
use super::environment::{Environment, Environments, Undo};
use super::leftovers::Together;
use super::server::Prepared;
use super::test::{Test, TestLine};
use crate::id::Id;
use crate::pack::function::SourceLine;
use crate::pack::{Problem, Program, catch_panic};
use crate::sim::{self, Variation};
use crate::suite::report::TestResult;
use crate::vm::testing::TestFailure;
use crate::vm::{Fault, Vm};
use crate::world::source::CONSOLE_LEVEL;

/// On a server, chunks take a while to load between the setup and the tests. Packs count on that time, for a
/// `forceload` to take effect or a command block to run.
const TICKS_AFTER_SETUP: usize = 4;

pub struct Batch {
    pub name: String,
    dimension: Id,
    environment: Environment,
    before: Option<TestLine>,
    after: Option<TestLine>,
    /// How long its tests may take, over all their attempts.
    max_ticks: u64,
    /// The world after this batch's setup.
    pub prepared: OnceLock<Prepared>,
    pub together: Together,
}

/// A test, and how its attempts have gone.
struct Entry<'a> {
    test: &'a Test,
    passes: i32,
    attempts: i32,
    last_failure: Option<TestFailure>,
    result: Option<TestResult>,
}

impl Batch {
    /// The batches that `tests` need. `others` do not run, but may hold their commands.
    pub fn plan(
        tests: &[Test],
        others: &[Test],
        environments: &Environments,
        program: &Program,
        max_ticks: u64,
        problems: &mut Vec<Problem>,
    ) -> Vec<Batch> {
        let firsts: BTreeMap<_, _> =
            tests.iter().map(|it| ((it.group(), it.directives.dimension), it)).collect();
        let batch = |((name, dimension), first): ((&str, Id), &Test)| {
            let mut members: Vec<_> =
                tests.iter().chain(others).filter(|it| it.group() == name).collect();
            members.sort_by_key(|test| test.id);
            Batch {
                name: name.to_owned(),
                dimension,
                environment: environments.get(first.directives.environment),
                before: batch_command(&members, |it| it.before_batch.as_ref(), program, problems),
                after: batch_command(&members, |it| it.after_batch.as_ref(), program, problems),
                max_ticks,
                prepared: OnceLock::new(),
                together: Together::default(),
            }
        };
        firsts.into_iter().map(batch).collect()
    }

    pub fn holds(&self, test: &Test) -> bool {
        self.name == test.group() && self.dimension == test.directives.dimension
    }

    pub fn set_up(&self, vm: &mut Vm<'_>) -> Result<Undo, Fault> {
        run_on_server(self.before.as_ref(), vm)?;
        let undo = self.environment.set_up(vm)?;
        (0..TICKS_AFTER_SETUP).try_for_each(|_| sim::tick(vm))?;
        Ok(undo)
    }

    pub fn tear_down(&self, vm: &mut Vm<'_>, undo: &Undo) -> Result<(), Fault> {
        if vm.world.level.ticking.is_frozen {
            vm.world.level.edit().ticking.is_frozen = false;
        }
        undo.tear_down(vm)?;
        run_on_server(self.after.as_ref(), vm)
    }

    /// Runs tests in a world that is set up, until each has a result. A further attempt gets a setup of its own.
    pub fn run(
        &self,
        vm: &mut Vm<'_>,
        undo: &mut Undo,
        grid: &mut Grid,
        tests: &[&Test],
        variation: Option<&Variation>,
    ) -> Vec<TestResult> {
        let mut entries: Vec<Entry<'_>> = tests.iter().map(|test| Entry::new(test)).collect();
        let mut ticks = 0;
        loop {
            let mut open: Vec<_> = entries.iter_mut().filter(|it| it.result.is_none()).collect();
            let attempts =
                open.iter().map(|entry| Attempt::new(entry.test, variation, vm, grid)).collect();
            let endings = self.play(vm, attempts, &mut ticks);
            open.iter_mut().zip(endings).for_each(|(entry, ended)| entry.record(ended));
            open.retain(|entry| entry.result.is_none());
            if open.is_empty() {
                break;
            }
            let again = self.count_tick(&mut ticks).and_then(|()| {
                guarded(vm, |vm| self.tear_down(vm, undo).and_then(|()| self.set_up(vm)))
            });
            match again {
                Ok(next) => *undo = next,
                Err(failure) => {
                    open.iter_mut().for_each(|it| it.result = Some(it.test.stopped_by(&failure)));
                    break;
                }
            }
        }
        entries.into_iter().filter_map(|entry| entry.result).collect()
    }

    /// Runs the attempts to their ends, all in the same ticks.
    fn play(&self, vm: &mut Vm<'_>, mut attempts: Vec<Attempt<'_>>, ticks: &mut u64) -> Vec<Ended> {
        while attempts.iter().any(Attempt::is_running) {
            if let Err(failure) = self.count_tick(ticks).and_then(|()| guarded(vm, sim::tick)) {
                attempts.iter_mut().for_each(|attempt| attempt.fail(vm, &failure));
            }
            for turn in 0..attempts.len() {
                let first = vm.world.chat.sent();
                attempts[turn].take_turn(vm);
                let sent = first..vm.world.chat.sent();
                if !sent.is_empty() {
                    let others =
                        attempts.iter_mut().enumerate().filter(|(other, _)| *other != turn);
                    others.for_each(|(_, other)| other.overhear(sent.clone()));
                }
            }
        }
        attempts.into_iter().map(|attempt| attempt.end(vm)).collect()
    }

    fn count_tick(&self, ticks: &mut u64) -> Result<(), Box<TestFailure>> {
        *ticks += 1;
        if *ticks <= self.max_ticks {
            return Ok(());
        }
        let message =
            format!("stopped at the limit of {} ticks (`max-ticks-per-run`)", self.max_ticks);
        Err(Box::new(TestFailure::new(message)))
    }
}

/// Turns whatever stops the machine into a failure.
pub fn guarded<T>(
    vm: &mut Vm<'_>,
    work: impl FnOnce(&mut Vm<'_>) -> Result<T, Fault>,
) -> Result<T, Box<TestFailure>> {
    match catch_panic(|| work(vm)) {
        Ok(result) => result.map_err(|fault| Box::new(fault.into())),
        Err(panic) => {
            vm.recover();
            Err(Box::new(TestFailure::new(panic)))
        }
    }
}

impl<'a> Entry<'a> {
    fn new(test: &'a Test) -> Entry<'a> {
        Entry { test, passes: 0, attempts: 0, last_failure: None, result: None }
    }

    fn record(&mut self, Ended { failure, logs, notices, changes }: Ended) {
        let Directives { max_attempts, required_successes, .. } = self.test.directives;
        self.attempts += 1;
        self.passes += i32::from(failure.is_none());
        self.last_failure = failure.or(self.last_failure.take());
        if self.passes >= required_successes {
            self.result = Some(TestResult { changes, ..self.test.result(None, logs, &notices) });
        } else if max_attempts - self.attempts < required_successes - self.passes {
            let mut failure =
                self.last_failure.take().unwrap_or_else(|| TestFailure::new("too few attempts"));
            if max_attempts > 1 {
                let (passes, attempts) = (self.passes, self.attempts);
                failure.notes.push(format!(
                    "{passes} of {attempts} attempts passed, and {required_successes} must"
                ));
            }
            self.result = Some(self.test.result(Some(failure), logs, &notices));
        }
    }
}

/// The first test to give the command wins.
fn batch_command(
    members: &[&Test],
    line_of: impl Fn(&Directives) -> Option<&SourceLine<'static>>,
    program: &Program,
    problems: &mut Vec<Problem>,
) -> Option<TestLine> {
    let mut given = members.iter().filter_map(|test| Some((test, line_of(&test.directives)?)));
    let (first, line) = given.next()?;
    for (test, _) in given {
        let message =
            format!("PackTest drops this batch command, because `{}` already gives one", first.id);
        problems.push(Problem::warning(test.file.clone(), message));
    }
    let command = program.parse(&line.text, CONSOLE_LEVEL);
    let command =
        command.map_err(|error| problems.push(Problem::in_line(&first.file, line, &error))).ok()?;
    Some(TestLine { number: line.number, text: line.text.as_ref().into(), command })
}

fn run_on_server(line: Option<&TestLine>, vm: &mut Vm<'_>) -> Result<(), Fault> {
    let source = sim::server_source(vm.world);
    line.map_or(Ok(()), |line| vm.run_command(&line.command, &line.text, &source).map(drop))
}

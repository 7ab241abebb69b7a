//! The worlds that tests run in: a fork for each, or one for all.

use std::mem;
use std::sync::atomic::Ordering;

use super::Suite;
use super::area::Grid;
use super::batch::{Batch, guarded};
use super::environment::Undo;
use super::server::{Cast, Prepared, Server};
use super::test::Test;
use crate::game::Gamerule;
use crate::observe::counter::Counter;
use crate::pack::{Program, catch_panic, map_in_order};
use crate::scenario::fragment::{TestRecord, collector};
use crate::sim::Variation;
use crate::suite::options::Progress;
use crate::suite::report::TestResult;
use crate::vm::testing::{Dialect, TestFailure};
use crate::vm::{Event, Limits, Machine, Observer};
use crate::world::World;
use crate::world::player::DummyRules;
use crate::world::source::Source;

/// The game runs no more tests than this at once.
const BATCH_SIZE: usize = 50;
/// Watching a longer test run again would take more than a few seconds.
const MAX_EXPLAINED_COMMANDS: u64 = 2_000_000;

/// How to run one test. The default is how it runs in its suite, and the same replay always gives the same result.
#[derive(Default)]
pub struct Replay<'a> {
    pub observer: Option<&'a mut (dyn Observer + 'static)>,
    /// Also run `#minecraft:load`, the setup and the teardown, in place of forking the world that they left.
    pub from_start: bool,
    /// The world's seed, which also chooses the place. It implies `from_start`.
    pub seed: Option<i64>,
    pub variation: Option<&'a Variation>,
    /// The suite's program with some functions redefined. The load and the setup use it only with `from_start`.
    pub program: Option<&'a Program>,
    pub limits: Option<Limits>,
}

pub struct Finished {
    pub result: TestResult,
    /// As the test left it, before any teardown. `None` if the test never started.
    pub world: Option<World>,
    /// Lines reached, load and setup included.
    pub commands: u64,
    /// How long the test itself took.
    pub ticks: i64,
    unknown_names: u64,
}

impl Finished {
    pub(super) fn can_be_explained(&self) -> bool {
        self.world.is_some() && self.commands <= MAX_EXPLAINED_COMMANDS
    }
}

impl Suite {
    /// Runs one test in a world of its own.
    pub fn run(&self, test: &Test, replay: Replay<'_>) -> Finished {
        self.run_alone(test, replay, true)
    }

    pub fn run_without_teardown(&self, test: &Test, replay: Replay<'_>) -> Finished {
        self.run_alone(test, replay, false)
    }

    fn run_alone(&self, test: &Test, replay: Replay<'_>, tears_down: bool) -> Finished {
        let batch =
            self.batches.iter().find(|batch| batch.holds(test)).expect("the test is this suite's");
        let variation = replay.variation.or(self.options.variation.as_ref());
        let from_start = replay.from_start
            || replay.seed.is_some()
            || variation.is_some_and(Variation::needs_start);
        let mut seed = replay.seed.unwrap_or(self.seed());
        let mut grid = Grid::seeded(seed);
        if let Some(Variation::Seed(other)) = variation {
            seed = *other;
        }
        let limits = replay.limits.unwrap_or(self.options.machine_limits());
        let program = replay.program.unwrap_or(&self.loaded.program);
        let mut cast =
            Cast { program, variation, observer: replay.observer.map(|observer| &mut *observer) };

        let prepared = match from_start {
            true => cast.start(self.new_server(seed, limits)).and_then(|it| cast.set_up(it, batch)),
            false => self.prepared(batch).clone(),
        };
        let entered = prepared.and_then(|mut server| {
            server.machine.limits = limits;
            let mut vm = cast.vm(&mut server.world, &mut server.machine);
            vm.notify(&Source::origin(), || Event::Pause);
            if let Some(variation) = variation {
                guarded(&mut vm, |vm| variation.before_test(vm, test, &mut grid))?;
            }
            Ok(server)
        });
        let mut server = match entered {
            Ok(server) => server,
            Err(failure) => {
                return Finished {
                    result: test.stopped_by(&failure),
                    world: None,
                    commands: 0,
                    ticks: 0,
                    unknown_names: 0,
                };
            }
        };
        let first_tick = server.world.time;
        let result = cast.run(&mut server, batch, &mut grid, &[test]).remove(0);
        let Machine { commands, unknown_names, .. } = server.machine;
        let world = if from_start && tears_down {
            let left = server.world.clone();
            // The verdict is in, so the teardown matters only to an observer.
            drop(cast.tear_down(server, batch));
            left
        } else {
            server.world
        };
        Finished {
            result,
            commands,
            ticks: world.time - first_tick,
            world: Some(world),
            unknown_names,
        }
    }

    pub(super) fn run_in_forks(&self, progress: &dyn Progress) -> Vec<TestResult> {
        map_in_order(&self.batches, self.options.jobs, |batch| _ = self.prepared(batch));
        map_in_order(&self.tests, self.options.jobs, |test| {
            let result = self.verdict(test);
            progress.advance();
            result
        })
    }

    /// Runs one test as its suite does: with its failure explained, or its snapshot checked.
    pub fn verdict(&self, test: &Test) -> TestResult {
        catch_panic(|| self.judge(test))
            .unwrap_or_else(|panic| test.stopped_by(&TestFailure::new(panic)))
    }

    fn judge(&self, test: &Test) -> TestResult {
        let mut counter = collector::is_on().then(Counter::default);
        let replay = Replay { observer: counter.as_mut().map(|it| it as _), ..Replay::default() };
        let finished = self.run(test, replay);
        self.unknown_names.fetch_add(finished.unknown_names, Ordering::Relaxed);
        let (can_be_explained, mut result) = (finished.can_be_explained(), finished.result);
        if can_be_explained {
            if self.options.allows_leftovers {
                result = self.pass_among_others(test, &result).unwrap_or(result);
            }
            self.explain(test, &mut result);
        }
        // A snapshot holds places and names, which a variation is meant to change.
        if self.options.variation.is_none() {
            self.check_snapshot(test, &mut result);
        }
        if let Some(counter) = counter {
            collector::submit(&self.loaded, result.record(), counter);
        }
        result
    }

    pub(super) fn run_in_one_world(&self, progress: &dyn Progress) -> Vec<TestResult> {
        let record = TestRecord::setup("the shared world".to_owned());
        let mut results = self
            .counted(record, |cast| self.run_batches(cast, &self.batches, self.seed(), progress));
        self.tests.iter().zip(&mut results).for_each(|(test, it)| self.explain_apart(test, it));
        for result in results.iter().filter(|_| collector::is_on()) {
            collector::submit(&self.loaded, result.record(), Counter::default());
        }
        results
    }

    /// Runs some batches in one world, unseen by coverage and progress.
    pub(super) fn run_together(&self, batches: &[Batch], seed: i64) -> Vec<TestResult> {
        self.run_batches(&mut self.cast(None), batches, seed, &())
    }

    fn run_batches(
        &self,
        cast: &mut Cast<'_>,
        batches: &[Batch],
        seed: i64,
        progress: &dyn Progress,
    ) -> Vec<TestResult> {
        let mut grid = Grid::seeded(seed);
        grid.is_shared = true;
        let mut server = cast.start(self.new_server(seed, self.options.machine_limits()));
        let mut results = Vec::new();
        for batch in batches {
            let members: Vec<&Test> = self.tests.iter().filter(|test| batch.holds(test)).collect();
            for tests in members.chunks(BATCH_SIZE) {
                server = server.and_then(|server| cast.set_up(server, batch));
                match &mut server {
                    Ok(server) => {
                        results.extend(cast.run(server, batch, &mut grid, tests));
                        // A test that has run alone has been counted.
                        if self.options.shared_world {
                            self.take_unknown_names(server);
                        }
                        // The limits and the notices are each batch's own.
                        server.machine = self.new_machine(self.options.machine_limits());
                    }
                    Err(failure) => {
                        results.extend(tests.iter().map(|test| test.stopped_by(failure)))
                    }
                }
                server = server.and_then(|server| cast.tear_down(server, batch));
                tests.iter().for_each(|_| progress.advance());
            }
        }
        results.sort_by(|a, b| a.name.cmp(&b.name));
        results
    }

    fn prepared<'a>(&self, batch: &'a Batch) -> &'a Prepared {
        batch.prepared.get_or_init(|| {
            let load = TestRecord::setup("the load".to_owned());
            let started = self.started.get_or_init(|| {
                let mut server = self.counted(load, |cast| self.start(cast))?;
                self.take_unknown_names(&mut server);
                Ok(server)
            });
            let name = format!("the setup of {}", batch.name);
            let member = self.tests.iter().find(|test| batch.holds(test));
            let part = member.map(|test| test.directives.dimension.to_string()).unwrap_or_default();
            self.counted(TestRecord { part, ..TestRecord::setup(name) }, |cast| {
                let mut server = cast.set_up(started.clone()?, batch)?;
                self.take_unknown_names(&mut server);
                if cast.observer.is_some() {
                    drop(cast.tear_down(server.clone(), batch));
                }
                Ok(server)
            })
        })
    }

    fn start(&self, cast: &mut Cast<'_>) -> Prepared {
        cast.start(self.new_server(self.seed(), self.options.machine_limits()))
    }

    /// Adds them to the suite's count, so that no fork of this server counts them again.
    fn take_unknown_names(&self, server: &mut Server) {
        let count = mem::take(&mut server.machine.unknown_names);
        self.unknown_names.fetch_add(count, Ordering::Relaxed);
    }

    /// Shows an observer the load, and then the setup of each batch.
    pub(super) fn watch_start(&self, observer: &mut (dyn Observer + 'static)) {
        let mut cast = Cast { observer: Some(observer), ..self.cast(None) };
        let Ok(started) = self.start(&mut cast) else { return };
        self.batches.iter().for_each(|batch| drop(cast.set_up(started.clone(), batch)));
    }

    /// For each batch, what the load and its setup run.
    pub(super) fn count_starts(&self) -> Vec<Counter> {
        let mut load = Counter::default();
        let started = self.start(&mut self.cast(Some(&mut load)));
        map_in_order(&self.batches, self.options.jobs, |batch| {
            let mut counter = load.clone();
            drop(started.clone().and_then(|it| self.cast(Some(&mut counter)).set_up(it, batch)));
            counter
        })
    }

    /// Does work that tests share, and hands its coverage to whoever collects.
    fn counted<T>(&self, record: TestRecord, work: impl FnOnce(&mut Cast<'_>) -> T) -> T {
        let mut counter = collector::is_on().then(Counter::default);
        let done = work(&mut self.cast(counter.as_mut()));
        if let Some(counter) = counter {
            collector::submit(&self.loaded, record, counter);
        }
        done
    }

    fn cast<'a>(&'a self, counter: Option<&'a mut Counter>) -> Cast<'a> {
        let observer = counter.map(|it| it as _);
        Cast { program: &self.loaded.program, variation: None, observer }
    }

    pub(super) fn seed(&self) -> i64 {
        self.options.seed.unwrap_or_default()
    }

    fn new_machine(&self, limits: Limits) -> Machine {
        let mut machine = Machine::default();
        machine.limits = limits;
        machine.unsupported = self.options.unsupported.unwrap_or_default();
        machine.test.dialect = self.dialect;
        machine
    }

    fn new_server(&self, seed: i64, limits: Limits) -> Server {
        let mut world = self.loaded.new_world(seed);
        world.harmless_barriers = true;
        world.limits = self.options.limits.of_world();
        if self.dialect == Dialect::PackTest {
            world.dummy_rules = DummyRules::PackTest;
            // PackTest runs on the game's own test server.
            for rule in [
                Gamerule::SpawnMobs,
                Gamerule::AdvanceWeather,
                Gamerule::RandomTickSpeed,
                Gamerule::DoFireTick,
            ] {
                world.rules.edit().set(rule, 0);
            }
        }
        Server { world, machine: self.new_machine(limits), undo: Undo::default() }
    }
}

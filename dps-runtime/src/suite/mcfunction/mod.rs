//! Tests that are `.mcfunction` files, in the dialects of PackTest and Ward.

mod area;
mod attempt;
mod batch;
mod directives;
mod environment;
mod explain;
mod instance;
mod leftovers;
mod reach;
mod replay;
mod server;
mod snapshot;
mod test;
mod vary;
mod worlds;

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, OnceLock};

use super::options::{Options, Progress};
use super::report::TestResult;
use crate::observe::counter::Counter;
use crate::pack::{Kind, Loaded, Problem, Resource, catch_panic, map_in_order, threads_for_files};
use crate::scenario::fragment::{TestRecord, collector};
use crate::vm::testing::Dialect;
use batch::Batch;
pub use directives::Directives;
use directives::HeaderReader;
use environment::Environments;
pub use reach::Reach;
pub use replay::{StartReplay, TestReplay};
use server::Prepared;
pub use test::{Test, TestLine};
pub use worlds::{Finished, Replay};

/// The tests of some packs on one release.
pub struct Suite {
    pub loaded: Arc<Loaded>,
    pub dialect: Dialect,
    /// Those that the filter takes, by id.
    pub tests: Vec<Test>,
    /// Those of the packs, their environments and the tests above.
    pub problems: Vec<Problem>,
    /// In the order in which a server runs them.
    batches: Vec<Batch>,
    first_tested: usize,
    options: Options,
    /// The world after `#minecraft:load`.
    started: OnceLock<Prepared>,
    /// How many commands have named something unknown. Those of the load and of each setup count once.
    pub(super) unknown_names: AtomicU64,
    /// The results in one world.
    together: OnceLock<Vec<TestResult>>,
}

impl Suite {
    /// The packs below `first_tested` only serve the others.
    pub fn new(loaded: Arc<Loaded>, first_tested: usize, options: &Options) -> Suite {
        let game = loaded.program.game();
        let dialect = options.dialect.unwrap_or(Dialect::default_for(game));
        let mut problems = loaded.problems.clone();
        let environments = Environments::read(&loaded, dialect, &mut problems);
        let header = HeaderReader {
            program: &loaded.program,
            dialect,
            environments: &environments.ids(),
            is_dialect_chosen: options.dialect.is_some(),
        };
        let is_chosen = |resource: &Resource| {
            resource.pack >= Some(first_tested) && options.filter.takes(resource.id.as_str(), game)
        };

        // A test that does not run may still hold the `@beforebatch` of one that does.
        let needs_all = directives::has_batches(dialect, game);
        let mut files: Vec<_> =
            loaded.active(Kind::Test).filter(|it| needs_all || is_chosen(it)).collect();
        files.sort_by_key(|resource| resource.id);
        let reads =
            map_in_order(&files, threads_for_files(files.len()).min(options.jobs), |resource| {
                catch_panic(|| Test::read(&loaded, resource, &header, &environments))
                    .unwrap_or_else(|panic| Err(vec![Problem::error(resource.file.clone(), panic)]))
            });
        let (mut tests, mut others) = (Vec::with_capacity(files.len()), Vec::new());
        for (resource, read) in files.into_iter().zip(reads) {
            match read {
                Ok(test) if is_chosen(resource) && test.runs_by_itself(dialect) => tests.push(test),
                Ok(test) => others.push(test),
                Err(errors) if is_chosen(resource) => problems.extend(errors),
                Err(_) => {}
            }
        }
        problems.extend(tests.iter().flat_map(|test| test.warnings.clone()));
        let max_ticks = options.max_ticks();
        let batches =
            Batch::plan(&tests, &others, &environments, &loaded.program, max_ticks, &mut problems);
        Problem::sort(&mut problems);
        if options.allow_load_errors {
            problems.iter_mut().for_each(Problem::allow);
        }
        if collector::is_on() {
            // Packs count even if no test runs them.
            collector::submit(&loaded, TestRecord::setup(String::new()), Counter::default());
        }
        Suite {
            loaded,
            dialect,
            tests,
            problems,
            batches,
            first_tested,
            options: options.clone(),
            started: OnceLock::new(),
            unknown_names: AtomicU64::new(0),
            together: OnceLock::new(),
        }
    }

    /// The suite of the same packs as they are in `loaded`, with its options edited.
    pub fn reopen(&self, loaded: Arc<Loaded>, edit: impl FnOnce(&mut Options)) -> Suite {
        let mut options = self.options.clone();
        edit(&mut options);
        Suite::new(loaded, self.first_tested, &options)
    }

    /// Whether the file belongs to a pack that is tested, and not to one that only serves the others.
    pub fn is_tested(&self, resource: &Resource) -> bool {
        resource.pack >= Some(self.first_tested)
    }

    /// The results are in the order of [`tests`](Self::tests).
    pub fn run_all(&self, progress: &dyn Progress) -> Vec<TestResult> {
        progress.expect(self.tests.len());
        if self.options.shared_world {
            self.run_in_one_world(progress)
        } else {
            self.run_in_forks(progress)
        }
    }
}

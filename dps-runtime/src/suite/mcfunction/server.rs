//! A test server, and the phases that it goes through.

use super::area::{Grid, flatten};
use super::batch::{Batch, guarded};
use super::environment::Undo;
use super::test::Test;
use crate::pack::Program;
use crate::sim::{self, Variation};
use crate::suite::report::TestResult;
use crate::vm::testing::TestFailure;
use crate::vm::{Event, Machine, Observer, Vm};
use crate::world::World;
use crate::world::source::Source;

#[derive(Clone)]
pub struct Server {
    pub(super) world: World,
    pub(super) machine: Machine,
    /// Of the batch that is set up.
    pub(super) undo: Undo,
}

pub type Prepared = Result<Server, Box<TestFailure>>;

/// What a server runs, and who watches it.
pub(super) struct Cast<'a> {
    pub(super) program: &'a Program,
    pub(super) variation: Option<&'a Variation>,
    pub(super) observer: Option<&'a mut (dyn Observer + 'static)>,
}

impl Cast<'_> {
    pub(super) fn vm<'b>(&'b mut self, world: &'b mut World, machine: &'b mut Machine) -> Vm<'b> {
        Vm { program: self.program, world, machine, observer: self.observer.as_deref_mut() }
    }

    pub(super) fn start(&mut self, mut server: Server) -> Prepared {
        let variation = self.variation;
        let started = guarded(&mut self.vm(&mut server.world, &mut server.machine), |vm| {
            flatten(vm);
            variation.inspect(|variation| variation.before_load(vm.world));
            vm.notify(&Source::origin(), || Event::Pause);
            sim::load(vm)?;
            sim::tick(vm)
        });
        started.map_err(|failure| during("the first tick", *failure)).map(|()| server)
    }

    pub(super) fn set_up(&mut self, mut server: Server, batch: &Batch) -> Prepared {
        let variation = self.variation;
        let undo = guarded(&mut self.vm(&mut server.world, &mut server.machine), |vm| {
            let undo = batch.set_up(vm)?;
            variation.map_or(Ok(()), |variation| variation.after_setup(vm)).map(|()| undo)
        });
        let undo =
            undo.map_err(|failure| during(&format!("the setup of `{}`", batch.name), *failure))?;
        Ok(Server { undo, ..server })
    }

    pub(super) fn run(
        &mut self,
        server: &mut Server,
        batch: &Batch,
        grid: &mut Grid,
        tests: &[&Test],
    ) -> Vec<TestResult> {
        let variation = self.variation;
        batch.run(
            &mut self.vm(&mut server.world, &mut server.machine),
            &mut server.undo,
            grid,
            tests,
            variation,
        )
    }

    pub(super) fn tear_down(&mut self, mut server: Server, batch: &Batch) -> Prepared {
        let mut vm = self.vm(&mut server.world, &mut server.machine);
        let done = guarded(&mut vm, |vm| batch.tear_down(vm, &server.undo));
        done.map_err(|failure| during(&format!("the teardown of `{}`", batch.name), *failure))
            .map(|()| server)
    }
}

fn during(phase: &str, failure: TestFailure) -> Box<TestFailure> {
    Box::new(TestFailure { message: format!("in {phase}: {}", failure.message), ..failure })
}

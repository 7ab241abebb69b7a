//! What lets one observer watch any kind of test run again.

use std::any::Any;

use super::probe::Probe;
use super::stack::Origin;
use crate::pack::Program;
use crate::vm::Observer;
use crate::world::World;

/// An observer that also learns what happens between commands.
pub trait Witness: Observer + Any + Send {
    /// Says where the next top-level command was written.
    fn set_origin(&mut self, _origin: Origin) {}

    /// Says that the test's own ticks count from this game time, and not from 0.
    fn start_clock(&mut self, _time: i64) {}

    /// Shows the world where a step may have changed it without a command, and always at the end.
    fn catch_up(&mut self, program: &Program, world: &mut World);
}

/// A test that does the same however often it runs.
pub trait Replayable {
    /// Runs it again, and gives the witness back.
    fn run_for(&self, witness: Box<dyn Witness>) -> Box<dyn Witness>;

    /// `None` if it passes.
    fn lead(&self) -> Option<Lead>;
}

/// What is known of a test's first failure.
pub struct Lead {
    /// As the test reports it.
    pub message: String,
    /// The line that failed and the test's tick, where there are any.
    pub place: Option<Origin>,
    pub tick: Option<i64>,
    /// The assertion, if it only reads the world.
    pub probe: Option<Probe>,
}

impl dyn Replayable + '_ {
    pub fn watched_by<W: Witness>(&self, witness: W) -> W {
        let witness: Box<dyn Any> = self.run_for(Box::new(witness));
        *witness.downcast().expect("a replay gives back the witness that it got")
    }
}

//! Runs the test commands.

use std::sync::Arc;

use super::run::{Run, Step};
use crate::command::testing::TestCommand;
use crate::failure::Outcome;
use crate::world::source::Source;

/// The test whose lines are running, if any.
#[derive(Clone, Default)]
pub struct TestState;

impl Run<'_> {
    /// `Err(Halt::Aborted)` ends the chain. `self.vm.run_command` starts one inside it, and `self.location()` is the current line.
    pub(super) fn test_command(
        &mut self,
        _command: &Arc<TestCommand>,
        _source: &Source,
    ) -> Step<Outcome> {
        todo!()
    }
}

//! Runs the test commands.

mod probe;
mod state;

use std::sync::Arc;

use super::run::{Halt, Run, Step};
use super::{Fault, Vm};
use crate::command::testing::{Check, TestCommand};
use crate::failure::{Failure, Outcome};
use crate::logic::text;
use crate::world::source::Source;
use crate::world::text::Text;
use probe::Answer;
pub use state::{ActiveTest, Dialect, Ending, FailedCheck, Log, TestFailure, TestState};
use state::{Awaited, Wait};

const NO_TEST: Failure = Failure::Error("this command works only while a test's line is running");

impl Run<'_> {
    pub(super) fn test_command(&mut self, command: &TestCommand, source: &Source) -> Step<Outcome> {
        let is_ward = self.vm.machine.test.dialect == Dialect::Ward;
        if self.vm.machine.test.active.is_none() {
            return Ok(if is_ward { Err(NO_TEST) } else { Ok(1) });
        }
        // PackTest waits only at a line whose first word is `await`.
        let may_wait = is_ward || self.callers.is_empty() && self.current().stages.is_empty();
        let outcome = match command {
            TestCommand::Await(check) if may_wait => self.check(check, true, source)?,
            TestCommand::Await(check) | TestCommand::Assert(check) => {
                self.check(check, false, source)?
            }
            TestCommand::Delay(ticks) if may_wait => self.delay(*ticks, is_ward),
            TestCommand::Delay(_) => self.fail_test(TestFailure::new(
                "PackTest can wait only at a line of the test that starts with `await`",
            )),
            TestCommand::Fail(None) => self.fail_test(TestFailure::new("`fail` was reached")),
            TestCommand::Fail(Some(message)) => match self.resolve(message, source) {
                Ok(message) => self.fail_test(TestFailure::new(message)),
                Err(error) if is_ward => self.fail_test(TestFailure::new(error.to_string())),
                Err(error) => Err(error),
            },
            TestCommand::Succeed => {
                self.vm.active_test().ending.get_or_insert(Ending::Succeeded);
                Ok(1)
            }
            TestCommand::Log(message) => {
                let message =
                    self.resolve(message, source).unwrap_or_else(|error| error.to_string());
                self.vm.active_test().log(message);
                Ok(1)
            }
        };
        match self.vm.active_test().ending {
            Some(Ending::Failed(_)) => Err(Halt::Aborted),
            _ => Ok(outcome),
        }
    }

    /// Where no test is running, PackTest's commands act as `return`. Gives what is returned, if anything is.
    pub(super) fn test_as_return(
        &mut self,
        command: &TestCommand,
        source: &Source,
    ) -> Step<Option<Option<i32>>> {
        let TestState { dialect: Dialect::PackTest, active: None } = self.vm.machine.test else {
            return Ok(None);
        };
        Ok(match command {
            TestCommand::Assert(check) | TestCommand::Await(check) => {
                self.ask(check, source)?.satisfies(check).is_none().then_some(None)
            }
            TestCommand::Delay(_) | TestCommand::Fail(_) => Some(None),
            TestCommand::Succeed => Some(Some(1)),
            TestCommand::Log(_) => None,
        })
    }

    fn ask(&mut self, check: &Check, source: &Source) -> Step<Answer> {
        self.vm.ask(check, source).map_err(|fault| self.halt_with(fault))
    }

    fn check(&mut self, check: &Arc<Check>, may_wait: bool, source: &Source) -> Step<Outcome> {
        let answer = self.ask(check, source)?;
        if let Some(result) = answer.satisfies(check) {
            return Ok(Ok(if self.vm.machine.test.dialect == Dialect::Ward { result } else { 1 }));
        }
        if !may_wait || answer.is_final {
            let failure = self.vm.describe(check, &answer, source);
            return Ok(self.fail_test(failure));
        }
        let inside = self.location();
        let awaited = Awaited::Check { check: check.clone(), source: *source, answer };
        self.vm.active_test().waits.push(Wait { awaited, inside });
        Ok(Ok(1))
    }

    fn delay(&mut self, ticks: i32, is_ward: bool) -> Outcome {
        let inside = self.location();
        let test = self.vm.active_test();
        let until = test.tick + i64::from(if is_ward { ticks.max(1) } else { ticks });
        if is_ward && until > test.limit {
            let failure = test.over_limit(until);
            return self.fail_test(failure);
        }
        if until > test.tick {
            test.waits.push(Wait { awaited: Awaited::Tick(until), inside });
        }
        Ok(1)
    }

    fn fail_test(&mut self, failure: TestFailure) -> Outcome {
        let inside = self.location();
        self.vm.active_test().fail(TestFailure { inside, ..failure });
        Err(Failure::False)
    }

    fn resolve(&mut self, message: &Text, source: &Source) -> Outcome<String> {
        Ok(text::resolve(&mut self.vm.context(source), message, source.entity)?.plain())
    }
}

impl Vm<'_> {
    /// # Panics
    /// If it is no test's turn.
    pub fn active_test(&mut self) -> &mut ActiveTest {
        self.machine.test.active.as_mut().expect("it is a test's turn")
    }

    /// Checks each thing that the active test waits for, once, and forgets those that have come.
    pub fn poll_waits(&mut self) -> Result<(), Fault> {
        for mut wait in std::mem::take(&mut self.active_test().waits) {
            let has_come = match &mut wait.awaited {
                Awaited::Tick(until) => self.active_test().tick >= *until,
                Awaited::Check { check, source, answer } => {
                    *answer = self.ask(check, source)?;
                    answer.satisfies(check).is_some()
                }
            };
            if !has_come {
                self.active_test().waits.push(wait);
            }
        }
        self.settle()
    }

    /// Fails the active test, naming the first thing that it still waits for.
    pub fn time_out(&mut self) {
        let Some(wait) = std::mem::take(&mut self.active_test().waits).into_iter().next() else {
            return;
        };
        let failure = match &wait.awaited {
            Awaited::Tick(until) => self.active_test().over_limit(*until),
            Awaited::Check { check, source, answer } => {
                let failure = self.describe(check, answer, source);
                let limit = self.active_test().limit;
                TestFailure {
                    message: format!("timed out after {limit} ticks: {}", failure.message),
                    ..failure
                }
            }
        };
        self.active_test().fail(TestFailure { inside: wait.inside, ..failure });
    }

    /// Makes the machine usable again after a panic unwound through it.
    pub fn recover(&mut self) {
        self.machine.nesting = 0;
        self.world.requests.clear();
    }
}

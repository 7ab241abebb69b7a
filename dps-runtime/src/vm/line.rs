//! Runs one line for one context, which allocates nothing. A line that needs more is handed to `fork`.

use smallvec::SmallVec;

use super::frame::{Stores, Waiting};
use super::run::{Flow, Run, Step};
use super::{Event, Returned};
use crate::command::entity::Shifted;
use crate::command::execute::{Destination, Stage, Store};
use crate::command::function::Call;
use crate::command::schedule::Later;
use crate::command::{Action, Command, Condition, Effect};
use crate::failure::{Failure, Outcome};
use crate::world::schedule::Callee;
use crate::world::source::Source;

/// A store that waits for its command's result.
pub(super) struct PendingStore {
    stage: usize,
    destination: Destination,
    previous: Stores,
}

/// What became of a context at a stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Passage {
    Passed,
    Stopped,
    /// It became the several sources that are now in `Run::spawned`.
    Forked,
}

impl Run<'_> {
    /// The first `passed` stages are known to hold.
    #[inline(always)]
    pub fn run_line(&mut self, command: &Command, passed: usize) -> Step {
        self.budget -= i64::from(command.cost);
        let mut index = passed;
        while let Some(stage) = command.stages.get(index) {
            match stage {
                Stage::ReturnRun => self.frame.line.returning = true,
                Stage::IfFunction(..) => return self.fork_alone(index),
                Stage::Store(store)
                    if let Action::Effect(effect) = &command.action
                        && index + 1 == command.stages.len()
                        && self.is_unread() =>
                {
                    return self.act_into(store, &**effect);
                }
                _ => match self.pass(index, stage)? {
                    Passage::Passed => {}
                    Passage::Stopped => return Ok(self.flow_after(None)),
                    Passage::Forked => return self.fork_spawned(index + 1),
                },
            }
            index += 1;
        }
        match &command.action {
            Action::Call(call) => self.call(call, command.stages.len()),
            Action::Return(result) => self.return_with(*result),
            Action::Test(test)
                if let Some(result) = self.test_as_return(test, &{ self.source })? =>
            {
                self.return_with(result)
            }
            action => {
                let result = self.act(action)?;
                Ok(self.flow_after(result))
            }
        }
    }

    /// Whether no store, observer or test waits for the result of the current line.
    #[inline(always)]
    pub fn is_unread(&self) -> bool {
        let line = &self.frame.line;
        line.last_store == Stores::NONE && !line.announced && !self.callers.is_empty()
    }

    /// A store with nothing between it and its command need not be kept pending.
    #[inline(never)]
    fn act_into(&mut self, store: &Store, effect: &dyn Effect) -> Step {
        let destination = match store.find(&mut self.context()) {
            Ok(destination) => destination,
            Err(failure) => return self.fail(failure).map(|()| self.flow_after(None)),
        };
        self.check_budget()?;
        self.budget -= 1;
        let result = match effect.run(&mut self.context()) {
            Ok(result) => Some(result),
            Err(failure) => self.fail(failure).map(|()| None)?,
        };
        let written = store.write(&destination, &mut self.context(), result);
        self.after_write(written).map(|()| self.flow_after(result))
    }

    /// What follows the current line, once it has this result.
    #[inline(always)]
    pub fn flow_after(&mut self, result: Option<i32>) -> Flow {
        if self.frame.line.returning { self.leave_with(result.into()) } else { Flow::EndLine }
    }

    /// Takes the context through a stage other than `return run` and `if function`.
    #[inline(always)]
    pub fn pass(&mut self, index: usize, stage: &Stage) -> Step<Passage> {
        let passage = |holds: bool, expected: &bool| {
            if holds == *expected { Passage::Passed } else { Passage::Stopped }
        };
        let passage = match stage {
            Stage::IfSlot(test, expected) => match test.holds(&mut self.context()) {
                Ok(holds) => passage(holds, expected),
                Err(failure) => return self.stop(failure),
            },
            Stage::If(condition, expected) => match condition.holds(&mut self.context()) {
                Ok(holds) => passage(holds, expected),
                Err(failure) => return self.stop(failure),
            },
            Stage::Shift(shift) => {
                self.keep_source();
                match shift.apply(self.vm.world, &self.vm.program.library, &mut self.source) {
                    Ok(Shifted::One) => Passage::Passed,
                    Ok(Shifted::None) => Passage::Stopped,
                    Ok(Shifted::Many(sources)) => self.spawn(sources),
                    Err(failure) => return self.stop(failure),
                }
            }
            Stage::Store(store) => match self.add_store(index, store) {
                Ok(()) => Passage::Passed,
                Err(failure) => return self.stop(failure),
            },
            Stage::ReturnRun | Stage::IfFunction(..) => Passage::Passed,
        };
        self.notify(|| Event::Stage { index, stage, passed: passage != Passage::Stopped });
        Ok(passage)
    }

    #[cold]
    fn stop(&mut self, failure: Failure) -> Step<Passage> {
        self.fail_context(failure).map(|()| Passage::Stopped)
    }

    fn spawn(&mut self, sources: Vec<Source>) -> Passage {
        self.spawned = sources;
        Passage::Forked
    }

    /// Runs a final command that is neither a call nor a return, and reports its result.
    #[inline(always)]
    pub fn act(&mut self, action: &Action) -> Step<Option<i32>> {
        self.check_budget()?;
        self.budget -= 1;
        self.notify(|| Event::Act);
        let outcome = match action {
            Action::Score(operation) => operation.run(&mut self.context()),
            Action::Effect(effect) => effect.run(&mut self.context()),
            Action::Schedule(later) => self.schedule(later),
            Action::Test(test) => self.test_command(test, &{ self.source })?,
            Action::Call(_) | Action::Return(_) => {
                unreachable!("calls and returns change the stack, so they have their own paths")
            }
        };
        match outcome {
            Ok(result) => self.report(Some(result)).map(|()| Some(result)),
            Err(failure) => self.fail_context(failure).map(|()| None),
        }
    }

    #[inline]
    pub fn return_with(&mut self, result: Option<i32>) -> Step {
        self.notify(|| Event::Act);
        self.report(result)?;
        Ok(self.leave_with(Returned::from(result)))
    }

    #[inline(always)]
    fn call(&mut self, call: &Call, stages: usize) -> Step {
        let Some(function) = call.target.index.and_then(|index| self.vm.program.function_at(index))
        else {
            return self.fork_alone(stages);
        };
        self.check_limits()?;
        self.notify(|| Event::Act);
        let entered = if call.arguments.is_none() {
            if function.templates.is_empty() && self.is_at_tail() {
                self.enter_in_place(function);
                return Ok(Flow::Proceed);
            }
            self.enter(function, None, Waiting::Call)
        } else {
            let arguments = call.arguments.read(&mut self.context());
            match arguments {
                Ok(arguments) => self.enter(function, arguments.as_ref(), Waiting::Call),
                Err(failure) => Err(failure),
            }
        };
        match entered {
            Ok(()) => Ok(Flow::Proceed),
            Err(failure) => self.fail_context(failure).map(|()| self.flow_after(None)),
        }
    }

    #[inline(never)]
    fn schedule(&mut self, later: &Later) -> Outcome {
        let is_tag = matches!(later.target.callee, Callee::Tag(_));
        if !is_tag
            && self
                .vm
                .program
                .callees(later.target)?
                .iter()
                .any(|function| !function.templates.is_empty())
        {
            return Err(Failure::Error("a function with macro lines cannot be scheduled"));
        }
        later.add(&mut self.context())
    }

    #[inline(never)]
    pub fn fail_context(&mut self, failure: Failure) -> Step<()> {
        self.fail(failure)?;
        self.report(None)
    }

    /// Hands the context's result, or `None` for its failure, to whatever waits for it.
    #[inline(always)]
    pub fn report(&mut self, result: Option<i32>) -> Step<()> {
        // A line that has stores, or that someone watches, is untidy.
        if self.frame.line.untidy || self.callers.is_empty() {
            self.deliver(result)
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn deliver(&mut self, result: Option<i32>) -> Step<()> {
        if self.callers.is_empty() {
            self.report.results.push(result);
        }
        self.notify(|| Event::Result(result));
        match self.frame.line.last_store {
            Stores::NONE => Ok(()),
            last if self.pending(last).previous == Stores::NONE => self.write_store(last, result),
            last => self.write_stores(last, result),
        }
    }

    #[inline(always)]
    fn add_store(&mut self, stage: usize, store: &Store) -> Outcome<()> {
        let destination = store.find(&mut self.context())?;
        let line = &mut self.frame.line;
        self.stores.push(PendingStore { stage, destination, previous: line.last_store });
        (line.last_store, line.untidy) = (Stores(self.stores.len() as u32), true);
        Ok(())
    }

    fn pending(&self, at: Stores) -> &PendingStore {
        &self.stores[at.0 as usize - 1]
    }

    #[inline(never)]
    fn write_stores(&mut self, last: Stores, result: Option<i32>) -> Step<()> {
        let earlier = |at: &Stores| {
            Some(self.pending(*at).previous).filter(|previous| *previous != Stores::NONE)
        };
        let chain: SmallVec<[Stores; 4]> = std::iter::successors(Some(last), earlier).collect();
        chain.into_iter().rev().try_for_each(|store| self.write_store(store, result))
    }

    #[inline(always)]
    fn write_store(&mut self, at: Stores, result: Option<i32>) -> Step<()> {
        let (command, pending) = (self.current(), &self.stores[at.0 as usize - 1]);
        let Stage::Store(store) = &command.stages[pending.stage] else {
            unreachable!("a pending store belongs to the current line")
        };
        let written = store.write(&pending.destination, &mut self.vm.context(&self.source), result);
        self.after_write(written)
    }

    /// The game is silent about a store that fails.
    #[inline(always)]
    fn after_write(&mut self, written: Outcome<()>) -> Step<()> {
        match written {
            Err(failure @ Failure::Fatal(_)) => self.fail(failure),
            _ => Ok(()),
        }
    }
}

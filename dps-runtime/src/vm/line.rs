//! Runs one line for one context, which allocates nothing. A line that needs more is handed to `fork`.

use smallvec::SmallVec;

use super::fork::Fork;
use super::run::{Flow, Run, Step, Waiting};
use super::{Event, Returned};
use crate::command::entity::Shifted;
use crate::command::execute::{Destination, Stage};
use crate::command::function::Call;
use crate::command::schedule::Later;
use crate::command::{Action, Command, Condition, Effect};
use crate::failure::{Failure, Outcome};
use crate::world::schedule::Callee;
use crate::world::source::Source;

/// One context of a line.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub source: Source,
    pub stores: Stores,
}

/// The last store that a context passed: its place in `Run::stores`, from 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Stores(u32);

/// A store that waits for its command's result.
pub(super) struct PendingStore {
    stage: usize,
    destination: Destination,
    previous: Stores,
}

impl Flow {
    /// What follows a line, given whether it has passed a `return run`.
    pub fn after(returning: bool, result: Option<i32>) -> Flow {
        if returning { Flow::Leave(result.into()) } else { Flow::EndLine }
    }
}

impl<'a> Run<'a> {
    #[inline]
    pub fn run_line(&mut self, command: &Command) -> Step {
        let mut branch = Branch { source: self.frame.source, stores: Stores::default() };
        let mut returning = false;
        self.budget -= i64::from(command.cost);
        for (index, stage) in command.stages.iter().enumerate() {
            match stage {
                Stage::ReturnRun => returning = true,
                Stage::IfFunction(..) => {
                    return self.fork(Fork::new(index, vec![branch], returning));
                }
                _ => match self.pass(index, stage, &mut branch)? {
                    Shifted::One => {}
                    Shifted::None => return Ok(Flow::after(returning, None)),
                    Shifted::Many(sources) => {
                        let branches =
                            sources.into_iter().map(|source| Branch { source, ..branch }).collect();
                        return self.fork(Fork::new(index + 1, branches, returning));
                    }
                },
            }
        }
        match &command.action {
            Action::Call(call) => self.call(call, command.stages.len(), branch, returning),
            Action::Return(result) => self.return_with(*result, &branch),
            Action::Test(test)
                if let Some(result) = self.test_as_return(test, &branch.source)? =>
            {
                self.return_with(result, &branch)
            }
            action => self.act(action, &branch).map(|result| Flow::after(returning, result)),
        }
    }

    /// Takes one context through a stage other than `return run` and `if function`.
    #[inline]
    pub fn pass(&mut self, index: usize, stage: &Stage, branch: &mut Branch) -> Step<Shifted> {
        let keep = |holds: bool, expected: &bool| {
            if holds == *expected { Shifted::One } else { Shifted::None }
        };
        let outcome = match stage {
            Stage::IfSlot(test, expected) => match test.holds_dense(&self.vm.world.scores) {
                Some(holds) => Ok(keep(holds, expected)),
                None => test
                    .holds(&mut self.vm.context(&branch.source))
                    .map(|holds| keep(holds, expected)),
            },
            Stage::If(condition, expected) => condition
                .holds(&mut self.vm.context(&branch.source))
                .map(|holds| keep(holds, expected)),
            Stage::Shift(shift) => {
                shift.apply(self.vm.world, &self.vm.program.library, &mut branch.source)
            }
            Stage::Store(store) => {
                store.find(&mut self.vm.context(&branch.source)).map(|destination| {
                    self.stores.push(PendingStore {
                        stage: index,
                        destination,
                        previous: branch.stores,
                    });
                    branch.stores = Stores(self.stores.len() as u32);
                    Shifted::One
                })
            }
            Stage::ReturnRun | Stage::IfFunction(..) => Ok(Shifted::One),
        };
        match outcome {
            Ok(shifted) => {
                self.vm.notify(&branch.source, || Event::Stage {
                    index,
                    stage,
                    passed: !matches!(shifted, Shifted::None),
                });
                Ok(shifted)
            }
            Err(failure) => self.fail_branch(failure, branch).map(|()| Shifted::None),
        }
    }

    /// Runs a final command that is neither a call nor a return, and reports its result.
    #[inline]
    pub fn act(&mut self, action: &Action, branch: &Branch) -> Step<Option<i32>> {
        self.check_budget()?;
        self.budget -= 1;
        let source = &branch.source;
        self.vm.notify(source, || Event::Act);
        let outcome = match action {
            Action::Score(operation) => match operation.run_dense(&mut self.vm.world.scores) {
                Some(result) => Ok(result),
                None => operation.run(&mut self.vm.context(source)),
            },
            Action::Effect(effect) => effect.run(&mut self.vm.context(source)),
            Action::Schedule(later) => self.schedule(later, source),
            Action::Test(test) => self.test_command(test, source)?,
            Action::Call(_) | Action::Return(_) => {
                unreachable!("calls and returns change the stack, so they have their own paths")
            }
        };
        match outcome {
            Ok(result) => self.report(branch.stores, Some(result)).map(|()| Some(result)),
            Err(failure) => self.fail_branch(failure, branch).map(|()| None),
        }
    }

    pub fn return_with(&mut self, result: Option<i32>, branch: &Branch) -> Step {
        self.vm.notify(&branch.source, || Event::Act);
        self.report(branch.stores, result)?;
        Ok(Flow::Leave(Returned::from(result)))
    }

    #[inline]
    fn call(&mut self, call: &Call, stages: usize, branch: Branch, returning: bool) -> Step {
        let Some(function) = call.target.index.and_then(|index| self.vm.program.function_at(index))
        else {
            return self.fork(Fork::new(stages, vec![branch], returning));
        };
        self.check_limits()?;
        let source = &branch.source;
        self.vm.notify(source, || Event::Act);
        let arguments = call.arguments.read(&mut self.vm.context(source));
        match arguments.and_then(|arguments| self.enter(function, arguments.as_ref(), source)) {
            Ok(()) => Ok(self.suspend_caller(Waiting::Call { stores: branch.stores, returning })),
            Err(failure) => {
                self.fail_branch(failure, &branch).map(|()| Flow::after(returning, None))
            }
        }
    }

    fn schedule(&mut self, later: &Later, source: &Source) -> Outcome {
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
        later.add(&mut self.vm.context(source))
    }

    pub fn fail_branch(&mut self, failure: Failure, branch: &Branch) -> Step<()> {
        self.fail(failure, &branch.source)?;
        self.report(branch.stores, None)
    }

    /// Hands a context's result, or `None` for its failure, to whatever waits for it.
    #[inline]
    pub fn report(&mut self, stores: Stores, result: Option<i32>) -> Step<()> {
        if self.callers.is_empty() {
            self.report.results.push(result);
        }
        self.vm.notify(&self.frame.source, || Event::Result(result));
        if stores.0 == 0 { Ok(()) } else { self.write_stores(stores, result) }
    }

    fn write_stores(&mut self, last: Stores, result: Option<i32>) -> Step<()> {
        let previous = self.stores[last.0 as usize - 1].previous;
        if previous.0 == 0 {
            return self.write_store(last, result);
        }
        let earlier = |at: &Stores| {
            Some(self.stores[at.0 as usize - 1].previous).filter(|previous| previous.0 != 0)
        };
        let chain: SmallVec<[Stores; 4]> = std::iter::successors(Some(last), earlier).collect();
        chain.into_iter().rev().try_for_each(|store| self.write_store(store, result))
    }

    #[inline]
    fn write_store(&mut self, at: Stores, result: Option<i32>) -> Step<()> {
        let (command, pending) = (self.current(), &self.stores[at.0 as usize - 1]);
        let Stage::Store(store) = &command.stages[pending.stage] else {
            unreachable!("a pending store belongs to the current line")
        };
        match store.write(&pending.destination, &mut self.vm.context(&self.frame.source), result) {
            Err(failure @ Failure::Fatal(_)) => self.fail(failure, &{ self.frame.source }),
            _ => Ok(()),
        }
    }
}

//! Runs a line that has several contexts or calls several functions, and so must be put aside and taken up again.

use super::line::Branch;
use super::run::{Flow, Run, Step, Waiting};
use super::{Event, Returned};
use crate::command::entity::Shifted;
use crate::command::execute::Stage;
use crate::command::function::{Call, Target};
use crate::command::{Action, Command};
use crate::failure::{Failure, Outcome};
use crate::game::Gamerule;
use crate::nbt::Compound;
use crate::pack::Callees;

pub(super) struct Fork<'a> {
    /// The stage that the branches face. Past the last stage, they face the final command.
    stage: usize,
    branches: Vec<Branch>,
    returning: bool,
    /// The branch whose turn it is, in a stage that takes turns.
    turn: usize,
    calls: Option<Calls<'a>>,
}

/// How far `if function`, or a final `function`, has got.
struct Calls<'a> {
    functions: Callees<'a>,
    /// The macro arguments of each branch. The game reads them all before the first call.
    arguments: Vec<Outcome<Option<Compound>>>,
    /// How many of the functions the current branch has entered.
    entered: usize,
    /// What they have returned, taken together.
    returned: Returned,
    /// One of them is running, as against a reward.
    in_call: bool,
    /// The branches that passed `if function`.
    kept: Vec<Branch>,
}

/// Where a fork stands after a piece of work.
enum Progress {
    Going,
    /// A function was entered, and the fork waits for it.
    Waiting,
    Done(Flow),
}

impl<'a> Fork<'a> {
    pub fn new(stage: usize, branches: Vec<Branch>, returning: bool) -> Box<Fork<'a>> {
        Box::new(Fork { stage, branches, returning, turn: 0, calls: None })
    }

    fn next_stage(&mut self, branches: Vec<Branch>) {
        (self.stage, self.branches, self.turn) = (self.stage + 1, branches, 0);
    }
}

impl<'a> Calls<'a> {
    fn new(functions: Callees<'a>, arguments: Vec<Outcome<Option<Compound>>>) -> Calls<'a> {
        Calls {
            functions,
            arguments,
            entered: 0,
            returned: Returned::Nothing,
            in_call: false,
            kept: Vec::new(),
        }
    }

    /// The functions of a tag add up, and a failure among several counts as 0.
    fn take(&mut self, returned: Returned, first_decides: bool) {
        let Some(result) = returned.reported() else { return };
        if first_decides || self.functions.len() == 1 {
            (self.returned, self.entered) = (returned, self.functions.len());
        } else {
            let so_far = self.returned.reported().flatten().unwrap_or(0);
            self.returned = Returned::Value(so_far.wrapping_add(result.unwrap_or(0)));
        }
    }

    /// Ends a branch's turn.
    fn finish(&mut self) -> Returned {
        self.entered = 0;
        std::mem::replace(&mut self.returned, Returned::Nothing)
    }
}

impl<'a> Run<'a> {
    pub fn fork(&mut self, fork: Box<Fork<'a>>) -> Step {
        if self.reaches_fork_limit(fork.branches.len())? {
            return Ok(Flow::after(fork.returning, None));
        }
        self.resume(fork, Returned::Nothing)
    }

    /// Goes on after a function that the fork waited for has ended.
    pub fn resume(&mut self, mut fork: Box<Fork<'a>>, returned: Returned) -> Step {
        let command = self.current();
        if let Some(calls) = fork.calls.as_mut().filter(|calls| calls.in_call) {
            calls.in_call = false;
            calls.take(returned, fork.returning || fork.stage < command.stages.len());
        }
        loop {
            let served = self.has_requests() && self.serve_requests()?;
            match if served { Progress::Waiting } else { self.advance(&mut fork, &command)? } {
                Progress::Going => {}
                Progress::Waiting => return Ok(self.suspend_caller(Waiting::Fork(fork))),
                Progress::Done(flow) => return Ok(flow),
            }
        }
    }

    fn advance(&mut self, fork: &mut Fork<'a>, command: &Command) -> Step<Progress> {
        if fork.branches.is_empty() {
            return Ok(Progress::Done(Flow::after(fork.returning, None)));
        }
        match command.stages.get(fork.stage) {
            Some(stage @ Stage::IfFunction(target, expected)) => {
                return self.ask_function(fork, stage, *target, *expected);
            }
            Some(Stage::ReturnRun) => (fork.returning, fork.stage) = (true, fork.stage + 1),
            Some(stage) => self.pass_all(fork, stage)?,
            None => return self.act_in_turn(fork, &command.action),
        }
        Ok(Progress::Going)
    }

    fn pass_all(&mut self, fork: &mut Fork<'a>, stage: &Stage) -> Step<()> {
        let mut passed = Vec::with_capacity(fork.branches.len());
        for mut branch in std::mem::take(&mut fork.branches) {
            match self.pass(fork.stage, stage, &mut branch)? {
                Shifted::One => passed.push(branch),
                Shifted::None => {}
                Shifted::Many(sources) => {
                    passed.extend(sources.into_iter().map(|source| Branch { source, ..branch }))
                }
            }
            if self.reaches_fork_limit(passed.len())? {
                return Ok(());
            }
        }
        fork.next_stage(passed);
        Ok(())
    }

    #[inline]
    fn reaches_fork_limit(&mut self, branches: usize) -> Step<bool> {
        let reached = branches > 1
            && branches as i64 >= self.vm.world.rules.get(Gamerule::MaxCommandForks).into();
        if reached {
            self.fail(
                Failure::Error(
                    "this command forks as often as the game rule `max_command_forks` forbids",
                ),
                &{ self.frame.source },
            )?;
        }
        Ok(reached)
    }

    /// One step of `if function`. With nothing to call, neither `if` nor `unless` goes on.
    fn ask_function(
        &mut self,
        fork: &mut Fork<'a>,
        stage: &Stage,
        target: Target,
        expected: bool,
    ) -> Step<Progress> {
        let calls = match &mut fork.calls {
            Some(calls) => calls,
            None => match self.vm.program.callees(target) {
                Ok(functions) => fork.calls.insert(Calls::new(functions, Vec::new())),
                Err(failure) => {
                    let source = std::mem::take(&mut fork.branches)[0].source;
                    return self.fail(failure, &source).map(|()| Progress::Going);
                }
            },
        };
        let Some(&branch) = fork.branches.get(fork.turn) else {
            let kept = std::mem::take(&mut calls.kept);
            fork.calls = None;
            fork.next_stage(kept);
            return Ok(Progress::Going);
        };
        match self.enter_next(calls, None, &branch)? {
            Ok(true) => return Ok(Progress::Waiting),
            Ok(false) => {
                let passed =
                    matches!(calls.finish(), Returned::Value(value) if value != 0) == expected;
                self.vm.notify(&branch.source, || Event::Stage {
                    index: fork.stage,
                    stage,
                    passed,
                });
                calls.kept.extend(passed.then_some(branch));
            }
            Err(failure) => {
                calls.finish();
                self.fail(failure, &branch.source)?;
            }
        }
        fork.turn += 1;
        Ok(Progress::Going)
    }

    /// One step of the final command. After `return run`, only the first branch has a turn.
    fn act_in_turn(&mut self, fork: &mut Fork<'a>, action: &Action) -> Step<Progress> {
        let Some(&branch) = fork.branches.get(fork.turn) else {
            return Ok(Progress::Done(Flow::EndLine));
        };
        let result = match action {
            Action::Return(result) => {
                return self.return_with(*result, &branch).map(Progress::Done);
            }
            Action::Test(test)
                if let Some(result) = self.test_as_return(test, &branch.source)? =>
            {
                return self.return_with(result, &branch).map(Progress::Done);
            }
            Action::Call(call) => match self.call_in_turn(fork, call, &branch)? {
                Some(returned) => returned.reported().flatten(),
                None => return Ok(Progress::Waiting),
            },
            action => {
                self.check_limits()?;
                self.vm.machine.forked += 1;
                self.act(action, &branch)?
            }
        };
        fork.turn += 1;
        Ok(if fork.returning {
            Progress::Done(Flow::Leave(result.into()))
        } else {
            Progress::Going
        })
    }

    /// Gives what the branch's functions returned, or `None` if one of them was entered.
    fn call_in_turn(
        &mut self,
        fork: &mut Fork<'a>,
        call: &Call,
        branch: &Branch,
    ) -> Step<Option<Returned>> {
        let calls = match &mut fork.calls {
            Some(calls) => calls,
            None => fork.calls.insert(self.prepare_calls(call, &fork.branches)),
        };
        if calls.entered == 0 {
            self.vm.notify(&branch.source, || Event::Act);
        }
        let arguments = calls.arguments.get(fork.turn).cloned().unwrap_or(Ok(None));
        let entered = match arguments {
            Ok(arguments) => self.enter_next(calls, arguments.as_ref(), branch)?,
            Err(failure) => Err(failure),
        };
        match entered {
            Ok(true) => return Ok(None),
            Ok(false) => {}
            Err(failure) => {
                calls.returned = Returned::Failure;
                self.fail(failure, &branch.source)?;
            }
        }
        let returned = calls.finish();
        if let Some(result) = returned.reported() {
            self.report(branch.stores, result)?;
        }
        Ok(Some(returned))
    }

    fn prepare_calls(&mut self, call: &Call, branches: &[Branch]) -> Calls<'a> {
        match self.vm.program.callees(call.target) {
            Ok(functions) if call.arguments.is_none() => Calls::new(functions, Vec::new()),
            Ok(functions) => Calls::new(
                functions,
                branches
                    .iter()
                    .map(|branch| call.arguments.read(&mut self.vm.context(&branch.source)))
                    .collect(),
            ),
            Err(failure) => Calls::new(Callees::new(), vec![Err(failure); branches.len()]),
        }
    }

    /// Enters the branch's next function. False if it has called them all.
    fn enter_next(
        &mut self,
        calls: &mut Calls<'a>,
        arguments: Option<&Compound>,
        branch: &Branch,
    ) -> Step<Outcome<bool>> {
        let Some(&function) = calls.functions.get(calls.entered) else { return Ok(Ok(false)) };
        self.check_limits()?;
        calls.entered += 1;
        let entered = self.enter(function, arguments, &branch.source);
        calls.in_call = entered.is_ok();
        Ok(entered.map(|()| true))
    }
}

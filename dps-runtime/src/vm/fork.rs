//! Runs a line that has several contexts or calls several functions, and so must be put aside and taken up again.

use super::frame::{Stores, Waiting};
use super::line::Passage;
use super::run::{Flow, Halt, Run, Step};
use super::{Event, FaultKind, Returned};
use crate::command::execute::Stage;
use crate::command::function::{Call, Target};
use crate::command::{Action, Command};
use crate::failure::{Failure, Outcome};
use crate::game::Gamerule;
use crate::nbt::Compound;
use crate::pack::{Callees, Function};
use crate::world::source::Source;

/// What memory allows, however far a pack raises the game's own limit.
const MAX_CONTEXTS: usize = 1 << 21;

/// One context of a line.
#[derive(Clone, Copy)]
struct Branch {
    source: Source,
    stores: Stores,
}

pub(super) struct Fork<'a> {
    /// The stage that the branches face. Past the last stage, they face the final command.
    stage: usize,
    branches: Vec<Branch>,
    /// The branch whose turn it is, in a stage that takes turns.
    turn: usize,
    calls: Option<Calls<'a>>,
    /// The one plain function that each branch calls, if nothing waits for its results.
    repeats: Option<&'a Function>,
    /// How many contexts wait for their turn, in this fork and those beneath it.
    waiting: usize,
}

/// How far `if function`, or a final `function`, has got.
struct Calls<'a> {
    functions: Callees<'a>,
    /// The macro arguments of each branch, if it has any. The game reads them all before the first call.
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

impl Fork<'_> {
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
    /// Goes on from `stage` with the one context there is.
    #[inline(never)]
    pub fn fork_alone(&mut self, stage: usize) -> Step {
        self.fork(stage, vec![self.branch()])
    }

    /// Goes on from `stage` with the contexts that the stage before it spawned.
    #[inline(never)]
    pub fn fork_spawned(&mut self, stage: usize) -> Step {
        let branches: Vec<Branch> = self.spawned_branches().collect();
        if self.reaches_fork_limit(branches.len())? {
            return Ok(self.flow_after(None));
        }
        self.fork(stage, branches)
    }

    fn fork(&mut self, stage: usize, branches: Vec<Branch>) -> Step {
        let waiting = self.forks.last().map_or(0, |fork| fork.waiting);
        if waiting > MAX_CONTEXTS {
            return Err(self.too_many_contexts());
        }
        self.keep_source();
        self.resume(
            Box::new(Fork { stage, branches, turn: 0, calls: None, repeats: None, waiting }),
            Returned::Nothing,
        )
    }

    fn branch(&self) -> Branch {
        Branch { source: self.source, stores: self.frame.line.last_store }
    }

    fn spawned_branches(&mut self) -> impl Iterator<Item = Branch> {
        let stores = self.frame.line.last_store;
        self.spawned.drain(..).map(move |source| Branch { source, stores })
    }

    fn take_up(&mut self, branch: &Branch) {
        (self.source, self.frame.line.last_store) = (branch.source, branch.stores);
    }

    /// Goes on after a function that the innermost fork waited for has ended.
    #[inline(never)]
    pub fn return_to_fork(&mut self, returned: Returned) -> Step {
        if !self.has_requests()
            && let Some(fork) = self.forks.last_mut()
            && let (Some(function), Some(next)) = (fork.repeats, fork.branches.get(fork.turn + 1))
            && fork.calls.as_ref().is_some_and(|calls| calls.in_call)
        {
            self.source = next.source;
            fork.turn += 1;
            self.check_limits()?;
            if self.enter(function, None, Waiting::Fork).is_ok() {
                return Ok(Flow::Proceed);
            }
        }
        self.forks.pop().map_or(Ok(Flow::EndLine), |fork| self.resume(fork, returned))
    }

    #[inline(never)]
    fn resume(&mut self, mut fork: Box<Fork<'a>>, returned: Returned) -> Step {
        let command = self.current();
        if let Some(calls) = fork.calls.as_mut().filter(|calls| calls.in_call) {
            calls.in_call = false;
            calls.take(returned, self.frame.line.returning || fork.stage < command.stages.len());
        }
        loop {
            let served = self.has_requests() && self.serve_requests()?;
            match if served { Progress::Waiting } else { self.advance(&mut fork, &command)? } {
                Progress::Going => {}
                Progress::Done(flow) => return Ok(flow),
                Progress::Waiting => {
                    if let Some(caller) = self.callers.last_mut() {
                        caller.line.waiting = Waiting::Fork;
                    }
                    let beneath = self.forks.last().map_or(0, |fork| fork.waiting);
                    fork.waiting = beneath + fork.branches.len().saturating_sub(1);
                    self.forks.push(fork);
                    return Ok(Flow::Proceed);
                }
            }
        }
    }

    #[cold]
    fn too_many_contexts(&mut self) -> Halt {
        let message = format!("stopped at the limit of {MAX_CONTEXTS} waiting contexts");
        self.fault(FaultKind::Limit, message)
    }

    #[inline(always)]
    fn advance(&mut self, fork: &mut Fork<'a>, command: &Command) -> Step<Progress> {
        if fork.branches.is_empty() {
            return Ok(Progress::Done(self.flow_after(None)));
        }
        match command.stages.get(fork.stage) {
            None => return self.act_in_turn(fork, &command.action),
            Some(stage @ Stage::IfFunction(target, expected)) => {
                return self.ask_function(fork, stage, *target, *expected);
            }
            Some(Stage::ReturnRun) => {
                (self.frame.line.returning, fork.stage) = (true, fork.stage + 1)
            }
            Some(stage) => self.pass_all(fork, stage)?,
        }
        Ok(Progress::Going)
    }

    #[inline(never)]
    fn pass_all(&mut self, fork: &mut Fork<'a>, stage: &Stage) -> Step<()> {
        let mut passed = Vec::with_capacity(fork.branches.len());
        for branch in &std::mem::take(&mut fork.branches) {
            self.take_up(branch);
            match self.pass(fork.stage, stage)? {
                Passage::Passed => passed.push(self.branch()),
                Passage::Stopped => {}
                Passage::Forked => passed.extend(self.spawned_branches()),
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
        if branches > MAX_CONTEXTS {
            return Err(self.too_many_contexts());
        }
        let reached = branches > 1
            && branches as i64 >= self.vm.world.rules.get(Gamerule::MaxCommandForks).into();
        if reached {
            self.fail(Failure::Error(
                "this command forks more than the game rule `max_command_forks` allows",
            ))?;
        }
        Ok(reached)
    }

    /// One step of `if function`. With nothing to call, neither `if` nor `unless` goes on.
    #[inline(never)]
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
                    fork.branches.clear();
                    return self.fail(failure).map(|()| Progress::Going);
                }
            },
        };
        let Some(branch) = fork.branches.get(fork.turn) else {
            let kept = std::mem::take(&mut calls.kept);
            fork.calls = None;
            fork.next_stage(kept);
            return Ok(Progress::Going);
        };
        self.take_up(branch);
        match self.enter_next(calls, None)? {
            Ok(true) => return Ok(Progress::Waiting),
            Ok(false) => {
                let passed =
                    matches!(calls.finish(), Returned::Value(value) if value != 0) == expected;
                self.notify(|| Event::Stage { index: fork.stage, stage, passed });
                calls.kept.extend(passed.then_some(*branch));
            }
            Err(failure) => {
                calls.finish();
                self.fail(failure)?;
            }
        }
        fork.turn += 1;
        Ok(Progress::Going)
    }

    /// One step of the final command. After `return run`, only the first branch has a turn.
    #[inline(always)]
    fn act_in_turn(&mut self, fork: &mut Fork<'a>, action: &Action) -> Step<Progress> {
        let Some(branch) = fork.branches.get(fork.turn) else {
            return Ok(Progress::Done(Flow::EndLine));
        };
        self.take_up(branch);
        let result = match action {
            Action::Return(result) => return self.return_with(*result).map(Progress::Done),
            Action::Test(test)
                if let Some(result) = self.test_as_return(test, &branch.source)? =>
            {
                return self.return_with(result).map(Progress::Done);
            }
            Action::Call(call) => match self.call_in_turn(fork, call)? {
                Some(returned) => returned.reported().flatten(),
                None => return Ok(Progress::Waiting),
            },
            action => {
                self.check_limits()?;
                self.vm.machine.forked += 1;
                self.max_commands = self.max_commands.saturating_sub(1);
                self.act(action)?
            }
        };
        fork.turn += 1;
        Ok(if self.frame.line.returning {
            Progress::Done(self.leave_with(result.into()))
        } else {
            Progress::Going
        })
    }

    /// Gives what the branch's functions returned, or `None` if one of them was entered.
    #[inline(always)]
    fn call_in_turn(&mut self, fork: &mut Fork<'a>, call: &Call) -> Step<Option<Returned>> {
        let calls = match &mut fork.calls {
            Some(calls) => calls,
            None => {
                let calls = self.prepare_calls(call, &fork.branches);
                fork.repeats = self.repeated_function(&calls);
                fork.calls.insert(calls)
            }
        };
        if calls.entered == 0 {
            self.notify(|| Event::Act);
        }
        let entered = match calls.arguments.get(fork.turn) {
            None => self.enter_next(calls, None)?,
            Some(arguments) => match arguments.clone() {
                Ok(arguments) => self.enter_next(calls, arguments.as_ref())?,
                Err(failure) => Err(failure),
            },
        };
        match entered {
            Ok(true) => return Ok(None),
            Ok(false) => {}
            Err(failure) => {
                calls.returned = Returned::Failure;
                self.fail(failure)?;
            }
        }
        let returned = calls.finish();
        if let Some(result) = returned.reported() {
            self.report(result)?;
        }
        Ok(Some(returned))
    }

    #[inline(never)]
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

    fn repeated_function(&self, calls: &Calls<'a>) -> Option<&'a Function> {
        let is_unread = self.is_unread() && !self.frame.line.returning;
        match calls.functions[..] {
            [function]
                if is_unread && calls.arguments.is_empty() && function.templates.is_empty() =>
            {
                Some(function)
            }
            _ => None,
        }
    }

    /// Enters the branch's next function. False if it has called them all.
    #[inline(always)]
    fn enter_next(
        &mut self,
        calls: &mut Calls<'a>,
        arguments: Option<&Compound>,
    ) -> Step<Outcome<bool>> {
        let Some(&function) = calls.functions.get(calls.entered) else { return Ok(Ok(false)) };
        self.check_limits()?;
        calls.entered += 1;
        let entered = self.enter(function, arguments, Waiting::Fork);
        calls.in_call = entered.is_ok();
        Ok(entered.map(|()| true))
    }
}

//! Entering and leaving functions.

use triomphe::Arc;

use super::frame::{Frame, LineState, Tail, Waiting};
use super::run::{Flow, Halt, Run, Step};
use super::{Event, FaultKind, Returned};
use crate::failure::{Failure, Named, Outcome};
use crate::nbt::Compound;
use crate::pack::Function;
use crate::world::Request;
use crate::world::source::Source;

impl<'a> Run<'a> {
    /// Makes the function's frame the one at work. If its macro lines cannot be filled in, nothing changes.
    #[inline(always)]
    pub fn enter(
        &mut self,
        function: &'a Function,
        arguments: Option<&Compound>,
        waiting: Waiting,
    ) -> Outcome<()> {
        let expansions = self.expansions.len();
        if !function.templates.is_empty() {
            self.expand(function, arguments)?;
        }
        self.frame.line.waiting = waiting;
        self.callers.push(self.frame);
        self.frame = Frame {
            function: Some(function),
            rest: &function.lines,
            expansions: expansions as u32,
            stores: self.stores.len() as u32,
            line: LineState::default(),
            depth: self.frame.depth + 1,
            tail: Tail::default(),
        };
        self.budget -= 1;
        self.notify(|| Event::Enter { function, arguments });
        Ok(())
    }

    /// Whether nothing is left for the frame at work to do after a call on its current line, and nobody would miss it.
    #[inline(always)]
    pub fn is_at_tail(&self) -> bool {
        let Frame { rest, line, expansions, depth, .. } = &self.frame;
        (line.returning || rest.is_empty())
            && !line.untidy
            && *depth > 0
            && self.expansions.len() == *expansions as usize
    }

    /// Runs a function without macro lines in the frame at work, so a loop by recursion needs no stack.
    #[inline(always)]
    pub fn enter_in_place(&mut self, function: &'a Function) {
        let frame = &mut self.frame;
        frame.tail = frame.tail.then(std::mem::take(&mut frame.line.returning));
        (frame.function, frame.rest) = (Some(function), &function.lines);
        frame.depth += 1;
        self.budget -= 1;
    }

    #[inline(never)]
    fn expand(&mut self, function: &Function, arguments: Option<&Compound>) -> Outcome<()> {
        let before = self.expansions.len();
        if before > self.unweighed_expansions {
            self.weigh_expansions()?;
        }
        let expanded = self.vm.machine.macros.expand(
            self.vm.program,
            function,
            arguments,
            &mut self.expansions,
        );
        expanded.inspect_err(|_| self.expansions.truncate(before))
    }

    /// A recursion whose arguments grow fills the memory long before it is too deep.
    #[cold]
    fn weigh_expansions(&mut self) -> Outcome<()> {
        const MAX_MIB: usize = 256;
        self.unweighed_expansions = self.expansions.len() * 9 / 8;
        let shares = self.expansions.iter().map(|it| it.text.len() / Arc::count(it));
        if shares.sum::<usize>() > MAX_MIB << 20 {
            return Err(Failure::fatal(format!(
                "stopped at the limit of {MAX_MIB} MiB of macro lines in calls that have not ended"
            )));
        }
        Ok(())
    }

    /// Enters a function whose result nobody reads.
    pub fn call_unwatched(
        &mut self,
        function: &'a Function,
        arguments: Option<&Compound>,
        source: &Source,
    ) -> Step {
        self.check_limits()?;
        self.keep_source();
        let own = std::mem::replace(&mut self.source, *source);
        let Err(failure) = self.enter(function, arguments, Waiting::Nothing) else {
            return Ok(Flow::Proceed);
        };
        self.fail(failure)?;
        self.source = own;
        Ok(Flow::EndLine)
    }

    /// Every loop goes through a call or a fork, so those are where the limits are checked.
    #[inline(always)]
    pub fn check_limits(&mut self) -> Step<()> {
        self.check_budget()?;
        self.check_own_limits()
    }

    #[inline(always)]
    pub fn check_own_limits(&mut self) -> Step<()> {
        if self.vm.machine.commands > self.max_commands || self.frame.depth >= self.max_depth {
            Err(self.over_limit())
        } else {
            Ok(())
        }
    }

    #[cold]
    fn over_limit(&mut self) -> Halt {
        let limits = self.vm.machine.limits;
        let what = if self.frame.depth >= self.max_depth {
            format!("{} nested calls (`max-function-depth`)", limits.function_depth)
        } else {
            format!("{} commands (`max-commands`)", limits.commands)
        };
        self.fault(FaultKind::Limit, format!("stopped at the limit of {what}"))
    }

    /// Ends the frame at work, and hands what it returned to the line that called it.
    #[inline(always)]
    pub fn leave(&mut self, returned: Returned) -> Step {
        self.end_line();
        let returned = self.frame.tail.apply(returned);
        if !self.pop_frame(returned) {
            return Ok(Flow::EndLine);
        }
        match self.frame.line.waiting {
            Waiting::Call => {
                if let Some(result) = returned.reported() {
                    self.report(result)?;
                }
                Ok(self.flow_after(returned.reported().flatten()))
            }
            Waiting::Fork => self.return_to_fork(returned),
            Waiting::Nothing => Ok(Flow::EndLine),
        }
    }

    /// False at the top-level command, which stays.
    #[inline(always)]
    pub fn pop_frame(&mut self, returned: Returned) -> bool {
        if self.callers.is_empty() {
            return false;
        }
        self.notify(|| Event::Leave(returned));
        if self.expansions.len() > self.frame.expansions as usize {
            self.expansions.truncate(self.frame.expansions as usize);
        }
        let last = self.callers.len() - 1;
        self.frame = self.callers[last];
        self.callers.truncate(last);
        true
    }

    #[inline(always)]
    pub fn has_requests(&self) -> bool {
        !(self.vm.world.requests.is_empty() && self.requested.is_empty())
    }

    /// Takes the world's requests. True if one is a function, whose frame is now the one at work.
    #[cold]
    pub fn serve_requests(&mut self) -> Step<bool> {
        let (depth, waiting) = (self.callers.len(), self.requested.len());
        for request in std::mem::take(&mut self.vm.world.requests) {
            match request {
                Request::Call(id, source) => self.requested.push((depth, id, source)),
                Request::Unsupported(what) => self.unsupported(what)?,
                Request::Fatal(message) => return Err(self.fault(FaultKind::Fatal, message.into())),
            }
        }
        self.requested[waiting..].reverse();
        while let Some((_, id, source)) =
            self.requested.pop_if(|(requested_at, ..)| *requested_at >= depth)
        {
            match self.vm.program.function(id) {
                Some(function)
                    if matches!(self.call_unwatched(function, None, &source)?, Flow::Proceed) =>
                {
                    return Ok(true);
                }
                Some(_) => {}
                None => self.fail(Failure::Unknown(Named::Function, id.name()))?,
            }
        }
        Ok(false)
    }
}

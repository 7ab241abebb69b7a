//! Entering and leaving functions.

use super::frame::{Frame, LineState, Waiting};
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
        };
        self.budget -= 1;
        self.notify(|| Event::Enter { function, arguments });
        Ok(())
    }

    #[inline(never)]
    fn expand(&mut self, function: &Function, arguments: Option<&Compound>) -> Outcome<()> {
        let before = self.expansions.len();
        let expanded = self.vm.machine.macros.expand(
            self.vm.program,
            function,
            arguments,
            &mut self.expansions,
        );
        expanded.inspect_err(|_| self.expansions.truncate(before))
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
    pub fn check_limits(&self) -> Step<()> {
        self.check_budget()?;
        let machine = &self.vm.machine;
        let (what, limit) = if machine.commands + machine.forked > machine.limits.commands {
            ("commands (`max-commands`)", machine.limits.commands)
        } else if self.callers.len() >= machine.limits.function_depth {
            ("nested calls (`max-function-depth`)", machine.limits.function_depth as u64)
        } else {
            return Ok(());
        };
        Err(self.over_limit(what, limit))
    }

    #[cold]
    pub fn over_limit(&self, what: &str, limit: u64) -> Halt {
        self.fault(FaultKind::Limit, format!("stopped at the limit of {limit} {what}"))
    }

    /// Ends the frame at work, and hands what it returned to the line that called it.
    #[inline(always)]
    pub fn leave(&mut self, returned: Returned) -> Step {
        self.end_line();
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
            Waiting::Fork if let Some(fork) = self.forks.pop() => self.resume(fork, returned),
            _ => Ok(Flow::EndLine),
        }
    }

    /// False at the top-level command, which stays.
    #[inline(always)]
    pub fn pop_frame(&mut self, returned: Returned) -> bool {
        let Some(caller) = self.callers.pop() else { return false };
        self.notify(|| Event::Leave(returned));
        if self.expansions.len() > self.frame.expansions as usize {
            self.expansions.truncate(self.frame.expansions as usize);
        }
        self.frame = caller;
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

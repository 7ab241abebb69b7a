//! Entering and leaving functions.

use super::run::{Flow, Frame, Halt, Run, Step, Waiting};
use super::{Event, FaultKind, Returned};
use crate::failure::{Failure, Named, Outcome};
use crate::nbt::Compound;
use crate::pack::Function;
use crate::world::Request;
use crate::world::source::Source;

impl<'a> Run<'a> {
    /// Makes the function's frame the one at work. If its macro lines cannot be filled in, nothing changes.
    #[inline]
    pub fn enter(
        &mut self,
        function: &'a Function,
        arguments: Option<&Compound>,
        source: &Source,
    ) -> Outcome<()> {
        let expansions = self.expansions.len();
        if !function.templates.is_empty() {
            let expanded = self.vm.machine.macros.expand(
                self.vm.program,
                function,
                arguments,
                &mut self.expansions,
            );
            expanded.inspect_err(|_| self.expansions.truncate(expansions))?;
        }
        let frame = Frame {
            function: Some(function),
            next: 0,
            source: *source,
            expansions: expansions as u32,
            stores: self.stores.len() as u32,
            waiting: Waiting::Nothing,
            in_line: false,
        };
        self.callers.push(std::mem::replace(&mut self.frame, frame));
        self.budget -= 1;
        self.vm.notify(source, || Event::Enter { function, arguments });
        Ok(())
    }

    /// Says what the caller of the frame just entered does afterwards.
    #[inline]
    pub fn suspend_caller(&mut self, waiting: Waiting<'a>) -> Flow {
        if let Some(caller) = self.callers.last_mut() {
            caller.waiting = waiting;
        }
        Flow::Proceed
    }

    /// Enters a function whose result nobody reads.
    pub fn call_unwatched(
        &mut self,
        function: &'a Function,
        arguments: Option<&Compound>,
        source: &Source,
    ) -> Step {
        self.check_limits()?;
        match self.enter(function, arguments, source) {
            Ok(()) => Ok(Flow::Proceed),
            Err(failure) => self.fail(failure, source).map(|()| Flow::EndLine),
        }
    }

    /// Every loop goes through a call or a fork, so those are where the limits are checked.
    #[inline]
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
    #[inline]
    pub fn leave(&mut self, returned: Returned) -> Step {
        self.end_line();
        if !self.pop_frame(returned) {
            return Ok(Flow::EndLine);
        }
        match std::mem::take(&mut self.frame.waiting) {
            Waiting::Nothing => Ok(Flow::EndLine),
            Waiting::Fork(fork) => self.resume(fork, returned),
            Waiting::Call { stores, returning } => {
                if let Some(result) = returned.reported() {
                    self.report(stores, result)?;
                }
                Ok(Flow::after(returning, returned.reported().flatten()))
            }
        }
    }

    /// False at the top-level command, which stays.
    #[inline]
    pub fn pop_frame(&mut self, returned: Returned) -> bool {
        let Some(caller) = self.callers.pop() else { return false };
        self.vm.notify(&self.frame.source, || Event::Leave(returned));
        self.expansions.truncate(self.frame.expansions as usize);
        self.frame = caller;
        true
    }

    #[inline]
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
                None => self.fail(Failure::Unknown(Named::Function, id.name()), &source)?,
            }
        }
        Ok(false)
    }
}

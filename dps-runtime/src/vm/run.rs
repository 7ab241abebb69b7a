//! One chain of commands: everything that a top-level command starts.

use std::ops::Deref;
use std::sync::LazyLock;

use triomphe::Arc;

use super::fork::Fork;
use super::frame::{Frame, LineState};
use super::line::PendingStore;
use super::macros::Expansion;
use super::{Event, Fault, FaultKind, Notice, Report, Returned, UnsupportedMode, Vm};

use crate::command::{Action, Command};
use crate::failure::Failure;
use crate::game::Gamerule;
use crate::id::Id;
use crate::logic::Context;
use crate::nbt::Compound;
use crate::pack::{Function, Line, Location};
use crate::world::source::Source;

/// Stands in as the top-level command of a chain that has none.
pub(super) static NO_COMMAND: LazyLock<Command> =
    LazyLock::new(|| Command::new(Vec::new(), Action::Return(None)));

/// Chains nest on the native stack, and only through test commands.
const MAX_NESTING: u32 = 32;

pub(super) struct Run<'a> {
    pub vm: Vm<'a>,
    top: &'a Command,
    /// The frame at work. Its callers are in `callers`, the top-level command first.
    pub frame: Frame<'a>,
    pub callers: Vec<Frame<'a>>,
    /// The context at work. A function that is called takes it as it is.
    pub source: Source,
    pub outer_sources: Vec<Source>,
    /// The sources that the last stage made out of one.
    pub spawned: Vec<Source>,
    #[expect(clippy::vec_box, reason = "a fork goes on and off this stack at every call")]
    pub forks: Vec<Box<Fork<'a>>>,
    pub stores: Vec<PendingStore>,
    pub expansions: Vec<Arc<Expansion>>,
    /// How many expansions there may be before their size is next added up.
    pub unweighed_expansions: usize,
    /// Requested functions, each with the depth at which it was requested. The last runs first.
    pub requested: Vec<(usize, Id, Source)>,
    /// What is left of the game's limit on a chain.
    pub budget: i64,
    /// Nothing needs to see each line or each write of a score.
    pub may_skim: bool,
    /// The machine's limits, less what forks have used of the one on commands.
    pub max_commands: u64,
    pub max_depth: u32,
    returned: Returned,
    pub report: Report,
    /// Why the chain ended, if that was [`Halt::Fault`].
    fault: Option<Fault>,
}

/// What to do next.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    EndLine,
    /// Go on with the frame at work, which may be a new one.
    Proceed,
    /// The frame at work ends, with [`Run::returned`].
    Leave,
}

/// Why a chain ended early.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    CutOff,
    Aborted,
    Fault,
}

pub(super) type Step<T = Flow> = Result<T, Halt>;

pub(super) enum CommandRef<'a> {
    Plain(&'a Command),
    Expanded(Arc<Expansion>),
}

impl<'a> Run<'a> {
    pub fn new(vm: Vm<'a>, top: &'a Command) -> Run<'a> {
        Run {
            budget: vm.world.rules.get(Gamerule::MaxCommandSequenceLength).max(1).into(),
            may_skim: vm.observer.is_none() && !vm.world.scores.journal.is_on(),
            max_commands: vm.machine.limits.commands.saturating_sub(vm.machine.forked),
            max_depth: u32::try_from(vm.machine.limits.function_depth).unwrap_or(u32::MAX),
            fault: None,
            vm,
            top,
            frame: Frame::default(),
            source: Source::origin(),
            outer_sources: Vec::new(),
            spawned: Vec::new(),
            forks: Vec::new(),
            callers: Vec::new(),
            stores: Vec::new(),
            expansions: Vec::new(),
            unweighed_expansions: 64,
            requested: Vec::new(),
            returned: Returned::Nothing,
            report: Report::default(),
        }
    }

    pub fn start(mut self, text: Option<&str>, source: &Source) -> Result<Report, Fault> {
        let command = self.top;
        self.source = *source;
        self.drive(|run| {
            if let Some(text) = text {
                run.vm.machine.commands += 1;
                run.announce(None, text, command);
            }
            run.run_watched_line()
        })
    }

    pub fn start_function(
        self,
        function: &'a Function,
        index: usize,
        arguments: Option<&Compound>,
        source: &Source,
    ) -> Result<Report, Fault> {
        self.drive(|run| {
            let flow = run.call_unwatched(function, arguments, source)?;
            run.frame.rest = run.frame.rest.get(index..).unwrap_or_default();
            Ok(flow)
        })
    }

    pub fn start_requests(self) -> Result<Report, Fault> {
        self.drive(|_| Ok(Flow::EndLine))
    }

    fn drive(mut self, begin: impl FnOnce(&mut Self) -> Step) -> Result<Report, Fault> {
        self.vm.machine.nesting += 1;
        let ended = if self.vm.machine.nesting > MAX_NESTING {
            Err(self.fault(
                FaultKind::Limit,
                format!("test commands run inside each other more than {MAX_NESTING} deep"),
            ))
        } else {
            begin(&mut self).and_then(|flow| self.run_to_end(flow))
        };
        self.vm.machine.nesting -= 1;
        if let Err(halt) = ended {
            self.unwind(halt);
            match halt {
                Halt::CutOff => self.report.cut_off = true,
                Halt::Aborted => self.report.aborted = true,
                Halt::Fault => {}
            }
        }
        self.fault.map_or(Ok(self.report), Err)
    }

    fn run_to_end(&mut self, mut flow: Flow) -> Step<()> {
        loop {
            while let Flow::Leave = flow {
                flow = self.leave(self.returned)?;
            }
            if let Flow::EndLine = flow {
                self.end_line();
                if self.has_requests() {
                    self.serve_requests()?;
                }
            }
            let passed = if self.is_at_shortcut() { self.skim() } else { 0 };
            flow = match self.frame.rest.split_first() {
                Some((line, rest)) => {
                    self.frame.rest = rest;
                    self.begin_line(line, passed)?
                }
                None if self.callers.is_empty() => return self.check_own_limits(),
                None => self.leave_with(Returned::Nothing),
            };
        }
    }

    #[inline(always)]
    pub fn leave_with(&mut self, returned: Returned) -> Flow {
        self.returned = returned;
        Flow::Leave
    }

    #[inline(always)]
    fn begin_line(&mut self, line: &Line, passed: usize) -> Step {
        self.check_budget()?;
        self.vm.machine.commands += 1;
        match line {
            _ if self.vm.observer.is_some() => self.run_watched_line(),
            Line::Plain(command) => self.run_line(command, passed),
            Line::Macro(index) => self.run_macro_line(*index, passed),
        }
    }

    #[inline(never)]
    fn run_macro_line(&mut self, index: usize, passed: usize) -> Step {
        let expansion = self.expansions[self.frame.expansions as usize + index].clone();
        self.run_line(&expansion.command, passed)
    }

    #[inline(never)]
    fn run_watched_line(&mut self) -> Step {
        let command = self.current();
        if let Some((function, index)) = self.frame.place() {
            let text = match &command {
                CommandRef::Plain(_) => &*function.sources()[index].text,
                CommandRef::Expanded(expansion) => &*expansion.text,
            };
            self.announce(Some(index), text, &command);
        }
        self.run_line(&command, 0)
    }

    fn announce(&mut self, index: Option<usize>, text: &str, command: &Command) {
        if self.vm.observer.is_some() {
            (self.frame.line.announced, self.frame.line.untidy) = (true, true);
            self.notify(|| Event::Line { index, text, command });
        }
    }

    #[inline(always)]
    pub fn notify<'e>(&mut self, event: impl FnOnce() -> Event<'e>) {
        self.vm.notify(&self.source, event);
    }

    #[inline(always)]
    pub fn context(&mut self) -> Context<'_> {
        self.vm.context(&self.source)
    }

    /// Call it before changing the source, so that the frame gets its own back when the line ends.
    #[inline(always)]
    pub fn keep_source(&mut self) {
        // After its last line a frame needs no source, so it is the caller that must get it back.
        let is_spent = self.frame.rest.is_empty() && !self.frame.line.untidy;
        let line = match self.callers.last_mut() {
            Some(caller) if is_spent => &mut caller.line,
            _ => &mut self.frame.line,
        };
        if !line.moved {
            (line.moved, line.untidy) = (true, true);
            self.outer_sources.push(self.source);
        }
    }

    #[inline(always)]
    pub fn end_line(&mut self) {
        if self.frame.line.untidy {
            self.tidy_line();
        }
    }

    fn tidy_line(&mut self) {
        let LineState { moved, announced, .. } = std::mem::take(&mut self.frame.line);
        self.stores.truncate(self.frame.stores as usize);
        if moved {
            let last = self.outer_sources.len() - 1;
            self.source = self.outer_sources[last];
            self.outer_sources.truncate(last);
        }
        if announced {
            self.notify(|| Event::LineEnd);
        }
    }

    /// The command of the line that the frame at work is on.
    #[inline(always)]
    pub fn current(&self) -> CommandRef<'a> {
        match self.frame.place().map(|(function, index)| &function.lines[index]) {
            None => CommandRef::Plain(self.top),
            Some(Line::Plain(command)) => CommandRef::Plain(command),
            Some(Line::Macro(index)) => CommandRef::Expanded(
                self.expansions[self.frame.expansions as usize + index].clone(),
            ),
        }
    }

    #[inline(always)]
    pub fn check_budget(&self) -> Step<()> {
        if self.budget > 0 { Ok(()) } else { Err(Halt::CutOff) }
    }

    /// Drops every frame, so that an observer sees each of them end.
    fn unwind(&mut self, halt: Halt) {
        if matches!(halt, Halt::CutOff) {
            self.notify(|| Event::CutOff);
        }
        self.end_line();
        while self.pop_frame(Returned::Nothing) {
            self.end_line();
        }
    }

    /// Notes a command's failure. Unless it is one that ends the test, the function goes on.
    #[inline]
    pub fn fail(&mut self, failure: Failure) -> Step<()> {
        self.notify(|| Event::Failed(&failure));
        match &failure {
            Failure::False | Failure::Unchanged(_) => {}
            Failure::Unsupported(what) => self.unsupported(what)?,
            Failure::Fatal(message) => {
                return Err(self.fault(FaultKind::Fatal, message.to_string()));
            }
            error => {
                self.vm.machine.errors += 1;
                self.vm.machine.unknown_names += u64::from(matches!(error, Failure::Unknown(..)));
            }
        }
        if self.callers.is_empty() && !self.report.failure.as_ref().is_some_and(Failure::is_error) {
            self.report.failure = Some(failure);
        }
        Ok(())
    }

    #[cold]
    pub fn unsupported(&mut self, what: &'static str) -> Step<()> {
        match self.vm.machine.unsupported {
            UnsupportedMode::Ignore => {}
            UnsupportedMode::Error => {
                return Err(
                    self.fault(FaultKind::Unsupported, Failure::Unsupported(what).to_string())
                );
            }
            UnsupportedMode::Warn => {
                self.notify(|| Event::Unsupported(what));
                let notice = Notice { what, location: self.location() };
                if !self.vm.machine.notices.contains(&notice) {
                    self.vm.machine.notices.push(notice);
                }
            }
        }
        Ok(())
    }

    #[cold]
    pub fn fault(&mut self, kind: FaultKind, message: String) -> Halt {
        self.halt_with(Fault { kind, message, location: self.location().map(Box::new) })
    }

    pub fn halt_with(&mut self, fault: Fault) -> Halt {
        self.fault = Some(fault);
        Halt::Fault
    }

    pub fn location(&self) -> Option<Location> {
        self.frame.place().map(|(function, index)| function.location(index))
    }
}

impl Deref for CommandRef<'_> {
    type Target = Command;

    fn deref(&self) -> &Command {
        match self {
            CommandRef::Plain(command) => command,
            CommandRef::Expanded(expansion) => &expansion.command,
        }
    }
}

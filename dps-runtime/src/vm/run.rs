//! One chain of commands: everything that a top-level command starts.

use std::ops::Deref;
use std::sync::LazyLock;

use triomphe::Arc;

use super::fork::Fork;
use super::line::{PendingStore, Stores};
use super::macros::Expansion;
use super::{Event, Fault, FaultKind, Notice, Report, Returned, UnsupportedMode, Vm};
use crate::command::{Action, Command};
use crate::failure::Failure;
use crate::game::Gamerule;
use crate::id::Id;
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
    pub stores: Vec<PendingStore>,
    pub expansions: Vec<Arc<Expansion>>,
    /// Requested functions, each with the depth at which it was requested. The last runs first.
    pub requested: Vec<(usize, Id, Source)>,
    /// What is left of the game's limit on a chain.
    pub budget: i64,
    pub report: Report,
}

pub(super) struct Frame<'a> {
    /// `None` for the top-level command.
    pub function: Option<&'a Function>,
    pub next: usize,
    pub source: Source,
    /// Where this frame's part of `Run::expansions` and of `Run::stores` starts.
    pub expansions: u32,
    pub stores: u32,
    pub waiting: Waiting<'a>,
    /// An observer has heard that a line began, and not yet that it ended.
    pub in_line: bool,
}

/// What a frame's current line does when the function above it ends.
#[derive(Default)]
pub(super) enum Waiting<'a> {
    /// The line is over.
    #[default]
    Nothing,
    Call {
        stores: Stores,
        returning: bool,
    },
    Fork(Box<Fork<'a>>),
}

/// What to do next.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    EndLine,
    /// Go on with the frame at work, which may be a new one.
    Proceed,
    Leave(Returned),
}

/// Why a chain ended early. The details are in the report, or in the fault.
pub(super) enum Halt {
    CutOff,
    Aborted,
    Fault(Box<Fault>),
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
            vm,
            top,
            frame: Frame {
                function: None,
                next: 0,
                source: Source::origin(),
                expansions: 0,
                stores: 0,
                waiting: Waiting::Nothing,
                in_line: false,
            },
            callers: Vec::new(),
            stores: Vec::new(),
            expansions: Vec::new(),
            requested: Vec::new(),
            report: Report::default(),
        }
    }

    pub fn start(mut self, text: Option<&str>, source: &Source) -> Result<Report, Fault> {
        let command = self.top;
        self.frame.source = *source;
        self.drive(|run| {
            if let Some(text) = text {
                run.vm.machine.commands += 1;
                run.frame.in_line = run.vm.observer.is_some();
                run.vm.notify(source, || Event::Line { index: None, text, command });
            }
            run.run_line(command)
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
            run.frame.next = index;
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
            self.unwind(&halt);
            match halt {
                Halt::CutOff => self.report.cut_off = true,
                Halt::Aborted => self.report.aborted = true,
                Halt::Fault(fault) => return Err(*fault),
            }
        }
        Ok(self.report)
    }

    fn run_to_end(&mut self, mut flow: Flow) -> Step<()> {
        loop {
            flow = match flow {
                Flow::EndLine => {
                    self.end_line();
                    if self.has_requests() {
                        self.serve_requests()?;
                    }
                    Flow::Proceed
                }
                Flow::Proceed => match self.frame.function {
                    Some(function) => self.run_lines(function)?,
                    None => return Ok(()),
                },
                Flow::Leave(returned) => self.leave(returned)?,
            };
        }
    }

    /// Runs the frame's lines until one needs more than going on to the next.
    fn run_lines(&mut self, function: &'a Function) -> Step {
        let observed = self.vm.observer.is_some();
        loop {
            if !observed {
                self.run_arithmetic(&function.lines);
            }
            let Some(line) = function.lines.get(self.frame.next) else {
                return Ok(Flow::Leave(Returned::Nothing));
            };
            self.frame.next += 1;
            self.check_budget()?;
            self.vm.machine.commands += 1;
            if observed {
                self.announce_line(function);
            }
            let flow = match line {
                Line::Plain(command) => self.run_line(command)?,
                Line::Macro(_) => self.run_line(&self.current())?,
            };
            if !matches!(flow, Flow::EndLine) || self.has_requests() {
                return Ok(flow);
            }
            self.end_line();
        }
    }

    /// Runs through lines that are nothing but an operation on slots.
    #[inline]
    fn run_arithmetic(&mut self, lines: &[Line]) {
        let scores = &mut self.vm.world.scores;
        let affordable = lines[self.frame.next..].iter().take(self.budget.max(0) as usize);
        let ran = affordable
            .take_while(|line| match line {
                Line::Plain(Command { stages, action: Action::Score(operation), .. }) => {
                    stages.is_empty() && operation.run_dense(scores).is_some()
                }
                _ => false,
            })
            .count();
        self.frame.next += ran;
        self.budget -= ran as i64;
        self.vm.machine.commands += ran as u64;
    }

    #[cold]
    fn announce_line(&mut self, function: &Function) {
        let (index, command) = (self.frame.next - 1, self.current());
        let text = match &command {
            CommandRef::Plain(_) => &*function.sources()[index].text,
            CommandRef::Expanded(expansion) => &*expansion.text,
        };
        self.frame.in_line = true;
        self.vm.notify(&self.frame.source, || Event::Line {
            index: Some(index),
            text,
            command: &command,
        });
    }

    #[inline]
    pub fn end_line(&mut self) {
        self.stores.truncate(self.frame.stores as usize);
        if self.frame.in_line {
            self.frame.in_line = false;
            self.vm.notify(&self.frame.source, || Event::LineEnd);
        }
    }

    /// The command of the line that the frame at work is on.
    #[inline]
    pub fn current(&self) -> CommandRef<'a> {
        match self.frame.function.map(|function| &function.lines[self.frame.next - 1]) {
            None => CommandRef::Plain(self.top),
            Some(Line::Plain(command)) => CommandRef::Plain(command),
            Some(Line::Macro(index)) => CommandRef::Expanded(
                self.expansions[self.frame.expansions as usize + index].clone(),
            ),
        }
    }

    #[inline]
    pub fn check_budget(&self) -> Step<()> {
        if self.budget > 0 { Ok(()) } else { Err(Halt::CutOff) }
    }

    /// Drops every frame, so that an observer sees each of them end.
    fn unwind(&mut self, halt: &Halt) {
        if matches!(halt, Halt::CutOff) {
            self.vm.notify(&self.frame.source, || Event::CutOff);
        }
        self.end_line();
        while self.pop_frame(Returned::Nothing) {
            self.end_line();
        }
    }

    /// Notes a command's failure. Unless it is one that ends the test, the function goes on.
    #[inline]
    pub fn fail(&mut self, failure: Failure, source: &Source) -> Step<()> {
        self.vm.notify(source, || Event::Failed(&failure));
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
                self.vm.notify(&self.frame.source, || Event::Unsupported(what));
                let notice = Notice { what, location: self.location() };
                if !self.vm.machine.notices.contains(&notice) {
                    self.vm.machine.notices.push(notice);
                }
            }
        }
        Ok(())
    }

    #[cold]
    pub fn fault(&self, kind: FaultKind, message: String) -> Halt {
        Halt::Fault(Box::new(Fault { kind, message, location: self.location().map(Box::new) }))
    }

    pub fn location(&self) -> Option<Location> {
        Some(self.frame.function?.location(self.frame.next.checked_sub(1)?))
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

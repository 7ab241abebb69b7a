//! Runs commands: the call stack, forks, macros and limits.

mod call;
mod fork;
mod frame;
mod line;
mod machine;
mod macros;
mod observer;
mod run;
mod skim;
pub mod testing;

use smallvec::SmallVec;

use crate::command::function::{Arguments, Call};
use crate::command::{Action, Command};
use crate::failure::Failure;
use crate::logic::Context;
use crate::nbt::Compound;
use crate::pack::{Function, Program};
use crate::world::World;
use crate::world::schedule::Callee;
use crate::world::source::Source;
pub use machine::{Fault, FaultKind, Limits, Machine, Notice, UnsupportedMode};
pub use observer::{Event, Observer};
use run::Run;

/// A program at work on a world. It is made of borrows, so make one whenever it is needed.
pub struct Vm<'a> {
    pub program: &'a Program,
    pub world: &'a mut World,
    pub machine: &'a mut Machine,
    pub observer: Option<&'a mut (dyn Observer + 'static)>,
}

/// What came of one top-level command.
#[derive(Debug, Default)]
pub struct Report {
    /// The result in each context that reported one, or `None` for a failure.
    pub results: SmallVec<[Option<i32>; 1]>,
    /// The first failure of the command itself, as against those inside the functions that it called.
    pub failure: Option<Failure>,
    /// The game's limit on a chain of commands ended it.
    pub cut_off: bool,
    /// A test command ended it.
    pub aborted: bool,
}

/// How a function ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Returned {
    Nothing,
    Failure,
    Value(i32),
}

impl Vm<'_> {
    /// Runs one top-level command. `text` is what observers see of it.
    pub fn run_command(
        &mut self,
        command: &Command,
        text: &str,
        source: &Source,
    ) -> Result<Report, Fault> {
        Run::new(self.with_enabled_packs(), command).start(Some(text), source)
    }

    /// Calls a function or a tag as the `function` command does, but with no line of its own.
    pub fn call(
        &mut self,
        callee: Callee,
        arguments: Option<Compound>,
        source: &Source,
    ) -> Result<Report, Fault> {
        let call = Call {
            target: callee.into(),
            arguments: arguments.map_or(Arguments::None, Arguments::Inline),
        };
        Run::new(self.with_enabled_packs(), &Command::new(Vec::new(), Action::Call(Box::new(call))))
            .start(None, source)
    }

    /// Runs a function as the server does for a tick tag or a schedule: as a chain of its own.
    pub fn run_function(&mut self, function: &Function, source: &Source) -> Result<Report, Fault> {
        self.run_function_from(function, 0, None, source)
    }

    /// Runs a function from the line at `index` on.
    pub fn run_function_from(
        &mut self,
        function: &Function,
        index: usize,
        arguments: Option<&Compound>,
        source: &Source,
    ) -> Result<Report, Fault> {
        Run::new(self.with_enabled_packs(), &run::NO_COMMAND)
            .start_function(function, index, arguments, source)
    }

    /// Runs code that acts on the world outside any command, and then what it requested, such as rewards.
    pub fn act<T>(
        &mut self,
        source: &Source,
        action: impl FnOnce(&mut Context<'_>) -> T,
    ) -> Result<T, Fault> {
        let result = action(&mut self.with_enabled_packs().context(source));
        self.settle()?;
        Ok(result)
    }

    /// Serves the world's requests.
    pub fn settle(&mut self) -> Result<(), Fault> {
        if !self.world.requests.is_empty() {
            Run::new(self.with_enabled_packs(), &run::NO_COMMAND).start_requests()?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn context<'b>(&'b mut self, source: &'b Source) -> Context<'b> {
        Context { world: self.world, library: &self.program.library, source }
    }

    pub fn reborrow(&mut self) -> Vm<'_> {
        Vm {
            program: self.program,
            world: self.world,
            machine: self.machine,
            observer: self.observer.as_deref_mut(),
        }
    }

    /// The same, with the program that `datapack` commands have left.
    pub fn with_enabled_packs(&mut self) -> Vm<'_> {
        let server = &self.world.level.server;
        let program = match server.has_changed_packs {
            true => self.program.with_packs(&server.enabled_packs),
            false => self.program,
        };
        Vm { program, ..self.reborrow() }
    }

    /// Tells the observer, if there is one.
    #[inline(always)]
    pub fn notify<'e>(&mut self, source: &Source, event: impl FnOnce() -> Event<'e>) {
        if self.observer.is_some() {
            self.tell_observer(source, event());
        }
    }

    #[cold]
    fn tell_observer(&mut self, source: &Source, event: Event<'_>) {
        if let Some(observer) = &mut self.observer {
            observer.observe(
                event,
                self.program,
                &mut Context { world: self.world, library: &self.program.library, source },
            );
        }
    }
}

impl Returned {
    /// What a store gets: nothing at all, a failure or a value.
    fn reported(self) -> Option<Option<i32>> {
        match self {
            Returned::Nothing => None,
            Returned::Failure => Some(None),
            Returned::Value(value) => Some(Some(value)),
        }
    }
}

impl From<Option<i32>> for Returned {
    fn from(result: Option<i32>) -> Returned {
        result.map_or(Returned::Failure, Returned::Value)
    }
}

//! Records the calls of chosen functions.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::Witness;
use super::record::{Point, executor};
use super::stack::{Origin, Stack};
use crate::id::Id;
use crate::logic::Context;
use crate::nbt::Compound;
use crate::pack::Program;
use crate::vm::{Event, Observer, Returned};
use crate::world::World;

/// One call of a function that a spy was attached to.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
#[warn(missing_docs)]
pub struct Call {
    /// The function.
    pub function: &'static str,
    /// The game time.
    pub tick: i64,
    /// `Server`, a player's name or a UUID.
    pub executor: String,
    /// Where it ran.
    pub position: Point,
    /// Its macro arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arguments: Option<Value>,
    /// What it returned, which is 0 for `return fail`. `None` if it ended without `return`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<i32>,
    /// Whether it ended with `return fail`, or returned a command that failed.
    pub failed: bool,
    /// The function that called it. `None` if the test, a tag of the game or a schedule did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caller: Option<&'static str>,
    /// The `file:line` of the command that called it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    #[serde(skip)]
    pub(crate) typed_arguments: Compound,
    /// The spies that saw it.
    #[serde(skip)]
    pub(crate) spies: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct Spy {
    /// What tells it from other spies on the same function.
    pub number: usize,
    pub function: Id,
    pub is_attached: bool,
}

#[derive(Default)]
pub struct Spies {
    origin: Origin,
    pub all: Vec<Spy>,
    /// In the order in which they began.
    pub calls: Vec<Call>,
    stack: Stack,
    /// For each function on the stack, its place in `calls`.
    open: Vec<Option<usize>>,
    open_lines: usize,
}

impl Spies {
    fn enter(
        &mut self,
        entered: Id,
        arguments: Option<&Compound>,
        program: &Program,
        cx: &Context<'_>,
    ) {
        // A mock has an id of its own, in the place of the function that it replaces.
        let sees = |spy: &&Spy| {
            spy.is_attached && program.function(spy.function).is_some_and(|it| it.id == entered)
        };
        let Some(spy) = self.all.iter().find(sees) else { return self.open.push(None) };
        let caller = self.stack.current();
        let place = match caller {
            Some(line) => line.location(program).map(|location| location.to_string()),
            None => (self.open_lines > 0).then(|| self.origin.to_string()),
        };
        self.open.push(Some(self.calls.len()));
        self.calls.push(Call {
            function: spy.function.as_str(),
            tick: cx.world.time,
            executor: executor(cx),
            position: Point::of(cx.source.position),
            arguments: arguments.map(Compound::to_json),
            result: None,
            failed: false,
            caller: caller.map(|line| line.function.as_str()),
            place,
            typed_arguments: arguments.cloned().unwrap_or_default(),
            spies: self.all.iter().filter(sees).map(|spy| spy.number).collect(),
        });
    }

    fn leave(&mut self, returned: Returned) {
        let Some(Some(index)) = self.open.pop() else { return };
        let call = &mut self.calls[index];
        (call.result, call.failed) = match returned {
            Returned::Nothing => (None, false),
            Returned::Failure => (Some(0), true),
            Returned::Value(value) => (Some(value), false),
        };
    }
}

impl Observer for Spies {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        match event {
            Event::Enter { function, arguments } => self.enter(function.id, arguments, program, cx),
            Event::Leave(returned) => self.leave(returned),
            Event::Line { .. } => self.open_lines += 1,
            Event::LineEnd => self.open_lines -= 1,
            _ => {}
        }
        self.stack.follow(event);
    }
}

impl Witness for Spies {
    fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    fn catch_up(&mut self, _: &Program, _: &mut World) {}
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {}, as {}", self.tick, self.executor)?;
        self.arguments.iter().try_for_each(|arguments| write!(f, ", with {arguments}"))?;
        self.place.iter().try_for_each(|place| write!(f, ", from {place}"))?;
        match self.result {
            _ if self.failed => f.write_str(", failed"),
            Some(result) => write!(f, ", returned {result}"),
            None => Ok(()),
        }
    }
}

//! What the machine tells whoever watches it.

use super::Returned;
use crate::command::Command;
use crate::command::execute::Stage;
use crate::failure::Failure;
use crate::logic::Context;
use crate::nbt::Compound;
use crate::pack::{Function, Program};

/// It may read the world and its journals, but must change nothing that a command can see.
pub trait Observer {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>);
}

/// Each `Enter` has its `Leave`, and each `Line` its `LineEnd`, however the chain ends.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Enter {
        function: &'a Function,
        arguments: Option<&'a Compound>,
    },
    Leave(Returned),
    /// `index` is the line's place in the function entered last, or `None` for a top-level command.
    /// `text` has its macro arguments filled in.
    Line {
        index: Option<usize>,
        text: &'a str,
        command: &'a Command,
    },
    LineEnd,
    /// One context met a stage of the current line, and went on or did not.
    Stage {
        index: usize,
        stage: &'a Stage,
        passed: bool,
    },
    /// One context reached the line's final command.
    Act,
    /// What the line reported for one context: a result, or `None` for a failure.
    Result(Option<i32>),
    Failed(&'a Failure),
    Unsupported(&'static str),
    /// The game's limit on a chain of commands was reached.
    CutOff,
    /// A part of a tick, or a player's action, has ended: any change since the last line was not a command's.
    Pause,
    /// A server tick begins.
    TickStart,
    /// It has ended without a fault.
    TickEnd,
}

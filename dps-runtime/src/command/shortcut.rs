//! The commonest kinds of line, in a form that the machine can take without leaving its innermost loop.

use super::Action;
use super::execute::Stage;
use super::scoreboard::{OwnOperation, SlotOperation, SlotTest};
use crate::id::Name;
use crate::logic::selector::{Precondition, Selector};
use crate::syntax::IntRange;

/// Each applies only while its scores are set. Otherwise the line runs in the ordinary way.
/// The `bool` of a condition is true for `if` and false for `unless`.
#[derive(Debug, Clone, Copy)]
#[repr(u8)]
pub enum Shortcut {
    /// The whole line is this operation.
    Operate(SlotOperation),
    /// The line starts with this condition.
    Require(SlotTest, bool),
    /// The same two, on a score of `@s`.
    OperateOwn(OwnOperation),
    RequireOwn(Name, IntRange, bool),
    /// The line does nothing unless `@s` meets this.
    Need(Precondition),
    /// The line starts with a condition that only reads, so asking it twice is harmless.
    Ask,
    None,
}

impl Shortcut {
    /// The most that a line with a shortcut counts toward the game's limit on a chain of commands.
    pub const MAX_COST: usize = 8;

    #[inline]
    pub(super) fn of(stages: &[Stage], action: &Action) -> Shortcut {
        match (stages, action) {
            ([], Action::Score(operation)) => Shortcut::Operate(*operation),
            ([], Action::Effect(effect)) => effect.shortcut(),
            _ if stages.len() >= Shortcut::MAX_COST => Shortcut::None,
            ([Stage::IfSlot(test, expected), ..], _) => Shortcut::Require(*test, *expected),
            ([Stage::If(condition, expected), ..], _) => condition.shortcut(*expected),
            ([Stage::Shift(shift), ..], _) => shift.shortcut(),
            _ => Shortcut::None,
        }
    }

    /// For a line that does nothing if the selector finds nothing.
    pub(super) fn needing(selector: &Selector) -> Shortcut {
        selector.precondition().map_or(Shortcut::None, Shortcut::Need)
    }
}

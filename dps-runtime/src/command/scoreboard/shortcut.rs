//! The commonest kinds of line, in a form that the machine can take without leaving its innermost loop.

use super::arithmetic::{OwnOperation, SlotOperation};
use super::test::SlotTest;
use crate::id::Name;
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
    None,
}

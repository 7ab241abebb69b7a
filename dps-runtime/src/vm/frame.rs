//! One function at work, and the state of the line that it is on.

use super::Returned;
use crate::pack::{Function, Line};

#[derive(Clone, Copy, Default)]
pub(super) struct Frame<'a> {
    /// `None` for the top-level command.
    pub function: Option<&'a Function>,
    /// The lines that have not begun.
    pub rest: &'a [Line],
    /// Where this frame's part of `Run::expansions` and of `Run::stores` starts.
    pub expansions: u32,
    pub stores: u32,
    pub line: LineState,
    /// How many calls deep it is. Tail calls count, though they leave no frame.
    pub depth: u32,
    pub tail: Tail,
}

#[derive(Clone, Copy, Default)]
pub(super) struct LineState {
    pub last_store: Stores,
    /// It has passed a `return run`.
    pub returning: bool,
    /// It has changed the source, and the frame's own waits in `Run::outer_sources`.
    pub moved: bool,
    /// It has moved, stored or been announced to an observer, so ending it takes work.
    pub untidy: bool,
    pub announced: bool,
    pub waiting: Waiting,
}

/// What the frames that tail calls replaced would have made of this frame's result.
#[derive(Clone, Copy, Default)]
pub(super) struct Tail {
    /// One of them ended without `return`.
    discards: bool,
    /// One outside those used `return run`, for which no result is a failure.
    needs_result: bool,
}

/// The last store that a context passed: its place in `Run::stores` from 1, or 0 for none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stores(pub u32);

/// What a line does when the function above it ends.
#[derive(Clone, Copy, Default)]
pub(super) enum Waiting {
    /// The line is over.
    #[default]
    Nothing,
    /// It reports the function's result.
    Call,
    /// It takes up the last of `Run::forks`.
    Fork,
}

impl Tail {
    /// After one more tail call, which is a `return run` or a function's last line.
    #[inline(always)]
    pub fn then(self, returning: bool) -> Tail {
        match (returning, self.discards) {
            (false, _) => Tail { discards: true, ..self },
            (true, false) => Tail { needs_result: true, ..self },
            (true, true) => self,
        }
    }

    #[inline(always)]
    pub fn apply(self, returned: Returned) -> Returned {
        match returned {
            Returned::Value(_) | Returned::Failure if !self.discards => returned,
            _ if self.needs_result => Returned::Failure,
            _ => Returned::Nothing,
        }
    }
}

impl Stores {
    pub const NONE: Stores = Stores(0);
}

impl<'a> Frame<'a> {
    /// Its function, and the index of the line that it is on.
    #[inline]
    pub fn place(&self) -> Option<(&'a Function, usize)> {
        let function = self.function?;
        Some((function, (function.lines.len() - self.rest.len()).checked_sub(1)?))
    }
}

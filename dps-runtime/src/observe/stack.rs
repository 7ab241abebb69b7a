//! The call stack, as an observer pieces it together from events.

use std::fmt;

use crate::id::Id;
use crate::pack::{Location, Program};
use crate::vm::Event;

/// A line of a function, by its place among the function's commands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LineId {
    pub function: Id,
    pub index: usize,
}

/// Where the top-level command that is running was written.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    pub file: Option<String>,
    pub line: Option<u32>,
}

#[derive(Debug, Clone, Default)]
pub struct Stack {
    /// The line that each function is on, outermost first.
    pub frames: Vec<LineId>,
}

impl Stack {
    pub fn follow(&mut self, event: Event<'_>) {
        match event {
            Event::Enter { function, .. } => {
                self.frames.push(LineId { function: function.id, index: 0 })
            }
            Event::Leave(_) => _ = self.frames.pop(),
            Event::Line { index: Some(index), .. } => {
                if let Some(frame) = self.frames.last_mut() {
                    frame.index = index;
                }
            }
            _ => {}
        }
    }

    /// `None` in a top-level command.
    pub fn current(&self) -> Option<LineId> {
        self.frames.last().copied()
    }

    /// At most `count` frames from the innermost, outermost first.
    pub fn innermost(&self, count: usize) -> &[LineId] {
        &self.frames[self.frames.len().saturating_sub(count)..]
    }
}

impl LineId {
    pub fn location(self, program: &Program) -> Option<Location> {
        let function = program.function(self.function)?;
        (self.index < function.lines.len()).then(|| function.location(self.index))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file.as_deref().unwrap_or("the test"))?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))
    }
}

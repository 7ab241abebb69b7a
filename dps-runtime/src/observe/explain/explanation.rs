//! What a replay found out.

use super::advancements::JsonPlace;
use crate::observe::trail::{self, OpenLine, Place, Trail};
use crate::pack::{Location, Program};
use crate::world::World;

const SHOWN_CALLERS: usize = 4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Explanation {
    /// `None` if there was no probe, or its values were too large to follow.
    pub writer: Option<Writer>,
    pub stopped: Option<Stopped>,
    /// The most telling first.
    pub failures: Vec<Remark>,
    /// Lines that succeeded, and did what is seldom meant.
    pub doubts: Vec<Remark>,
    /// Triggers that gave no reward. With a probe there are none here, and one that matters is `stopped`.
    pub missed: Vec<Remark>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Writer {
    Nobody,
    Line(Moment),
    /// A fixture, a player's action or the passing of a tick.
    Outside {
        tick: i64,
    },
}

/// One run of one line.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Moment {
    pub tick: i64,
    /// `file:line`, or less for a top-level command that has less.
    pub place: String,
    pub command: String,
    /// `function:line` of the innermost callers, nearest first.
    pub callers: Vec<String>,
    pub omitted_callers: usize,
    pub executor: Option<String>,
    pub position: String,
    /// Set if it is a place in an advancement, and no line.
    pub json: Option<JsonPlace>,
}

/// A line that would have changed what the assertion reads.
#[derive(Debug, Clone, PartialEq)]
pub struct Stopped {
    pub at: Moment,
    /// What stopped it, with the values that it saw.
    pub reason: String,
    /// The assertion would have held, and not merely have found something else.
    pub would_hold: bool,
}

/// What went wrong at a line, and the first time that it did.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub at: Moment,
    pub message: String,
    pub times: u64,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    UnknownName,
    NothingToRemove,
    /// A macro did not parse, a chain was cut off, or a result never came.
    LostWork,
    Ordinary,
}

impl Remark {
    pub(super) fn new(at: Moment, message: String) -> Remark {
        Remark { at, message, times: 1, cause: Cause::Ordinary }
    }

    /// The message without its hint.
    pub fn gist(&self) -> &str {
        self.message.split(';').next().unwrap_or_default()
    }

    /// Whether packs seldom do it on purpose.
    pub fn is_suspect(&self) -> bool {
        matches!(self.cause, Cause::UnknownName | Cause::LostWork)
    }
}

impl Explanation {
    /// Every moment but the writer's.
    pub fn moments(&mut self) -> impl Iterator<Item = &mut Moment> {
        let lines = self.failures.iter_mut().chain(&mut self.doubts).chain(&mut self.missed);
        lines.map(|line| &mut line.at).chain(self.stopped.iter_mut().map(|it| &mut it.at))
    }
}

impl Moment {
    /// Of the innermost open line. `None` outside any.
    pub(super) fn now(trail: &Trail, program: &Program, world: &World) -> Option<Moment> {
        let (line, mut outer) = trail.open.split_last()?;
        let mut callers = Vec::new();
        while let Some(caller) = outer.last().filter(|_| callers.len() < SHOWN_CALLERS) {
            outer = &outer[..outer.len() - caller.repeats];
            if let Place::Function(at) = caller.place
                && let Some(Location { function, line, .. }) = at.location(program)
            {
                callers.push(match caller.repeats {
                    1 => format!("{function}:{line}"),
                    times => format!("{function}:{line} ({times} times)"),
                });
            }
        }
        // Whoever reads a test knows as whom its own lines run.
        let is_plain = matches!(line.place, Place::TopLevel(_))
            && line.source.entity == line.first_source.entity;
        let is_test = |line: &&OpenLine| matches!(line.place, Place::TopLevel(_));
        Some(Moment {
            tick: world.time,
            place: line.place.origin(program).to_string(),
            command: line.text.clone(),
            callers,
            omitted_callers: outer.len() - outer.iter().take_while(is_test).count(),
            executor: trail::executor(&line.source, world).filter(|_| !is_plain),
            position: trail::position(&line.source),
            json: None,
        })
    }
}

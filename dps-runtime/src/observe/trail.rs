//! The lines that are under way, as an observer pieces them together from events.

use super::stack::{LineId, Origin, Stack};
use crate::id::id;
use crate::pack::Program;
use crate::vm::Event;
use crate::world::World;
use crate::world::source::Source;

#[derive(Default)]
pub struct Trail {
    /// Set it before each top-level command.
    pub origin: Origin,
    pub stack: Stack,
    /// The lines that have begun and not ended, outermost first.
    pub open: Vec<OpenLine>,
    /// How many lines have begun.
    pub begun: usize,
}

#[derive(Clone)]
pub struct OpenLine {
    /// How many lines began before it.
    pub serial: usize,
    pub place: Place,
    /// How many open lines in a row, up to this one, have its place. A loop by recursion makes many.
    pub repeats: usize,
    /// With its macro arguments filled in.
    pub text: String,
    /// The source with which it began, and that of its latest context.
    pub first_source: Source,
    pub source: Source,
}

/// Where a line was written.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    Function(LineId),
    TopLevel(Origin),
}

impl Trail {
    pub fn follow(&mut self, event: Event<'_>, source: &Source) {
        self.stack.follow(event);
        match event {
            Event::Line { index, text, .. } => {
                let line = self.stack.current().filter(|_| index.is_some());
                let place =
                    line.map_or_else(|| Place::TopLevel(self.origin.clone()), Place::Function);
                let same = self.open.last().filter(|caller| caller.place == place);
                self.open.push(OpenLine {
                    serial: self.begun,
                    repeats: same.map_or(1, |caller| caller.repeats + 1),
                    place,
                    text: text.to_owned(),
                    first_source: *source,
                    source: *source,
                });
                self.begun += 1;
            }
            Event::LineEnd => drop(self.open.pop()),
            Event::Stage { .. } | Event::Act => {
                self.open.last_mut().into_iter().for_each(|line| line.source = *source)
            }
            _ => {}
        }
    }

    /// Whether what changes after this event has another cause than what changed before it.
    pub fn is_turning_point(event: Event<'_>) -> bool {
        matches!(
            event,
            Event::Enter { .. } | Event::Line { index: None, .. } | Event::LineEnd | Event::Pause
        )
    }
}

impl Place {
    /// Its file and line.
    pub fn origin(&self, program: &Program) -> Origin {
        match self {
            Place::Function(line) => line.location(program).map_or_else(Origin::default, |at| {
                Origin { file: Some(at.file.into()), line: Some(at.line) }
            }),
            Place::TopLevel(origin) => origin.clone(),
        }
    }
}

/// The name of a source's entity.
pub fn executor(source: &Source, world: &World) -> Option<String> {
    source.entity.map(|id| world.entities.get(id).name(world.game).plain())
}

/// Where a source is, to three decimals, with its dimension unless that is the Overworld.
pub fn position(source: &Source) -> String {
    let at = source.position;
    let [x, y, z] = [at.x, at.y, at.z].map(|axis| (axis * 1000.0).round() / 1000.0);
    if source.dimension == id!("overworld") {
        format!("{x} {y} {z}")
    } else {
        format!("{x} {y} {z} in {}", source.dimension)
    }
}

//! Commands that make, move and mark entities.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// What follows `execute if entity`, from the space on.
pub fn parse_if_entity(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// The stages of `execute` that change or fork the source: `as`, `at`, `on`, `summon`, `positioned`, `rotated`,
/// `facing`, `align`, `anchored` and `in`.
pub enum Shift {
    Todo,
}

/// What became of a source.
pub enum Shifted {
    /// It was changed in place, and nothing was allocated.
    One,
    None,
    /// Two or more sources.
    Many(Vec<crate::world::source::Source>),
}

impl Shift {
    /// Reads what follows `keyword`, from the space on. `None` if it is not one of these stages.
    pub fn parse(_keyword: &str, _parser: &mut Parser<'_>) -> Parsed<Option<Shift>> {
        todo!()
    }
    /// Whether the game counts it as a fork, after which an error loses only its own context.
    pub fn forks(&self) -> bool {
        todo!()
    }
    pub fn apply(
        &self,
        _world: &mut crate::world::World,
        _library: &crate::logic::Library,
        _source: &mut crate::world::source::Source,
    ) -> Outcome<Shifted> {
        todo!()
    }
}

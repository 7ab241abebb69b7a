//! Commands of the server and of the level as a whole.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// What follows `execute if stopwatch`, from the space on.
pub fn parse_if_stopwatch(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

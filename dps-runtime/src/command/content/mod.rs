//! Commands that use what packs describe as data.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// What follows `execute if predicate`, from the space on.
pub fn parse_if_predicate(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

//! Commands that move items.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// What follows `execute if items`, from the space on.
pub fn parse_if_items(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// What follows `execute if slots`, from the space on.
pub fn parse_if_slots(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

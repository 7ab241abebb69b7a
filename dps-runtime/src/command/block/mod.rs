//! Commands that change blocks.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// What follows `execute if block`, from the space on.
pub fn parse_if_block(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// What follows `execute if blocks`, from the space on.
pub fn parse_if_blocks(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// What follows `execute if biome`, from the space on.
pub fn parse_if_biome(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// What follows `execute if loaded`, from the space on.
pub fn parse_if_loaded(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// What follows `execute if dimension`, from the space on.
pub fn parse_if_dimension(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

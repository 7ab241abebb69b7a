//! `data`, and the NBT targets that other commands share with it.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// What follows `execute if data`, from the space on.
pub fn parse_if_data(_parser: &mut Parser<'_>) -> ParsedCondition {
    todo!()
}

/// `storage <id>`, `entity <one>` or `block <pos>`.
#[derive(Debug, Clone)]
pub struct DataTarget;
/// A target whose entity or block has been found.
#[derive(Debug, Clone, Copy)]
pub struct DataPlace;

impl DataTarget {
    /// From the space before the keyword on.
    pub fn parse(_parser: &mut Parser<'_>) -> Parsed<DataTarget> {
        todo!()
    }
    pub fn find(&self, _cx: &mut Context<'_>) -> Outcome<DataPlace> {
        todo!()
    }
}

impl DataPlace {
    /// The one tag at `path`, or the root. Fails for none or several.
    pub fn read_one(self, _cx: &mut Context<'_>, _path: Option<&Path>) -> Outcome<Nbt> {
        todo!()
    }
    /// As `execute store` writes.
    pub fn set(self, _cx: &mut Context<'_>, _path: &Path, _value: &Nbt) -> Outcome<usize> {
        todo!()
    }
}

//! The commands of mcfunction tests.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

pub enum TestCommand {
    Todo,
}

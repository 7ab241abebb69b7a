//! Commands that show something to players.
#![allow(unused_imports)]
use super::{ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;

pub const COMMANDS: &[Syntax] = &[];

/// As `execute store ... bossbar` writes. With `value` of `None` it only checks that the bar exists.
pub fn store_bossbar(
    _cx: &mut Context<'_>,
    _id: crate::id::Id,
    _is_max: bool,
    _value: Option<i32>,
) -> Outcome<()> {
    todo!()
}

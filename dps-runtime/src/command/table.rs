//! The list of commands.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{
    ParsedEffect, Parser, block, content, data, display, entity, execute, function, gamerule, item,
    player, random, schedule, scoreboard, server, testing,
};
use crate::game::{Capability, Game};
use crate::syntax::Parsed;
use crate::world::source::FUNCTION_LEVEL;

/// One root of the command tree.
pub struct Syntax {
    pub name: &'static str,
    /// What dps does for it, for the docs.
    pub summary: &'static str,
    pub behavior: Behavior,
    pub permission: u8,
    pub since: Option<Capability>,
    pub(super) read: Read,
}

/// Each reads what follows the name, from the space on.
pub(super) enum Read {
    Effect(fn(&mut Parser<'_>) -> ParsedEffect),
    Action(fn(&mut Parser<'_>) -> Parsed<super::Action>),
    /// Adds stages, and gives no action if another command follows.
    Stages(fn(&mut Parser<'_>, &mut Vec<execute::Stage>) -> Parsed<Option<super::Action>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Behavior {
    /// The game's effect, success and result.
    Exact,
    /// The same, but for what the summary says.
    Modeled,
    /// Only a client or an operator would notice it, so it leaves an output record.
    Recorded,
    Unsupported,
}

impl Syntax {
    /// An exact command of every release, at the permission level of functions.
    pub const fn new(
        name: &'static str,
        read: fn(&mut Parser<'_>) -> ParsedEffect,
        summary: &'static str,
    ) -> Syntax {
        Syntax::reading(name, Read::Effect(read), summary)
    }

    pub(super) const fn reading(name: &'static str, read: Read, summary: &'static str) -> Syntax {
        Syntax {
            name,
            summary,
            behavior: Behavior::Exact,
            permission: FUNCTION_LEVEL,
            since: None,
            read,
        }
    }

    pub const fn behavior(self, behavior: Behavior) -> Syntax {
        Syntax { behavior, ..self }
    }

    pub const fn permission(self, permission: u8) -> Syntax {
        Syntax { permission, ..self }
    }

    pub const fn since(self, capability: Capability) -> Syntax {
        Syntax { since: Some(capability), ..self }
    }

    pub fn exists_in(&self, game: &Game) -> bool {
        self.since.is_none_or(|capability| game.has(capability))
    }
}

const FLOW: &[Syntax] =
    &[execute::EXECUTE, function::FUNCTION, function::RETURN, schedule::SCHEDULE];
const STATE: &[Syntax] =
    &[scoreboard::SCOREBOARD, scoreboard::TRIGGER, gamerule::GAMERULE, random::RANDOM];

/// The commands, by group.
pub const GROUPS: &[(&str, &[Syntax])] = &[
    ("flow", FLOW),
    ("state", STATE),
    ("data", data::COMMANDS),
    ("entity", entity::COMMANDS),
    ("player", player::COMMANDS),
    ("block", block::COMMANDS),
    ("item", item::COMMANDS),
    ("content", content::COMMANDS),
    ("display", display::COMMANDS),
    ("server", server::COMMANDS),
    ("testing", testing::COMMANDS),
];

pub fn all() -> impl Iterator<Item = &'static Syntax> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

pub fn find(name: &str) -> Option<&'static Syntax> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Syntax>> =
        LazyLock::new(|| all().map(|syntax| (syntax.name, syntax)).collect());
    BY_NAME.get(name).copied()
}

//! Commands for living entities and players.

mod attribute;
mod damage;
mod dummy;
mod effect;
mod experience;
mod settings;

use super::Syntax;
use crate::failure::{Failure, Outcome};
use crate::logic::Context;
use crate::logic::selector::{Found, Selector};

pub const COMMANDS: &[Syntax] = &[
    attribute::ATTRIBUTE,
    damage::DAMAGE,
    dummy::DUMMY,
    effect::EFFECT,
    experience::EXPERIENCE,
    experience::XP,
    settings::GAMEMODE,
    settings::SPAWNPOINT,
];

/// The targets, or the executor if the command names none.
fn targets_or_executor(cx: &mut Context<'_>, targets: Option<&Selector>) -> Outcome<Found> {
    match (targets, cx.source.entity) {
        (Some(targets), _) => targets.require(cx),
        (None, Some(executor)) => Ok(Found::from_slice(&[executor])),
        (None, None) => Err(Failure::Error("this command needs targets, or an entity to run it")),
    }
}

//! `op` and `deop`.

use super::profiles::{ListChange, Profiles};
use super::{ADMIN, ANYONE, OWNER, effect};
use crate::command::{ParsedEffect, Parser, Syntax};

pub const OP: Syntax = Syntax::new("op", op, "Makes players operators.").permission(ADMIN);
pub const DEOP: Syntax = Syntax::new("deop", deop, "Takes operator status away.").permission(ADMIN);

fn op(parser: &mut Parser<'_>) -> ParsedEffect {
    set_level(parser, "op", OWNER, "the player is already an operator")
}

fn deop(parser: &mut Parser<'_>) -> ParsedEffect {
    set_level(parser, "deop", ANYONE, "the player is not an operator")
}

fn set_level(
    parser: &mut Parser<'_>,
    command: &'static str,
    level: u8,
    unchanged: &'static str,
) -> ParsedEffect {
    let profiles: Profiles = parser.next()?;
    let adds = level != ANYONE;
    let change = ListChange { command, list: |server| &mut server.operators, adds, unchanged };
    effect(move |cx| {
        change.apply(cx, &profiles, |cx, id| {
            if let Some(player) = &mut cx.world.entities.edit(id).player {
                player.permission = level;
            }
        })
    })
}

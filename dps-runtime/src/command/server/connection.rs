//! `kick`, `transfer`, `setidletimeout`, `publish` and `unpublish`.

use serde_json::json;

use super::{ADMIN, OWNER, effect, log, server, switch};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::game::Capability;
use crate::logic::selector::Players;
use crate::logic::text::Message;
use crate::logic::{action, target_names};
use crate::syntax::Reader;
use crate::world::player::GameMode;

pub const KICK: Syntax = Syntax::new("kick", kick, "Disconnects players.").permission(ADMIN);
pub const TRANSFER: Syntax =
    Syntax::new("transfer", transfer, "Records the destination. The players stay.")
        .permission(ADMIN)
        .since(Capability::TransferCommand)
        .behavior(Behavior::Recorded);
pub const SETIDLETIMEOUT: Syntax =
    Syntax::new("setidletimeout", set_idle_timeout, "Records the timeout. Nobody is ever idle.")
        .permission(ADMIN)
        .behavior(Behavior::Recorded);
pub const PUBLISH: Syntax = Syntax::new("publish", publish, "Notes that the world is open to LAN.")
    .permission(OWNER)
    .behavior(Behavior::Recorded);
pub const UNPUBLISH: Syntax = Syntax::new("unpublish", unpublish, "Notes that it is closed again.")
    .permission(OWNER)
    .since(Capability::UnpublishCommand)
    .behavior(Behavior::Recorded);

const DEFAULT_PORT: i32 = 25565;

fn kick(parser: &mut Parser<'_>) -> ParsedEffect {
    let targets: Players = parser.next()?;
    let reason: Option<Message> = parser.optional()?;
    effect(move |cx| {
        let players = targets.require(cx)?;
        let reason = reason.as_ref().map(|reason| reason.resolve(cx).plain());
        let names = target_names(cx.world, &players);
        log(cx, "kick", || json!({"targets": names, "reason": reason}));
        players.iter().for_each(|&player| action::leave(cx, player));
        Ok(players.len() as i32)
    })
}

fn transfer(parser: &mut Parser<'_>) -> ParsedEffect {
    let host = parser.arg(|parser| parser.string())?.into_owned();
    let port = parser.optional_arg(|parser| parser.within(Reader::int, 1..=65535))?;
    let targets: Option<Players> = parser.optional()?;
    effect(move |cx| {
        let players = match &targets {
            Some(targets) => targets.require(cx)?.to_vec(),
            None => {
                let player = cx.source.entity.filter(|&id| cx.world.is_player(id));
                vec![player.ok_or(Failure::Error("a player is needed to run this command"))?]
            }
        };
        let (names, port) = (target_names(cx.world, &players), port.unwrap_or(DEFAULT_PORT));
        log(cx, "transfer", || json!({"noOp": true, "host": host, "port": port, "targets": names}));
        Ok(players.len() as i32)
    })
}

fn set_idle_timeout(parser: &mut Parser<'_>) -> ParsedEffect {
    let minutes = parser.arg(|parser| parser.within(Reader::int, 0..=i32::MAX))?;
    effect(move |cx| {
        log(cx, "setidletimeout", || json!({"noOp": true, "minutes": minutes}));
        Ok(minutes)
    })
}

fn publish(parser: &mut Parser<'_>) -> ParsedEffect {
    let allows_commands = parser.optional::<bool>()?.unwrap_or(false);
    if !parser.game.has(Capability::PublishWithoutGameMode) {
        parser.optional_arg(|parser| parser.choice(&GameMode::NAMES))?;
    }
    let port = parser.optional_arg(|parser| parser.within(Reader::int, 0..=65535))?;
    let port = port.unwrap_or(DEFAULT_PORT);
    effect(move |cx| {
        if std::mem::replace(&mut server(cx).is_published, true) {
            return Err(Failure::Unchanged("the world is already open to LAN"));
        }
        log(
            cx,
            "publish",
            || json!({"noOp": true, "allowCommands": allows_commands, "port": port}),
        );
        Ok(port)
    })
}

fn unpublish(_: &mut Parser<'_>) -> ParsedEffect {
    switch("unpublish", |server| &mut server.is_published, false, "the world is not open to LAN")
}

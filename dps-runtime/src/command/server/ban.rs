//! `ban`, `ban-ip`, `banlist`, `pardon` and `pardon-ip`.

use std::net::IpAddr;

use serde_json::json;

use super::profiles::{ListChange, Profiles, online, profile_key};
use super::{ADMIN, effect, log, server};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::id::Name;
use crate::logic::action;
use crate::logic::text::Message;
use crate::nbt::java_hash;
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::entity::EntityId;

pub const BAN: Syntax =
    Syntax::new("ban", ban, "Bans players and disconnects them.").permission(ADMIN);
pub const PARDON: Syntax = Syntax::new("pardon", pardon, "Lifts bans.").permission(ADMIN);
pub const BAN_IP: Syntax = Syntax::new(
    "ban-ip",
    ban_ip,
    "Bans an address and disconnects its players. Each has an address of their own in 10.0.0.0/8.",
)
.permission(ADMIN)
.behavior(Behavior::Modeled);
pub const PARDON_IP: Syntax =
    Syntax::new("pardon-ip", pardon_ip, "Lifts the ban of an address.").permission(ADMIN);
pub const BANLIST: Syntax = Syntax::new("banlist", banlist, "Counts the bans.").permission(ADMIN);

fn ban(parser: &mut Parser<'_>) -> ParsedEffect {
    let profiles: Profiles = parser.next()?;
    parser.optional::<Message>()?;
    let change = ListChange {
        command: "ban",
        list: |server| &mut server.banned_players,
        adds: true,
        unchanged: "the player is already banned",
    };
    effect(move |cx| change.apply(cx, &profiles, action::leave))
}

fn pardon(parser: &mut Parser<'_>) -> ParsedEffect {
    let profiles: Profiles = parser.next()?;
    let change = ListChange {
        command: "pardon",
        list: |server| &mut server.banned_players,
        adds: false,
        unchanged: "the player is not banned",
    };
    effect(move |cx| change.apply(cx, &profiles, |_, _| ()))
}

fn ban_ip(parser: &mut Parser<'_>) -> ParsedEffect {
    let (target, is_address) = address(parser)?;
    parser.optional::<Message>()?;
    let player = profile_key(target.as_str());
    effect(move |cx| {
        let address = match online(cx.world, player) {
            _ if is_address => target,
            Some(player) => address_of(cx.world, player),
            None => return Err(Failure::Error("that is neither an IP address nor a player")),
        };
        if !server(cx).banned_addresses.insert(address) {
            return Err(Failure::Unchanged("the address is already banned"));
        }
        log(cx, "ban-ip", || json!({"target": address.as_str()}));
        let mut connected = cx.world.entities.players().to_vec();
        connected.retain(|&player| address_of(cx.world, player) == address);
        connected.iter().for_each(|&player| action::leave(cx, player));
        Ok(connected.len() as i32)
    })
}

/// Players connect from a private network, each from an address that follows from their name.
fn address_of(world: &World, player: EntityId) -> Name {
    let [_, a, b, c] = java_hash(&world.entities.get(player).holder().to_string()).to_be_bytes();
    Name::new(&format!("10.{a}.{b}.{c}"))
}

fn pardon_ip(parser: &mut Parser<'_>) -> ParsedEffect {
    let (target, is_address) = address(parser)?;
    effect(move |cx| {
        if !is_address {
            return Err(Failure::Error("that is not an IP address"));
        }
        if !server(cx).banned_addresses.remove(&target) {
            return Err(Failure::Unchanged("the address is not banned"));
        }
        log(cx, "pardon-ip", || json!({"target": target.as_str()}));
        Ok(1)
    })
}

/// The next word, and whether it is an IP address.
fn address(parser: &mut Parser<'_>) -> Parsed<(Name, bool)> {
    let word = parser.arg(|parser| Ok(parser.word()))?;
    Ok((Name::new(word), word.parse::<IpAddr>().is_ok()))
}

fn banlist(parser: &mut Parser<'_>) -> ParsedEffect {
    let only = parser.optional_arg(|parser| parser.keyword(&["ips", "players"]))?;
    effect(move |cx| {
        let server = &cx.world.level.server;
        let lists = [("players", &server.banned_players), ("ips", &server.banned_addresses)];
        let chosen = lists.into_iter().filter(|(kind, _)| only.is_none_or(|only| only == *kind));
        let bans: Vec<_> = chosen.flat_map(|(_, list)| list).map(|name| name.as_str()).collect();
        log(cx, "banlist", || json!({"bans": bans}));
        Ok(bans.len() as i32)
    })
}

//! `whitelist`

use serde_json::json;

use super::profiles::{ListChange, Profiles};
use super::{ADMIN, effect, log, switch};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::world::level::Server;

pub const WHITELIST: Syntax =
    Syntax::new("whitelist", parse, "Keeps the whitelist, which turns nobody away.")
        .permission(ADMIN)
        .behavior(Behavior::Modeled);

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let setting: fn(&mut Server) -> &mut bool = |server| &mut server.uses_whitelist;
    match parser.literal(&["add", "remove", "list", "on", "off", "reload"])? {
        "add" => change(parser, "whitelist add", true, "the player is already whitelisted"),
        "remove" => change(parser, "whitelist remove", false, "the player is not whitelisted"),
        "on" => switch("whitelist on", setting, true, "the whitelist is already on"),
        "off" => switch("whitelist off", setting, false, "the whitelist is already off"),
        "list" => effect(|cx| {
            let names =
                Vec::from_iter(cx.world.level.server.whitelist.iter().map(|it| it.as_str()));
            log(cx, "whitelist list", || json!({"players": names}));
            Ok(names.len() as i32)
        }),
        _ => effect(|cx| {
            log(cx, "whitelist reload", || json!({"noOp": true}));
            Ok(1)
        }),
    }
}

fn change(
    parser: &mut Parser<'_>,
    command: &'static str,
    adds: bool,
    unchanged: &'static str,
) -> ParsedEffect {
    let profiles: Profiles = parser.next()?;
    let change = ListChange { command, list: |server| &mut server.whitelist, adds, unchanged };
    effect(move |cx| change.apply(cx, &profiles, |_, _| ()))
}

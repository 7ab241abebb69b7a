//! `datapack` and `reload`.

use serde_json::json;

use super::{OWNER, effect, log, server};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::Name;
use crate::logic::Context;
use crate::syntax::Parsed;
use crate::world::output::Record;
use crate::world::text::Text;

pub const DATAPACK: Syntax = Syntax::new(
    "datapack",
    parse,
    "Enables, disables and orders packs, from the next chain of commands on. Without `vanilla`, the game's tags stay.",
)
.behavior(Behavior::Modeled);
pub const RELOAD: Syntax =
    Syntax::new("reload", reload, "Runs the load tag in the next tick. No file is read again.")
        .behavior(Behavior::Modeled);

#[derive(Clone, Copy)]
enum Place {
    First,
    Last,
    Before(Name),
    After(Name),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor() - "datapack".len();
    match parser.literal(&["list", "enable", "disable", "create"])? {
        "list" => {
            let only = parser.optional_arg(|parser| parser.keyword(&["available", "enabled"]))?;
            effect(move |cx| Ok(list(cx, only)))
        }
        "enable" => {
            let (pack, place) = (pack_name(parser)?, place(parser)?);
            effect(move |cx| enable(cx, pack, place))
        }
        "disable" => {
            let pack = pack_name(parser)?;
            effect(move |cx| disable(cx, pack))
        }
        _ => {
            parser.require(Capability::DatapackCreate, start)?;
            parser.require_permission(OWNER, start)?;
            let folder = pack_name(parser)?;
            parser.next::<Text>()?;
            let pack = Name::new(&format!("file/{folder}"));
            effect(move |cx| create(cx, pack))
        }
    }
}

fn pack_name(parser: &mut Parser<'_>) -> Parsed<Name> {
    Ok(Name::new(&parser.arg(|parser| parser.string())?))
}

fn place(parser: &mut Parser<'_>) -> Parsed<Place> {
    Ok(
        match parser.optional_arg(|parser| parser.keyword(&["first", "last", "before", "after"]))? {
            Some("first") => Place::First,
            Some("before") => Place::Before(pack_name(parser)?),
            Some("after") => Place::After(pack_name(parser)?),
            _ => Place::Last,
        },
    )
}

fn list(cx: &mut Context<'_>, only: Option<&str>) -> i32 {
    let server = &cx.world.level.server;
    let lists = [("enabled", &server.enabled_packs), ("available", &server.disabled_packs)];
    let chosen = lists.into_iter().filter(|(kind, _)| only.is_none_or(|only| only == *kind));
    let packs: Vec<_> = chosen.flat_map(|(_, list)| list).map(|name| name.as_str()).collect();
    cx.record(|_| Record::data("datapack list", packs.join(", "), json!({"packs": packs})));
    packs.len() as i32
}

/// Where a pack is in the list of enabled packs, or in that of the others.
fn position(cx: &Context<'_>, pack: Name, enabled: bool) -> Outcome<usize> {
    let server = &cx.world.level.server;
    let find = |list: &[Name]| list.iter().position(|&own| own == pack);
    match (find(&server.enabled_packs), find(&server.disabled_packs)) {
        (Some(index), _) if enabled => Ok(index),
        (_, Some(index)) if !enabled => Ok(index),
        (Some(_), _) => Err(Failure::Unchanged("the pack is already enabled")),
        (_, Some(_)) => Err(Failure::Unchanged("the pack is not enabled")),
        (None, None) => Err(Failure::message(format!("unknown data pack `{pack}`"))),
    }
}

fn enable(cx: &mut Context<'_>, pack: Name, place: Place) -> Outcome {
    let from = position(cx, pack, false)?;
    let to = match place {
        Place::First => 0,
        Place::Last => cx.world.level.server.enabled_packs.len(),
        Place::Before(other) => position(cx, other, true)?,
        Place::After(other) => position(cx, other, true)? + 1,
    };
    server(cx).disabled_packs.remove(from);
    server(cx).enabled_packs.insert(to, pack);
    Ok(finish_change(cx, "enable", pack))
}

fn disable(cx: &mut Context<'_>, pack: Name) -> Outcome {
    let from = position(cx, pack, true)?;
    server(cx).enabled_packs.remove(from);
    server(cx).disabled_packs.push(pack);
    Ok(finish_change(cx, "disable", pack))
}

fn finish_change(cx: &mut Context<'_>, action: &str, pack: Name) -> i32 {
    (server(cx).is_reloading, server(cx).has_changed_packs) = (true, true);
    let payload = || json!({"action": action, "name": pack.as_str()});
    cx.record(|_| Record::data(format!("datapack {action}"), pack, payload()));
    server(cx).enabled_packs.len() as i32
}

fn create(cx: &mut Context<'_>, pack: Name) -> Outcome {
    let packs = server(cx);
    if packs.enabled_packs.contains(&pack) || packs.disabled_packs.contains(&pack) {
        return Err(Failure::Error("a pack with that name already exists"));
    }
    packs.disabled_packs.push(pack);
    log(cx, "datapack create", || json!({"name": pack.as_str()}));
    Ok(1)
}

fn reload(_: &mut Parser<'_>) -> ParsedEffect {
    effect(|cx| {
        server(cx).is_reloading = true;
        log(cx, "reload", || json!({}));
        Ok(0)
    })
}

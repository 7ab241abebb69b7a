//! `bossbar`.

use serde_json::{Value, json};

use super::change;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Named, Outcome};
use crate::game::Capability;
use crate::id::{Id, Name};
use crate::logic::selector::Players;
use crate::logic::text::resolve;
use crate::logic::{Context, target_names};
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::boards::Bossbar;
use crate::world::entity::EntityId;
use crate::world::output::Record;
use crate::world::text::Text;

const COLORS: [&str; 7] = ["blue", "green", "pink", "purple", "red", "white", "yellow"];
const STYLES: [&str; 5] = ["progress", "notched_6", "notched_10", "notched_12", "notched_20"];

struct List;

struct BossbarCommand {
    keyword: &'static str,
    id: Id,
    action: Action,
}

enum Action {
    Add(Text),
    Remove,
    Get(Reading),
    Set(Setting),
}

#[derive(Clone, Copy)]
enum Reading {
    Value,
    Max,
    Visible,
    Players,
}

enum Setting {
    Name(Text),
    Color(Name),
    Style(Name),
    Value(i32),
    Max(i32),
    Visible(bool),
    Players(Option<Players>),
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    const READINGS: [(&str, Reading); 4] = [
        ("value", Reading::Value),
        ("max", Reading::Max),
        ("visible", Reading::Visible),
        ("players", Reading::Players),
    ];
    let keyword = parser.literal(&["add", "remove", "list", "get", "set"])?;
    if keyword == "list" {
        return Ok(Box::new(List));
    }
    let start = parser.cursor() + 1;
    let id: Id = parser.next()?;
    if keyword != "add" {
        parser.note_reference(Named::Bossbar, id.name(), start);
    }
    let action = match keyword {
        "add" => Action::Add(parser.next()?),
        "remove" => Action::Remove,
        "get" => Action::Get(parser.arg(|parser| parser.choice(&READINGS))?),
        _ => Action::Set(setting(parser)?),
    };
    Ok(Box::new(BossbarCommand { keyword, id, action }))
}

fn setting(parser: &mut Parser<'_>) -> Parsed<Setting> {
    let at_least = |min| move |parser: &mut Parser<'_>| parser.within(|r| r.int(), min..=i32::MAX);
    Ok(match parser.literal(&["name", "color", "style", "value", "max", "visible", "players"])? {
        "name" => Setting::Name(parser.next()?),
        "color" => Setting::Color(parser.literal(&COLORS)?.into()),
        "style" => Setting::Style(parser.literal(&STYLES)?.into()),
        "value" => Setting::Value(parser.arg(at_least(0))?),
        "max" => Setting::Max(parser.arg(at_least(1))?),
        "visible" => Setting::Visible(parser.next()?),
        _ => Setting::Players(parser.optional()?),
    })
}

/// As `execute store ... bossbar` writes. With `value` of `None` it only checks that the bar exists.
pub fn store_bossbar(
    cx: &mut Context<'_>,
    id: Id,
    is_max: bool,
    value: Option<i32>,
) -> Outcome<()> {
    let Some(value) = value else { return cx.world.boards.bossbar(id).map(drop) };
    let bar = cx.world.boards.edit().bossbar_mut(id)?;
    *(if is_max { &mut bar.max } else { &mut bar.value }) = value;
    Ok(())
}

impl Effect for List {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        cx.record(|world| {
            let ids: Vec<_> = world.boards.bossbars.keys().map(|id| id.as_str()).collect();
            Record::data("bossbar list", ids.len(), json!({ "action": "list", "bossbars": ids }))
        });
        Ok(cx.world.boards.bossbars.len() as i32)
    }
}

impl Effect for BossbarCommand {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let result = self.apply(cx)?;
        cx.record(|world| {
            Record::data(format!("bossbar {}", self.keyword), result, self.payload(world))
        });
        Ok(result)
    }
}

impl BossbarCommand {
    fn apply(&self, cx: &mut Context<'_>) -> Outcome {
        let existing = cx.world.boards.bossbar(self.id);
        match &self.action {
            Action::Add(_) if existing.is_ok() => {
                return Err(Failure::Unchanged("a boss bar with that id exists already"));
            }
            Action::Add(name) => {
                let bar = Bossbar::new(label(cx, name)?);
                cx.world.boards.edit().bossbars.insert(self.id, bar);
            }
            Action::Remove => {
                existing.map_err(Failure::of_removal)?;
                cx.world.boards.edit().bossbars.remove(&self.id);
            }
            Action::Get(reading) => return Ok(reading.of(existing?, cx.world)),
            Action::Set(setting) => {
                let mut bar = existing?.clone();
                let result = setting.apply(cx, &mut bar)?;
                cx.world.boards.edit().bossbars.insert(self.id, bar);
                return Ok(result);
            }
        }
        Ok(cx.world.boards.bossbars.len() as i32)
    }

    fn payload(&self, world: &World) -> Value {
        let (action, id) = (self.keyword, self.id.as_str());
        let Ok(bar) = world.boards.bossbar(self.id) else {
            return json!({ "action": action, "id": id });
        };
        json!({
            "action": action,
            "id": id,
            "name": bar.name.plain(),
            "value": bar.value,
            "max": bar.max,
            "color": bar.color.as_str(),
            "style": bar.style.as_str(),
            "visible": bar.visible,
            "players": target_names(world, &viewers(world, bar)),
        })
    }
}

impl Reading {
    fn of(self, bar: &Bossbar, world: &World) -> i32 {
        match self {
            Reading::Value => bar.value,
            Reading::Max => bar.max,
            Reading::Visible => bar.visible.into(),
            Reading::Players => viewers(world, bar).len() as i32,
        }
    }
}

impl Setting {
    fn apply(&self, cx: &mut Context<'_>, bar: &mut Bossbar) -> Outcome {
        match *self {
            Setting::Name(ref name) => change(&mut bar.name, label(cx, name)?).map(|()| 0),
            Setting::Color(color) => change(&mut bar.color, color).map(|()| 0),
            Setting::Style(style) => change(&mut bar.style, style).map(|()| 0),
            Setting::Value(value) => change(&mut bar.value, value).map(|()| value),
            Setting::Max(max) => change(&mut bar.max, max).map(|()| max),
            Setting::Visible(visible) => change(&mut bar.visible, visible).map(|()| 0),
            Setting::Players(ref players) => {
                let found = players.as_ref().map(|players| players.select(cx)).unwrap_or_default();
                let mut uuids: Vec<_> =
                    found.iter().map(|&id| cx.world.entities.get(id).uuid).collect();
                uuids.sort();
                change(&mut bar.players, uuids).map(|()| found.len() as i32)
            }
        }
    }
}

/// The bar's players who are online.
fn viewers(world: &World, bar: &Bossbar) -> Vec<EntityId> {
    bar.players.iter().filter_map(|&uuid| world.entities.by_uuid(uuid)).collect()
}

/// From 1.21.5 the score name `*` stands for the executor.
fn label(cx: &mut Context<'_>, text: &Text) -> Outcome<Text> {
    let reader = cx.source.entity.filter(|_| cx.game().has(Capability::SnbtText));
    resolve(cx, text, reader)
}

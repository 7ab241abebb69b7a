//! `waypoint`.

use serde_json::json;

use super::team;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::id::{Id, Name, id, name};
use crate::logic::selector::OneEntity;
use crate::logic::{Context, target_names};
use crate::nbt::{Nbt, compound};
use crate::syntax::Parsed;
use crate::world::output::Record;

/// The value of each named colour, in the order of their list.
const NAMED_RGB: [i32; 16] = [
    0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xffaa00, 0xaaaaaa, 0x555555,
    0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

struct List;

/// Sets or removes one key of an entity's icon.
struct Modify {
    entity: OneEntity,
    key: Name,
    value: Option<Nbt>,
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    if parser.literal(&["list", "modify"])? == "list" {
        return Ok(Box::new(List));
    }
    let entity = parser.next()?;
    let key = parser.literal(&["color", "style"])?;
    let value = match key {
        "color" if parser.eat_literal("hex") => Some(parser.arg(hex_color)?.into()),
        "color" => parser.arg(team::color)?.map(|index| NAMED_RGB[index].into()),
        _ => match parser.literal(&["set", "reset"])? {
            "set" => Some(parser.next::<Id>()?.into()),
            _ => Some(id!("default").into()),
        },
    };
    Ok(Box::new(Modify { entity, key: key.into(), value }))
}

fn hex_color(parser: &mut Parser<'_>) -> Parsed<i32> {
    let start = parser.cursor();
    let digits = parser.word();
    let repeats = match digits.len() {
        3 => 2,
        6 => 1,
        _ => 0,
    };
    let full: String =
        digits.chars().flat_map(|digit| std::iter::repeat_n(digit, repeats)).collect();
    let rgb = u32::from_str_radix(&full, 16);
    let rgb = rgb.map_err(|_| parser.expected_at(start, "three or six hexadecimal digits"))?;
    Ok((0xff00_0000 | rgb).cast_signed())
}

impl Effect for List {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut waypoints = cx.world.entities.all();
        waypoints.retain(|&id| {
            let entity = cx.world.entities.get(id);
            let range = (entity.living.as_ref()).and_then(|living| {
                living.attributes.get(cx.game(), id!("waypoint_transmit_range"))
            });
            entity.dimension() == cx.source.dimension && range.is_some_and(|range| range > 0.0)
        });
        cx.record(|world| {
            let payload = json!({ "waypoints": target_names(world, &waypoints) });
            Record::data("waypoint list", waypoints.len(), payload)
        });
        Ok(waypoints.len() as i32)
    }
}

impl Effect for Modify {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let id = self.entity.one(cx)?;
        if !cx.world.is_living(id) {
            return Err(Failure::Error("only a living entity can be a waypoint"));
        }
        let fields = &mut cx.world.entities.edit(id).fields;
        let default = compound! { "style" => id!("default") };
        let saved = fields.remove(name!("locator_bar_icon"));
        let mut icon = saved.as_ref().and_then(Nbt::as_compound).unwrap_or(&default).clone();
        match &self.value {
            Some(value) => icon.insert(self.key, value.clone()),
            None => icon.remove(self.key),
        };
        if icon != default {
            fields.insert(name!("locator_bar_icon"), icon.clone());
        }
        cx.record(|world| {
            Record::data("waypoint modify", self.key, icon.to_json())
                .targets(target_names(world, &[id]))
        });
        Ok(0)
    }
}

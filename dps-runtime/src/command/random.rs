//! `random`

use serde_json::json;

use super::display::send_chat;
use super::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::id::Id;
use crate::logic::Context;
use crate::syntax::{IntRange, Parsed};
use crate::world::output::{MessageKind, Record};
use crate::world::random::Seeding;
use crate::world::source::FUNCTION_LEVEL;
use crate::world::text::Text;

pub const RANDOM: Syntax = Syntax::new(
    "random",
    parse,
    "Rolls with the game's sequences; without one, from the test's seed.",
)
.permission(0);

struct Roll {
    range: IntRange,
    sequence: Option<Id>,
    announced: bool,
}

struct Reset {
    /// `None` stands for all.
    sequence: Option<Id>,
    seeding: Option<Seeding>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor();
    let action = parser.literal(&["value", "roll", "reset"])?;
    if action == "reset" {
        parser.require_permission(FUNCTION_LEVEL, start)?;
        let sequence = if parser.eat_literal("*") { None } else { Some(parser.next()?) };
        return Ok(Box::new(Reset { sequence, seeding: parser.optional_arg(parse_seeding)? }));
    }
    let roll =
        Roll { range: parser.next()?, sequence: parser.optional()?, announced: action == "roll" };
    if roll.sequence.is_some() {
        parser.require_permission(FUNCTION_LEVEL, start)?;
    }
    Ok(Box::new(roll))
}

fn parse_seeding(parser: &mut Parser<'_>) -> Parsed<Seeding> {
    Ok(Seeding {
        salt: parser.int()?.into(),
        with_world_seed: parser.optional()?.unwrap_or(true),
        with_id: parser.optional()?.unwrap_or(true),
    })
}

impl Effect for Roll {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let IntRange { min, max } = self.range;
        match i64::from(max) - i64::from(min) {
            0 => {
                return Err(Failure::Error(
                    "the range of a random value must hold at least 2 values",
                ));
            }
            width if width >= i32::MAX.into() => {
                return Err(Failure::Error("the range of a random value is too large"));
            }
            _ => {}
        }
        let value = cx.world.random.source(self.sequence).between(min, max);
        if self.announced {
            announce(cx, [value, min, max]);
        }
        cx.record(|_| {
            let action = if self.announced { "roll" } else { "value" };
            let (range, sequence) = (self.range.to_string(), self.sequence.map(Id::as_str));
            let payload = json!({"action": action, "range": range, "min": min, "max": max, "sequence": sequence, "value": value});
            Record::data(format!("random {action}"), value, payload)
        });
        Ok(value)
    }
}

fn announce(cx: &mut Context<'_>, numbers: [i32; 3]) {
    let world = &mut *cx.world;
    let roller = cx
        .source
        .entity
        .map_or_else(|| Text::literal("Server"), |id| world.entities.get(id).name(world.game));
    let with = [roller]
        .into_iter()
        .chain(numbers.map(|number| Text::literal(number.to_string())))
        .collect();
    let players = world.entities.players().to_vec();
    send_chat(world, MessageKind::System, Text::translate("commands.random.roll", with), &players);
}

impl Effect for Reset {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let random = &mut cx.world.random;
        if let Some(id) = self.sequence {
            random.restart(id, self.seeding.unwrap_or(random.defaults));
            return Ok(1);
        }
        random.defaults = self.seeding.unwrap_or(random.defaults);
        Ok(std::mem::take(random.sequences.edit()).len() as i32)
    }
}

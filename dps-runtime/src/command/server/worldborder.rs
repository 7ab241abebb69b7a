//! `worldborder`

use serde_json::json;

use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::Context;
use crate::logic::coords::FlatPosition;
use crate::syntax::{Parsed, Reader};
use crate::world::geometry::floor;
use crate::world::level::Border;
use crate::world::output::Record;

pub const WORLDBORDER: Syntax =
    Syntax::new("worldborder", parse, "Moves and sizes the border, which stops and hurts nobody.")
        .behavior(Behavior::Modeled);

const FARTHEST_CENTER: f64 = Border::MAX_SIZE / 2.0;

struct WorldBorder {
    action: &'static str,
    operation: Operation,
}

enum Operation {
    Get,
    Set(f64, i64),
    Add(f64, Option<i64>),
    Center(FlatPosition),
    DamageAmount(f32),
    DamageBuffer(f32),
    WarningDistance(i32),
    WarningTime(Duration),
}

#[derive(Clone, Copy)]
struct Duration {
    /// In the unit of the release: ticks, or before 1.21.11 seconds.
    written: i32,
    ticks: i64,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let action = parser.literal(&["get", "set", "add", "center", "damage", "warning"])?;
    let operation = match action {
        "get" => Operation::Get,
        "center" => Operation::Center(parser.next()?),
        "damage" => {
            let kind = parser.literal(&["amount", "buffer"])?;
            let value = parser.arg(|parser| parser.within(Reader::float, 0.0..=f32::MAX))?;
            if kind == "amount" {
                Operation::DamageAmount(value)
            } else {
                Operation::DamageBuffer(value)
            }
        }
        "warning" => match parser.literal(&["distance", "time"])? {
            "distance" => Operation::WarningDistance(parser.arg(count)?),
            _ => Operation::WarningTime(parser.arg(duration)?),
        },
        _ => {
            let sizes = -Border::MAX_SIZE..=Border::MAX_SIZE;
            let size = parser.arg(|parser| parser.within(Reader::double, sizes))?;
            let ticks = parser.optional_arg(duration)?.map(|duration| duration.ticks);
            if action == "set" {
                Operation::Set(size, ticks.unwrap_or(0))
            } else {
                Operation::Add(size, ticks)
            }
        }
    };
    Ok(Box::new(WorldBorder { action, operation }))
}

fn count(parser: &mut Parser<'_>) -> Parsed<i32> {
    parser.within(Reader::int, 0..=i32::MAX)
}

fn duration(parser: &mut Parser<'_>) -> Parsed<Duration> {
    if parser.game.has(Capability::BorderTimeInTicks) {
        parser.time(0).map(|written| Duration { written, ticks: written.into() })
    } else {
        count(parser).map(|written| Duration { written, ticks: i64::from(written) * 20 })
    }
}

impl Effect for WorldBorder {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let before = cx.world.level.border(cx.source.dimension);
        let mut border = before;
        let result = self.operation.apply(cx, &mut border)?;
        if !matches!(self.operation, Operation::Get) {
            if border == before {
                return Err(Failure::Unchanged("the world border already has that setting"));
            }
            *cx.world.level.edit().border_mut(cx.source.dimension) = border;
        }
        cx.record(|_| {
            let payload = json!({
                "action": self.action, "centerX": border.center_x, "centerZ": border.center_z,
                "size": border.size(), "targetSize": border.target_size(),
            });
            Record::data(format!("worldborder {}", self.action), result, payload)
        });
        Ok(result)
    }
}

impl Operation {
    fn apply(&self, cx: &Context<'_>, border: &mut Border) -> Outcome {
        Ok(match *self {
            Operation::Get => floor(border.size() + 0.5),
            Operation::Set(size, ticks) => resize(border, size, ticks)?,
            Operation::Add(change, ticks) => {
                let ticks = ticks.map_or(0, |ticks| ticks + border.remaining_ticks());
                resize(border, border.size() + change, ticks)?
            }
            Operation::Center(ref position) => {
                let (x, z) = position.resolve(cx);
                // The game passes the position through floats.
                (border.center_x, border.center_z) = ((x as f32).into(), (z as f32).into());
                if border.center_x.abs().max(border.center_z.abs()) > FARTHEST_CENTER {
                    return Err(Failure::Error("the world border cannot be that far out"));
                }
                0
            }
            Operation::DamageAmount(amount) => {
                border.damage_per_block = amount.into();
                amount as i32
            }
            Operation::DamageBuffer(distance) => {
                border.damage_buffer = distance.into();
                distance as i32
            }
            Operation::WarningDistance(distance) => {
                border.warning_distance = distance;
                distance
            }
            Operation::WarningTime(Duration { written, ticks }) => {
                border.warning_ticks = ticks;
                written
            }
        })
    }
}

fn resize(border: &mut Border, size: f64, ticks: i64) -> Outcome {
    let change = size - border.size();
    if change == 0.0 {
        return Err(Failure::Unchanged("the world border is already that size"));
    }
    if !(1.0..=Border::MAX_SIZE).contains(&size) {
        return Err(Failure::Error("the world border must be from 1 to 59999968 blocks wide"));
    }
    border.resize(size, ticks);
    Ok(change as i32)
}

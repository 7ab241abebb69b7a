//! `stopwatch` and `execute if stopwatch`.

use serde_json::json;

use super::effect;
use crate::command::{Behavior, Condition, ParsedCondition, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::game::Capability;
use crate::id::Id;
use crate::logic::Context;
use crate::syntax::FloatRange;
use crate::world::output::Record;

pub const STOPWATCH: Syntax =
    Syntax::new("stopwatch", parse, "Measures time that passes only from one tick to the next.")
        .since(Capability::Stopwatches)
        .behavior(Behavior::Modeled);

struct Elapsed(Id, FloatRange);

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let action = parser.literal(&["create", "query", "restart", "remove"])?;
    let id: Id = parser.next()?;
    match action {
        "create" => effect(move |cx| match seconds(cx, id) {
            Ok(_) => Err(Failure::Error("a stopwatch with that id already exists")),
            Err(_) => Ok(start(cx, id)),
        }),
        "restart" => effect(move |cx| seconds(cx, id).map(|_| start(cx, id))),
        "remove" => effect(move |cx| {
            cx.world
                .level
                .edit()
                .stopwatches
                .remove(&id)
                .map(|_| 1)
                .ok_or_else(|| unknown(id).of_removal())
        }),
        _ => {
            let scale = parser.optional::<f64>()?.unwrap_or(1.0);
            effect(move |cx| query(cx, id, scale))
        }
    }
}

/// What follows `execute if stopwatch`, from the space on.
pub fn parse_if_stopwatch(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(Elapsed(parser.next()?, parser.next()?)))
}

fn start(cx: &mut Context<'_>, id: Id) -> i32 {
    let level = cx.world.level.edit();
    level.stopwatches.insert(id, level.ticking.milliseconds());
    1
}

fn query(cx: &mut Context<'_>, id: Id, scale: f64) -> Outcome {
    let seconds = seconds(cx, id)?;
    let payload = || json!({"id": id.as_str(), "seconds": seconds});
    cx.record(|_| Record::data("stopwatch query", seconds, payload()));
    Ok((seconds * scale) as i32)
}

fn seconds(cx: &Context<'_>, id: Id) -> Outcome<f64> {
    let level = &cx.world.level;
    let started = level.stopwatches.get(&id).ok_or_else(|| unknown(id))?;
    Ok((level.ticking.milliseconds() - started) as f64 / 1000.0)
}

fn unknown(id: Id) -> Failure {
    Failure::Unknown(Named::Stopwatch, id.name())
}

impl Condition for Elapsed {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok(self.1.contains(seconds(cx, self.0)?).into())
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        seconds(cx, self.0).map_or("no such stopwatch".into(), |time| format!("{time} seconds"))
    }
}

//! `tick`

use serde_json::json;

use super::ADMIN;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::syntax::Reader;
use crate::world::level::Ticking;
use crate::world::output::Record;

pub const TICK: Syntax =
    Syntax::new("tick", parse, "Freezes, steps and paces the game.").permission(ADMIN);

struct Tick {
    action: &'static str,
    change: Change,
}

#[derive(Clone, Copy)]
enum Change {
    Query,
    Rate(f32),
    Freeze,
    Unfreeze,
    Step(i32),
    StopStepping,
    Sprint(i32),
    StopSprinting,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let action = parser.literal(&["query", "rate", "freeze", "unfreeze", "step", "sprint"])?;
    let change = match action {
        "query" => Change::Query,
        "rate" => Change::Rate(parser.arg(|parser| parser.within(Reader::float, 1.0..=10000.0))?),
        "freeze" => Change::Freeze,
        "unfreeze" => Change::Unfreeze,
        "step" if parser.eat_literal("stop") => Change::StopStepping,
        "step" => Change::Step(parser.optional_arg(|parser| parser.time(1))?.unwrap_or(1)),
        _ if parser.eat_literal("stop") => Change::StopSprinting,
        _ => Change::Sprint(parser.arg(|parser| parser.time(1))?),
    };
    Ok(Box::new(Tick { action, change }))
}

impl Effect for Tick {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let result = self.change.apply(&mut cx.world.level.edit().ticking);
        cx.record(|world| {
            let Ticking { rate, is_frozen, .. } = world.level.ticking;
            let payload = json!({"action": self.action, "rate": rate, "frozen": is_frozen});
            Record::data(format!("tick {}", self.action), result, payload)
        });
        Ok(result)
    }
}

impl Change {
    fn apply(self, ticking: &mut Ticking) -> i32 {
        match self {
            Change::Query => return ticking.rate as i32,
            Change::Rate(rate) => {
                ticking.rate = rate;
                return rate as i32;
            }
            Change::Freeze => (ticking.is_frozen, ticking.steps, ticking.sprint) = (true, 0, 0),
            Change::Unfreeze => {
                ticking.is_frozen = false;
                return 0;
            }
            // The game complains if it is not frozen, and still succeeds.
            Change::Step(ticks) => ticking.steps = if ticking.is_frozen { ticks } else { 0 },
            Change::Sprint(ticks) => ticking.sprint = ticks,
            Change::StopStepping => return (std::mem::take(&mut ticking.steps) > 0).into(),
            Change::StopSprinting => return (std::mem::take(&mut ticking.sprint) > 0).into(),
        }
        1
    }
}

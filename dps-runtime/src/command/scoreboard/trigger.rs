//! `trigger`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::id::{Name, name};
use crate::logic::Context;
use crate::world::output::Record;

pub const TRIGGER: Syntax =
    Syntax::new("trigger", parse, "Changes an enabled score of the player, and disables it.")
        .permission(0);

struct Trigger {
    objective: Name,
    adds: bool,
    value: i32,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let objective = parser.objective()?;
    let change = parser
        .optional_arg(|parser| Ok((parser.keyword(&["add", "set"])? == "add", parser.next()?)))?;
    let (adds, value) = change.unwrap_or((true, 1));
    Ok(Box::new(Trigger { objective, adds, value }))
}

impl Effect for Trigger {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let player = cx
            .source
            .entity
            .map(|id| cx.world.entities.get(id))
            .filter(|entity| entity.player.is_some());
        let holder = player.ok_or(Failure::Error("only a player can run `trigger`"))?.holder();
        let scores = &mut cx.world.scores;
        if scores.objective(self.objective)?.criterion != name!("trigger") {
            return Err(Failure::Error(
                "only an objective with the criterion `trigger` can be triggered",
            ));
        }
        if !scores.is_enabled(holder, self.objective) {
            return Err(Failure::Error("that trigger is not enabled for this player"));
        }
        scores.set_enabled(holder, self.objective, false);
        let score = scores.entry(holder, self.objective);
        *score = if self.adds { score.wrapping_add(self.value) } else { self.value };
        let value = *score;
        cx.record(|_| Record::data("trigger", value, json!({"target": holder.to_string(), "objective": self.objective.as_str(), "value": value})));
        Ok(value)
    }
}

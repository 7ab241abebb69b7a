//! `schedule`

use serde_json::json;

use super::function::Target;
use super::table::Read;
use super::{Action, Effect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::Id;
use crate::logic::Context;
use crate::syntax::Parsed;
use crate::world::output::Record;
use crate::world::schedule::Callee;

pub const SCHEDULE: Syntax =
    Syntax::reading("schedule", Read::Action(parse), "Runs a function or a tag in a later tick.");

/// `schedule function`. The machine checks the target before it calls [`Later::add`].
pub struct Later {
    pub target: Target,
    delay: i32,
    replace: bool,
}

struct Clear(Option<Callee>);

fn parse(parser: &mut Parser<'_>) -> Parsed<Action> {
    if parser.literal(&["function", "clear"])? == "clear" {
        let callee = if parser.game.has(Capability::ScheduleClearId) {
            Some(Callee::Function(parser.next()?))
        } else {
            parser.arg(|parser| Ok(spelled_in_full(parser.take_rest())))?
        };
        return Ok(Action::Effect(Box::new(Clear(callee))));
    }
    Ok(Action::Schedule(Box::new(Later {
        target: Target::parse(parser)?,
        delay: parser.arg(|parser| parser.time(0))?,
        replace: parser
            .optional_arg(|parser| parser.choice(&[("append", false), ("replace", true)]))?
            .unwrap_or(true),
    })))
}

/// Older releases compare text, so a name without its namespace matches nothing.
fn spelled_in_full(text: &str) -> Option<Callee> {
    let callee = match text.strip_prefix('#') {
        Some(tag) => Callee::Tag(Id::parse(tag)?),
        None => Callee::Function(Id::parse(text)?),
    };
    text.contains(':').then_some(callee)
}

impl Later {
    pub fn add(&self, cx: &mut Context<'_>) -> Outcome {
        if self.delay == 0 {
            return Err(Failure::Error("a function cannot be scheduled for the current tick"));
        }
        let (callee, due) = (self.target.callee, cx.world.time.wrapping_add(self.delay.into()));
        let schedule = cx.world.schedule.edit();
        let replaced = if self.replace { schedule.clear(callee) } else { 0 };
        schedule.add(callee, due);
        cx.record(|world| {
            let payload = json!({
                "id": callee.to_string(), "delay": self.delay, "dueTick": due, "mode": if self.replace { "replace" } else { "append" },
                "replaced": replaced, "scheduledCount": world.schedule.iter().count(),
            });
            Record::data("schedule function", due, payload)
        });
        Ok(due.rem_euclid(i32::MAX.into()) as i32)
    }
}

impl Effect for Clear {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let removed = self.0.map_or(0, |callee| cx.world.schedule.edit().clear(callee));
        let Some(callee) = self.0.filter(|_| removed > 0) else {
            return Err(Failure::Unchanged("nothing is scheduled under that id"));
        };
        cx.record(|world| {
            let payload = json!({"id": callee.to_string(), "removed": removed, "remaining": world.schedule.iter().count()});
            Record::data("schedule clear", removed, payload)
        });
        Ok(removed as i32)
    }
}

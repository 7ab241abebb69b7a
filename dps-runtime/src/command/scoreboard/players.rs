//! `scoreboard players get`, `reset`, `enable`, `list` and `display`.

use serde_json::json;

use super::objectives::parse_number_format;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::id::{Name, name};
use crate::logic::holders::{Holders, OneHolder};
use crate::logic::{Context, text};
use crate::world::output::Record;
use crate::world::scores::{Holder, NumberFormat, Slot};
use crate::world::text::Text;

struct Get {
    holder: Holders,
    objective: Name,
    slot: Option<Slot>,
}

struct Reset(Holders, Option<Name>);
struct Enable(Holders, Name);
struct List(Option<OneHolder>);
struct Display(Holders, Name, Look);

enum Look {
    Name(Option<Text>),
    Number(Option<NumberFormat>),
}

pub(super) fn parse(verb: &str, parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(match verb {
        "get" => {
            let (OneHolder(holder), objective) = (parser.next()?, parser.objective()?);
            Box::new(Get { slot: parser.slot(&holder, objective), holder, objective })
        }
        "reset" => Box::new(Reset(
            parser.next()?,
            if parser.at_end() { None } else { Some(parser.objective()?) },
        )),
        "enable" => Box::new(Enable(parser.next()?, parser.objective()?)),
        "list" => Box::new(List(parser.optional()?)),
        _ => {
            let is_name = parser.literal(&["name", "numberformat"])? == "name";
            let (holders, objective) = (parser.next()?, parser.objective()?);
            let look = if is_name {
                Look::Name(parser.optional()?)
            } else {
                Look::Number(parse_number_format(parser)?)
            };
            Box::new(Display(holders, objective, look))
        }
    })
}

impl Effect for Get {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let (holder, score) = match (self.slot, &self.holder) {
            (Some(slot), Holders::Named(name)) => {
                (Holder::Name(*name), cx.world.scores.read_slot(slot)?)
            }
            _ => {
                let holder = self.holder.one(cx)?;
                (holder, cx.world.scores.read(holder, self.objective)?)
            }
        };
        let Some(value) = score else { return Err(Failure::Error("that score is not set")) };
        cx.record(|_| {
            let payload = json!({"target": holder.to_string(), "objective": self.objective.as_str(), "value": value});
            Record::data("scoreboard players get", value, payload)
        });
        Ok(value)
    }
}

impl Effect for Reset {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let holders = self.0.all(cx)?;
        let scores = &mut cx.world.scores;
        if let Some(objective) = self.1 {
            scores.objective(objective)?;
            holders.iter().for_each(|&holder| scores.reset(holder, objective));
        } else {
            holders.iter().for_each(|&holder| scores.reset_all(holder));
        }
        Ok(holders.len() as i32)
    }
}

impl Effect for Enable {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut holders = self.0.all(cx)?;
        let scores = &mut cx.world.scores;
        if scores.objective(self.1)?.criterion != name!("trigger") {
            return Err(Failure::Error(
                "only an objective with the criterion `trigger` can be enabled",
            ));
        }
        holders.retain(|holder| !scores.is_enabled(*holder, self.1));
        holders.iter().for_each(|&holder| scores.set_enabled(holder, self.1, true));
        if holders.is_empty() {
            Err(Failure::Unchanged("that trigger is already enabled"))
        } else {
            Ok(holders.len() as i32)
        }
    }
}

impl Effect for List {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let entries: Vec<String> = match &self.0 {
            None => cx.world.scores.holders().iter().map(ToString::to_string).collect(),
            Some(OneHolder(holder)) => {
                let holder = holder.one(cx)?;
                cx.world
                    .scores
                    .scores_of(holder)
                    .iter()
                    .map(|(objective, value)| format!("{objective}: {value}"))
                    .collect()
            }
        };
        cx.record(|_| {
            Record::data(
                "scoreboard players list",
                entries.join(", "),
                json!({"count": entries.len(), "entries": entries}),
            )
        });
        Ok(entries.len() as i32)
    }
}

impl Effect for Display {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let Display(holders, objective, look) = self;
        let holders = holders.all(cx)?;
        let name = match look {
            Look::Name(Some(name)) => Some(text::resolve(cx, name, cx.source.entity)?),
            _ => None,
        };
        for &holder in &holders {
            let line = cx.world.scores.objective_mut(*objective)?.lines.entry(holder).or_default();
            match look {
                Look::Name(_) => line.name.clone_from(&name),
                Look::Number(format) => line.number_format.clone_from(format),
            }
            cx.world.scores.entry(holder, *objective);
        }
        Ok(holders.len() as i32)
    }
}

//! `scoreboard objectives`

use serde_json::json;

use super::criterion::parse_criterion;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::{Context, text};
use crate::syntax::Parsed;
use crate::world::output::Record;
use crate::world::scores::NumberFormat;
use crate::world::text::{COLORS, Text};

enum Objectives {
    List,
    Add { name: Name, criterion: Name, display_name: Option<Text> },
    Remove(Name),
    SetDisplay { slot: Name, objective: Option<Name> },
    Modify(Name, Setting),
}

enum Setting {
    DisplayName(Text),
    Hearts(bool),
    DisplayAutoUpdate(bool),
    NumberFormat(Option<NumberFormat>),
}

pub(super) fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(match parser.literal(&["add", "remove", "list", "setdisplay", "modify"])? {
        "list" => Objectives::List,
        "add" => {
            let name = parser.arg(|p| Ok(Name::new(p.word())))?;
            if let Some(outline) = &mut parser.outline {
                outline.objectives_added.push(name);
            }
            Objectives::Add {
                name,
                criterion: parser.arg(parse_criterion)?,
                display_name: parser.optional()?,
            }
        }
        "remove" => Objectives::Remove(parser.objective()?),
        "setdisplay" => {
            let slot = parser.arg(parse_display_slot)?;
            Objectives::SetDisplay {
                slot,
                objective: if parser.at_end() { None } else { Some(parser.objective()?) },
            }
        }
        _ => Objectives::Modify(parser.objective()?, parse_setting(parser)?),
    }))
}

fn parse_setting(parser: &mut Parser<'_>) -> Parsed<Setting> {
    Ok(
        match parser.literal(&["displayname", "rendertype", "displayautoupdate", "numberformat"])? {
            "displayname" => Setting::DisplayName(parser.next()?),
            "rendertype" => Setting::Hearts(parser.literal(&["hearts", "integer"])? == "hearts"),
            "displayautoupdate" => Setting::DisplayAutoUpdate(parser.next()?),
            _ => Setting::NumberFormat(parse_number_format(parser)?),
        },
    )
}

pub(super) fn parse_number_format(parser: &mut Parser<'_>) -> Parsed<Option<NumberFormat>> {
    parser.optional_arg(|parser| {
        Ok(match parser.keyword(&["blank", "fixed", "styled"])? {
            "blank" => NumberFormat::Blank,
            "fixed" => NumberFormat::Fixed(parser.next()?),
            _ => NumberFormat::Styled(parser.next::<text::Style>()?.0),
        })
    })
}

fn parse_display_slot(parser: &mut Parser<'_>) -> Parsed<Name> {
    const SLOTS: [&str; 3] = ["list", "sidebar", "below_name"];
    let start = parser.cursor();
    let slot = parser.word();
    if SLOTS.contains(&slot)
        || slot.strip_prefix("sidebar.team.").is_some_and(|color| COLORS.contains(&color))
    {
        return Ok(Name::new(slot));
    }
    Err(parser.not_one_of(start, SLOTS.into_iter().chain(["sidebar.team.<color>"])))
}

impl Effect for Objectives {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        match self {
            Objectives::List => {
                cx.record(|world| {
                    let names: Vec<&str> =
                        world.scores.objectives.keys().map(|name| name.as_str()).collect();
                    Record::data(
                        "scoreboard objectives list",
                        names.join(", "),
                        json!({"count": names.len(), "objectives": names}),
                    )
                });
            }
            Objectives::Add { name, criterion, display_name } => {
                let shown = display_name
                    .as_ref()
                    .map(|shown| text::resolve(cx, shown, cx.source.entity))
                    .transpose()?;
                if !cx.world.scores.add_objective(*name, *criterion) {
                    return Err(Failure::Unchanged("an objective of that name already exists"));
                }
                if let Some(shown) = shown {
                    cx.world.scores.objective_mut(*name)?.display_name = shown;
                }
            }
            Objectives::Remove(name) => {
                cx.world.scores.objective(*name).map_err(Failure::of_removal)?;
                cx.world.scores.remove_objective(*name);
            }
            Objectives::SetDisplay { slot, objective } => {
                return set_display(cx, *slot, *objective);
            }
            Objectives::Modify(name, setting) => return modify(cx, *name, setting),
        }
        Ok(cx.world.scores.objectives.len() as i32)
    }
}

fn set_display(cx: &mut Context<'_>, slot: Name, objective: Option<Name>) -> Outcome {
    let scores = &mut cx.world.scores;
    objective.map(|name| scores.objective(name)).transpose()?;
    let before = match objective {
        Some(name) => scores.displays.edit().insert(slot, name),
        None => scores.displays.edit().remove(&slot),
    };
    if before == objective {
        return Err(Failure::Unchanged("that display slot is already so"));
    }
    cx.record(|_| {
        let (slot, objective) = (slot.as_str(), objective.map(Name::as_str));
        Record::data(
            "scoreboard objectives setdisplay",
            slot,
            json!({"slot": slot, "objective": objective}),
        )
    });
    Ok(0)
}

fn modify(cx: &mut Context<'_>, name: Name, setting: &Setting) -> Outcome {
    match setting {
        Setting::DisplayName(shown) => {
            cx.world.scores.objective_mut(name)?.display_name =
                text::resolve(cx, shown, cx.source.entity)?
        }
        Setting::Hearts(hearts) => cx.world.scores.objective_mut(name)?.hearts = *hearts,
        Setting::DisplayAutoUpdate(on) => {
            cx.world.scores.objective_mut(name)?.display_auto_update = *on
        }
        Setting::NumberFormat(format) => {
            cx.world.scores.objective_mut(name)?.number_format.clone_from(format)
        }
    }
    cx.record(|_| {
        Record::data("scoreboard objectives modify", name, json!({"objective": name.as_str()}))
    });
    Ok(0)
}

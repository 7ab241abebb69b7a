//! `team`.

use serde_json::json;

use super::change;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Named, Outcome};
use crate::game::Capability;
use crate::id::Name;
use crate::logic::Context;
use crate::logic::holders::Holders;
use crate::logic::text::resolve;
use crate::syntax::Parsed;
use crate::world::boards::Team;
use crate::world::output::Record;
use crate::world::text::{COLORS, Text};

const OPTIONS: [&str; 9] = [
    "displayName",
    "prefix",
    "suffix",
    "color",
    "friendlyFire",
    "seeFriendlyInvisibles",
    "nametagVisibility",
    "deathMessageVisibility",
    "collisionRule",
];
const VISIBILITIES: [&str; 4] = ["always", "never", "hideForOtherTeams", "hideForOwnTeam"];
const COLLISION_RULES: [&str; 4] = ["always", "never", "pushOtherTeams", "pushOwnTeam"];

struct TeamCommand {
    keyword: &'static str,
    action: Action,
}

enum Action {
    Add(Name, Option<Text>),
    Remove(Name),
    Empty(Name),
    Join(Name, Holders),
    Leave(Holders),
    List(Option<Name>),
    Modify(Name, Setting),
}

enum Setting {
    DisplayName(Text),
    Affix(fn(&mut Team) -> &mut Text, Text),
    Color(Option<Name>),
    Flag(fn(&mut Team) -> &mut bool, bool),
    Rule(fn(&mut Team) -> &mut Name, Name),
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let keyword = parser.literal(&["add", "remove", "empty", "join", "leave", "list", "modify"])?;
    let action = match keyword {
        "add" => {
            Action::Add(parser.arg(|parser| Ok(Name::new(parser.word())))?, parser.optional()?)
        }
        "remove" => Action::Remove(parser.arg(team)?),
        "empty" => Action::Empty(parser.arg(team)?),
        "join" => Action::Join(parser.arg(team)?, parser.optional()?.unwrap_or(Holders::Executor)),
        "leave" => Action::Leave(parser.next()?),
        "list" => Action::List(parser.optional_arg(team)?),
        _ => Action::Modify(parser.arg(team)?, setting(parser)?),
    };
    Ok(Box::new(TeamCommand { keyword, action }))
}

fn team(parser: &mut Parser<'_>) -> Parsed<Name> {
    let start = parser.cursor();
    let name = Name::new(parser.word());
    parser.note_reference(Named::Team, name, start);
    Ok(name)
}

fn setting(parser: &mut Parser<'_>) -> Parsed<Setting> {
    Ok(match parser.literal(&OPTIONS)? {
        "displayName" => Setting::DisplayName(parser.next()?),
        "prefix" => Setting::Affix(|team| &mut team.prefix, parser.next()?),
        "suffix" => Setting::Affix(|team| &mut team.suffix, parser.next()?),
        "color" => Setting::Color(parser.arg(color)?.map(|index| Name::new(COLORS[index]))),
        "friendlyFire" => Setting::Flag(|team| &mut team.friendly_fire, parser.next()?),
        "seeFriendlyInvisibles" => {
            Setting::Flag(|team| &mut team.see_friendly_invisibles, parser.next()?)
        }
        "nametagVisibility" => Setting::Rule(
            |team| &mut team.nametag_visibility,
            parser.literal(&VISIBILITIES)?.into(),
        ),
        "deathMessageVisibility" => Setting::Rule(
            |team| &mut team.death_message_visibility,
            parser.literal(&VISIBILITIES)?.into(),
        ),
        _ => {
            Setting::Rule(|team| &mut team.collision_rule, parser.literal(&COLLISION_RULES)?.into())
        }
    })
}

/// A position in [`COLORS`], or `None` for `reset`. Before 26.2 only the letters of a name count, in either case.
pub(super) fn color(parser: &mut Parser<'_>) -> Parsed<Option<usize>> {
    let start = parser.cursor();
    let written = parser.word();
    let is_exact = parser.game.has(Capability::TeamColorArgument);
    let letters =
        |text: &str| text.to_ascii_lowercase().replace(|c: char| !c.is_ascii_lowercase(), "");
    let is_written =
        |name: &str| name == written || (!is_exact && letters(name) == letters(written));
    match COLORS.into_iter().position(is_written) {
        None if !is_written("reset") => {
            Err(parser.not_one_of(start, COLORS.into_iter().chain(["reset"])))
        }
        index => Ok(index),
    }
}

impl Effect for TeamCommand {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let team = self.action.team();
        if let Some(team) =
            team.filter(|_| !matches!(self.action, Action::Add(..) | Action::Remove(_)))
        {
            cx.world.boards.team(team)?;
        }
        let result = self.action.apply(cx)?;
        cx.record(|world| {
            let members = team.iter().flat_map(|&team| world.boards.members(team));
            let payload = json!({
                "action": self.keyword,
                "name": team.map(Name::as_str),
                "members": members.map(|member| member.to_string()).collect::<Vec<_>>(),
                "teams": world.boards.teams().keys().map(|name| name.as_str()).collect::<Vec<_>>(),
            });
            Record::data(format!("team {}", self.keyword), result, payload)
        });
        Ok(result as i32)
    }
}

impl Action {
    fn team(&self) -> Option<Name> {
        match *self {
            Action::Add(team, _)
            | Action::Remove(team)
            | Action::Empty(team)
            | Action::Join(team, _)
            | Action::Modify(team, _) => Some(team),
            Action::List(team) => team,
            Action::Leave(_) => None,
        }
    }

    fn apply(&self, cx: &mut Context<'_>) -> Outcome<usize> {
        match *self {
            Action::Add(name, ref title) => {
                if cx.world.boards.team(name).is_ok() {
                    return Err(Failure::Unchanged("a team of that name exists already"));
                }
                let title = title.as_ref().map(|title| label(cx, title)).transpose()?;
                let team = Team::new(title.unwrap_or_else(|| Text::literal(name.as_str())));
                cx.world.boards.edit().put_team(name, team);
                Ok(cx.world.boards.teams().len())
            }
            Action::Remove(team) => {
                cx.world.boards.team(team).map_err(Failure::of_removal)?;
                cx.world.boards.edit().remove_team(team);
                Ok(cx.world.boards.teams().len())
            }
            Action::Empty(team) => match cx.world.boards.members(team).count() {
                0 => Err(Failure::Unchanged("the team is empty already")),
                members => {
                    cx.world.boards.edit().empty_team(team);
                    Ok(members)
                }
            },
            Action::Join(team, ref members) => {
                let members = members.all(cx)?;
                members.iter().try_for_each(|&member| cx.world.boards.edit().join(team, member))?;
                Ok(members.len())
            }
            Action::Leave(ref members) => {
                let members = members.all(cx)?;
                members.iter().for_each(|&member| cx.world.boards.edit().leave(member));
                Ok(members.len())
            }
            Action::List(Some(team)) => Ok(cx.world.boards.members(team).count()),
            Action::List(None) => Ok(cx.world.boards.teams().len()),
            Action::Modify(team, ref setting) => setting.apply(cx, team),
        }
    }
}

impl Setting {
    fn apply(&self, cx: &mut Context<'_>, name: Name) -> Outcome<usize> {
        let mut team = cx.world.boards.team(name)?.clone();
        match self {
            Setting::DisplayName(text) => change(&mut team.display_name, label(cx, text)?)?,
            Setting::Affix(field, text) => *field(&mut team) = label(cx, text)?,
            Setting::Color(color) => change(&mut team.color, *color)?,
            Setting::Flag(field, value) => change(field(&mut team), *value)?,
            Setting::Rule(field, value) => change(field(&mut team), *value)?,
        }
        cx.world.boards.edit().put_team(name, team);
        Ok(matches!(self, Setting::Affix(..)).into())
    }
}

/// A team's texts are resolved only from 1.21.5.
fn label(cx: &mut Context<'_>, text: &Text) -> Outcome<Text> {
    let executor = cx.source.entity;
    if cx.game().has(Capability::SnbtText) { resolve(cx, text, executor) } else { Ok(text.clone()) }
}

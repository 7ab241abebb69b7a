//! `experience` and `xp`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::selector::{OnePlayer, Players};
use crate::logic::{Context, target_names};
use crate::syntax::Reader;
use crate::world::output::Record;
use crate::world::player::Experience;

pub const EXPERIENCE: Syntax =
    Syntax::new("experience", parse, "Levels and points, in the game's float arithmetic.");
pub const XP: Syntax = Syntax::new("xp", parse, "The same as `experience`.");

const UNITS: [(&str, Unit); 2] = [("points", Unit::Points), ("levels", Unit::Levels)];

#[derive(Clone, Copy)]
enum Unit {
    Points,
    Levels,
}

struct Change {
    players: Players,
    adds: bool,
    amount: i32,
    unit: Unit,
}

struct Query {
    player: OnePlayer,
    unit: Unit,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let action = parser.literal(&["add", "set", "query"])?;
    if action == "query" {
        let player = parser.next()?;
        return Ok(Box::new(Query { player, unit: parser.arg(|parser| parser.choice(&UNITS))? }));
    }
    let adds = action == "add";
    let least = if adds { i32::MIN } else { 0 };
    Ok(Box::new(Change {
        players: parser.next()?,
        adds,
        amount: parser.arg(|parser| parser.within(Reader::int, least..=i32::MAX))?,
        unit: parser.optional_arg(|parser| parser.choice(&UNITS))?.unwrap_or(Unit::Points),
    }))
}

impl Unit {
    fn name(self) -> &'static str {
        UNITS[self as usize].0
    }
}

impl Change {
    fn apply(&self, experience: &mut Experience) -> bool {
        match (self.adds, self.unit) {
            (true, Unit::Points) => experience.add_points(self.amount),
            (true, Unit::Levels) => experience.add_levels(self.amount),
            (false, Unit::Points) => return experience.set_points(self.amount),
            (false, Unit::Levels) => experience.level = self.amount,
        }
        true
    }
}

impl Effect for Change {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        let changes = |player: &&_| self.apply(&mut cx.world.player_mut(**player).experience);
        if players.iter().filter(changes).count() == 0 {
            return Err(Failure::Error("that many points do not fit in the player's level"));
        }
        cx.record(|world| {
            let names = target_names(world, &players);
            let payload =
                json!({"kind": self.unit.name(), "amount": self.amount, "players": names});
            let command = if self.adds { "xp add" } else { "xp set" };
            Record::data(command, players.len(), payload).targets(names)
        });
        Ok(players.len() as i32)
    }
}

impl Effect for Query {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let player = self.player.one(cx)?;
        let experience = cx.world.player(player).experience;
        let value = match self.unit {
            Unit::Points => experience.points(),
            Unit::Levels => experience.level,
        };
        cx.record(|world| {
            let name = world.player(player).name.as_str();
            let payload = json!({
                "player": name, "kind": self.unit.name(), "value": value,
                "points": experience.points(), "levels": experience.level,
            });
            Record::data("xp query", value, payload).targets(vec![name.to_owned()])
        });
        Ok(value)
    }
}

//! `difficulty` and `defaultgamemode`.

use serde_json::json;

use super::effect;
use crate::command::{ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::world::level::Difficulty;
use crate::world::output::Record;
use crate::world::player::GameMode;

pub const DIFFICULTY: Syntax =
    Syntax::new("difficulty", difficulty, "Sets or gives the difficulty.");
pub const DEFAULTGAMEMODE: Syntax =
    Syntax::new("defaultgamemode", default_game_mode, "Sets the game mode of players who join.");

fn difficulty(parser: &mut Parser<'_>) -> ParsedEffect {
    let wanted = parser.optional_arg(|parser| parser.choice(&Difficulty::NAMES))?;
    effect(move |cx| {
        let before = cx.world.level.difficulty;
        match wanted {
            Some(wanted) if wanted == before => {
                return Err(Failure::Unchanged("the difficulty is already that"));
            }
            Some(wanted) => cx.world.level.edit().difficulty = wanted,
            None => {}
        }
        let name = wanted.unwrap_or(before).name();
        let payload = || json!({"difficulty": name, "before": before.name()});
        cx.record(|_| Record::data("difficulty", name, payload()));
        Ok(if wanted.is_some() { 0 } else { before as i32 })
    })
}

fn default_game_mode(parser: &mut Parser<'_>) -> ParsedEffect {
    let mode = parser.arg(|parser| parser.choice(&GameMode::NAMES))?;
    effect(move |cx| {
        cx.world.level.edit().default_game_mode = mode;
        cx.record(|_| Record::data("defaultgamemode", mode.name(), json!({"mode": mode.name()})));
        // The result counts the players whose mode changed, and the server forces it on none.
        Ok(0)
    })
}

//! `spectate` and `swing`, which only a client would see.

use serde_json::json;

use super::targets_record;
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::selector::{OneEntity, OnePlayer, Selector};
use crate::logic::{Context, entity, target_names};
use crate::world::player::GameMode;
use crate::world::source::Source;

pub const SPECTATE: Syntax = Syntax::new(
    "spectate",
    parse_spectate,
    "Moves a spectator to the target once; the camera does not follow it.",
)
.behavior(Behavior::Modeled);

pub const SWING: Syntax =
    Syntax::new("swing", parse_swing, "Counts the living targets and records the swing.")
        .behavior(Behavior::Recorded)
        .since(Capability::SwingCommand);

struct Spectate {
    target: Option<OneEntity>,
    player: Selector,
}

struct Swing {
    targets: Selector,
    hand: &'static str,
}

fn parse_spectate(parser: &mut Parser<'_>) -> ParsedEffect {
    let target = parser.optional()?;
    let player = parser.optional::<OnePlayer>()?.map_or(Selector::EXECUTOR, |player| player.0);
    Ok(Box::new(Spectate { target, player }))
}

fn parse_swing(parser: &mut Parser<'_>) -> ParsedEffect {
    let targets = parser.optional()?.unwrap_or(Selector::EXECUTOR);
    let hand = parser.optional_arg(|parser| parser.keyword(&["mainhand", "offhand"]))?;
    if parser.game.has(Capability::SwingAnimation) {
        parser.optional_arg(|parser| parser.keyword(&["none", "whack", "stab"]))?;
        parser.optional_arg(|parser| parser.time(1))?;
    }
    Ok(Box::new(Swing { targets, hand: hand.unwrap_or("mainhand") }))
}

impl Effect for Spectate {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let target = self.target.as_ref().map(|target| target.one(cx)).transpose()?;
        let spectator = self.player.one(cx)?;
        match &cx.world.entities.get(spectator).player {
            None => return Err(Failure::Error("only a player can spectate")),
            Some(_) if target == Some(spectator) => {
                return Err(Failure::Error("a player cannot spectate themselves"));
            }
            Some(player) if player.game_mode != GameMode::Spectator => {
                return Err(Failure::Error("the player is not in spectator mode"));
            }
            Some(_) => {}
        }
        if let Some(target) = target {
            let view = Source::of(target, cx.world.entities.get(target));
            entity::teleport(cx, spectator, view.dimension, view.position, Some(view.rotation))?;
        }
        cx.record(|world| {
            let target = target_names(world, target.as_slice()).pop();
            targets_record(world, "spectate", &[spectator], json!({"target": target}))
        });
        Ok(1)
    }
}

impl Effect for Swing {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut targets = self.targets.require(cx)?;
        targets.retain(|id| cx.world.is_living(*id));
        if targets.is_empty() {
            return Err(Failure::Error("no living entity was found to swing"));
        }
        cx.record(|world| targets_record(world, "swing", &targets, json!({"hand": self.hand})));
        Ok(targets.len() as i32)
    }
}

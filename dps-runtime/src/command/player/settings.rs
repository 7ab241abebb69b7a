//! `gamemode` and `spawnpoint`

use serde_json::json;

use super::targets_or_executor;
use crate::command::server::SpawnAngles;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::coords::BlockPosition;
use crate::logic::selector::{Found, Players};
use crate::logic::{Context, enchantment, target_names};
use crate::world::geometry::Rotation;
use crate::world::output::Record;
use crate::world::player::{GameMode, SpawnPoint};

pub const GAMEMODE: Syntax =
    Syntax::new("gamemode", parse_gamemode, "Sets the mode and the abilities that go with it.");
pub const SPAWNPOINT: Syntax =
    Syntax::new("spawnpoint", parse_spawnpoint, "Sets where players respawn.");

struct SetGameMode {
    mode: GameMode,
    players: Option<Players>,
}

struct SetSpawnPoint {
    players: Option<Players>,
    pos: Option<BlockPosition>,
    facing: Option<SpawnAngles>,
}

fn parse_gamemode(parser: &mut Parser<'_>) -> ParsedEffect {
    let mode = parser.arg(|parser| parser.choice(&GameMode::NAMES))?;
    Ok(Box::new(SetGameMode { mode, players: parser.optional()? }))
}

fn parse_spawnpoint(parser: &mut Parser<'_>) -> ParsedEffect {
    let (players, pos) = (parser.optional()?, parser.optional()?);
    Ok(Box::new(SetSpawnPoint { players, pos, facing: parser.optional()? }))
}

fn players_or_executor(cx: &mut Context<'_>, players: Option<&Players>) -> Outcome<Found> {
    let found = targets_or_executor(cx, players.map(|players| &**players))?;
    if found.iter().all(|&entity| cx.world.is_player(entity)) {
        Ok(found)
    } else {
        Err(Failure::Error("this command needs targets, or a player to run it"))
    }
}

impl Effect for SetGameMode {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut players = players_or_executor(cx, self.players.as_ref())?;
        players.retain(|player| cx.world.player_mut(*player).set_game_mode(self.mode));
        for &player in &players {
            // Packs pass through spectator mode to set off an enchantment at once.
            if cx.world.player(player).previous_game_mode == Some(GameMode::Spectator) {
                enchantment::location_changed(cx, player);
            }
        }
        cx.record(|world| {
            let targets = target_names(world, &players);
            let payload =
                json!({"mode": self.mode.name(), "targets": targets, "count": players.len()});
            Record::data("gamemode", self.mode.name(), payload).targets(targets)
        });
        Ok(players.len() as i32)
    }
}

impl Effect for SetSpawnPoint {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = players_or_executor(cx, self.players.as_ref())?;
        let pos = self.pos.as_ref().map_or(cx.source.position.block(), |pos| pos.resolve(cx));
        let rotation =
            self.facing.as_ref().map_or(Rotation::default(), |angles| angles.resolve(cx));
        let spawn = SpawnPoint { dimension: cx.source.dimension, pos, rotation, forced: true };
        for &player in &players {
            cx.world.player_mut(player).spawn = Some(spawn);
        }
        cx.record(|world| {
            let targets = target_names(world, &players);
            let payload = json!({
                "targets": targets, "position": {"x": pos.x, "y": pos.y, "z": pos.z},
                "dimension": spawn.dimension.as_str(), "angle": rotation.yaw,
            });
            Record::data("spawnpoint", players.len(), payload).targets(targets)
        });
        Ok(players.len() as i32)
    }
}

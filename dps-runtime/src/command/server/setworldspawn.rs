//! `setworldspawn`

use serde_json::json;

use super::effect;
use crate::command::{ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::game::Capability;
use crate::id::id;
use crate::logic::coords::{BlockPosition, SpawnAngles};
use crate::world::geometry::Rotation;
use crate::world::output::Record;

pub const SETWORLDSPAWN: Syntax = Syntax::new("setworldspawn", parse, "Moves the world spawn.");

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let position: Option<BlockPosition> = parser.optional()?;
    let angles: Option<SpawnAngles> = parser.optional()?;
    effect(move |cx| {
        let dimension = cx.source.dimension;
        if dimension != id!("overworld") && !cx.game().has(Capability::SpawnPitch) {
            return Err(Failure::Error("the world spawn can only be in the Overworld"));
        }
        let pos = position.as_ref().map_or(cx.source.position.block(), |it| it.resolve(cx));
        let rotation = angles.as_ref().map_or(Rotation::default(), |it| it.resolve(cx));
        let level = cx.world.level.edit();
        (level.spawn, level.spawn_dimension, level.spawn_rotation) = (pos, dimension, rotation);
        cx.record(|_| {
            let payload = json!({
                "x": pos.x, "y": pos.y, "z": pos.z, "dimension": dimension.as_str(), "angle": rotation.yaw,
            });
            Record::data("setworldspawn", pos, payload)
        });
        Ok(1)
    })
}

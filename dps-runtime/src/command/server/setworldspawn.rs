//! `setworldspawn`

use serde_json::json;

use super::effect;
use crate::command::{ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::game::Capability;
use crate::id::id;
use crate::logic::coords::{Angles, BlockPosition, wrap_degrees};
use crate::logic::{Argument, Context, Library};
use crate::syntax::{Parsed, Reader};
use crate::world::geometry::Rotation;
use crate::world::output::Record;

pub const SETWORLDSPAWN: Syntax = Syntax::new("setworldspawn", parse, "Moves the world spawn.");

/// The way that a spawn point faces. Before spawn points had a pitch, the argument was a yaw alone.
pub struct SpawnAngles(Angles);

impl Argument for SpawnAngles {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<SpawnAngles> {
        if library.game.has(Capability::SpawnPitch) {
            return Angles::parse(reader, library).map(SpawnAngles);
        }
        let start = reader.cursor();
        let level = format!("{} 0", reader.token());
        let angles = Angles::parse(&mut Reader::new(&level), library);
        angles.map(SpawnAngles).map_err(|error| error.offset(start))
    }
}

impl SpawnAngles {
    pub fn resolve(&self, cx: &Context<'_>) -> Rotation {
        let Rotation { yaw, pitch } = self.0.resolve(cx);
        Rotation { yaw: wrap_degrees(yaw), pitch: pitch.clamp(-90.0, 90.0) }
    }
}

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

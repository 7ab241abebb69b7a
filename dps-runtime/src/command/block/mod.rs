//! Commands that change and test blocks.

mod biome;
mod clone;
mod conditions;
mod fill;
mod forceload;
mod place;
mod setblock;

pub use conditions::{
    parse_if_biome, parse_if_block, parse_if_blocks, parse_if_dimension, parse_if_loaded,
};
use serde_json::{Value, json};

use super::{Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::{Capability, Gamerule};
use crate::id::Id;
use crate::logic::Context;
use crate::logic::block::Updates;
use crate::logic::coords::BlockPosition;
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::block::Region;
use crate::world::geometry::BlockPos;

pub const COMMANDS: &[Syntax] = &[
    setblock::SETBLOCK,
    fill::FILL,
    clone::CLONE,
    biome::FILLBIOME,
    forceload::FORCELOAD,
    place::PLACE,
];

/// Two opposite corners of a box.
struct Corners([BlockPosition; 2]);

impl Corners {
    fn parse(parser: &mut Parser<'_>) -> Parsed<Corners> {
        Ok(Corners([parser.next()?, parser.next()?]))
    }

    /// Fails unless both corners are loaded and inside the world.
    fn loaded(&self, cx: &Context<'_>, dimension: Id) -> Outcome<Region> {
        Ok(Region::between(
            loaded_in(cx, dimension, &self.0[0])?,
            loaded_in(cx, dimension, &self.0[1])?,
        ))
    }
}

fn loaded_in(cx: &Context<'_>, dimension: Id, position: &BlockPosition) -> Outcome<BlockPos> {
    let pos = position.resolve(cx);
    cx.world.blocks.require_loaded(dimension, pos).map(|()| pos)
}

fn require_volume(region: Region, limit: i32) -> Outcome<()> {
    match region.volume() {
        volume if volume > limit.into() => Err(Failure::message(format!(
            "too many blocks in the area: {volume}, and the most is {limit}"
        ))),
        _ => Ok(()),
    }
}

fn require_modifiable(world: &World, region: Region) -> Outcome<()> {
    require_volume(region, world.rules.get(Gamerule::MaxBlockModifications))?;
    world.limits.check_region(region)
}

/// The next argument, one of `modes`, unless the line ends here.
fn parse_mode(parser: &mut Parser<'_>, modes: &[&'static str]) -> Parsed<Option<&'static str>> {
    let start = parser.cursor();
    let mode = parser.optional_arg(|parser| parser.keyword(modes))?;
    if mode == Some("strict") {
        parser.require(Capability::StrictPlacement, start)?;
    }
    Ok(mode)
}

/// Steps over `strict`, if it comes next.
fn parse_updates(parser: &mut Parser<'_>) -> Parsed<Updates> {
    let start = parser.cursor();
    if !parser.eat_literal("strict") {
        return Ok(Updates::All);
    }
    parser.require(Capability::StrictPlacement, start).map(|()| Updates::None)
}

fn updates_of(mode: &str) -> Updates {
    if mode == "strict" { Updates::None } else { Updates::All }
}

fn pos_json(BlockPos { x, y, z }: BlockPos) -> Value {
    json!({"x": x, "y": y, "z": z})
}

//! `fillbiome`

use serde_json::json;

use super::{Corners, pos_json, require_modifiable};
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::game::Registry;
use crate::id::Id;
use crate::logic::Context;
use crate::logic::library::IdSet;
use crate::syntax::Parsed;
use crate::world::block::Region;
use crate::world::geometry::BlockPos;
use crate::world::output::Record;

pub const FILLBIOME: Syntax = Syntax::new(
    "fillbiome",
    parse,
    "Biomes keep to their cells of 4 × 4 × 4 blocks, whose edges the game blurs.",
)
.behavior(Behavior::Modeled);

struct FillBiome {
    corners: Corners,
    biome: Id,
    filter: Option<IdSet>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let corners = Corners::parse(parser)?;
    let biome = parser.arg(|parser| parser.library.read_id(&mut parser.reader, Registry::Biome))?;
    let filter = parser
        .optional_arg(|parser| parser.keyword(&["replace"]).and_then(|_| parse_biomes(parser)))?;
    Ok(Box::new(FillBiome { corners, biome, filter }))
}

/// The next argument, a biome or a tag of biomes.
pub(super) fn parse_biomes(parser: &mut Parser<'_>) -> Parsed<IdSet> {
    parser.arg(|parser| parser.library.read_set(&mut parser.reader, Registry::Biome))
}

impl Effect for FillBiome {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let dimension = cx.source.dimension;
        let cells = self.corners.loaded(cx, dimension)?.coarse(2);
        let corner = |cell: BlockPos| BlockPos::new(cell.x << 2, cell.y << 2, cell.z << 2);
        let region = Region { min: corner(cells.min), max: corner(cells.max) };
        require_modifiable(cx.world, region)?;
        let blocks = &mut cx.world.blocks;
        blocks.require_chunks(dimension, region)?;
        let mut count = 0;
        for pos in cells.positions().map(corner) {
            if self.filter.as_ref().is_none_or(|filter| filter.has(blocks.biome(dimension, pos))) {
                blocks.set_biome(dimension, pos, self.biome);
                count += 1;
            }
        }
        cx.record(|_| {
            let (from, to) = (pos_json(region.min), pos_json(region.max));
            Record::data(
                "fillbiome",
                count,
                json!({"biome": self.biome.as_str(), "changed": count, "from": from, "to": to}),
            )
        });
        Ok(count)
    }
}

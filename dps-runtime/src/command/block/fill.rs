//! `fill`

use serde_json::{Value, json};

use super::setblock::state_json;
use super::{Corners, parse_mode, pos_json, require_modifiable, updates_of};
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::{BlockState, Capability};
use crate::logic::Context;
use crate::logic::block::{BlockInput, BlockPredicate, destroy};
use crate::world::block::Region;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::output::Record;

pub const FILL: Syntax =
    Syntax::new("fill", parse, "Blocks react to their neighbours as with `setblock`.")
        .behavior(Behavior::Modeled);

/// A record lists no more positions than the game fills by default.
const MAX_LISTED: usize = 32_768;

struct Fill {
    corners: Corners,
    block: BlockInput,
    filter: Option<BlockPredicate>,
    mode: &'static str,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let (corners, block) = (Corners::parse(parser)?, parser.next()?);
    let mut mode =
        parse_mode(parser, &["replace", "keep", "destroy", "hollow", "outline", "strict"])?;
    let filter = if mode == Some("replace") { parser.optional()? } else { None };
    if filter.is_some() && !parser.at_end() {
        let start = parser.cursor();
        mode = parse_mode(parser, &["destroy", "hollow", "outline", "strict"])?;
        parser.require(Capability::FillReplaceModes, start)?;
    }
    Ok(Box::new(Fill { corners, block, filter, mode: mode.unwrap_or("replace") }))
}

impl Effect for Fill {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let dimension = cx.source.dimension;
        let region = self.corners.loaded(cx, dimension)?;
        require_modifiable(cx.world, region)?;
        let changed = if self.is_bulk(cx, region) {
            cx.world.blocks.fill(dimension, region, self.block.state)
        } else {
            self.fill_each(cx, region)?
        };
        cx.world.check_blocks()?;
        if changed > 0 {
            Ok(changed as i32)
        } else {
            Err(Failure::Unchanged("no blocks were filled"))
        }
    }
}

impl Fill {
    /// Whether nothing has to be decided or noted block by block.
    fn is_bulk(&self, cx: &Context<'_>, region: Region) -> bool {
        matches!(self.mode, "replace" | "strict")
            && self.filter.is_none()
            && !cx.world.outputs.is_on()
            && cx.world.blocks.is_plain_state(self.block.state)
            && cx.world.blocks.is_plain(cx.source.dimension, region)
    }

    fn fill_each(&self, cx: &mut Context<'_>, region: Region) -> Outcome<usize> {
        let (mut changed, mut listed) = (0, Vec::new());
        for pos in region.positions() {
            if self.fill_one(cx, region, pos) {
                changed += 1;
                if changed <= MAX_LISTED {
                    listed.push(pos);
                } else {
                    cx.world.check_blocks()?;
                }
            }
        }
        cx.record(|world| {
            self.record(state_json(world.game, self.block.state), region, changed, &listed)
        });
        Ok(changed)
    }

    /// True if the block counts as filled.
    fn fill_one(&self, cx: &mut Context<'_>, region: Region, pos: BlockPos) -> bool {
        let (game, dimension, updates) = (cx.game(), cx.source.dimension, updates_of(self.mode));
        if self.filter.as_ref().is_some_and(|filter| !filter.test(cx.world, dimension, pos)) {
            return false;
        }
        match self.mode {
            "keep" if !cx.world.blocks.get(dimension, pos).is_air(game) => false,
            "outline" if !region.is_on_surface(pos) => false,
            "hollow" if !region.is_on_surface(pos) => {
                BlockInput::from(BlockState::AIR).place(cx, dimension, pos, updates)
            }
            "destroy" => {
                let broke = destroy(cx, dimension, pos, None, &ItemStack::empty());
                self.block.place(cx, dimension, pos, updates)
                    || (broke && game.has(Capability::FillReplaceModes))
            }
            _ => self.block.place(cx, dimension, pos, updates),
        }
    }

    fn record(&self, block: Value, region: Region, changed: usize, listed: &[BlockPos]) -> Record {
        let payload = json!({
            "mode": self.mode,
            "volume": region.volume(),
            "changed": changed,
            "from": pos_json(region.min),
            "to": pos_json(region.max),
            "block": block,
            "positions": listed.iter().copied().map(pos_json).collect::<Value>(),
        });
        Record::data("fill", changed, payload)
    }
}

//! `clone`

use serde_json::json;

use super::{Corners, loaded_in, parse_mode, parse_updates, pos_json, require_modifiable};
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::game::BlockState;
use crate::id::{Id, id};
use crate::logic::Context;
use crate::logic::block::{self, BlockPredicate, Updates, update_around};
use crate::logic::coords::BlockPosition;
use crate::nbt::Compound;
use crate::syntax::Parsed;
use crate::world::block::Region;
use crate::world::geometry::BlockPos;
use crate::world::output::Record;

pub const CLONE: Syntax =
    Syntax::new("clone", parse, "Blocks react to their neighbours as with `setblock`.")
        .behavior(Behavior::Modeled);

struct CloneBlocks {
    from_dimension: Option<Id>,
    corners: Corners,
    to_dimension: Option<Id>,
    destination: BlockPosition,
    updates: Updates,
    mask: &'static str,
    filter: Option<BlockPredicate>,
    mode: &'static str,
}

/// A box in a dimension.
#[derive(Clone, Copy)]
struct Area {
    dimension: Id,
    region: Region,
}

#[derive(Default)]
struct Tally {
    copied: usize,
    changed: usize,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let (from_dimension, corners) = (parse_dimension(parser, "from")?, Corners::parse(parser)?);
    let (to_dimension, destination) = (parse_dimension(parser, "to")?, parser.next()?);
    let updates = parse_updates(parser)?;
    let mask = parse_mode(parser, &["replace", "masked", "filtered"])?.unwrap_or("replace");
    let filter = if mask == "filtered" { Some(parser.next()?) } else { None };
    let mode = parse_mode(parser, &["normal", "force", "move"])?.unwrap_or("normal");
    Ok(Box::new(CloneBlocks {
        from_dimension,
        corners,
        to_dimension,
        destination,
        updates,
        mask,
        filter,
        mode,
    }))
}

fn parse_dimension(parser: &mut Parser<'_>, keyword: &str) -> Parsed<Option<Id>> {
    parser.eat_literal(keyword).then(|| parser.next()).transpose()
}

pub(super) fn existing_dimension(cx: &Context<'_>, id: Id) -> Outcome<Id> {
    if cx.world.blocks.has_dimension(id) {
        Ok(id)
    } else {
        Err(Failure::Unknown(Named::Dimension, id.name()))
    }
}

impl Effect for CloneBlocks {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let (from, to) = self.areas(cx)?;
        let is_plain = |area: Area| cx.world.blocks.is_plain(area.dimension, area.region);
        let Tally { copied, changed } =
            if self.mask == "replace" && self.mode != "move" && is_plain(from) && is_plain(to) {
                copy_plain(cx, from, to)
            } else {
                self.copy_each(cx, from, to)
            };
        cx.world.check_blocks()?;
        cx.record(|_| {
            let payload = json!({
                "maskMode": self.mask,
                "cloneMode": self.mode,
                "copied": copied,
                "changed": changed,
                "from": pos_json(from.region.min),
                "to": pos_json(from.region.max),
                "destination": pos_json(to.region.min),
            });
            Record::data("clone", copied, payload)
        });
        if copied > 0 {
            Ok(copied as i32)
        } else {
            Err(Failure::Unchanged("no blocks were cloned"))
        }
    }
}

/// The game lays barriers first and counts the blocks that then change: every block copied, except barriers.
fn uncounted_state(cx: &Context<'_>) -> BlockState {
    cx.game().block(id!("barrier")).unwrap_or_default().default_state(cx.game())
}

fn copy_plain(cx: &mut Context<'_>, from: Area, to: Area) -> Tally {
    let (states, uncounted) =
        (cx.world.blocks.read(from.dimension, from.region), uncounted_state(cx));
    Tally {
        copied: states.iter().filter(|&&state| state != uncounted).count(),
        changed: cx.world.blocks.write_plain(to.dimension, to.region, &states),
    }
}

impl CloneBlocks {
    fn areas(&self, cx: &Context<'_>) -> Outcome<(Area, Area)> {
        let dimension = |named: Option<Id>| {
            named.map_or(Ok(cx.source.dimension), |id| existing_dimension(cx, id))
        };
        let (from, to) = (dimension(self.from_dimension)?, dimension(self.to_dimension)?);
        let source = self.corners.loaded(cx, from)?;
        let target = source.moved_to(loaded_in(cx, to, &self.destination)?);
        if self.mode == "normal" && from == to && source.intersects(target) {
            return Err(Failure::Error(
                "the source and the destination overlap; add `replace force` to allow that",
            ));
        }
        require_modifiable(cx.world, source)?;
        cx.world.blocks.require_chunks(from, source)?;
        cx.world.blocks.require_chunks(to, target)?;
        Ok((Area { dimension: from, region: source }, Area { dimension: to, region: target }))
    }

    fn picked(
        &self,
        cx: &Context<'_>,
        Area { dimension, region }: Area,
    ) -> Vec<(BlockPos, BlockState, Option<Compound>)> {
        let passes = |&(pos, state): &(BlockPos, BlockState)| match &self.filter {
            Some(filter) => filter.test(cx.world, dimension, pos),
            None => self.mask == "replace" || !state.is_air(cx.game()),
        };
        let blocks = region.positions().zip(cx.world.blocks.read(dimension, region)).filter(passes);
        blocks.map(|(pos, state)| (pos, state, block::save(cx.world, dimension, pos))).collect()
    }

    fn copy_each(&self, cx: &mut Context<'_>, from: Area, to: Area) -> Tally {
        let (picked, uncounted) = (self.picked(cx, from), uncounted_state(cx));
        let mut touched = Vec::new();
        if self.mode == "move" {
            for &(pos, ..) in &picked {
                cx.world.blocks.set(from.dimension, pos, BlockState::AIR);
                touched.push((from.dimension, pos));
            }
        }
        let mut tally = Tally::default();
        for (pos, state, nbt) in picked {
            let pos = from.region.carry(pos, to.region.min);
            tally.copied +=
                usize::from(state != uncounted && cx.world.blocks.is_in_world(to.dimension, pos));
            tally.changed += usize::from(block::place(
                cx,
                to.dimension,
                pos,
                state,
                nbt.as_ref(),
                Updates::None,
            ));
            touched.push((to.dimension, pos));
        }
        if self.updates == Updates::All {
            touched
                .into_iter()
                .for_each(|(dimension, pos)| update_around(cx.world, dimension, pos));
        }
        tally
    }
}

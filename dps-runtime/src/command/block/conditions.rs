//! `if block`, `if blocks`, `if biome`, `if loaded` and `if dimension`. Each parser reads from the space on.

use super::biome::parse_biomes;
use super::clone::existing_dimension;
use super::{Corners, require_volume};
use crate::command::{Condition, ParsedCondition, Parser, Shortcut};
use crate::failure::Outcome;
use crate::game::BlockState;
use crate::id::Id;
use crate::logic::Context;
use crate::logic::block::{BlockPredicate, save};
use crate::logic::coords::BlockPosition;
use crate::logic::library::IdSet;
use crate::world::block::Region;
use crate::world::geometry::BlockPos;

const MAX_COMPARED: i32 = 32_768;

struct IfBlock(BlockPosition, BlockPredicate);

pub fn parse_if_block(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(IfBlock(parser.next()?, parser.next()?)))
}

impl Condition for IfBlock {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        self.holds(cx).map(i32::from)
    }

    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        let (dimension, pos) = (cx.source.dimension, self.0.resolve(cx));
        let state = cx.world.blocks.get_loaded(dimension, pos)?;
        Ok(self.1.test_state(cx.world, dimension, pos, state))
    }

    fn shortcut(&self, _expected: bool) -> Shortcut {
        Shortcut::Ask
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        let (dimension, pos) = (cx.source.dimension, self.0.resolve(cx));
        let data = save(cx.world, dimension, pos).filter(|_| self.1.tests_data());
        cx.world.blocks.get(dimension, pos).describe(cx.game())
            + &data.map(|it| it.to_string()).unwrap_or_default()
    }
}

struct IfBlocks {
    corners: Corners,
    destination: BlockPosition,
    skips_air: bool,
}

enum Comparison {
    /// With the number of blocks compared.
    Same(i32),
    /// The first pair that differs.
    Different(BlockPos, BlockPos),
}

pub fn parse_if_blocks(parser: &mut Parser<'_>) -> ParsedCondition {
    let (corners, destination) = (Corners::parse(parser)?, parser.next()?);
    Ok(Box::new(IfBlocks {
        corners,
        destination,
        skips_air: parser.literal(&["all", "masked"])? == "masked",
    }))
}

impl IfBlocks {
    fn compare(&self, cx: &Context<'_>) -> Outcome<Comparison> {
        let (dimension, blocks) = (cx.source.dimension, &cx.world.blocks);
        let source = self.corners.loaded(cx, dimension)?;
        let target = source.moved_to(self.destination.loaded(cx)?);
        require_volume(source, MAX_COMPARED)?;
        let (ours, theirs) = (blocks.read(dimension, source), blocks.read(dimension, target));
        let is_skipped = |state: BlockState| self.skips_air && state == BlockState::AIR;
        let differs = |(&ours, &theirs)| ours != theirs && !is_skipped(ours);
        let other_state =
            if ours == theirs { None } else { ours.iter().zip(&theirs).position(differs) };
        let counterpart = |pos| source.carry(pos, target.min);
        let difference = other_state.map(|index| nth_position(source, index)).or_else(|| {
            let mut entities = blocks.entities_in(dimension, source);
            entities
                .find(|&(pos, ours)| blocks.entity(dimension, counterpart(pos)) != Some(ours))
                .map(|(pos, _)| pos)
        });
        Ok(match difference {
            Some(pos) => Comparison::Different(pos, counterpart(pos)),
            None if self.skips_air => {
                Comparison::Same(ours.iter().filter(|&&state| !is_skipped(state)).count() as i32)
            }
            None => Comparison::Same(ours.len() as i32),
        })
    }
}

fn nth_position(region: Region, index: usize) -> BlockPos {
    let ([width, height, _], index) = (region.size().map(|side| side as i32), index as i32);
    region.min.offset(index % width, index / width % height, index / width / height)
}

impl Condition for IfBlocks {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok(if let Comparison::Same(count) = self.compare(cx)? { count } else { 0 })
    }

    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        Ok(matches!(self.compare(cx)?, Comparison::Same(_)))
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        let describe = |pos| {
            format!(
                "{} at {pos}",
                cx.world.blocks.get(cx.source.dimension, pos).describe(cx.game())
            )
        };
        match self.compare(cx) {
            Ok(Comparison::Same(count)) => format!("{count} equal blocks"),
            Ok(Comparison::Different(ours, theirs)) => {
                format!("{} unlike {}", describe(ours), describe(theirs))
            }
            Err(failure) => failure.to_string(),
        }
    }
}

struct IfBiome(BlockPosition, IdSet);

pub fn parse_if_biome(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(IfBiome(parser.next()?, parse_biomes(parser)?)))
}

impl Condition for IfBiome {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok(self.1.has(cx.world.blocks.biome(cx.source.dimension, self.0.loaded(cx)?)).into())
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        cx.world.blocks.biome(cx.source.dimension, self.0.resolve(cx)).to_string()
    }
}

struct IfLoaded(BlockPosition);

pub fn parse_if_loaded(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(IfLoaded(parser.next()?)))
}

impl Condition for IfLoaded {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok(cx.world.blocks.is_ticking(cx.source.dimension, self.0.resolve(cx)).into())
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        if self.holds(cx) == Ok(true) {
            "a loaded chunk"
        } else {
            "a chunk that is not fully loaded"
        }
        .into()
    }
}

struct IfDimension(Id);

pub fn parse_if_dimension(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(IfDimension(parser.next()?)))
}

impl Condition for IfDimension {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok((existing_dimension(cx, self.0)? == cx.source.dimension).into())
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        cx.source.dimension.to_string()
    }
}

//! Placing and breaking blocks, and what their neighbours make of it.

use super::state::{gives_way, is_set, state_to_nbt, with_flag};
use super::{command_block, container, shape};
use crate::game::{BlockState, Gamerule};
use crate::id::{Id, id, name};
use crate::logic::{Context, entity, loot};
use crate::nbt::{Compound, Nbt, compound};
use crate::world::World;
use crate::world::block::{Behavior, Direction, Region, ScheduledTick};
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;

const FALL_DELAY: i64 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Updates {
    #[default]
    All,
    /// As `strict` places.
    None,
}

/// True if the state or the block entity changed.
pub fn place(
    cx: &mut Context<'_>,
    dimension: Id,
    pos: BlockPos,
    state: BlockState,
    nbt: Option<&Compound>,
    updates: Updates,
) -> bool {
    let is_new_state = cx.world.blocks.set(dimension, pos, state);
    let mut is_new_data = false;
    if let Some(nbt) = nbt {
        let before = cx.world.blocks.entity(dimension, pos).cloned();
        super::load(cx, dimension, pos, nbt);
        is_new_data = before.as_ref() != cx.world.blocks.entity(dimension, pos);
    }
    if is_new_state && updates == Updates::All {
        update_around(cx.world, dimension, pos);
    }
    is_new_state || is_new_data
}

/// Lets a new block and its neighbours react.
pub fn update_around(world: &mut World, dimension: Id, pos: BlockPos) {
    if !world.blocks.may_react(dimension, Region { min: pos, max: pos }) {
        return;
    }
    if matches!(behavior_at(world, dimension, pos), Behavior::Falls | Behavior::Hopper) {
        react(world, dimension, pos, Direction::Down);
    }
    for side in Direction::ALL {
        react(world, dimension, side.step(pos), side.opposite());
    }
}

fn behavior_at(world: &World, dimension: Id, pos: BlockPos) -> Behavior {
    Behavior::of(world.blocks.get(dimension, pos).block(world.game), world.game)
}

/// What a block does when its neighbour on one side has changed.
fn react(world: &mut World, dimension: Id, pos: BlockPos, side: Direction) {
    let state = world.blocks.get(dimension, pos);
    match behavior_at(world, dimension, pos) {
        Behavior::Inert => {}
        Behavior::Falls => {
            world.blocks.schedule(ScheduledTick { due: world.time + FALL_DELAY, dimension, pos })
        }
        Behavior::CommandBlock => {
            command_block::set_powered(world, dimension, pos, is_powered(world, dimension, pos))
        }
        Behavior::Hopper => {
            let is_enabled = !is_powered(world, dimension, pos);
            world.blocks.set(
                dimension,
                pos,
                with_flag(world.game, state, name!("enabled"), is_enabled),
            );
        }
        behavior => {
            let new = shape::after_change(world, dimension, pos, state, behavior, side);
            if world.blocks.set(dimension, pos, new) && new == BlockState::AIR {
                update_around(world, dimension, pos);
            }
        }
    }
}

/// Only a block of redstone gives power.
fn is_powered(world: &World, dimension: Id, pos: BlockPos) -> bool {
    let is_source = |side: Direction| {
        world.blocks.get(dimension, side.step(pos)).id(world.game) == id!("redstone_block")
    };
    Direction::ALL.into_iter().any(is_source)
}

/// Breaks a block, with its drops and its contents. False if there was only air.
pub fn destroy(
    cx: &mut Context<'_>,
    dimension: Id,
    pos: BlockPos,
    breaker: Option<EntityId>,
    tool: &ItemStack,
) -> bool {
    let (game, state) = (cx.game(), cx.world.blocks.get(dimension, pos));
    if state.is_air(game) {
        return false;
    }
    let is_creative = breaker.is_some_and(|id| cx.world.is_creative(id));
    let mut drops = container::spilled(cx, dimension, pos);
    if !is_creative && cx.world.rules.is_on(Gamerule::BlockDrops) {
        drops.extend(loot::block_drops(cx, dimension, pos, breaker, tool));
    }
    for stack in drops.into_iter().filter(|stack| !stack.is_empty()) {
        entity::drop_item(cx, dimension, pos.center(), stack);
    }
    let is_wet = is_set(game, state, name!("waterlogged"));
    let left = game.block(if is_wet { id!("water") } else { id!("air") }).unwrap_or_default();
    place(cx, dimension, pos, left.default_state(game), None, Updates::All)
}

/// The scheduled tick of any block but a command block.
pub fn tick_block(cx: &mut Context<'_>, dimension: Id, pos: BlockPos) {
    let (game, state) = (cx.game(), cx.world.blocks.get(dimension, pos));
    if behavior_at(cx.world, dimension, pos) == Behavior::Falls {
        fall(cx, dimension, pos);
    } else if state.id(game).path().ends_with("_button") {
        cx.world.blocks.set(dimension, pos, with_flag(game, state, name!("powered"), false));
    }
}

/// Over a void, sand and its kin stay, as entities at rest do.
fn fall(cx: &mut Context<'_>, dimension: Id, pos: BlockPos) {
    let (game, blocks) = (cx.game(), &cx.world.blocks);
    let (state, under) = (blocks.get(dimension, pos), Direction::Down.step(pos));
    let below = blocks.get(dimension, under);
    if !gives_way(game, below) || !blocks.has_block_below(dimension, under) {
        return;
    }
    let at = pos.bottom_center();
    let saved = compound! {
        "id" => id!("falling_block"),
        "Pos" => Nbt::from_iter([at.x, at.y, at.z]),
        "BlockState" => state_to_nbt(game, state),
    };
    if entity::restore(cx, dimension, &saved).is_ok() {
        place(cx, dimension, pos, BlockState::AIR, None, Updates::All);
    }
}

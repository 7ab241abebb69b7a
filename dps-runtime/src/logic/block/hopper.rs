//! Hoppers.

use super::container::{admits, container, set_container, unpack_loot};
use super::state::{facing, is_set};
use crate::id::{Id, id, name};
use crate::logic::{Context, entity};
use crate::world::World;
use crate::world::block::Direction;
use crate::world::geometry::{Aabb, BlockPos, Vec3};
use crate::world::item::ItemStack;

const COOLDOWN: i32 = 8;

pub(super) fn tick_hopper(cx: &mut Context<'_>, dimension: Id, pos: BlockPos) {
    let (game, state) = (cx.game(), cx.world.blocks.get(dimension, pos));
    let mut wait = cooldown(cx.world, dimension, pos).saturating_sub(1).max(0);
    if wait == 0 && is_set(game, state, name!("enabled")) {
        let spout = facing(game, state).unwrap_or(Direction::Down);
        let pushed = transfer(cx, dimension, pos, spout);
        let above = Direction::Up.step(pos);
        let pulled = match cx.world.blocks.entity(dimension, above) {
            Some(entity) if entity.is_container() => {
                transfer(cx, dimension, above, Direction::Down)
            }
            _ => {
                !cx.world.blocks.get(dimension, above).is_full_cube(game)
                    && collect_items(cx, dimension, pos)
            }
        };
        wait = if pushed || pulled { COOLDOWN } else { 0 };
    }
    set_cooldown(cx.world, dimension, pos, wait);
}

fn cooldown(world: &World, dimension: Id, pos: BlockPos) -> i32 {
    world.blocks.entity(dimension, pos).map_or(0, |hopper| hopper.number(name!("TransferCooldown")))
}

fn set_cooldown(world: &mut World, dimension: Id, pos: BlockPos, ticks: i32) {
    if cooldown(world, dimension, pos) != ticks
        && let Some(hopper) = world.blocks.entity_mut(dimension, pos)
    {
        hopper.fields.insert(name!("TransferCooldown"), ticks);
    }
}

/// Moves one item from the container at `from` to its neighbour.
fn transfer(cx: &mut Context<'_>, dimension: Id, from: BlockPos, way: Direction) -> bool {
    let (game, to) = (cx.game(), way.step(from));
    let kind = |pos| {
        cx.world.blocks.entity(dimension, pos).filter(|it| it.is_container()).map(|it| it.kind)
    };
    let (Some(giver), Some(taker)) = (kind(from), kind(to)) else { return false };
    let [mut source, mut target] = [from, to].map(|pos| {
        unpack_loot(cx, dimension, pos);
        container(cx.world, dimension, pos).unwrap_or_default()
    });
    let was_empty = target.iter().all(ItemStack::is_empty);
    let mut insert = |mut one: ItemStack| {
        for (_, slot) in
            target.iter_mut().enumerate().filter(|&(slot, _)| accepts(taker, slot, way))
        {
            if !one.is_empty() && admits(cx, dimension, to, slot, &one) {
                slot.absorb(game, &mut one);
            }
        }
        one.is_empty()
    };
    let offered = source
        .iter_mut()
        .enumerate()
        .filter(|(slot, stack)| !stack.is_empty() && offers(giver, *slot));
    let Some(moved) = offered.map(|(_, stack)| stack).find(|stack| insert(stack.with_count(1)))
    else {
        return false;
    };
    moved.split(1);
    set_container(cx.world, dimension, from, &source);
    set_container(cx.world, dimension, to, &target);
    if was_empty && taker == id!("hopper") {
        set_cooldown(cx.world, dimension, to, COOLDOWN);
    }
    true
}

pub(super) fn is_furnace(kind: Id) -> bool {
    matches!(kind.path(), "furnace" | "blast_furnace" | "smoker")
}

/// Whether an item that travels `way` may enter the slot.
fn accepts(kind: Id, slot: usize, way: Direction) -> bool {
    let is_from_above = way == Direction::Down;
    match kind.path() {
        "brewing_stand" => (slot == 3) == is_from_above,
        _ => !is_furnace(kind) || slot == usize::from(!is_from_above),
    }
}

fn offers(kind: Id, slot: usize) -> bool {
    match kind.path() {
        "brewing_stand" => slot < 3,
        _ => !is_furnace(kind) || slot == 2,
    }
}

/// Takes in the item entities in the bowl and in the block above it. True once one has gone in whole.
fn collect_items(cx: &mut Context<'_>, dimension: Id, pos: BlockPos) -> bool {
    let game = cx.game();
    let reach = Aabb {
        min: pos.corner() + Vec3::new(0.0, 11.0 / 16.0, 0.0),
        max: pos.corner() + Vec3::new(1.0, 2.0, 1.0),
    };
    for id in cx.world.entities.overlapping(dimension, &reach) {
        let found = cx.world.entities.get(id);
        let Some(mut stack) = found.item.clone().filter(|_| found.kind.id(game) == id!("item"))
        else {
            continue;
        };
        unpack_loot(cx, dimension, pos);
        let (count, mut slots) =
            (stack.count, container(cx.world, dimension, pos).unwrap_or_default());
        slots.iter_mut().for_each(|slot| slot.absorb(game, &mut stack));
        if stack.count == count {
            continue;
        }
        set_container(cx.world, dimension, pos, &slots);
        if stack.is_empty() {
            entity::remove(cx.world, id);
            return true;
        }
        cx.world.entities.edit(id).item = Some(stack);
    }
    false
}

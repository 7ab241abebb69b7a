//! The items in blocks.

use crate::game::Registry;
use crate::id::{Id, id, name};
use crate::logic::{Context, loot};
use crate::world::World;
use crate::world::block::BlockEntity;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::source::Source;

/// The slots of a container, or `None` if the block is not one. Call [`unpack_loot`] first.
pub fn container(world: &World, dimension: Id, pos: BlockPos) -> Option<Vec<ItemStack>> {
    let entity = world.blocks.entity(dimension, pos).filter(|entity| entity.is_container())?;
    Some(entity.items.clone())
}

pub fn set_container(world: &mut World, dimension: Id, pos: BlockPos, slots: &[ItemStack]) {
    let game = world.game;
    let Some(entity) = world.blocks.entity_mut(dimension, pos) else { return };
    for (slot, stack) in entity.items.iter_mut().zip(slots) {
        *slot = ItemStack::empty();
        if !stack.is_empty() {
            slot.absorb(game, &mut stack.clone());
        }
    }
    show_contents(world, dimension, pos);
}

fn is_bookshelf(world: &World, dimension: Id, pos: BlockPos) -> bool {
    world.blocks.entity(dimension, pos).is_some_and(|it| it.kind == id!("chiseled_bookshelf"))
}

/// A chiseled bookshelf holds nothing but books.
pub fn can_hold(cx: &Context<'_>, dimension: Id, pos: BlockPos, stack: &ItemStack) -> bool {
    !is_bookshelf(cx.world, dimension, pos)
        || cx.library.is_tagged(Registry::Item, id!("bookshelf_books"), stack.item.id(cx.game()))
}

/// Whether a hopper or loot may put `stack` where `held` is. A chiseled bookshelf takes a book only in an empty slot.
pub fn admits(
    cx: &Context<'_>,
    dimension: Id,
    pos: BlockPos,
    held: &ItemStack,
    stack: &ItemStack,
) -> bool {
    can_hold(cx, dimension, pos, stack)
        && (held.is_empty() || !is_bookshelf(cx.world, dimension, pos))
}

/// Jukeboxes and bookshelves show in their state what they hold.
fn show_contents(world: &mut World, dimension: Id, pos: BlockPos) {
    let Some(entity) = world.blocks.entity(dimension, pos) else { return };
    let property = |slot| match entity.kind.path() {
        "jukebox" => Some(name!("has_record")),
        "chiseled_bookshelf" => Some(format!("slot_{slot}_occupied").as_str().into()),
        _ => None,
    };
    let flags = entity
        .items
        .iter()
        .enumerate()
        .map_while(|(slot, stack)| Some((property(slot)?, !stack.is_empty())));
    let set = |state, (property, flag)| super::state::with_flag(world.game, state, property, flag);
    let state = flags.fold(world.blocks.get(dimension, pos), set);
    world.blocks.set(dimension, pos, state);
}

/// Rolls the container's `LootTable`, if it still has one, as the game does when anything first touches the items.
pub fn unpack_loot(cx: &mut Context<'_>, dimension: Id, pos: BlockPos) {
    let entity = cx.world.blocks.entity(dimension, pos).filter(|entity| entity.is_container());
    let Some((table, seed)) = entity.and_then(BlockEntity::loot_table) else { return };
    let Some(entity) = cx.world.blocks.entity_mut(dimension, pos) else { return };
    entity.forget_loot_table();
    let mut slots = entity.items.clone();
    loot::fill_container(
        &mut cx.from(&Source::at(dimension, pos.center())),
        table,
        seed,
        pos.center(),
        &mut slots,
    );
    set_container(cx.world, dimension, pos, &slots);
}

/// What falls out when the block is broken. A shulker box keeps its items.
pub(super) fn spilled(cx: &mut Context<'_>, dimension: Id, pos: BlockPos) -> Vec<ItemStack> {
    unpack_loot(cx, dimension, pos);
    let spills = |entity: &&BlockEntity| {
        ![id!("shulker_box"), id!("brushable_block")].contains(&entity.kind)
    };
    cx.world
        .blocks
        .entity(dimension, pos)
        .filter(spills)
        .map(|entity| entity.items.clone())
        .unwrap_or_default()
}

pub(super) fn clear(world: &mut World, dimension: Id, pos: BlockPos) {
    if let Some(entity) = world.blocks.entity_mut(dimension, pos) {
        entity.items.fill(ItemStack::empty());
    }
}

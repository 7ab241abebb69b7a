//! The slots of entities, as commands number them.

use super::inventory_changed;
use crate::game::{EntityCategory, Game};
use crate::id::{Name, name};
use crate::logic::Context;
use crate::nbt::{List, Nbt};
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::item::{ItemStack, Slot};
use crate::world::player::{EquipmentSlot, Inventory};

const ENDER_CHEST: usize = 200;
const MOB_INVENTORY: usize = 300;
const CURSOR: usize = 499;
/// A player's crafting grid, or the chest of a mount.
const EXTRA: usize = 500;

/// Where an entity keeps one slot.
enum Place {
    Equipment(EquipmentSlot),
    Player(usize),
    Contents,
    /// In the field `Items`, whose entries say which slot they are in.
    Chest(usize),
    /// In the field `Inventory`, which has no gaps.
    Pocket(usize),
}

fn locate(game: &Game, entity: &Entity, slot: Slot) -> Option<Place> {
    let index = usize::from(slot.0);
    if let Some(slot) = EquipmentSlot::of(slot) {
        return entity.living.as_ref().map(|_| Place::Equipment(slot));
    }
    if entity.player.is_some() {
        return Some(Place::Player(index));
    }
    let within = |first: usize, size: usize| index.checked_sub(first).filter(|&at| at < size);
    match (entity.type_name(game), entity.kind.category(game)) {
        ("hopper_minecart", _) => within(0, 5).map(Place::Chest),
        (name, EntityCategory::Boat | EntityCategory::Minecart) if name.contains("chest") => {
            within(0, 27).map(Place::Chest)
        }
        ("villager" | "wandering_trader" | "piglin", _) => {
            within(MOB_INVENTORY, 8).map(Place::Pocket)
        }
        ("pillager", _) => within(MOB_INVENTORY, 5).map(Place::Pocket),
        _ if entity.flag(name!("ChestedHorse")) => within(EXTRA, 15).map(Place::Chest),
        _ => (index == 0 && entity.item.is_some()).then_some(Place::Contents),
    }
}

/// `None` if the entity has no such slot.
pub fn slot(world: &World, id: EntityId, slot: Slot) -> Option<ItemStack> {
    let entity = world.entities.get(id);
    let stack = |saved: Option<Nbt>| {
        let stack = saved.and_then(|saved| ItemStack::from_nbt(world.game, &saved));
        Some(stack.unwrap_or_else(ItemStack::empty))
    };
    match locate(world.game, entity, slot)? {
        Place::Equipment(slot) => entity.equipment(slot).cloned(),
        Place::Player(index) => player_slot(&world.player(id).inventory, index).cloned(),
        Place::Contents => entity.item.clone(),
        Place::Chest(index) => stack(entries(entity, name!("Items")).find(|own| is_in(own, index))),
        Place::Pocket(index) => stack(entries(entity, name!("Inventory")).nth(index)),
    }
}

/// False if the entity has no such slot.
pub fn set_slot(cx: &mut Context<'_>, id: EntityId, slot: Slot, stack: ItemStack) -> bool {
    let game = cx.game();
    let Some(place) = locate(game, cx.world.entities.get(id), slot) else { return false };
    let stack = if stack.is_empty() { ItemStack::empty() } else { stack };
    match place {
        Place::Equipment(slot) => *cx.world.equipment_mut(id, slot) = stack,
        Place::Player(index) => {
            let inventory = &mut cx.world.player_mut(id).inventory;
            let Some(target) = player_slot_mut(inventory, index) else { return false };
            *target = stack;
        }
        Place::Contents => cx.world.entities.edit(id).item = Some(stack),
        Place::Chest(index) => put_in_chest(game, cx.world.entities.edit(id), index, &stack),
        Place::Pocket(index) => put_in_pocket(game, cx.world.entities.edit(id), index, &stack),
    }
    inventory_changed(cx, id);
    true
}

fn player_slot(inventory: &Inventory, index: usize) -> Option<&ItemStack> {
    match index {
        EXTRA.. => inventory.crafting.get(index - EXTRA),
        CURSOR => Some(&inventory.cursor),
        ENDER_CHEST.. => inventory.ender_chest.get(index - ENDER_CHEST),
        _ => inventory.main.get(index),
    }
}

fn player_slot_mut(inventory: &mut Inventory, index: usize) -> Option<&mut ItemStack> {
    match index {
        EXTRA.. => inventory.crafting.get_mut(index - EXTRA),
        CURSOR => Some(&mut inventory.cursor),
        ENDER_CHEST.. => inventory.ender_chest.edit().get_mut(index - ENDER_CHEST),
        _ => inventory.main.edit().get_mut(index),
    }
}

fn entries(entity: &Entity, field: Name) -> impl Iterator<Item = Nbt> {
    entity.fields.get(field).into_iter().flat_map(Nbt::elements)
}

fn slot_number(entry: &Nbt) -> Option<i32> {
    entry.as_compound()?.get(name!("Slot"))?.as_i32()
}

fn is_in(entry: &Nbt, index: usize) -> bool {
    slot_number(entry) == Some(index as i32)
}

fn put_in_chest(game: &'static Game, entity: &mut Entity, index: usize, stack: &ItemStack) {
    let mut items: Vec<Nbt> =
        entries(entity, name!("Items")).filter(|own| !is_in(own, index)).collect();
    if !stack.is_empty() {
        items.push(stack.to_nbt(game).with(name!("Slot"), index as i8).into());
        items.sort_by_key(slot_number);
    }
    entity.fields.insert(name!("Items"), List::from(items));
}

fn put_in_pocket(game: &'static Game, entity: &mut Entity, index: usize, stack: &ItemStack) {
    let mut items: Vec<Nbt> = entries(entity, name!("Inventory")).collect();
    let replaced = index.min(items.len())..(index + 1).min(items.len());
    items.splice(replaced, (!stack.is_empty()).then(|| stack.to_nbt(game).into()));
    entity.fields.insert(name!("Inventory"), List::from(items));
}

//! The slots of entities, as commands number them.

use super::inventory_changed;
use super::use_item::natural_slot;
use crate::game::{Capability, EntityCategory, Game};
use crate::id::{Name, id, name};
use crate::logic::Context;
use crate::nbt::{List, Nbt};
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::item::{ItemStack, Slot, SlotKind};
use crate::world::player::{EquipmentSlot, Inventory};

/// Where an entity keeps one slot.
enum Place {
    Equipment(EquipmentSlot),
    Player(SlotKind),
    Contents,
    /// A field of its own, where a horse kept its saddle and its armour before they were equipment.
    Field(Name),
    /// In the field `Items`, whose entries say which slot they are in.
    Chest(usize),
    /// The chest itself, which a donkey, a mule or a llama carries.
    CarriedChest,
    /// In the field `Inventory`, which has no gaps.
    Pocket(usize),
}

fn locate(game: &Game, entity: &Entity, slot: Slot) -> Option<Place> {
    let is_vehicle =
        matches!(entity.kind.category(game), EntityCategory::Boat | EntityCategory::Minecart);
    match (slot.kind(), entity.type_name(game)) {
        _ if slot == Slot::SADDLE && !game.has(Capability::SaddleSlot) => {
            entity.fields.contains(name!("Temper")).then(|| Place::Field(name!("SaddleItem")))
        }
        (_, name) if slot == Slot::BODY && !game.has(Capability::BodySlot) => {
            (name == "horse").then(|| Place::Field(name!("ArmorItem")))
        }
        (SlotKind::Equipment(index), _) => {
            entity.living.as_ref().map(|_| Place::Equipment(EquipmentSlot::ALL[index]))
        }
        (kind, "player") => Some(Place::Player(kind)),
        (SlotKind::Container(0), _) if entity.item.is_some() => Some(Place::Contents),
        (SlotKind::Container(index @ ..5), "hopper_minecart") => Some(Place::Chest(index)),
        (SlotKind::Container(index @ ..27), name) if is_vehicle && name.contains("chest") => {
            Some(Place::Chest(index))
        }
        (SlotKind::CursorOrChest, _) if entity.fields.contains(name!("ChestedHorse")) => {
            Some(Place::CarriedChest)
        }
        (SlotKind::CraftingOrHorse(index), _) if entity.flag(name!("ChestedHorse")) => {
            Some(Place::Chest(index))
        }
        (SlotKind::MobInventory(index), "villager" | "wandering_trader" | "piglin")
        | (SlotKind::MobInventory(index @ ..5), "pillager") => Some(Place::Pocket(index)),
        _ => None,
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
        Place::Player(kind) => player_slot(&world.player(id).inventory, kind).cloned(),
        Place::Contents => entity.item.clone(),
        Place::Field(key) => stack(entity.fields.get(key).cloned()),
        Place::Chest(index) => stack(entries(entity, name!("Items")).find(|own| is_in(own, index))),
        Place::CarriedChest if entity.flag(name!("ChestedHorse")) => {
            world.game.item(id!("chest")).map(|chest| ItemStack::new(chest, 1))
        }
        Place::CarriedChest => stack(None),
        Place::Pocket(index) => stack(entries(entity, name!("Inventory")).nth(index)),
    }
}

/// As [`set_slot`], for a command: but for the head and the hands, a body takes only what is made to be worn there.
pub fn offer_to_slot(cx: &mut Context<'_>, id: EntityId, slot: Slot, stack: ItemStack) -> bool {
    let game = cx.game();
    let fits = match slot {
        _ if stack.is_empty() => true,
        Slot::SADDLE if !game.has(Capability::SaddleSlot) => stack.item.id(game) == id!("saddle"),
        Slot::FEET | Slot::LEGS | Slot::CHEST | Slot::BODY | Slot::SADDLE => {
            natural_slot(game, &stack).is_some_and(|natural| natural.slot() == slot)
        }
        _ => true,
    };
    fits && set_slot(cx, id, slot, stack)
}

/// False if the entity has no such slot, or the slot cannot hold the stack.
pub fn set_slot(cx: &mut Context<'_>, id: EntityId, slot: Slot, stack: ItemStack) -> bool {
    let game = cx.game();
    let Some(place) = locate(game, cx.world.entities.get(id), slot) else { return false };
    let stack = if stack.is_empty() { ItemStack::empty() } else { stack };
    match place {
        Place::Equipment(slot) => *cx.world.equipment_mut(id, slot) = stack,
        Place::Player(kind) => {
            let inventory = &mut cx.world.player_mut(id).inventory;
            let Some(target) = player_slot_mut(inventory, kind) else { return false };
            *target = stack;
        }
        Place::Contents => hold(game, cx.world.entities.edit(id), stack),
        Place::Field(key) if stack.is_empty() => _ = cx.world.entities.edit(id).fields.remove(key),
        Place::Field(key) => _ = cx.world.entities.edit(id).fields.insert(key, stack.to_nbt(game)),
        Place::Chest(index) => put_in_chest(game, cx.world.entities.edit(id), index, &stack),
        Place::CarriedChest if stack.is_empty() => {
            let entity = cx.world.entities.edit(id);
            entity.set_int(name!("ChestedHorse"), 0);
            entity.fields.remove(name!("Items"));
        }
        Place::CarriedChest if stack.item.id(game) == id!("chest") => {
            cx.world.entities.edit(id).set_int(name!("ChestedHorse"), 1);
        }
        Place::CarriedChest => return false,
        Place::Pocket(index) => put_in_pocket(game, cx.world.entities.edit(id), index, &stack),
    }
    inventory_changed(cx, id);
    true
}

/// Sets the one stack of an item, a display or the like. A frame keeps a single item of it.
pub fn hold(game: &Game, entity: &mut Entity, mut stack: ItemStack) {
    if entity.kind.category(game) == EntityCategory::Hanging {
        stack.count = stack.count.min(1);
    }
    entity.item = Some(stack);
}

fn player_slot(inventory: &Inventory, kind: SlotKind) -> Option<&ItemStack> {
    match kind {
        SlotKind::CraftingOrHorse(index) => inventory.crafting.get(index),
        SlotKind::CursorOrChest => Some(&inventory.cursor),
        SlotKind::EnderChest(index) => inventory.ender_chest.get(index),
        SlotKind::Container(index) => inventory.main.get(index),
        SlotKind::Equipment(_) | SlotKind::MobInventory(_) => None,
    }
}

fn player_slot_mut(inventory: &mut Inventory, kind: SlotKind) -> Option<&mut ItemStack> {
    match kind {
        SlotKind::CraftingOrHorse(index) => inventory.crafting.get_mut(index),
        SlotKind::CursorOrChest => Some(&mut inventory.cursor),
        SlotKind::EnderChest(index) => inventory.ender_chest.edit().get_mut(index),
        SlotKind::Container(index) => inventory.main.edit().get_mut(index),
        SlotKind::Equipment(_) | SlotKind::MobInventory(_) => None,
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

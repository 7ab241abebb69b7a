//! Equipment and its drop chances as NBT.

use std::ops::Range;

use super::{Loader, Writer};
use crate::game::{Capability, Game};
use crate::id::{Name, name};
use crate::nbt::{Compound, Nbt};
use crate::world::entity::Entity;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Living};

const BODY: usize = EquipmentSlot::Body as usize;

/// Before 1.21.5: the keys of each list of items and of its drop chances, with the slots in it.
fn old_lists() -> [(Name, Name, Range<usize>); 2] {
    [
        (name!("HandItems"), name!("HandDropChances"), 0..2),
        (name!("ArmorItems"), name!("ArmorDropChances"), 2..6),
    ]
}

/// A compound with a key for each slot that has a value. `None` if none has.
fn by_slot(value: impl Fn(usize) -> Option<Nbt>) -> Option<Compound> {
    let entry = |slot: EquipmentSlot| Some((slot.key(), value(slot as usize)?));
    let entries: Compound = EquipmentSlot::ALL.into_iter().filter_map(entry).collect();
    (!entries.is_empty()).then_some(entries)
}

pub(super) fn save(game: &'static Game, entity: &Entity, living: &Living, writer: &mut Writer<'_>) {
    let saved = |index: usize| {
        Some(&living.equipment[index])
            .filter(|stack| !stack.is_empty())
            .map(|stack| stack.to_nbt(game))
    };
    let chances = &living.drop_chances;
    if game.has(Capability::EquipmentNbt) {
        writer.put_some(name!("equipment"), || by_slot(|index| saved(index).map(Nbt::from)));
        writer.put_some(name!("drop_chances"), || {
            by_slot(|index| {
                (chances[index] != Living::DEFAULT_DROP_CHANCE).then(|| chances[index].into())
            })
        });
    } else if entity.player.is_none() {
        for (items_key, chances_key, slots) in old_lists() {
            let items = slots.clone().map(|index| saved(index).unwrap_or_default());
            writer.put(items_key, || items.collect::<Nbt>());
            if entity.kind.is_mob(game) {
                writer.put(chances_key, || chances[slots].iter().copied().collect::<Nbt>());
            }
        }
        writer.put_some(name!("body_armor_item"), || saved(BODY));
        writer.put_some(name!("body_armor_drop_chance"), || saved(BODY).map(|_| chances[BODY]));
    }
}

pub(super) fn load(game: &'static Game, living: &mut Living, loader: Loader<'_>) {
    let stack = |saved: Option<&Nbt>| {
        saved.and_then(|saved| ItemStack::from_nbt(game, saved)).unwrap_or_else(ItemStack::empty)
    };
    let chance =
        |saved: Option<&Nbt>| saved.and_then(Nbt::as_f32).unwrap_or(Living::DEFAULT_DROP_CHANCE);
    if game.has(Capability::EquipmentNbt) {
        loader.read(name!("equipment"), |field| living.equipment = slot_values(field).map(stack));
        loader.read(name!("drop_chances"), |field| {
            living.drop_chances = slot_values(field).map(chance)
        });
        return;
    }
    for (items_key, chances_key, slots) in old_lists() {
        loader.read(items_key, |field| fill(&mut living.equipment[slots.clone()], field, stack));
        loader.read(chances_key, |field| fill(&mut living.drop_chances[slots], field, chance));
    }
    if game.has(Capability::BodySlot) {
        loader.read(name!("body_armor_item"), |field| living.equipment[BODY] = stack(field));
        loader.read(name!("body_armor_drop_chance"), |field| {
            living.drop_chances[BODY] = chance(field)
        });
    }
}

fn slot_values(field: Option<&Nbt>) -> [Option<&Nbt>; 8] {
    EquipmentSlot::ALL.map(|slot| field?.as_compound()?.get(slot.key()))
}

fn fill<T>(targets: &mut [T], field: Option<&Nbt>, read: impl Fn(Option<&Nbt>) -> T) {
    let Some(list) = field.and_then(Nbt::as_list) else { return };
    for (index, target) in targets.iter_mut().enumerate() {
        *target = read(list.get(index));
    }
}

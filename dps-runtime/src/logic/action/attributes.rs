//! The modifiers that equipment gives.

use super::saved::read_modifier;
use crate::game::{Attribute, Game};
use crate::id::{Id, id, name};
use crate::logic::{Context, Library, enchantment};
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Modifier};

/// By the id without a prefix, in any release. `None` if the entity lacks it.
pub fn attribute(world: &World, entity: EntityId, attribute: Id) -> Option<f64> {
    world.entities.get(entity).living.as_ref()?.attributes.get(world.game, attribute)
}

/// Brings attributes up to date with what is held and worn.
pub(super) fn apply_equipment(cx: &mut Context<'_>, id: EntityId) {
    let entity = cx.world.entities.get(id);
    let applied = &cx.world.living(id).applied_equipment;
    let differs = |slot: &EquipmentSlot| entity.equipment(*slot) != Some(&applied[*slot as usize]);
    if !EquipmentSlot::ALL.iter().any(differs) {
        return;
    }
    let changed: Vec<EquipmentSlot> = EquipmentSlot::ALL.into_iter().filter(differs).collect();
    let game = cx.game();
    // All the old ones go first, since an item that moved between slots keeps its ids.
    for &slot in &changed {
        let living = cx.world.living_mut(id);
        let old = &living.applied_equipment[slot as usize];
        for (attribute, modifier) in modifiers(cx.library, old, slot) {
            living.attributes.remove_modifier(game, attribute, modifier.id);
        }
    }
    for slot in changed {
        let stack = cx.world.equipment(id, slot).clone();
        let living = cx.world.living_mut(id);
        for (attribute, modifier) in modifiers(cx.library, &stack, slot) {
            living.attributes.put_modifier(game, attribute, modifier.unsaved());
        }
        living.applied_equipment[slot as usize] = stack;
    }
    enchantment::location_changed(cx, id);
}

fn modifiers(
    library: &Library,
    stack: &ItemStack,
    slot: EquipmentSlot,
) -> Vec<(Attribute, Modifier)> {
    if stack.is_empty() {
        return Vec::new();
    }
    let enchanted = enchantment::attribute_modifiers(library, stack, slot);
    let entries = modifier_entries(library.game, stack).into_iter().flat_map(Nbt::elements);
    entries.filter_map(|entry| item_modifier(library.game, &entry, slot)).chain(enchanted).collect()
}

fn modifier_entries<'a>(game: &'static Game, stack: &'a ItemStack) -> Option<&'a Nbt> {
    match stack.component(game, id!("attribute_modifiers"))? {
        Nbt::Compound(wrapper) => wrapper.get(name!("modifiers")),
        list => Some(list),
    }
}

fn item_modifier(game: &Game, entry: &Nbt, slot: EquipmentSlot) -> Option<(Attribute, Modifier)> {
    let entry = entry.as_compound()?;
    let either = |new, old| entry.get(new).or_else(|| entry.get(old));
    let group = either(name!("slot"), name!("Slot")).and_then(Nbt::as_str).unwrap_or("any");
    let attribute = game.attribute(either(name!("type"), name!("AttributeName"))?.as_id()?)?;
    Some((attribute, read_modifier(entry)?)).filter(|_| slot.is_in_group(group))
}

//! Items coming into, moving within and leaving a player's inventory.

use super::statistics::{award, award_item, custom};
use super::{set_slot, slot, trigger};
use crate::failure::{Failure, Outcome};
use crate::id::{id, name};
use crate::logic::advancement::Facts;
use crate::logic::{Context, coords, enchantment, entity};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::item::{ItemStack, Slot};
use crate::world::player::EquipmentSlot::{self, Chest, Feet, Head, Legs, MainHand, OffHand};

/// The equipment that counts as part of the inventory.
const WORN: [EquipmentSlot; 5] = [OffHand, Feet, Legs, Chest, Head];
/// How many ticks pass before a thrown item can be picked up.
const THROWN_DELAY: i32 = 40;

/// Puts what fits into the inventory and drops the rest, for that player alone to pick up.
pub fn give(cx: &mut Context<'_>, player: EntityId, mut stack: ItemStack) {
    insert(cx, player, &mut stack);
    while !stack.is_empty() {
        let part = stack.split(stack.max_stack_size(cx.game()));
        let item = throw(cx, player, part);
        let owner = cx.world.entities.get(player).uuid.to_nbt();
        let item = cx.world.entities.edit(item);
        item.set_int(name!("PickupDelay"), 0);
        item.fields.insert(name!("Owner"), owner);
    }
    inventory_changed(cx, player);
}

/// Moves what fits from `stack` into the inventory. In creative mode the rest vanishes.
pub fn insert(cx: &mut Context<'_>, player: EntityId, stack: &mut ItemStack) {
    let game = cx.game();
    for hand in EquipmentSlot::HANDS {
        if cx.world.equipment(player, hand).stacks_with(stack) {
            cx.world.equipment_mut(player, hand).absorb(game, stack);
        }
    }
    let slots = cx.world.player_mut(player).inventory.main.edit();
    for slot in slots.iter_mut().filter(|slot| !slot.is_empty()) {
        slot.absorb(game, stack);
    }
    for slot in slots.iter_mut().filter(|slot| slot.is_empty()) {
        if !stack.is_empty() {
            slot.absorb(game, stack);
        }
    }
    if cx.world.is_creative(player) {
        *stack = ItemStack::empty();
    }
}

/// Fires `inventory_changed` for each slot that differs from when it last fired.
pub fn inventory_changed(cx: &mut Context<'_>, id: EntityId) {
    let entity = cx.world.entities.get(id);
    let (Some(living), Some(player)) = (&entity.living, &entity.player) else { return };
    let inventory = &player.inventory;
    let worn = WORN.map(|slot| &living.equipment[slot as usize]);
    if inventory.main.is_same(&inventory.announced)
        && worn.into_iter().eq(&inventory.announced_worn)
    {
        return;
    }
    let now = inventory.main.iter().chain(worn);
    let before = inventory.announced.iter().chain(&inventory.announced_worn);
    let changed: Vec<ItemStack> =
        now.zip(before).filter(|(now, before)| now != before).map(|(now, _)| now.clone()).collect();
    let worn = worn.map(ItemStack::clone);
    let inventory = &mut cx.world.player_mut(id).inventory;
    (inventory.announced, inventory.announced_worn) = (inventory.main.clone(), worn);
    for stack in changed {
        trigger(cx, id, id!("inventory_changed"), Facts { item: Some(stack), ..Facts::default() });
    }
}

/// Empties the inventory, and gives all but what is cursed to vanish.
pub(super) fn take_all(world: &mut World, player: EntityId) -> Vec<ItemStack> {
    let inventory = &mut world.player_mut(player).inventory;
    let mut stacks: Vec<ItemStack> = inventory.main.edit().iter_mut().map(std::mem::take).collect();
    stacks.extend(WORN.map(|slot| std::mem::take(world.equipment_mut(player, slot))));
    stacks.retain(|stack| enchantment::level(world.game, stack, id!("vanishing_curse")) == 0);
    stacks
}

pub fn give_experience(cx: &mut Context<'_>, player: EntityId, points: i32) {
    cx.world.player_mut(player).experience.add_points(points);
}

/// `index` counts from 0.
pub fn select_slot(cx: &mut Context<'_>, player: EntityId, index: usize) -> Outcome<()> {
    let inventory = &mut cx.world.player_mut(player).inventory;
    if index >= crate::world::player::Inventory::HOTBAR {
        return Err(Failure::Error("the hotbar has only nine slots"));
    }
    if std::mem::replace(&mut inventory.selected, index) == index {
        return Err(Failure::Error("that slot is selected already"));
    }
    Ok(())
}

pub fn swap_hands(cx: &mut Context<'_>, player: EntityId) {
    swap(cx.world, player, MainHand, OffHand);
    cx.world.player_mut(player).item_in_use = None;
}

pub(super) fn swap(
    world: &mut World,
    entity: EntityId,
    first: EquipmentSlot,
    second: EquipmentSlot,
) {
    let stack = std::mem::take(world.equipment_mut(entity, first));
    let other = std::mem::replace(world.equipment_mut(entity, second), stack);
    *world.equipment_mut(entity, first) = other;
}

/// Throws one item or the whole stack, and gives the number thrown.
pub fn drop_from(cx: &mut Context<'_>, player: EntityId, from: Slot, all: bool) -> i32 {
    let Some(mut stack) = slot(cx.world, player, from).filter(|stack| !stack.is_empty()) else {
        return 0;
    };
    let dropped = stack.split(if all { stack.count } else { 1 });
    let count = dropped.count;
    set_slot(cx, player, from, stack);
    award_item(cx, player, "dropped", dropped.item, count);
    award(cx, player, custom!("drop"), 1);
    let item = throw(cx, player, dropped);
    let thrower = cx.world.entities.get(player).uuid.to_nbt();
    cx.world.entities.edit(item).fields.insert(name!("Thrower"), thrower);
    count
}

fn throw(cx: &mut Context<'_>, player: EntityId, stack: ItemStack) -> EntityId {
    let game = cx.game();
    let thrower = cx.world.entities.get(player);
    let position = thrower.position() + Vec3::new(0.0, thrower.eye_height(game) - 0.3, 0.0);
    let ahead = coords::local_offset(game, thrower.rotation, Vec3::new(0.0, 0.0, 0.3));
    let id = entity::drop_item(cx, thrower.dimension(), position, stack);
    let item = cx.world.entities.edit(id);
    item.motion = ahead + Vec3::new(0.0, 0.1, 0.0);
    item.set_int(name!("PickupDelay"), THROWN_DELAY);
    id
}

/// Takes one from a hand, except in creative mode.
pub(super) fn use_up(world: &mut World, player: EntityId, hand: EquipmentSlot) {
    if !world.is_creative(player) {
        world.equipment_mut(player, hand).split(1);
    }
}

/// Uses up one of what a hand holds and gives `result` for it, in that hand if it is then free.
pub(super) fn exchange(
    cx: &mut Context<'_>,
    player: EntityId,
    hand: EquipmentSlot,
    result: ItemStack,
) {
    use_up(cx.world, player, hand);
    if cx.world.equipment(player, hand).is_empty() {
        *cx.world.equipment_mut(player, hand) = result;
    } else if !cx.world.is_creative(player) {
        give(cx, player, result);
    }
}

/// Takes durability from a piece of equipment, which may break.
pub(super) fn wear_out(cx: &mut Context<'_>, owner: EntityId, slot: EquipmentSlot, uses: i32) {
    let game = cx.game();
    let stack = cx.world.equipment(owner, slot).clone();
    let Some(limit) = stack.max_damage(game) else { return };
    if cx.world.is_creative(owner) || stack.component(game, id!("unbreakable")).is_some() {
        return;
    }
    let unbreaking = enchantment::level(game, &stack, id!("unbreaking")) as f32;
    let share = if slot.is_in_group("armor") { 0.4 } else { 1.0 };
    let spared = share * unbreaking / (unbreaking + 1.0);
    let random = cx.world.random.source(None);
    let lost = (0..uses.min(limit)).filter(|_| spared == 0.0 || random.float() >= spared).count();
    if lost == 0 {
        return;
    }
    let damage = stack.damage(game).saturating_add(lost as i32);
    let facts = Facts { item: Some(stack.clone()), amount: limit - damage, ..Facts::default() };
    trigger(cx, owner, id!("item_durability_changed"), facts);
    if damage < limit {
        cx.world.equipment_mut(owner, slot).set_component(game, id!("damage"), damage.into());
    } else {
        cx.world.equipment_mut(owner, slot).split(1);
        award_item(cx, owner, "broken", stack.item, 1);
    }
}

//! What stands between damage and health: shields, armour, effects, enchantments and totems.

use super::inventory::wear_out;
use super::statistics::{award_damage, award_item, custom};
use super::{Damage, attribute, consume, effects, trigger};
use crate::id::{Id, id, name};
use crate::logic::advancement::Facts;
use crate::logic::item::behaviour;
use crate::logic::{Context, coords, enchantment};
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
use crate::world::player::EquipmentSlot;

/// How many ticks it takes to raise a shield.
const SHIELD_DELAY: i32 = 5;

pub(super) fn is_shield(cx: &Context<'_>, stack: &ItemStack) -> bool {
    stack.item.id(cx.game()) == id!("shield")
        || stack.component(cx.game(), id!("blocks_attacks")).is_some()
}

pub(super) fn blocks_with_shield(cx: &mut Context<'_>, target: EntityId, damage: &Damage) -> bool {
    let entity = cx.world.entities.get(target);
    let Some(used) = entity.player.as_ref().and_then(|player| player.item_in_use) else {
        return false;
    };
    let (sin, cos) = coords::sin_cos(cx.game(), entity.rotation.yaw);
    let is_in_front = damage.origin(cx.world).is_some_and(|origin| {
        let towards = origin - entity.position();
        towards.z * f64::from(cos) - towards.x * f64::from(sin) > 0.0
    });
    let blocks = is_in_front
        && used.ticks_used >= SHIELD_DELAY
        && is_shield(cx, cx.world.equipment(target, used.hand))
        && !damage.is(cx.library, id!("bypasses_shield"));
    if blocks {
        award_item(cx, target, "used", used.item, 1);
        award_damage(cx, target, custom!("damage_blocked_by_shield"), damage.amount);
    }
    if blocks && damage.amount >= 3.0 {
        wear_out(cx, target, used.hand, (damage.amount + 1.0) as i32);
    }
    blocks
}

/// The amount that counts against the ticks of invulnerability.
pub(super) fn on_impact(cx: &mut Context<'_>, target: EntityId, damage: &Damage) -> f32 {
    let mut amount = damage.amount.max(0.0);
    if damage.is(cx.library, id!("is_freezing"))
        && effects::is_of_type(cx, target, id!("freeze_hurts_extra_types"))
    {
        amount *= 5.0;
    }
    if damage.is(cx.library, id!("damages_helmet"))
        && !cx.world.equipment(target, EquipmentSlot::Head).is_empty()
    {
        wear_armor(cx, target, &[EquipmentSlot::Head], amount);
        amount *= 0.75;
    }
    amount.min(f32::MAX)
}

pub(super) fn after_armor(
    cx: &mut Context<'_>,
    target: EntityId,
    damage: &Damage,
    amount: f32,
) -> f32 {
    if damage.is(cx.library, id!("bypasses_armor")) {
        return amount;
    }
    wear_armor(cx, target, &EquipmentSlot::ARMOR, amount);
    let armor = cx.world.living(target).armor(cx.game()) as f32;
    let toughness = attribute(cx.world, target, id!("armor_toughness")).unwrap_or(0.0) as f32;
    let points = (armor - amount / (2.0 + toughness / 4.0)).max(armor * 0.2).min(20.0);
    let weapon = damage
        .direct
        .and_then(|direct| cx.world.entities.get(direct).equipment(EquipmentSlot::MainHand));
    let breach = weapon.map_or(0, |weapon| enchantment::level(cx.game(), weapon, id!("breach")));
    amount * (1.0 - (points / 25.0 - 0.15 * breach as f32).max(0.0))
}

/// Only players wear out their armour.
fn wear_armor(cx: &mut Context<'_>, target: EntityId, slots: &[EquipmentSlot], amount: f32) {
    if amount <= 0.0 || !cx.world.is_player(target) {
        return;
    }
    for &slot in slots {
        if cx.world.equipment(target, slot).item.id(cx.game()) != id!("elytra") {
            wear_out(cx, target, slot, (amount / 4.0).max(1.0) as i32);
        }
    }
}

pub(super) fn after_magic(
    cx: &mut Context<'_>,
    target: EntityId,
    damage: &Damage,
    amount: f32,
) -> f32 {
    if damage.is(cx.library, id!("bypasses_effects")) {
        return amount;
    }
    let mut left = amount;
    if let Some(resistance) = cx.world.living(target).effect(id!("resistance"))
        && !damage.is(cx.library, id!("bypasses_resistance"))
    {
        let share = 25.0 - (f32::from(resistance.amplifier) + 1.0) * 5.0;
        left = (amount * share / 25.0).max(0.0);
        if cx.world.is_player(target) {
            award_damage(cx, target, custom!("damage_resisted"), amount - left);
        } else if let Some(cause) = damage.cause {
            award_damage(cx, cause, custom!("damage_dealt_resisted"), amount - left);
        }
    }
    if damage.is(cx.library, id!("bypasses_enchantments"))
        || damage.is(cx.library, id!("bypasses_invulnerability"))
    {
        return left;
    }
    left * (1.0 - protection(cx, target, damage).min(20) as f32 / 25.0)
}

fn protection(cx: &Context<'_>, target: EntityId, damage: &Damage) -> i32 {
    let kinds: [(Id, Option<Id>, i32); 5] = [
        (id!("protection"), None, 1),
        (id!("fire_protection"), Some(id!("is_fire")), 2),
        (id!("blast_protection"), Some(id!("is_explosion")), 2),
        (id!("projectile_protection"), Some(id!("is_projectile")), 2),
        (id!("feather_falling"), Some(id!("is_fall")), 3),
    ];
    let worn =
        cx.world.entities.get(target).equipped().filter(|(slot, _)| slot.is_in_group("armor"));
    let points = |stack| -> i32 {
        let applying =
            kinds.iter().filter(|(_, tag, _)| tag.is_none_or(|tag| damage.is(cx.library, tag)));
        applying.map(|&(id, _, each)| each * enchantment::level(cx.game(), stack, id)).sum()
    };
    worn.map(|(_, stack)| points(stack)).sum()
}

pub(super) fn is_saved_by_totem(cx: &mut Context<'_>, target: EntityId, damage: &Damage) -> bool {
    let game = cx.game();
    let is_totem = |stack| behaviour::component(game, stack, id!("death_protection")).is_some();
    let mut hands = EquipmentSlot::HANDS.into_iter();
    let hand = hands.find(|&hand| is_totem(cx.world.equipment(target, hand)));
    let Some(hand) = hand.filter(|_| !damage.is(cx.library, id!("bypasses_invulnerability")))
    else {
        return false;
    };
    let totem = cx.world.equipment(target, hand).clone();
    cx.world.equipment_mut(target, hand).split(1);
    cx.world.living_mut(target).set_health(game, 1.0);
    award_item(cx, target, "used", totem.item, 1);
    trigger(cx, target, id!("used_totem"), Facts { item: Some(totem.clone()), ..Facts::default() });
    let effects = behaviour::field(game, &totem, id!("death_protection"), name!("death_effects"));
    consume::apply_all(cx, target, effects);
    true
}

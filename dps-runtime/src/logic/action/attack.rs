//! A player's melee hit.

use super::damage::knock_back;
use super::inventory::wear_out;
use super::statistics::{award_damage, award_item, custom};
use super::{Damage, attribute, effects, hazards, hunger, hurt, objects};
use crate::game::{Capability, Registry};
use crate::id::{Id, id, name};
use crate::logic::{Context, coords, enchantment};
use crate::nbt::Nbt;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::item::ItemStack;
use crate::world::player::EquipmentSlot::MainHand;
use crate::world::player::GameMode;

/// How a swing turned out, before it lands.
struct Swing {
    damage: Damage,
    /// Without enchantments.
    base: f32,
    is_sprint_hit: bool,
    sweeps: bool,
}

/// One hit with the main hand, as strong as the time since the last allows.
pub fn attack(cx: &mut Context<'_>, player: EntityId, target: EntityId) {
    if cx.world.player(player).game_mode == GameMode::Spectator {
        return;
    }
    match cx.world.entities.get(target).type_name(cx.game()) {
        "interaction" => return objects::punch_interaction(cx, player, target),
        "item" | "experience_orb" => return,
        _ => {}
    }
    let swing = swing(cx, player, target);
    let state = cx.world.player_mut(player);
    state.attack_charging_since = state.ticks_lived;
    let health =
        |cx: &Context<'_>| cx.world.entities.get(target).living.as_ref().map(|own| own.health);
    let before = health(cx);
    if swing.damage.amount <= 0.0 || !hurt(cx, target, &swing.damage) {
        return;
    }
    hunger::exhaust(cx.world, player, 0.1);
    enchantment::post_attack(cx, target, &swing.damage);
    if let Some((before, after)) = before.zip(health(cx)) {
        award_damage(cx, player, custom!("damage_dealt"), before - after);
        follow_through(cx, player, target, &swing);
    }
}

fn weapon_level(cx: &Context<'_>, player: EntityId, enchantment: Id) -> i32 {
    enchantment::level(cx.game(), cx.world.equipment(player, MainHand), enchantment)
}

fn swing(cx: &mut Context<'_>, player: EntityId, target: EntityId) -> Swing {
    let state = cx.world.player(player);
    let speed = attribute(cx.world, player, id!("attack_speed")).unwrap_or(4.0);
    let waited = (state.ticks_lived - state.attack_charging_since) as f32;
    let charge = ((waited + 0.5) / (20.0 / speed) as f32).min(1.0);
    let full = attribute(cx.world, player, id!("attack_damage")).unwrap_or(1.0) as f32;
    let plain = Damage::new(id!("player_attack"), full).by(player);
    let bonus =
        enchantment::modify_damage(cx, target, &plain) - full + vanilla_bonus(cx, player, target);

    let entity = cx.world.entities.get(player);
    let (is_charged, is_sprinting) = (charge > 0.9, cx.world.living(player).is_sprinting);
    let is_falling = entity.fall_distance > 0.0 && !entity.on_ground;
    let is_critical = is_charged && is_falling && !is_sprinting && cx.world.is_living(target);
    let base = full * (0.2 + charge * charge * 0.8) * if is_critical { 1.5 } else { 1.0 };
    let has_sword = is_in(cx, cx.world.equipment(player, MainHand), id!("swords"));
    Swing {
        damage: Damage { amount: base + bonus * charge, ..plain },
        base,
        is_sprint_hit: is_charged && is_sprinting,
        sweeps: is_charged && !is_sprinting && entity.on_ground && has_sword,
    }
}

pub(super) fn is_in(cx: &Context<'_>, stack: &ItemStack, tag: Id) -> bool {
    cx.library.is_tagged(Registry::Item, tag, stack.item.id(cx.game()))
}

fn vanilla_bonus(cx: &Context<'_>, player: EntityId, target: EntityId) -> f32 {
    let banes = [
        (id!("smite"), id!("sensitive_to_smite")),
        (id!("bane_of_arthropods"), id!("sensitive_to_bane_of_arthropods")),
        (id!("impaling"), id!("sensitive_to_impaling")),
    ];
    let applying =
        banes.into_iter().filter(|&(_, victims)| effects::is_of_type(cx, target, victims));
    let levels: i32 = applying.map(|(bane, _)| weapon_level(cx, player, bane)).sum();
    let sharpness = weapon_level(cx, player, id!("sharpness")) as f32;
    2.5 * levels as f32 + if sharpness > 0.0 { 0.5 * sharpness + 0.5 } else { 0.0 }
}

/// What else a hit on a living entity does.
fn follow_through(cx: &mut Context<'_>, player: EntityId, target: EntityId, swing: &Swing) {
    let (sin, cos) = coords::sin_cos(cx.game(), cx.world.entities.get(player).rotation.yaw);
    let ahead = Vec3::new((-sin).into(), 0.0, cos.into());
    let knockback = attribute(cx.world, player, id!("attack_knockback")).unwrap_or(0.0)
        + f64::from(weapon_level(cx, player, id!("knockback")) + i32::from(swing.is_sprint_hit));
    knock_back(cx.world, target, knockback / 2.0, ahead);
    let flame = weapon_level(cx, player, id!("fire_aspect"));
    if flame > 0 {
        hazards::ignite(cx, target, 4 * flame);
    }
    if swing.sweeps {
        sweep(cx, player, target, swing, ahead);
    }
    let weapon = cx.world.equipment(player, MainHand);
    if let Some(uses) = uses_per_hit(cx, weapon) {
        award_item(cx, player, "used", weapon.item, 1);
        wear_out(cx, player, MainHand, uses);
    }
}

fn sweep(cx: &mut Context<'_>, player: EntityId, target: EntityId, swing: &Swing, ahead: Vec3) {
    let level = weapon_level(cx, player, id!("sweeping_edge")) as f32;
    let damage = Damage { amount: 1.0 + level / (level + 1.0) * swing.base, ..swing.damage };
    let entities = &cx.world.entities;
    let (centre, origin) = (entities.get(target), entities.get(player).position());
    let arc = centre.bounds(cx.game()).grown(Vec3::new(1.0, 0.25, 1.0));
    for other in entities.overlapping(centre.dimension(), &arc) {
        let is_near = cx.world.entities.get(other).position().distance_squared(origin) < 9.0;
        if other != player
            && other != target
            && is_near
            && cx.world.is_living(other)
            && hurt(cx, other, &damage)
        {
            knock_back(cx.world, other, 0.4_f32.into(), ahead);
        }
    }
}

/// `None` if the item is no weapon.
fn uses_per_hit(cx: &Context<'_>, stack: &ItemStack) -> Option<i32> {
    let game = cx.game();
    if game.has(Capability::TooltipDisplay) {
        let weapon = stack.component(game, id!("weapon"))?.as_compound()?;
        return Some(
            weapon.get(name!("item_damage_per_attack")).and_then(Nbt::as_i32).unwrap_or(1),
        );
    }
    match stack.item.id(game).path().rsplit('_').next()? {
        "sword" | "trident" | "mace" => Some(1),
        "axe" | "pickaxe" | "shovel" | "hoe" => Some(2),
        _ => None,
    }
}

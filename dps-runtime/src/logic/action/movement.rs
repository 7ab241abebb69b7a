//! Jumping, sneaking, sprinting and falling.

use super::statistics::{award, custom};
use super::{Damage, attribute, hunger, hurt, trigger};
use crate::failure::{Failure, Outcome};
use crate::game::AttributeOperation;
use crate::id::id;
use crate::logic::advancement::Facts;
use crate::logic::{Context, coords};
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::player::{DummyRules, Input, Modifier};

pub fn jump(cx: &mut Context<'_>, player: EntityId) -> Outcome<()> {
    let game = cx.game();
    if !cx.world.entities.get(player).on_ground {
        return Err(Failure::Error("the player is not on the ground"));
    }
    let living = cx.world.living(player);
    let is_sprinting = living.is_sprinting;
    let boost = living.effect(id!("jump_boost")).map_or(0.0, |own| f32::from(own.amplifier) + 1.0);
    let strength = attribute(cx.world, player, id!("jump_strength")).unwrap_or(0.42) as f32;
    let entity = cx.world.entities.edit(player);
    entity.motion.y = entity.motion.y.max((strength + 0.1 * boost).into());
    if is_sprinting {
        let (sin, cos) = coords::sin_cos(game, entity.rotation.yaw);
        entity.motion = entity.motion + Vec3::new((-sin).into(), 0.0, cos.into()) * 0.2;
    }
    award(cx, player, custom!("jump"), 1);
    hunger::exhaust(cx.world, player, if is_sprinting { 0.2 } else { 0.05 });
    Ok(())
}

pub fn set_sneaking(cx: &mut Context<'_>, player: EntityId, on: bool) -> Outcome<()> {
    if std::mem::replace(&mut cx.world.living_mut(player).is_sneaking, on) == on {
        let state =
            if on { "the player is sneaking already" } else { "the player is not sneaking" };
        return Err(Failure::Error(state));
    }
    press(cx, player, |input| input.sneak = on);
    Ok(())
}

pub fn set_sprinting(cx: &mut Context<'_>, player: EntityId, on: bool) -> Outcome<()> {
    let game = cx.game();
    let living = cx.world.living_mut(player);
    if std::mem::replace(&mut living.is_sprinting, on) == on {
        let state =
            if on { "the player is sprinting already" } else { "the player is not sprinting" };
        return Err(Failure::Error(state));
    }
    let boost =
        Modifier::new(id!("sprinting"), 0.3_f32.into(), AttributeOperation::AddMultipliedTotal);
    if let Some(speed) = game.modern_attribute(id!("movement_speed")) {
        living.attributes.remove_modifier(game, speed, boost.id);
        if on {
            living.attributes.put_modifier(game, speed, boost.unsaved());
        }
    }
    press(cx, player, |input| input.sprint = on);
    Ok(())
}

/// PackTest's dummies press no keys.
fn press(cx: &mut Context<'_>, player: EntityId, change: impl FnOnce(&mut Input)) {
    if !cx.world.player(player).is_dummy || cx.world.dummy_rules == DummyRules::Ward {
        change(&mut cx.world.player_mut(player).input);
    }
}

/// What landing does to a living entity that fell so many blocks.
pub fn fall(cx: &mut Context<'_>, id: EntityId, distance: f64) {
    let entity = cx.world.entities.get(id);
    if entity.living.is_none() || entity.player.as_ref().is_some_and(|own| own.game_mode.may_fly())
    {
        return;
    }
    let start = entity.position() + Vec3::new(0.0, distance, 0.0);
    let ground = (entity.position() - Vec3::new(0.0, 0.2, 0.0)).block();
    let softness = match cx.world.blocks.get(entity.dimension(), ground).id(cx.game()).path() {
        "slime_block" | "powder_snow" => 0.0,
        "hay_block" | "honey_block" => 0.2,
        _ => 1.0,
    };
    if distance >= 2.0 {
        award(cx, id, custom!("fall_one_cm"), (distance * 100.0).round() as i32);
    }
    trigger(cx, id, id!("fall_from_height"), Facts { start: Some(start), ..Facts::default() });
    let safe = attribute(cx.world, id, id!("safe_fall_distance")).unwrap_or(3.0);
    let multiplier = attribute(cx.world, id, id!("fall_damage_multiplier")).unwrap_or(1.0);
    let amount = ((distance + 1e-6 - safe) * softness * multiplier).floor();
    if amount > 0.0 {
        hurt(cx, id, &Damage::new(id!("fall"), amount as f32));
    }
}

//! Status effects: beginning, acting and ending.

use super::{Damage, hunger, hurt, trigger};
use crate::game::{Game, Registry};
use crate::id::{Id, id};
use crate::logic::Context;
use crate::logic::advancement::Facts;
use crate::world::entity::EntityId;
use crate::world::player::{ActiveEffect, Living, Modifier};

/// A running effect is announced again this often, in ticks.
const REFRESH_PERIOD: i32 = 600;

/// False if the entity is immune, is not a living one, or has something stronger.
pub fn add_effect(cx: &mut Context<'_>, entity: EntityId, effect: ActiveEffect) -> bool {
    add_effect_from(cx, entity, effect, None)
}

pub fn add_effect_from(
    cx: &mut Context<'_>,
    entity: EntityId,
    effect: ActiveEffect,
    giver: Option<EntityId>,
) -> bool {
    if !cx.world.is_living(entity) || is_immune(cx, entity, effect.id) {
        return false;
    }
    let game = cx.game();
    let living = cx.world.living_mut(entity);
    let (id, level) = (effect.id, f32::from(effect.amplifier) + 1.0);
    let existing = living.effects.iter_mut().find(|own| own.id == id);
    let is_new = existing.is_none();
    let has_changed = existing.is_none_or(|own| own.absorb(&effect));
    if is_new {
        living.effects.push(effect);
    }
    if has_changed {
        update_modifier(game, living, id);
    }
    if has_changed && !is_new {
        living.settle_attributes(game);
    }
    if id == id!("absorption") {
        living.set_absorption(game, living.absorption.max(4.0 * level));
    }
    if is_new && id == id!("levitation") && cx.world.is_player(entity) {
        let position = cx.world.entities.get(entity).position();
        let player = cx.world.player_mut(entity);
        player.levitation_start = Some((position, player.ticks_lived));
    }
    if has_changed {
        trigger(cx, entity, id!("effects_changed"), Facts { entity: giver, ..Facts::default() });
    }
    has_changed
}

/// False if none of the entity's effects was chosen.
pub fn remove_effects(cx: &mut Context<'_>, entity: EntityId, chosen: impl Fn(Id) -> bool) -> bool {
    if !cx.world.is_living(entity)
        || !cx.world.living(entity).effects.iter().any(|own| chosen(own.id))
    {
        return false;
    }
    let game = cx.game();
    let living = cx.world.living_mut(entity);
    let removed: Vec<ActiveEffect> = living.effects.extract_if(.., |own| chosen(own.id)).collect();
    for effect in removed {
        update_modifier(game, living, effect.id);
    }
    living.settle_attributes(game);
    trigger(cx, entity, id!("effects_changed"), Facts::default());
    true
}

/// Makes an effect's attribute modifier agree with its level, or with its absence.
fn update_modifier(game: &Game, living: &mut Living, effect: Id) {
    let Some(template) = game.effect(effect).and_then(|effect| effect.modifier) else { return };
    living.attributes.remove_modifier(game, template.attribute, template.id);
    if let Some(active) = living.effect(effect) {
        let amount = template.amount * (f64::from(active.amplifier) + 1.0);
        let modifier = Modifier::new(template.id, amount, template.operation);
        living.attributes.put_modifier(game, template.attribute, modifier);
    }
}

pub(super) fn is_of_type(cx: &Context<'_>, entity: EntityId, tag: Id) -> bool {
    cx.library.is_tagged(Registry::EntityType, tag, cx.world.type_of(entity))
}

fn is_immune(cx: &Context<'_>, entity: EntityId, effect: Id) -> bool {
    match (cx.world.entities.get(entity).type_name(cx.game()), effect.path()) {
        ("wither" | "ender_dragon", _)
        | ("spider" | "cave_spider" | "nautilus", "poison")
        | ("wither_skeleton", "wither")
        | ("parched", "weakness") => true,
        (_, "poison" | "regeneration") => is_of_type(cx, entity, id!("ignores_poison_and_regen")),
        (_, "infested") => is_of_type(cx, entity, id!("immune_to_infested")),
        (_, "oozing") => is_of_type(cx, entity, id!("immune_to_oozing")),
        _ => false,
    }
}

pub(super) fn tick_effects(cx: &mut Context<'_>, entity: EntityId) {
    let mut index = 0;
    while let Some(effect) = cx.world.living(entity).effects.get(index) {
        let (id, amplifier) = (effect.id, effect.amplifier);
        let is_endless = effect.duration == ActiveEffect::ENDLESS;
        let clock = if is_endless { cx.world.time } else { effect.duration.into() };
        if is_endless || clock > 0 {
            act(cx, entity, id, amplifier, clock);
        }
        if count_down(cx, entity, id) {
            index += 1;
        }
    }
}

/// False once the effect is over.
fn count_down(cx: &mut Context<'_>, entity: EntityId, id: Id) -> bool {
    let game = cx.game();
    let living = cx.world.living_mut(entity);
    let is_spent = id == id!("absorption") && living.absorption <= 0.0;
    let Some(effect) = living.effects.iter_mut().find(|own| own.id == id) else { return false };
    effect.count_down();
    let weaker = effect.hidden.take_if(|_| effect.duration == 0);
    let is_refreshed = weaker.is_some() || effect.duration % REFRESH_PERIOD == 0;
    if let Some(weaker) = weaker {
        *effect = *weaker;
    }
    if is_spent || (effect.duration <= 0 && effect.duration != ActiveEffect::ENDLESS) {
        return !remove_effects(cx, entity, |own| own == id);
    }
    if is_refreshed {
        update_modifier(game, living, id);
        trigger(cx, entity, id!("effects_changed"), Facts::default());
    }
    true
}

/// What an effect does in one tick. `clock` paces those that act at intervals.
pub(super) fn act(cx: &mut Context<'_>, entity: EntityId, effect: Id, amplifier: u8, clock: i64) {
    let game = cx.game();
    let shift = u32::from(amplifier);
    let level = i32::from(amplifier) + 1;
    let is_due = |period: i32| clock % i64::from(period.wrapping_shr(shift).max(1)) == 0;
    match effect.vanilla_path().unwrap_or_default() {
        "regeneration" if is_due(50) => cx.world.living_mut(entity).heal(game, 1.0),
        "poison" if is_due(25) && cx.world.living(entity).health > 1.0 => {
            hurt(cx, entity, &Damage::new(id!("magic"), 1.0));
        }
        "wither" if is_due(40) => {
            hurt(cx, entity, &Damage::new(id!("wither"), 1.0));
        }
        "hunger" => hunger::exhaust(cx.world, entity, 0.005 * level as f32),
        "saturation" if cx.world.is_player(entity) => {
            cx.world.player_mut(entity).food.eat(level, 2.0 * level as f32);
        }
        kind @ ("instant_health" | "instant_damage") => {
            let is_inverted = is_of_type(cx, entity, id!("inverted_healing_and_harm"));
            if (kind == "instant_damage") == is_inverted {
                cx.world.living_mut(entity).heal(game, 4_i32.wrapping_shl(shift).max(0) as f32);
            } else {
                hurt(cx, entity, &Damage::new(id!("magic"), 6_i32.wrapping_shl(shift) as f32));
            }
        }
        _ => {}
    }
}

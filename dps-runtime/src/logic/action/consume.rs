//! Eating and drinking.

use super::inventory::{exchange, use_up};
use super::saved::read_effect;
use super::statistics::award_item;
use super::{add_effect, effects, potion, remove_effects, trigger};
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, Name, id, name};
use crate::logic::Context;
use crate::logic::advancement::Facts;
use crate::logic::item::behaviour;
use crate::nbt::{Compound, Nbt, Node};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Food};

const USUAL_SECONDS: f32 = 1.6;

fn food<'a>(game: &'static Game, stack: &'a ItemStack, key: Name) -> Option<&'a Nbt> {
    stack.component(game, id!("food"))?.as_compound()?.get(key)
}

/// Before there was `consumable`, a `food` that a pack set said everything.
fn is_custom_old_food(game: &Game, stack: &ItemStack) -> bool {
    !game.has(Capability::BehaviourComponents) && stack.patch.contains(id!("food").name())
}

/// How many ticks it takes to consume. `None` if it cannot be consumed.
pub(super) fn duration(game: &'static Game, stack: &ItemStack) -> Option<i32> {
    let seconds = if is_custom_old_food(game, stack) {
        food(game, stack, name!("eat_seconds"))
    } else {
        behaviour::component(game, stack, id!("consumable"))?.get(name!("consume_seconds"))
    };
    Some((seconds.and_then(Nbt::as_f32).unwrap_or(USUAL_SECONDS) * 20.0) as i32)
}

pub(super) fn has_appetite(world: &World, player: EntityId, stack: &ItemStack) -> bool {
    let state = world.player(player);
    let always = food(world.game, stack, name!("can_always_eat"));
    stack.component(world.game, id!("food")).is_none()
        || always.and_then(Nbt::as_bool) == Some(true)
        || state.game_mode.is_invulnerable()
        || state.food.level < Food::FULL
}

/// Gives the player the food value of one item.
pub fn nourish(world: &mut World, player: EntityId, stack: &ItemStack) {
    let game = world.game;
    if let Some(nutrition) = food(game, stack, name!("nutrition")).and_then(Nbt::as_i32) {
        let saturation =
            food(game, stack, name!("saturation")).and_then(Nbt::as_f32).unwrap_or(0.0);
        world.player_mut(player).food.eat(nutrition, saturation);
    }
}

pub(super) fn finish(cx: &mut Context<'_>, player: EntityId, hand: EquipmentSlot) {
    let game = cx.game();
    let stack = cx.world.equipment(player, hand).clone();
    award_item(cx, player, "used", stack.item, 1);
    trigger(
        cx,
        player,
        id!("consume_item"),
        Facts { item: Some(stack.clone()), ..Facts::default() },
    );
    nourish(cx.world, player, &stack);
    for effect in potion::effects_of(game, &stack) {
        if game.effect(effect.id).is_some_and(|traits| traits.instant) {
            effects::act(cx, player, effect.id, effect.amplifier, 1);
        } else {
            add_effect(cx, player, effect);
        }
    }
    if is_custom_old_food(game, &stack) {
        apply_old_effects(cx, player, &stack);
    } else {
        apply_all(
            cx,
            player,
            behaviour::field(game, &stack, id!("consumable"), name!("on_consume_effects")),
        );
    }
    match remainder(game, &stack) {
        Some(remainder) => exchange(cx, player, hand, remainder),
        None => use_up(cx.world, player, hand),
    }
}

fn remainder(game: &'static Game, stack: &ItemStack) -> Option<ItemStack> {
    if game.has(Capability::BehaviourComponents) {
        return ItemStack::from_nbt(game, stack.component(game, id!("use_remainder"))?);
    }
    if let Some(saved) = food(game, stack, name!("using_converts_to")) {
        return ItemStack::from_nbt(game, saved);
    }
    let vessel = behaviour::field(game, stack, id!("use_remainder"), name!("id"))?.as_id()?;
    Some(ItemStack::new(game.item(vessel)?, 1))
}

fn apply_old_effects(cx: &mut Context<'_>, player: EntityId, stack: &ItemStack) {
    let game = cx.game();
    let entries = food(game, stack, name!("effects")).and_then(Nbt::as_list);
    for entry in entries.into_iter().flatten().filter_map(Nbt::as_compound) {
        let effect = entry.get(name!("effect")).and_then(|effect| read_effect(game, effect));
        if let Some(effect) = effect.filter(|_| is_lucky(cx.world, entry)) {
            add_effect(cx, player, effect);
        }
    }
}

fn is_lucky(world: &mut World, entry: &Compound) -> bool {
    world.random.source(None).float()
        < entry.get(name!("probability")).and_then(Nbt::as_f32).unwrap_or(1.0)
}

/// Applies a list of consume effects.
pub(super) fn apply_all(cx: &mut Context<'_>, entity: EntityId, list: Option<&Nbt>) {
    for entry in list.and_then(Nbt::as_list).into_iter().flatten().filter_map(Nbt::as_compound) {
        apply(cx, entity, entry);
    }
}

fn apply(cx: &mut Context<'_>, entity: EntityId, entry: &Compound) {
    let game = cx.game();
    let kind = entry.get(name!("type")).and_then(Nbt::as_id).map(Id::path);
    match (kind, entry.get(name!("effects"))) {
        (Some("apply_effects"), Some(effects)) if is_lucky(cx.world, entry) => {
            for effect in effects.elements().filter_map(|effect| read_effect(game, &effect)) {
                add_effect(cx, entity, effect);
            }
        }
        (Some("remove_effects"), Some(effects)) => {
            let chosen = cx.library.decode_set(Node::root(effects), Registry::Effect);
            remove_effects(cx, entity, |id| chosen.as_ref().is_ok_and(|chosen| chosen.has(id)));
        }
        (Some("clear_all_effects"), _) => {
            remove_effects(cx, entity, |_| true);
        }
        (Some("teleport_randomly"), _) => cx.unsupported("the random teleport of a chorus fruit"),
        _ => {}
    }
}

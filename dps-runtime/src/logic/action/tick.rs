//! One tick in the life of a living entity.

use super::{
    attributes, effects, hazards, hunger, inventory_changed, menu, pickup, respawn, statistics,
    trigger, use_item,
};
use crate::id::id;
use crate::logic::advancement::Facts;
use crate::logic::{Context, enchantment, entity};
use crate::world::entity::EntityId;
use crate::world::player::EquipmentSlot;

/// How many ticks a body lies before it goes.
const DYING_TICKS: i16 = 20;
const LOCATION_PERIOD: i64 = 20;

/// Everything but movement.
pub fn tick_living(cx: &mut Context<'_>, id: EntityId) {
    let is_player = cx.world.is_player(id);
    if is_player {
        begin_player_tick(cx, id);
    }
    hazards::suffer_surroundings(cx, id);
    let living = cx.world.living_mut(id);
    living.hurt_time -= i16::from(living.hurt_time > 0);
    living.invulnerable_time -= i16::from(living.invulnerable_time > 0);
    if living.is_dead() {
        living.death_time = living.death_time.saturating_add(1).min(DYING_TICKS);
        if living.death_time == DYING_TICKS && !is_player {
            return entity::remove(cx.world, id);
        }
    }
    enchantment::tick(cx, id);
    effects::tick_effects(cx, id);
    attributes::apply_equipment(cx, id);
    let game = cx.game();
    let block = cx.world.entities.get(id).position().block();
    let living = cx.world.living_mut(id);
    living.settle_attributes(game);
    if living.last_block.replace(block).is_some_and(|last| last != block) {
        enchantment::location_changed(cx, id);
    }
    if is_player {
        end_player_tick(cx, id);
    }
}

fn begin_player_tick(cx: &mut Context<'_>, id: EntityId) {
    if cx.world.player(id).respawns_next_tick {
        respawn(cx, id);
    }
    if menu::has_lost_menu(cx.world, id) {
        menu::close_menu(cx, id);
    }
    let is_holding_another = cx.world.player(id).inventory.held().item
        != cx.world.living(id).applied_equipment[EquipmentSlot::MainHand as usize].item;
    let player = cx.world.player_mut(id);
    player.ticks_lived += 1;
    if is_holding_another {
        player.attack_charging_since = player.ticks_lived;
    }
    inventory_changed(cx, id);
    trigger(cx, id, id!("tick"), Facts::default());
    report_levitation(cx, id);
}

fn report_levitation(cx: &mut Context<'_>, id: EntityId) {
    let player = cx.world.player(id);
    if let Some((start, since)) = player.levitation_start
        && cx.world.living(id).effect(id!("levitation")).is_some()
    {
        let amount = (player.ticks_lived - since) as i32;
        trigger(
            cx,
            id,
            id!("levitation"),
            Facts { start: Some(start), amount, ..Facts::default() },
        );
    }
}

fn end_player_tick(cx: &mut Context<'_>, id: EntityId) {
    use_item::keep_using(cx, id);
    pickup::pick_up_nearby(cx, id);
    hunger::tick_hunger(cx, id);
    statistics::count_time(cx.world, id);
    statistics::report_vitals(cx.world, id);
    if cx.world.player(id).ticks_lived % LOCATION_PERIOD == 0 {
        trigger(cx, id, id!("location"), Facts::default());
    }
}

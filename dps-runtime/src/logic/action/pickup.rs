//! Picking up items and experience orbs.

use super::statistics::award_item;
use super::{give_experience, insert, trigger};
use crate::id::{id, name};
use crate::logic::advancement::Facts;
use crate::logic::{Context, enchantment, entity};
use crate::world::entity::{Entity, EntityId, Uuid};
use crate::world::geometry::Vec3;
use crate::world::player::GameMode;

const REACH: Vec3 = Vec3::new(1.0, 0.5, 1.0);

pub(super) fn pick_up_nearby(cx: &mut Context<'_>, id: EntityId) {
    let entities = &cx.world.entities;
    let is_alone = entities.everyone().len() == entities.players().len();
    let player = entities.get(id);
    if is_alone || !player.is_alive() || cx.world.player(id).game_mode == GameMode::Spectator {
        return;
    }
    // A player takes an orb only every other tick.
    let mut takes_orb = cx.world.player(id).ticks_lived % 2 == 1;
    for other in entities.overlapping(player.dimension(), &player.bounds(cx.game()).grown(REACH)) {
        let kind = cx.world.type_of(other);
        if kind == id!("item") {
            pick_up_item(cx, id, other);
        } else if kind == id!("experience_orb") && std::mem::take(&mut takes_orb) {
            pick_up_orb(cx, id, other);
        }
    }
}

fn uuid_field(entity: &Entity, field: crate::id::Name) -> Option<Uuid> {
    Uuid::from_nbt(entity.fields.get(field)?)
}

fn pick_up_item(cx: &mut Context<'_>, player: EntityId, id: EntityId) {
    let entities = &cx.world.entities;
    let item = entities.get(id);
    let is_theirs =
        uuid_field(item, name!("Owner")).is_none_or(|owner| owner == entities.get(player).uuid);
    let is_ready = is_theirs && item.int(name!("PickupDelay")) == 0;
    let Some(whole) = item.item.clone().filter(|stack| is_ready && !stack.is_empty()) else {
        return;
    };
    let thrower = uuid_field(item, name!("Thrower")).and_then(|uuid| entities.by_uuid(uuid));
    let mut rest = whole.clone();
    insert(cx, player, &mut rest);
    if rest == whole {
        return;
    }
    award_item(cx, player, "picked_up", whole.item, whole.count);
    if let Some(thrower) = thrower {
        let facts =
            |other| Facts { item: Some(whole.clone()), entity: Some(other), ..Facts::default() };
        trigger(cx, thrower, id!("thrown_item_picked_up_by_entity"), facts(player));
        trigger(cx, player, id!("thrown_item_picked_up_by_player"), facts(thrower));
    }
    if rest.is_empty() {
        entity::remove(cx.world, id);
    } else {
        cx.world.entities.edit(id).item = Some(rest);
    }
}

fn needs_mending(cx: &Context<'_>, player: EntityId) -> bool {
    cx.world.entities.get(player).equipped().any(|(_, stack)| {
        stack.damage(cx.game()) > 0 && enchantment::level(cx.game(), stack, id!("mending")) > 0
    })
}

fn pick_up_orb(cx: &mut Context<'_>, player: EntityId, id: EntityId) {
    let orb = cx.world.entities.edit(id);
    let (value, left) = (orb.int(name!("Value")), orb.int(name!("Count")) - 1);
    orb.set_int(name!("Count"), left);
    if needs_mending(cx, player) {
        cx.unsupported("mending");
    }
    give_experience(cx, player, value);
    if left <= 0 {
        entity::remove(cx.world, id);
    }
}

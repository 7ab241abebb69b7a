//! Joining, leaving and respawning.

use super::statistics::{award, custom};
use super::{death, hazards, inventory};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::{Name, name};
use crate::logic::{Context, entity};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::{Rotation, Vec3};
use crate::world::output::MessageKind;
use crate::world::player::{DummyRules, Experience, Food, Living, Player};
use crate::world::scores::Holder;
use crate::world::shared::Shared;
use crate::world::source::Source;
use crate::world::text::Text;

/// Sends one of the game's notices to everyone.
pub fn broadcast(world: &mut World, text: Text) {
    let receivers = world.entities.players().iter().map(|&id| world.player(id).name).collect();
    world.chat.send(world.time, MessageKind::System, text, receivers);
}

fn announce(world: &mut World, key: &str, player: Name) {
    broadcast(world, Text::translate(key, vec![Text::literal(player.as_str())]));
}

/// Brings a player into the world at the source's position. A dummy stands in the middle of that block,
/// and a player who has been here before comes back as they left.
pub fn join(cx: &mut Context<'_>, name: Name, is_dummy: bool) -> Outcome<EntityId> {
    if cx.world.entities.player(name).is_some() {
        return Err(Failure::message(format!("a player named {name} is online already")));
    }
    announce(cx.world, "multiplayer.player.joined", name);
    if !is_dummy && let Some(id) = come_back(cx, name) {
        return Ok(id);
    }
    let Source { dimension, mut position, rotation, .. } = *cx.source;
    let mut player = Player::new(name, is_dummy);
    if is_dummy {
        position = position.block().bottom_center();
        player.home = Some((dimension, position));
    } else {
        player.game_mode = cx.world.level.default_game_mode;
    }
    let id = entity::add_player(cx, player, dimension, position);
    let takes_rotation = !is_dummy || cx.world.dummy_rules == DummyRules::Ward;
    let entity = cx.world.entities.edit(id);
    entity.on_ground = true;
    if takes_rotation {
        entity.rotation = rotation;
    }
    Ok(id)
}

fn come_back(cx: &mut Context<'_>, name: Name) -> Option<EntityId> {
    let index =
        cx.world.absent_players.iter().position(|own| own.holder() == Holder::Name(name))?;
    let saved = cx.world.absent_players.edit().remove(index);
    let player =
        Player { screen: Shared::default(), reported: [None; 6], ..*saved.player.clone()? };
    let id = entity::add_player(cx, player, saved.dimension(), saved.position());
    for &tag in saved.tags() {
        cx.world.entities.add_tag(id, tag);
    }
    let entity = cx.world.entities.edit(id);
    (entity.rotation, entity.on_ground) = (saved.rotation, saved.on_ground);
    (entity.living, entity.fields) = (saved.living, saved.fields);
    Some(id)
}

pub fn leave(cx: &mut Context<'_>, player: EntityId) {
    award(cx, player, custom!("leave_game"), 1);
    announce(cx.world, "multiplayer.player.left", cx.world.player(player).name);
    if !cx.world.player(player).is_dummy {
        let saved = cx.world.entities.get(player).clone();
        cx.world.absent_players.edit().push(saved);
    }
    entity::remove(cx.world, player);
}

/// The player keeps the same id, so selectors and sources go on meaning them.
pub fn respawn(cx: &mut Context<'_>, id: EntityId) {
    let game = cx.game();
    if !death::keeps_belongings(cx.world, id) {
        inventory::take_all(cx.world, id);
        cx.world.player_mut(id).experience = Experience::default();
    }
    let player = cx.world.player_mut(id);
    player.food = Food::default();
    player.respawns_next_tick = false;
    player.reported = [None; 6];
    player.cooldowns.clear();
    (player.ticks_lived, player.attack_charging_since) = (0, 0);

    let mut fresh = Living::new(game, cx.world.entities.get(id).kind);
    let old = cx.world.living(id);
    fresh.equipment = old.equipment.clone();
    if game.has(Capability::AttributeModifierIds) {
        for instance in old.attributes.touched() {
            fresh.attributes.set_base(game, instance.attribute, instance.base);
        }
    }
    fresh.health = fresh.max_health(game);
    *cx.world.living_mut(id) = fresh;

    let place = respawn_place(cx.world, id);
    cx.world.entities.dismount(id);
    cx.world.entities.move_to(id, place.dimension, place.position);
    let entity = cx.world.entities.edit(id);
    (entity.rotation, entity.motion, entity.fall_distance) = (place.rotation, Vec3::ZERO, 0.0);
    entity.set_int(name!("Air"), hazards::FULL_AIR);
}

fn respawn_place(world: &World, id: EntityId) -> Source {
    let player = world.player(id);
    let level = &world.level;
    let (dimension, position, rotation) = match (player.spawn, player.home) {
        (Some(spawn), _) => {
            (spawn.dimension, spawn.pos.bottom_center() + Vec3::new(0.0, 0.1, 0.0), spawn.rotation)
        }
        (None, Some((dimension, position))) => (dimension, position, Rotation::default()),
        (None, None) => (level.spawn_dimension, level.spawn.bottom_center(), level.spawn_rotation),
    };
    Source { rotation, ..Source::at(dimension, position) }
}

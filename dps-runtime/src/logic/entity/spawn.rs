//! Brings entities into the world.

use super::load::{self, load_keys, resize_cube};
use super::schema::Schema;
use super::{hanging, require_in_bounds, riding, tick};
use crate::failure::{Failure, Outcome};
use crate::game::{Capability, EntityType, Game, Registry};
use crate::id::{Id, id, name};
use crate::logic::Context;
use crate::nbt::{Compound, Nbt};
use crate::world::World;
use crate::world::entity::{Entity, EntityId, Uuid};
use crate::world::geometry::Vec3;
use crate::world::item::ItemStack;
use crate::world::player::{Living, Player};

/// In the source's dimension, with passengers. `nbt` is `None` for a plain `summon`.
pub fn summon(
    cx: &mut Context<'_>,
    kind: EntityType,
    position: Vec3,
    nbt: Option<&Compound>,
) -> Outcome<EntityId> {
    require_in_bounds(position)?;
    if tick::is_banished(cx.world, kind) && cx.game().has(Capability::NoPeacefulMonsters) {
        return Err(Failure::Error("monsters cannot be summoned in a peaceful world"));
    }
    let dimension = cx.source.dimension;
    spawn_all(cx, kind, dimension, position, nbt.unwrap_or(&Compound::new()))
}

/// From a saved entity with its `id` and `Pos`, as in a structure or a region file.
pub fn restore(cx: &mut Context<'_>, dimension: Id, saved: &Compound) -> Outcome<EntityId> {
    let game = cx.game();
    let Some(kind) = kind_of(game, saved) else {
        return Err(match saved.get(name!("id")).and_then(Nbt::as_id) {
            Some(id) => Failure::message(game.unknown(Registry::EntityType, id)),
            None => Failure::Error("the entity has no `id`"),
        });
    };
    spawn_all(cx, kind, dimension, load::position(game, saved.get(name!("Pos")))?, saved)
}

/// The player's UUID follows from the name, as on a server in offline mode.
pub fn add_player(cx: &mut Context<'_>, player: Player, dimension: Id, position: Vec3) -> EntityId {
    let kind = vanilla_kind(cx.game(), id!("player"));
    let uuid = Uuid::of_player(player.name.as_str());
    let mut entity = new_entity(cx.game(), kind, uuid, dimension, position);
    entity.player = Some(Box::new(player));
    entity.set_int(name!("Fire"), -20);
    add(cx.world, entity)
}

/// At rest, and ready to be picked up.
pub fn drop_item(
    cx: &mut Context<'_>,
    dimension: Id,
    position: Vec3,
    stack: ItemStack,
) -> EntityId {
    let kind = vanilla_kind(cx.game(), id!("item"));
    let mut entity = new_entity(cx.game(), kind, unused_uuid(cx.world), dimension, position);
    entity.item = Some(stack);
    add(cx.world, entity)
}

fn vanilla_kind(game: &Game, id: Id) -> EntityType {
    game.entity_type(id).expect("every release has players and items")
}

fn kind_of(game: &Game, saved: &Compound) -> Option<EntityType> {
    game.entity_type(saved.get(name!("id"))?.as_id()?).filter(|kind| kind.is_summonable(game))
}

fn riders(nbt: &Compound) -> impl Iterator<Item = &Compound> {
    let list = nbt.get(name!("Passengers")).and_then(Nbt::as_list);
    list.into_iter().flatten().filter_map(Nbt::as_compound)
}

fn written_uuid(nbt: &Compound) -> Option<Uuid> {
    nbt.get(name!("UUID")).and_then(Uuid::from_nbt)
}

fn has_used_uuid(world: &World, nbt: &Compound) -> bool {
    written_uuid(nbt).is_some_and(|uuid| world.entities.by_uuid(uuid).is_some())
        || riders(nbt).any(|rider| has_used_uuid(world, rider))
}

fn unused_uuid(world: &mut World) -> Uuid {
    loop {
        let uuid = Uuid::random(&mut world.random.uuids);
        if world.entities.by_uuid(uuid).is_none() {
            return uuid;
        }
    }
}

fn spawn_all(
    cx: &mut Context<'_>,
    kind: EntityType,
    dimension: Id,
    position: Vec3,
    nbt: &Compound,
) -> Outcome<EntityId> {
    if has_used_uuid(cx.world, nbt) {
        return Err(Failure::Error("another entity already has this UUID"));
    }
    let game = cx.game();
    let uuid = written_uuid(nbt).unwrap_or_else(|| unused_uuid(cx.world));
    let id = add(cx.world, new_entity(game, kind, uuid, dimension, position));
    let keys = nbt.keys().filter(|&key| key != name!("Pos"));
    let item_key = Schema::of(game, kind).item_key.filter(|&key| !nbt.contains(key));
    // Without `Health`, it follows the maximum that the attributes give.
    let health_key = nbt.contains(name!("attributes")).then(|| name!("Health"));
    load_keys(cx, id, keys.chain(item_key).chain(health_key), nbt)?;
    hanging::attach(cx.world, id);
    for (kind, saved) in riders(nbt).filter_map(|saved| Some((kind_of(game, saved)?, saved))) {
        // A rider that cannot be made or seated is no failure of the vehicle's.
        if let Ok(rider) = spawn_all(cx, kind, dimension, position, saved) {
            riding::seat(cx.world, rider, id);
        }
    }
    Ok(id)
}

fn new_entity(
    game: &'static Game,
    kind: EntityType,
    uuid: Uuid,
    dimension: Id,
    position: Vec3,
) -> Entity {
    let mut entity = Entity::new(kind, uuid, dimension, position);
    entity.fields = Schema::of(game, kind).defaults.clone();
    if kind.is_living(game) {
        entity.living = Some(Box::new(Living::new(game, kind)));
        if entity.fields.contains(name!("wasOnGround")) {
            resize_cube(game, &mut entity);
        }
    }
    entity
}

fn add(world: &mut World, entity: Entity) -> EntityId {
    let is_ticking = !tick::is_inert(world.game, &entity);
    world.stop_if_fatal(world.check_entities(1));
    let id = world.entities.add(entity);
    world.entities.set_ticking(id, is_ticking);
    id
}

//! Entities, players and items in a snapshot.

use serde_json::{Value, json};

use super::{entries, object, without_nulls};
use crate::game::Game;
use crate::id::{Name, id};
use crate::logic;
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::item::ItemStack;
use crate::world::player::{ActiveEffect, InputEvent, Living, OPERATIONS, Player};

/// By type and then UUID, players included.
pub(super) fn all(world: &World) -> Value {
    let mut ids = world.entities.all();
    ids.sort_by_cached_key(|&id| (world.type_of(id), world.entities.get(id).uuid));
    ids.into_iter().map(|id| entity(world, id)).collect()
}

pub(super) fn players(world: &World) -> Value {
    let mut ids = world.entities.players().to_vec();
    ids.sort_by_key(|&id| world.player(id).name);
    object(ids.into_iter().map(|id| (world.player(id).name, player(world, id, world.player(id)))))
}

pub fn entity(world: &World, id: EntityId) -> Value {
    let (game, entity) = (world.game, world.entities.get(id));
    let uuid_of = |id: EntityId| world.entities.get(id).uuid.to_string();
    let (position, living) = (entity.position(), entity.living.as_deref());
    let mut tags: Vec<&str> = entity.tags().iter().map(|tag| tag.as_str()).collect();
    tags.sort_unstable();
    let attributes = living.map_or(&[][..], |living| living.attributes.touched());
    without_nulls(json!({
        "uuid": uuid_of(id), "type": world.type_of(id).as_str(),
        "x": position.x, "y": position.y, "z": position.z, "dimension": entity.dimension().as_str(),
        "yaw": float(entity.rotation.yaw), "pitch": float(entity.rotation.pitch),
        "vehicle": entity.vehicle().map(uuid_of),
        "passengers": entity.passengers().iter().copied().map(uuid_of).collect::<Value>(),
        "tags": tags,
        "health": living.map(|living| float(living.health)),
        "nbt": logic::entity::save(world, id, None).to_json(),
        "equipment": object(entity.equipped().filter(|(_, stack)| !stack.is_empty()).map(|(slot, stack)| (slot.name(), item(game, stack)))),
        "effects": living.into_iter().flat_map(|living| &living.effects).map(effect).collect::<Value>(),
        "attributes": object(attributes.iter().map(|instance| (instance.attribute.id(game), instance.base.into()))),
        "attributeModifiers": living.and_then(|living| modifiers(game, living)),
        "special": living.is_none().then(|| hitbox(game, entity)),
    }))
}

pub fn player(world: &World, id: EntityId, player: &Player) -> Value {
    let stacks = |slots: &[ItemStack]| -> Value {
        slots
            .iter()
            .filter(|stack| !stack.is_empty())
            .map(|stack| item(world.game, stack))
            .collect()
    };
    let criteria = |met: &Vec<Name>| object(met.iter().map(|criterion| (criterion, true.into())));
    let spawn = player.spawn.as_ref().map(|spawn| {
        let at = spawn.pos.corner();
        json!({"x": at.x, "y": at.y, "z": at.z, "dimension": spawn.dimension.as_str(), "angle": float(spawn.rotation.yaw), "forced": spawn.forced})
    });
    let own = json!({
        "name": player.name.as_str(), "gameMode": player.game_mode.name(),
        "xp": player.experience.total, "xpLevels": player.experience.level, "food": player.food.level,
        "selectedSlot": player.inventory.selected, "spawnPoint": spawn,
        "inventory": stacks(&*player.inventory.main), "enderItems": stacks(&*player.inventory.ender_chest),
        "recipes": player.recipes.iter().map(|recipe| recipe.as_str()).collect::<Value>(),
        "advancements": object(player.advancements.iter().map(|(id, met)| (id, criteria(met)))),
        "lastInput": player.last_input().map(input), "inputEvents": player.input_events.iter().map(input).collect::<Value>(),
    });
    object([entity(world, id), without_nulls(own)].into_iter().flat_map(entries))
}

/// `nbt` is the stack's custom data.
pub fn item(game: &'static Game, stack: &ItemStack) -> Value {
    let custom_data =
        stack.component(game, id!("custom_data")).map_or_else(|| json!({}), Nbt::to_json);
    json!({"id": stack.item.id(game).as_str(), "count": stack.count, "components": stack.patch.to_json(), "nbt": custom_data})
}

/// With the digits that the float has, and not those of its widening.
pub(super) fn float(value: f32) -> Value {
    Nbt::Float(value).to_json()
}

fn effect(effect: &ActiveEffect) -> Value {
    json!({"id": effect.id.as_str(), "duration": effect.duration, "amplifier": effect.amplifier, "hideParticles": !effect.show_particles})
}

fn modifiers(game: &Game, living: &Living) -> Option<Value> {
    let modified: Vec<_> = living
        .attributes
        .touched()
        .iter()
        .filter(|instance| !instance.modifiers.is_empty())
        .collect();
    let lists = modified.iter().map(|instance| {
        let modifiers = instance.modifiers.iter().map(|modifier| {
            let operation = OPERATIONS
                .iter()
                .find(|(_, operation)| *operation == modifier.operation)
                .map(|(name, _)| name);
            json!({"id": modifier.id.as_str(), "amount": modifier.amount, "operation": operation})
        });
        (instance.attribute.id(game), modifiers.collect())
    });
    (!modified.is_empty()).then(|| object(lists))
}

fn hitbox(game: &'static Game, entity: &Entity) -> Value {
    let (min, max) = (entity.bounds(game).min, entity.bounds(game).max);
    json!({
        "width": float((max.x - min.x) as f32), "height": float((max.y - min.y) as f32),
        "minX": min.x, "maxX": max.x, "minY": min.y, "maxY": max.y, "minZ": min.z, "maxZ": max.z,
    })
}

fn input(event: &InputEvent) -> Value {
    without_nulls(
        json!({"device": event.device, "code": event.code, "action": event.action, "x": event.x, "y": event.y, "tick": event.tick}),
    )
}

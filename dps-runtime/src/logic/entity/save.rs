//! An entity as NBT.

use super::schema::{Form, Schema};
use crate::id::{Name, name};
use crate::logic::action;
use crate::nbt::{Compound, Nbt, java_hash};
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::Vec3;

/// The NBT that commands see: all of it, or only the field `only`.
pub fn save(world: &World, id: EntityId, only: Option<Name>) -> Compound {
    let entity = world.entities.get(id);
    let schema = Schema::of(world.game, entity.kind);
    let Some(key) = only else { return save_all(world, id, schema) };
    let value = match schema.field(key).map(|field| field.form) {
        Some(Form::Core) => core_value(world, entity, key),
        Some(Form::Item) => item_value(world, entity),
        Some(Form::Living) | None if entity.living.is_some() => {
            let mut saved = Compound::new().with_some(key, entity.fields.get(key).cloned());
            action::save_living(world, id, only, &mut saved);
            return saved;
        }
        _ => entity.fields.get(key).cloned(),
    };
    Compound::new().with_some(key, value)
}

/// One field of the NBT that commands see.
pub fn saved_field(world: &World, id: EntityId, key: Name) -> Option<Nbt> {
    save(world, id, Some(key)).remove(key)
}

/// With its `id`, as it is saved as a passenger.
fn save_with_id(world: &World, id: EntityId) -> Compound {
    save(world, id, None).with(name!("id"), world.entities.get(id).kind.id(world.game))
}

/// Whether its NBT matches `pattern`. Builds only the fields that the pattern names.
pub fn matches(world: &World, id: EntityId, pattern: &Compound) -> bool {
    world.meter.access_nbt();
    pattern.iter().all(|(key, wanted)| {
        save(world, id, Some(key)).get(key).is_some_and(|value| value.matches(wanted))
    })
}

fn save_all(world: &World, id: EntityId, schema: &Schema) -> Compound {
    let entity = world.entities.get(id);
    let mut saved = entity.fields.clone();
    saved.extend(
        schema.core_keys.iter().filter_map(|&key| Some((key, core_value(world, entity, key)?))),
    );
    saved.extend(schema.item_key.zip(item_value(world, entity)));
    if entity.living.is_some() {
        action::save_living(world, id, None, &mut saved);
    }
    saved
}

fn item_value(world: &World, entity: &Entity) -> Option<Nbt> {
    let stack = entity.item.as_ref().filter(|stack| !stack.is_empty())?;
    Some(stack.to_nbt(world.game).into())
}

fn core_value(world: &World, entity: &Entity, key: Name) -> Option<Nbt> {
    let list = |Vec3 { x, y, z }| Nbt::from_iter([x, y, z]);
    let block = || entity.position().block();
    Some(match key.as_str() {
        "Pos" => {
            let carrier = entity.vehicle().map_or(entity, |vehicle| world.entities.get(vehicle));
            list(Vec3 { y: entity.position().y, ..carrier.position() })
        }
        "Motion" => list(entity.motion),
        "Rotation" => Nbt::from_iter([entity.rotation.yaw, entity.rotation.pitch]),
        "OnGround" => entity.on_ground.into(),
        "UUID" => entity.uuid.to_nbt(),
        "fall_distance" => entity.fall_distance.into(),
        "FallDistance" => (entity.fall_distance as f32).into(),
        "Tags" if !entity.tags().is_empty() => tags(entity.tags()),
        "Passengers" => {
            let riders = entity.passengers().iter().copied();
            let riders = riders.filter(|&id| !world.is_player(id));
            let saved: Nbt = riders.map(|id| save_with_id(world, id)).collect();
            Some(saved).filter(|saved| saved.element_count() != Some(0))?
        }
        "TileX" => block().x.into(),
        "TileY" => block().y.into(),
        "TileZ" => block().z.into(),
        "block_pos" => Nbt::IntArray(vec![block().x, block().y, block().z].into()),
        _ => return None,
    })
}

/// In the order of a Java `HashSet`.
fn tags(tags: &[Name]) -> Nbt {
    let buckets = (tags.len() * 4).div_ceil(3).next_power_of_two().max(16) as u32;
    let mut tags = tags.to_vec();
    tags.sort_by_cached_key(|tag| {
        let hash = java_hash(tag.as_str()) as u32;
        (hash ^ (hash >> 16)) % buckets
    });
    tags.into_iter().collect()
}

//! NBT, loaded into an entity.

use super::schema::{Form, Schema};
use super::{hanging, remove, transformation};
use crate::failure::{Failure, Outcome};
use crate::game::{AttributeOperation, Capability, Game};
use crate::id::{Name, id, name};
use crate::logic::{Context, action, text};
use crate::nbt::{Compound, Nbt};
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::{Rotation, Vec3};
use crate::world::item::ItemStack;
use crate::world::player::Modifier;
use crate::world::source::Source;
use crate::world::text::Text;

const MAX_SPEED: f64 = 10.0;
const MAX_HORIZONTAL: f64 = 30_000_512.0;
const MAX_VERTICAL: f64 = 20_000_000.0;
const MAX_TELEPORT_DURATION: i32 = 59;

/// Loads back what `save` gave for the same `only`, after an edit. Fails for a player.
pub fn load(cx: &mut Context<'_>, id: EntityId, only: Option<Name>, nbt: &Compound) -> Outcome<()> {
    let entity = cx.world.entities.get(id);
    if entity.player.is_some() {
        return Err(Failure::Error("a player's data cannot be changed"));
    }
    let Some(key) = only else {
        let before = super::save(cx.world, id, None);
        let changed = nbt.keys().filter(|&key| before.get(key) != nbt.get(key));
        let keys: Vec<Name> =
            changed.chain(before.keys().filter(|&key| !nbt.contains(key))).collect();
        return load_keys(cx, id, keys, nbt);
    };
    load_keys(cx, id, [key], nbt)
}

/// A key that `nbt` lacks goes back to its default.
pub(super) fn load_keys(
    cx: &mut Context<'_>,
    id: EntityId,
    keys: impl IntoIterator<Item = Name>,
    nbt: &Compound,
) -> Outcome<()> {
    let game = cx.game();
    let schema = Schema::of(game, cx.world.entities.get(id).kind);
    let mut living_keys = Vec::new();
    for key in keys {
        let (Some(field), written) = (schema.field(key), nbt.get(key)) else { continue };
        match field.form {
            Form::Core => load_core(cx.world, id, key, written)?,
            Form::Living => living_keys.push(key),
            Form::Item => {
                let read = |written| ItemStack::from_nbt(game, &field.read(game, written)?);
                let stack = read(written).or_else(|| read(None));
                action::hold(
                    game,
                    cx.world.entities.edit(id),
                    stack.unwrap_or_else(ItemStack::empty),
                );
            }
            _ => {
                let fields = &mut cx.world.entities.edit(id).fields;
                match field.read(game, written) {
                    Some(value) => fields.insert(key, value),
                    None => fields.remove(key),
                };
                react(cx, id, key);
            }
        }
    }
    // Health is capped by an attribute, so it comes last.
    living_keys.sort_by_key(|&key| key == name!("Health") || key == name!("AbsorptionAmount"));
    for key in living_keys {
        action::load_living(cx, id, Some(key), nbt);
    }
    let entity = cx.world.entities.get(id);
    if entity.item.as_ref().is_some_and(ItemStack::is_empty) && entity.type_name(game) == "item" {
        remove(cx.world, id);
    }
    Ok(())
}

/// What a field does besides being kept.
fn react(cx: &mut Context<'_>, id: EntityId, key: Name) {
    match key.as_str() {
        "text" => resolve_text(cx, id),
        "teleport_duration" => {
            let entity = cx.world.entities.edit(id);
            entity.set_int(key, entity.int(key).clamp(0, MAX_TELEPORT_DURATION));
        }
        "IsBaby" if cx.world.entities.get(id).fields.contains(name!("CanBreakDoors")) => {
            pace_zombie(cx.game(), cx.world.entities.edit(id));
        }
        "Facing" | "facing" => hanging::attach(cx.world, id),
        "Size" if cx.world.entities.get(id).fields.contains(name!("wasOnGround")) => {
            resize_cube(cx.game(), cx.world.entities.edit(id));
        }
        _ => {}
    }
}

fn resolve_text(cx: &mut Context<'_>, id: EntityId) {
    let (game, entity) = (cx.game(), cx.world.entities.get(id));
    let source = Source::of(id, entity);
    let written = entity.fields.get(name!("text")).and_then(|text| Text::from_nbt(text, game));
    let resolved =
        written.and_then(|text| text::resolve(&mut cx.from(&source), &text, Some(id)).ok());
    let resolved = resolved.unwrap_or_else(|| Text::literal(""));
    cx.world.entities.edit(id).fields.insert(name!("text"), resolved.to_nbt(game));
}

/// A baby zombie of any kind is half as fast again.
fn pace_zombie(game: &Game, entity: &mut Entity) {
    let is_baby = entity.flag(name!("IsBaby"));
    let speed = game.modern_attribute(id!("movement_speed"));
    let (Some(speed), Some(living)) = (speed, &mut entity.living) else { return };
    let bonus = Modifier::new(id!("baby"), 0.5, AttributeOperation::AddMultipliedBase);
    living.attributes.remove_modifier(game, speed, bonus.id);
    if is_baby {
        living.attributes.put_modifier(game, speed, bonus.unsaved());
    }
}

/// A slime's size sets its attributes.
pub(super) fn resize_cube(game: &'static Game, entity: &mut Entity) {
    let size = entity.int(name!("Size")).clamp(0, 126);
    entity.set_int(name!("Size"), size);
    let (size, Some(living)) = (f64::from(size + 1), &mut entity.living) else { return };
    let speed = f64::from(0.2 + 0.1 * size as f32);
    let bases = [
        (id!("max_health"), size * size),
        (id!("movement_speed"), speed),
        (id!("attack_damage"), size),
    ];
    for (attribute, base) in bases {
        let attribute = game.modern_attribute(attribute);
        if let Some(instance) =
            attribute.and_then(|attribute| living.attributes.edit(game, attribute))
        {
            instance.base = base;
        }
    }
    living.health = living.max_health(game);
}

fn load_core(world: &mut World, id: EntityId, key: Name, written: Option<&Nbt>) -> Outcome<()> {
    let (game, entities) = (world.game, &mut world.entities);
    match key.as_str() {
        "Pos" => {
            entities.move_to(id, entities.get(id).dimension(), position(game, written)?);
            hanging::attach(world, id);
        }
        "Motion" => {
            let [x, y, z] = doubles(game, written)
                .map(|speed| if speed.abs() <= MAX_SPEED { speed } else { 0.0 });
            entities.edit(id).motion = Vec3::new(x, y, z);
        }
        "Rotation" => {
            let angles = written.filter(|list| has_elements_of(game, list, &Nbt::Float(0.0)));
            let [yaw, pitch] = angles.and_then(transformation::floats).unwrap_or_default();
            entities.edit(id).turn_to(game, Rotation { yaw: yaw % 360.0, pitch: pitch % 360.0 });
        }
        "OnGround" => entities.edit(id).on_ground = written.and_then(Nbt::as_bool).unwrap_or(false),
        "FallDistance" | "fall_distance" => {
            entities.edit(id).fall_distance = written.and_then(Nbt::as_f64).unwrap_or(0.0);
        }
        "Tags" => {
            for tag in entities.get(id).tags().to_vec() {
                entities.remove_tag(id, tag);
            }
            for tag in written.and_then(Nbt::as_list).into_iter().flatten() {
                if let Nbt::String(tag) = tag {
                    entities.add_tag(id, tag.to_name());
                }
            }
        }
        "Team" => {
            if let Some(Nbt::String(team)) = written {
                // The game only logs a team that does not exist.
                world.boards.edit().join(team.to_name(), entities.get(id).holder()).ok();
            }
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn position(game: &Game, written: Option<&Nbt>) -> Outcome<Vec3> {
    let [x, y, z] = doubles(game, written);
    if [x, y, z].into_iter().any(f64::is_nan) {
        return Err(Failure::Error("the entity's position is not a number"));
    }
    let horizontal = |value: f64| value.clamp(-MAX_HORIZONTAL, MAX_HORIZONTAL);
    Ok(Vec3::new(horizontal(x), y.clamp(-MAX_VERTICAL, MAX_VERTICAL), horizontal(z)))
}

fn doubles(game: &Game, written: Option<&Nbt>) -> [f64; 3] {
    let list = written.filter(|list| has_elements_of(game, list, &Nbt::Double(0.0)));
    let read = |index| list?.element(index)?.as_f64();
    match [0, 1, 2].map(read) {
        [Some(x), Some(y), Some(z)] => [x, y, z],
        _ => [0.0; 3],
    }
}

/// While lists held one type, a list of any other number type was ignored.
fn has_elements_of(game: &Game, list: &Nbt, sample: &Nbt) -> bool {
    game.has(Capability::ModernSnbt) || list.element(0).is_some_and(|first| first.same_type(sample))
}

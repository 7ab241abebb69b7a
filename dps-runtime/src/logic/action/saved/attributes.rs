//! Attributes and modifiers as NBT.

use crate::game::{Capability, Game};
use crate::id::{Name, id, name};
use crate::nbt::{Compound, Nbt, compound};
use crate::world::entity::Uuid;
use crate::world::player::{AttributeInstance, Attributes, Modifier, OPERATIONS};

fn is_modern(game: &Game) -> bool {
    game.has(Capability::LowercaseAttributesNbt)
}

pub(super) fn key(game: &Game) -> Name {
    if is_modern(game) { name!("attributes") } else { name!("Attributes") }
}

/// The keys of an attribute's id, base value and modifiers.
fn entry_keys(game: &Game) -> [Name; 3] {
    if is_modern(game) {
        [name!("id"), name!("base"), name!("modifiers")]
    } else {
        [name!("Name"), name!("Base"), name!("Modifiers")]
    }
}

pub(super) fn save(game: &Game, attributes: &Attributes) -> Nbt {
    // The game touches the speed of every living entity, so it is always saved.
    let mut attributes = attributes.clone();
    if let Some(speed) = game.modern_attribute(id!("movement_speed")) {
        attributes.edit(game, speed);
    }
    attributes.touched().iter().map(|instance| save_instance(game, instance)).collect()
}

fn save_instance(game: &Game, instance: &AttributeInstance) -> Compound {
    let [id, base, modifiers] = entry_keys(game);
    let saved = instance.modifiers.iter().filter(|modifier| modifier.is_saved);
    let saved: Vec<Nbt> = saved.map(|modifier| save_modifier(game, modifier).into()).collect();
    Compound::new()
        .with(id, instance.attribute.id(game))
        .with(base, instance.base)
        .with_some(modifiers, (!saved.is_empty()).then_some(saved))
}

fn save_modifier(game: &Game, modifier: &Modifier) -> Compound {
    let operation = modifier.operation as usize;
    if is_modern(game) {
        return compound! {
            "id" => modifier.id, "amount" => modifier.amount, "operation" => OPERATIONS[operation].0,
        };
    }
    let name = modifier.name.map_or(modifier.id.path(), Name::as_str);
    compound! { "Name" => name, "Amount" => modifier.amount, "Operation" => operation as i32 }
        .with_some(name!("UUID"), Uuid::parse(modifier.id.path()).map(Uuid::to_nbt))
}

/// What the list leaves out stays as it is.
pub(super) fn load(game: &Game, attributes: &mut Attributes, list: Option<&Nbt>) {
    let [id, base, modifiers] = entry_keys(game);
    for entry in list.and_then(Nbt::as_list).into_iter().flatten().filter_map(Nbt::as_compound) {
        let attribute = entry.get(id).and_then(Nbt::as_id).and_then(|id| game.attribute(id));
        let Some(attribute) = attribute else { continue };
        attributes.set_base(game, attribute, entry.get(base).and_then(Nbt::as_f64).unwrap_or(0.0));
        let saved = entry.get(modifiers).and_then(Nbt::as_list).into_iter().flatten();
        for modifier in saved.filter_map(Nbt::as_compound).filter_map(read_modifier) {
            attributes.put_modifier(game, attribute, modifier);
        }
    }
}

/// In the form of any release, from an entity or an item.
pub(in crate::logic::action) fn read_modifier(entry: &Compound) -> Option<Modifier> {
    let either = |new, old| entry.get(new).or_else(|| entry.get(old));
    let id = match either(name!("uuid"), name!("UUID")) {
        Some(uuid) => Modifier::id_of_uuid(Uuid::from_nbt(uuid)?),
        None => entry.get(name!("id"))?.as_id()?,
    };
    let (_, operation) = match either(name!("operation"), name!("Operation")) {
        Some(Nbt::String(text)) => *OPERATIONS.iter().find(|(name, _)| *name == &**text)?,
        number => *OPERATIONS.get(number.and_then(Nbt::as_i32).unwrap_or(0) as usize)?,
    };
    let amount = either(name!("amount"), name!("Amount"))?.as_f64()?;
    let name = either(name!("name"), name!("Name")).and_then(Nbt::as_str).map(Name::new);
    Some(Modifier { name, ..Modifier::new(id, amount, operation) })
}

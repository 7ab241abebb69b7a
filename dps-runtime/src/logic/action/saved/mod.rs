//! The NBT of living entities and players, in the format of each release.

mod attributes;
mod equipment;
mod player;

use crate::game::{Capability, Game};
use crate::id::{Name, name};
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, compound};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::player::{ActiveEffect, Living};
pub(super) use attributes::read_modifier;

/// Collects the fields that were asked for, and works out no others.
struct Writer<'a> {
    only: Option<Name>,
    out: &'a mut Compound,
}

impl Writer<'_> {
    fn put<T: Into<Nbt>>(&mut self, key: Name, value: impl FnOnce() -> T) {
        self.put_some(key, || Some(value()));
    }

    fn put_some<T: Into<Nbt>>(&mut self, key: Name, value: impl FnOnce() -> Option<T>) {
        if self.only.is_none_or(|only| only == key)
            && let Some(value) = value()
        {
            self.out.insert(key, value);
        }
    }
}

/// Gives the fields that are to be loaded.
#[derive(Clone, Copy)]
struct Loader<'a> {
    only: Option<Name>,
    nbt: &'a Compound,
}

impl<'a> Loader<'a> {
    /// Calls `load` with the field, or with `None` if it is missing and so goes back to its default.
    fn read(self, key: Name, load: impl FnOnce(Option<&'a Nbt>)) {
        if self.only.is_none_or(|only| only == key) {
            load(self.nbt.get(key));
        }
    }
}

/// Adds the fields of `Living` and `Player`: all of them, or `only` that one.
pub fn save_living(world: &World, id: EntityId, only: Option<Name>, out: &mut Compound) {
    let game = world.game;
    let entity = world.entities.get(id);
    let Some(living) = &entity.living else { return };
    let mut writer = Writer { only, out };
    writer.put(name!("Health"), || living.health);
    writer.put(name!("HurtTime"), || living.hurt_time);
    writer.put(name!("DeathTime"), || living.death_time);
    writer.put(name!("AbsorptionAmount"), || living.absorption);
    writer.put(name!("FallFlying"), || living.is_gliding);
    writer.put(attributes::key(game), || attributes::save(game, &living.attributes));
    writer.put_some(name!("active_effects"), || {
        let effects = living.effects.iter().map(|own| save_effect(own).with(name!("id"), own.id));
        (!living.effects.is_empty()).then(|| effects.collect::<Nbt>())
    });
    if game.has(Capability::EquipmentNbt) {
        save_attackers(world.time, living, &mut writer);
    }
    equipment::save(game, entity, living, &mut writer);
    if let Some(player) = &entity.player {
        player::save(game, entity, player, &mut writer);
    }
}

fn save_attackers(now: i64, living: &Living, writer: &mut Writer<'_>) {
    if let Some((uuid, time)) =
        living.last_player_attacker.filter(|_| living.player_attacker(now).is_some())
    {
        writer.put(name!("last_hurt_by_player"), || uuid.to_nbt());
        writer.put(name!("last_hurt_by_player_memory_time"), || {
            (Living::MEMORY - (now - time)) as i32
        });
    }
    if let Some((uuid, time)) = living.last_attacker.filter(|_| living.attacker(now).is_some()) {
        writer.put(name!("last_hurt_by_mob"), || uuid.to_nbt());
        writer.put(name!("ticks_since_last_hurt_by_mob"), || (now - time) as i32);
    }
}

/// Loads the fields of `Living`: all of them, or `only` that one.
pub fn load_living(cx: &mut Context<'_>, id: EntityId, only: Option<Name>, nbt: &Compound) {
    if !cx.world.is_living(id) {
        return;
    }
    let game = cx.game();
    let living = cx.world.living_mut(id);
    let loader = Loader { only, nbt };
    let short = |field: Option<&Nbt>| field.and_then(Nbt::as_i32).unwrap_or(0) as i16;
    loader
        .read(attributes::key(game), |field| attributes::load(game, &mut living.attributes, field));
    loader.read(name!("active_effects"), |field| {
        let entries = field.into_iter().flat_map(Nbt::elements);
        living.effects = entries.filter_map(|entry| read_effect(game, &entry)).collect();
    });
    loader.read(name!("Health"), |field| {
        let default = if game.has(Capability::EquipmentNbt) { f32::MAX } else { living.health };
        living.set_health(game, field.and_then(Nbt::as_f32).unwrap_or(default));
    });
    loader.read(name!("AbsorptionAmount"), |field| {
        living.absorption = field.and_then(Nbt::as_f32).unwrap_or(0.0);
    });
    loader.read(name!("HurtTime"), |field| living.hurt_time = short(field));
    loader.read(name!("DeathTime"), |field| living.death_time = short(field));
    loader.read(name!("FallFlying"), |field| living.is_gliding = short(field) != 0);
    equipment::load(game, living, loader);
}

/// Without its id, as a hidden effect is saved.
fn save_effect(effect: &ActiveEffect) -> Compound {
    compound! { "show_icon" => effect.show_icon }
        .with_some(name!("amplifier"), (effect.amplifier != 0).then_some(effect.amplifier as i8))
        .with_some(name!("duration"), (effect.duration != 0).then_some(effect.duration))
        .with_some(name!("ambient"), effect.ambient.then_some(true))
        .with_some(name!("show_particles"), (!effect.show_particles).then_some(false))
        .with_some(name!("hidden_effect"), effect.hidden.as_deref().map(save_effect))
}

pub(super) fn read_effect(game: &Game, entry: &Nbt) -> Option<ActiveEffect> {
    let entry = entry.as_compound()?;
    let effect = game.effect(entry.get(name!("id"))?.as_id()?)?;
    Some(read_effect_details(effect.id, entry))
}

fn read_effect_details(id: crate::id::Id, entry: &Compound) -> ActiveEffect {
    let int = |key| entry.get(key).and_then(Nbt::as_i32).unwrap_or(0);
    let flag = |key| entry.get(key).and_then(Nbt::as_bool);
    let show_particles = flag(name!("show_particles")).unwrap_or(true);
    let hidden = entry.get(name!("hidden_effect")).and_then(Nbt::as_compound);
    ActiveEffect {
        ambient: flag(name!("ambient")).unwrap_or(false),
        show_particles,
        show_icon: flag(name!("show_icon")).unwrap_or(show_particles),
        hidden: hidden.map(|hidden| Box::new(read_effect_details(id, hidden))),
        ..ActiveEffect::new(id, int(name!("duration")), int(name!("amplifier")) as u8)
    }
}

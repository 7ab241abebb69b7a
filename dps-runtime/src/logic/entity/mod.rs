//! Making, saving, loading, moving and removing entities.
#![allow(unused_imports)]
use crate::failure::Outcome;
use crate::game::*;
use crate::id::{Id, Name};
use crate::logic::{Argument, Context, Library};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::*;
use crate::world::item::{ItemStack, Slot};
use crate::world::source::{Anchor, Source};
use crate::world::text::Text;

/// In the source's dimension, with passengers. `nbt` is `None` for a plain `summon`.
pub fn summon(
    _cx: &mut Context<'_>,
    _kind: EntityType,
    _position: Vec3,
    _nbt: Option<&Compound>,
) -> Outcome<EntityId> {
    todo!()
}
/// From a saved entity with its `id` and `Pos`, as in a structure or a region file.
pub fn restore(_cx: &mut Context<'_>, _dimension: Id, _saved: &Compound) -> Outcome<EntityId> {
    todo!()
}
pub fn add_player(
    _cx: &mut Context<'_>,
    _player: crate::world::player::Player,
    _dimension: Id,
    _position: Vec3,
) -> EntityId {
    todo!()
}
pub fn drop_item(
    _cx: &mut Context<'_>,
    _dimension: Id,
    _position: Vec3,
    _stack: ItemStack,
) -> EntityId {
    todo!()
}
/// Takes it out of the world, with its scores unless it is a player.
pub fn remove(_world: &mut World, _id: EntityId) {
    todo!()
}
pub fn teleport(
    _cx: &mut Context<'_>,
    _id: EntityId,
    _dimension: Id,
    _position: Vec3,
    _rotation: Option<Rotation>,
) -> Outcome<()> {
    todo!()
}
/// The NBT that commands see: all of it, or only the field `only`.
pub fn save(_world: &World, _id: EntityId, _only: Option<Name>) -> Compound {
    todo!()
}
/// Loads back what `save` gave for the same `only`, after an edit. Fails for a player.
pub fn load(
    _cx: &mut Context<'_>,
    _id: EntityId,
    _only: Option<Name>,
    _nbt: &Compound,
) -> Outcome<()> {
    todo!()
}
/// The entity step of a tick: timers, ages and physics. Calls `action::tick_living` for each living entity.
pub fn tick(_cx: &mut Context<'_>) {
    todo!()
}

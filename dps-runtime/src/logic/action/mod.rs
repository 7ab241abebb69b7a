//! What happens to living entities and what players do.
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

#[derive(Debug, Clone, Copy)]
pub struct Damage {
    pub kind: Id,
    pub amount: f32,
    pub direct: Option<EntityId>,
    pub cause: Option<EntityId>,
    pub position: Option<Vec3>,
}

/// For any entity. False if it was not hurt.
pub fn hurt(_cx: &mut Context<'_>, _target: EntityId, _damage: &Damage) -> bool {
    todo!()
}
pub fn kill(_cx: &mut Context<'_>, _target: EntityId) {
    todo!()
}
/// Puts what fits into the inventory and drops the rest.
pub fn give(_cx: &mut Context<'_>, _player: EntityId, _stack: ItemStack) {
    todo!()
}
pub fn give_experience(_cx: &mut Context<'_>, _player: EntityId, _points: i32) {
    todo!()
}
pub fn attribute(_world: &World, _entity: EntityId, _attribute: Id) -> Option<f64> {
    todo!()
}
/// `None` if the entity has no such slot.
pub fn slot(_world: &World, _entity: EntityId, _slot: Slot) -> Option<ItemStack> {
    todo!()
}
pub fn set_slot(_cx: &mut Context<'_>, _entity: EntityId, _slot: Slot, _stack: ItemStack) -> bool {
    todo!()
}
/// Brings a player into the world at the source's position.
pub fn join(_cx: &mut Context<'_>, _name: Name, _is_dummy: bool) -> Outcome<EntityId> {
    todo!()
}
pub fn leave(_cx: &mut Context<'_>, _player: EntityId) {
    todo!()
}
pub fn tick_living(_cx: &mut Context<'_>, _entity: EntityId) {
    todo!()
}
pub fn new_living(_game: &'static Game, _kind: EntityType) -> crate::world::player::Living {
    todo!()
}
/// Adds the fields of `Living` and `Player`: all of them, or `only` that one.
pub fn save_living(_world: &World, _entity: EntityId, _only: Option<Name>, _out: &mut Compound) {
    todo!()
}
pub fn load_living(_cx: &mut Context<'_>, _entity: EntityId, _only: Option<Name>, _nbt: &Compound) {
    todo!()
}

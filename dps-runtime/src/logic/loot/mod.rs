//! Loot tables and item modifiers.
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

/// An item modifier by id or inline.
#[derive(Debug, Clone)]
pub struct ModifierRef;

impl ModifierRef {
    pub fn apply(&self, _cx: &mut Context<'_>, _stack: ItemStack) -> Outcome<ItemStack> {
        todo!()
    }
}

/// These two report missing vanilla tables as unsupported.
pub fn death_drops(
    _cx: &mut Context<'_>,
    _entity: EntityId,
    _damage: &super::action::Damage,
) -> Vec<ItemStack> {
    todo!()
}
pub fn block_drops(
    _cx: &mut Context<'_>,
    _dimension: Id,
    _pos: BlockPos,
    _breaker: Option<EntityId>,
    _tool: &ItemStack,
) -> Vec<ItemStack> {
    todo!()
}
/// What a container's `LootTable` unpacks to, slot by slot.
pub fn fill_container(
    _cx: &mut Context<'_>,
    _table: Id,
    _seed: i64,
    _origin: Vec3,
    _slots: &mut [ItemStack],
) {
    todo!()
}

impl Argument for ModifierRef {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

//! Block arguments, block entities and their rules.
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

/// `stone[axis=x]{...}`, to place.
#[derive(Debug, Clone)]
pub struct BlockInput;
/// The same or a tag, to test.
#[derive(Debug, Clone)]
pub struct BlockPredicate;

/// The NBT that commands see, with `id`, `x`, `y` and `z`. `None` if there is no block entity.
pub fn save(_world: &World, _dimension: Id, _pos: BlockPos) -> Option<Compound> {
    todo!()
}
pub fn load(_cx: &mut Context<'_>, _dimension: Id, _pos: BlockPos, _nbt: &Compound) {
    todo!()
}
/// The slots of a container, or `None` if the block is not one.
pub fn container(_world: &World, _dimension: Id, _pos: BlockPos) -> Option<Vec<ItemStack>> {
    todo!()
}
pub fn set_container(_world: &mut World, _dimension: Id, _pos: BlockPos, _slots: &[ItemStack]) {
    todo!()
}
/// Breaks a block, with its drops and its contents.
pub fn destroy(
    _cx: &mut Context<'_>,
    _dimension: Id,
    _pos: BlockPos,
    _breaker: Option<EntityId>,
    _tool: &ItemStack,
) -> bool {
    todo!()
}

impl Argument for BlockInput {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for BlockPredicate {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

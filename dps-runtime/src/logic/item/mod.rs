//! Item arguments and item predicates.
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

/// `stick[custom_data={...}]`, as a stack of one.
#[derive(Debug, Clone)]
pub struct ItemInput(pub ItemStack);
/// A test of a stack, from a command or from JSON.
#[derive(Debug, Clone)]
pub struct ItemPredicate;
/// `container.*` and the like.
#[derive(Debug, Clone)]
pub struct Slots(pub Vec<Slot>);

impl ItemPredicate {
    pub fn decode(_node: Node<'_>, _library: &Library) -> Decoded<ItemPredicate> {
        todo!()
    }
    pub fn test(&self, _stack: &ItemStack, _library: &Library) -> bool {
        todo!()
    }
}

impl Argument for ItemInput {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for ItemPredicate {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for Slot {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for Slots {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

//! Item stacks and slots.

use crate::game::{Game, Item};
use crate::id::Id;
use crate::nbt::{Compound, Decoded, Nbt, Node};

/// Empty if it is air or its count is below 1.
#[derive(Debug, Clone, PartialEq)]
pub struct ItemStack {
    pub item: Item,
    pub count: i32,
    /// The differences from the item's default components, in their saved form.
    pub patch: Compound,
}

/// One slot of a container or an entity: `container.3`, `weapon.mainhand`, `contents`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot(pub u16);

impl ItemStack {
    pub fn new(_item: Item, _count: i32) -> ItemStack {
        todo!()
    }
    pub fn empty() -> ItemStack {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn max_stack_size(&self, _game: &'static Game) -> i32 {
        todo!()
    }
    pub fn stacks_with(&self, _other: &ItemStack) -> bool {
        todo!()
    }
    /// Sees the defaults too.
    pub fn component(&self, _game: &'static Game, _id: Id) -> Option<&Nbt> {
        todo!()
    }
    /// `value` is in its saved form.
    pub fn set_component(&mut self, _game: &'static Game, _id: Id, _value: Nbt) {
        todo!()
    }
    pub fn remove_component(&mut self, _game: &'static Game, _id: Id) {
        todo!()
    }
    pub fn from_nbt(_game: &'static Game, _nbt: &Nbt) -> Option<ItemStack> {
        todo!()
    }
    pub fn to_nbt(&self, _game: &'static Game) -> Compound {
        todo!()
    }
}

/// Checks a component's value and gives it in its saved form.
pub fn decode_component(_game: &'static Game, _id: Id, _node: Node<'_>) -> Decoded<Nbt> {
    todo!()
}

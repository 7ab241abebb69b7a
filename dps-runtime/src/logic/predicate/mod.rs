//! Predicates.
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

/// A predicate by id or inline.
#[derive(Debug, Clone)]
pub struct PredicateRef;

impl PredicateRef {
    /// With the source's position and entity, as `execute if predicate` has it.
    pub fn test(&self, _cx: &mut Context<'_>) -> Outcome<bool> {
        todo!()
    }
}

/// As a selector's `predicate=` has it. `None` if there is no such predicate.
pub fn test_entity(_cx: &mut Context<'_>, _predicate: Id, _entity: EntityId) -> Option<bool> {
    todo!()
}

impl Argument for PredicateRef {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

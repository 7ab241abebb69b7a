//! Everything that the packs define as data.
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

pub struct Library {
    pub game: &'static Game,
}

/// Some entries of one registry: an id, a list of them or a tag. Cheap to clone.
#[derive(Debug, Clone)]
pub struct IdSet;

impl IdSet {
    /// O(1), by the number in a `Block`, `Item` or `EntityType`.
    pub fn has_index(&self, _index: u16) -> bool {
        todo!()
    }
    pub fn has(&self, _id: Id) -> bool {
        todo!()
    }
}

impl Library {
    pub fn new(game: &'static Game) -> Library {
        Library { game }
    }
    /// Reads an id that the release or a pack defines. The error suggests the nearest, or tells the id's history.
    pub fn read_id(&self, _reader: &mut Reader<'_>, _registry: Registry) -> Parsed<Id> {
        todo!()
    }
    /// The same, or a `#tag`.
    pub fn read_set(&self, _reader: &mut Reader<'_>, _registry: Registry) -> Parsed<IdSet> {
        todo!()
    }
    pub fn decode_id(&self, _node: Node<'_>, _registry: Registry) -> Decoded<Id> {
        todo!()
    }
    pub fn decode_set(&self, _node: Node<'_>, _registry: Registry) -> Decoded<IdSet> {
        todo!()
    }
    pub fn tag(&self, _registry: Registry, _id: Id) -> Option<IdSet> {
        todo!()
    }
}

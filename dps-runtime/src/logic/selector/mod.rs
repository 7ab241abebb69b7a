//! Target selectors.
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

use crate::world::scores::Holder;
pub type Found = smallvec::SmallVec<[EntityId; 4]>;

/// Any number of entities: a selector, a player's name or a UUID.
#[derive(Debug, Clone)]
pub struct Selector;
/// These three are refused at load if they could match more, or anything else. They deref to `Selector`.
#[derive(Debug, Clone)]
pub struct OneEntity(pub Selector);
#[derive(Debug, Clone)]
pub struct Players(pub Selector);
#[derive(Debug, Clone)]
pub struct OnePlayer(pub Selector);

impl Selector {
    pub fn select(&self, _cx: &mut Context<'_>) -> Found {
        todo!()
    }
    /// Fails if nothing matches.
    pub fn require(&self, _cx: &mut Context<'_>) -> Outcome<Found> {
        todo!()
    }
    /// Fails unless exactly one entity matches.
    pub fn one(&self, _cx: &mut Context<'_>) -> Outcome<EntityId> {
        todo!()
    }
    pub fn is_single(&self) -> bool {
        todo!()
    }
    /// A bare `@s`.
    pub fn is_executor(&self) -> bool {
        todo!()
    }
}
impl std::ops::Deref for OneEntity {
    type Target = Selector;
    fn deref(&self) -> &Selector {
        &self.0
    }
}
impl std::ops::Deref for Players {
    type Target = Selector;
    fn deref(&self) -> &Selector {
        &self.0
    }
}
impl std::ops::Deref for OnePlayer {
    type Target = Selector;
    fn deref(&self) -> &Selector {
        &self.0
    }
}

impl Argument for Selector {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for OneEntity {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for Players {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for OnePlayer {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

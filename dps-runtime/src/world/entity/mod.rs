//! Entities, and the indexes that find them.

use std::fmt;

use super::geometry::{Aabb, Rotation, Vec3};
use super::item::ItemStack;
use super::player::{Living, Player};
use super::scores::Holder;
use super::shared::Journal;
use super::text::Text;
use crate::game::{EntityType, Game};
use crate::id::{Id, Name};
use crate::nbt::Compound;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityId(u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uuid(pub u128);

impl Uuid {
    /// Five groups, which may drop their leading zeros.
    pub fn parse(_text: &str) -> Option<Uuid> {
        todo!()
    }
}

impl fmt::Display for Uuid {
    fn fmt(&self, _f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}

/// Position, dimension and tags are indexed, so they change through `Entities`.
#[derive(Debug, Clone)]
pub struct Entity {
    pub kind: EntityType,
    pub uuid: Uuid,
    pub rotation: Rotation,
    pub motion: Vec3,
    pub on_ground: bool,
    pub living: Option<Box<Living>>,
    pub player: Option<Box<Player>>,
    /// The stack of an item entity, item display, item frame or thrown item.
    pub item: Option<ItemStack>,
    /// The type's other saved fields, in their saved form.
    pub fields: Compound,
}

impl Entity {
    pub fn position(&self) -> Vec3 {
        todo!()
    }
    pub fn dimension(&self) -> Id {
        todo!()
    }
    pub fn tags(&self) -> &[Name] {
        todo!()
    }
    pub fn vehicle(&self) -> Option<EntityId> {
        todo!()
    }
    pub fn passengers(&self) -> &[EntityId] {
        todo!()
    }
    pub fn is_removed(&self) -> bool {
        todo!()
    }
    pub fn is_alive(&self) -> bool {
        todo!()
    }
    /// A player's name, or the UUID. It prints as outputs name a target.
    pub fn holder(&self) -> Holder {
        todo!()
    }
    pub fn name(&self, _game: &'static Game) -> Text {
        todo!()
    }
    pub fn bounds(&self, _game: &'static Game) -> Aabb {
        todo!()
    }
    pub fn eye_height(&self, _game: &'static Game) -> f64 {
        todo!()
    }
}

#[derive(Clone)]
pub struct Entities {
    /// Each entity as it was before `edit`, a move or its removal; `None` before it was added.
    pub journal: Journal<(EntityId, Option<super::shared::Shared<Entity>>)>,
}

impl Entities {
    pub fn new(_game: &'static Game) -> Entities {
        Entities { journal: Journal::default() }
    }
    /// A removed entity can still be read, as `@s` can in the game, until the tick ends.
    pub fn get(&self, _id: EntityId) -> &Entity {
        todo!()
    }
    pub fn edit(&mut self, _id: EntityId) -> &mut Entity {
        todo!()
    }
    pub fn by_uuid(&self, _uuid: Uuid) -> Option<EntityId> {
        todo!()
    }
    pub fn player(&self, _name: Name) -> Option<EntityId> {
        todo!()
    }
    /// In the order of joining.
    pub fn players(&self) -> &[EntityId] {
        todo!()
    }
    /// In the order of addition.
    pub fn all(&self) -> Vec<EntityId> {
        todo!()
    }
    pub fn overlapping(&self, _dimension: Id, _bounds: &Aabb) -> Vec<EntityId> {
        todo!()
    }
    pub fn move_to(&mut self, _id: EntityId, _dimension: Id, _position: Vec3) {
        todo!()
    }
}

//! Facts about each release of the game.

use crate::id::Id;
use crate::nbt::Snbt;

/// One release. Its tables are unpacked when first asked for.
#[derive(Debug)]
pub struct Game;

/// What a release can do that the one before it could not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Capability {
    ItemComponents,
    SnbtText,
    SnakeCaseGamerules,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(pub u16);
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockState(pub u16);
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item(pub u16);
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityType(pub u16);

/// The lists of ids that a release defines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Registry {
    Block,
    Item,
    EntityType,
}

impl Game {
    pub fn get(_release: &str) -> Option<&'static Game> {
        todo!()
    }
    pub fn default_release() -> &'static Game {
        todo!()
    }
    pub fn all() -> &'static [Game] {
        todo!()
    }
    pub fn name(&self) -> &'static str {
        todo!()
    }
    pub fn has(&self, _capability: Capability) -> bool {
        todo!()
    }
    pub fn snbt(&self) -> Snbt {
        todo!()
    }
    pub fn contains(&self, _registry: Registry, _id: Id) -> bool {
        todo!()
    }
}

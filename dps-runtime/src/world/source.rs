//! Who runs a command, and from where.

use super::entity::{Entity, EntityId};
use super::geometry::{Rotation, Vec3};
use crate::id::{Id, id};

/// The permission level of a pack's functions and of command blocks.
pub const FUNCTION_LEVEL: u8 = 2;
pub const CONSOLE_LEVEL: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Source {
    pub position: Vec3,
    pub rotation: Rotation,
    pub dimension: Id,
    pub entity: Option<EntityId>,
    pub anchor: Anchor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Feet,
    Eyes,
}

impl Source {
    /// No entity, facing 0 0.
    pub fn at(dimension: Id, position: Vec3) -> Source {
        Source {
            position,
            rotation: Rotation::default(),
            dimension,
            entity: None,
            anchor: Anchor::Feet,
        }
    }

    /// No entity, at 0 0 0 in the Overworld.
    pub fn origin() -> Source {
        Source::at(id!("overworld"), Vec3::ZERO)
    }

    /// As and at an entity.
    pub fn of(id: EntityId, entity: &Entity) -> Source {
        Source {
            entity: Some(id),
            rotation: entity.rotation,
            ..Source::at(entity.dimension(), entity.position())
        }
    }
}

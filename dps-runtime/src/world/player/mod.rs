//! What living entities and players have beyond other entities.

use crate::id::Name;

/// Health, attributes, effects, equipment, who hurt it last.
#[derive(Debug, Clone)]
pub struct Living {
    pub health: f32,
}

#[derive(Debug, Clone)]
pub struct Player {
    pub name: Name,
    pub game_mode: GameMode,
    pub level: i32,
    pub advancements: crate::world::player::Progress,
}

/// The criteria that a player has met, by advancement.
pub type Progress = super::shared::Shared<std::collections::BTreeMap<crate::id::Id, Vec<Name>>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameMode {
    Survival,
    Creative,
    Adventure,
    Spectator,
}

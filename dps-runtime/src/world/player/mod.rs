//! What living entities and players have beyond other entities.

mod access;
mod attributes;
mod equipment;
mod experience;
mod food;
mod inventory;
mod living;
mod screen;
mod statistics;

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::{BlockPos, Rotation, Vec3};
use super::shared::Shared;
use crate::id::{Id, Name};
pub use attributes::{AttributeInstance, Attributes, Modifier, OPERATIONS};
pub use equipment::EquipmentSlot;
pub use experience::Experience;
pub use food::Food;
pub use inventory::Inventory;
pub use living::{ActiveEffect, Hit, Living};
pub use screen::{Dialog, Menu, Screen, TitleTimes};
pub use statistics::{Statistic, Statistics};

#[derive(Debug, Clone)]
pub struct Player {
    pub name: Name,
    pub is_dummy: bool,
    pub permission: u8,
    pub game_mode: GameMode,
    pub previous_game_mode: Option<GameMode>,
    pub is_flying: bool,
    pub inventory: Inventory,
    pub experience: Experience,
    pub food: Food,
    pub statistics: Statistics,
    pub recipes: Shared<BTreeSet<Id>>,
    pub advancements: Progress,
    pub spawn: Option<SpawnPoint>,
    /// Where a dummy was made, which is where it respawns if it has no spawn point.
    pub home: Option<(Id, Vec3)>,
    pub last_death: Option<(Id, BlockPos)>,
    /// The keys held down, as predicates see them.
    pub input: Input,
    /// Oldest first.
    pub input_events: Shared<Vec<InputEvent>>,
    pub screen: Shared<Screen>,
    pub item_in_use: Option<ItemInUse>,
    /// Each cooldown group, with the game time at which it ends.
    pub cooldowns: Vec<(Id, i64)>,
    /// The tick of the player's own life in which the attack began to charge.
    pub attack_charging_since: i64,
    /// Ticks since joining or respawning.
    pub ticks_lived: i64,
    /// Where the latest levitation began, and in which tick of the player's own life.
    pub levitation_start: Option<(Vec3, i64)>,
    /// Health, food, air, armour, experience and level, as the scoreboard last heard of them.
    pub reported: [Option<f64>; 6],
    /// Set by a death under `immediate_respawn`.
    pub respawns_next_tick: bool,
}

/// The criteria that a player has met, by advancement.
pub type Progress = Shared<BTreeMap<Id, Vec<Name>>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum GameMode {
    #[default]
    Survival,
    Creative,
    Adventure,
    Spectator,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SpawnPoint {
    pub dimension: Id,
    pub pos: BlockPos,
    pub rotation: Rotation,
    pub forced: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Input {
    pub forward: bool,
    pub backward: bool,
    pub left: bool,
    pub right: bool,
    pub jump: bool,
    pub sneak: bool,
    pub sprint: bool,
}

/// A key or a mouse button, from a player event.
#[derive(Debug, Clone, PartialEq)]
pub struct InputEvent {
    /// `keyboard` or `mouse`.
    pub device: &'static str,
    pub code: String,
    pub action: String,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub tick: i64,
}

/// An item that is held down: food, a bow, a shield.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ItemInUse {
    pub hand: EquipmentSlot,
    pub item: crate::game::Item,
    pub ticks_used: i32,
    pub duration: i32,
}

/// Where the dialects of tests disagree about dummies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum DummyRules {
    /// Hotbar slots count from 1, and fewer triggers fire.
    PackTest,
    #[default]
    Ward,
}

impl Player {
    pub fn new(name: Name, is_dummy: bool) -> Player {
        Player {
            name,
            is_dummy,
            permission: 0,
            game_mode: GameMode::Survival,
            previous_game_mode: None,
            is_flying: false,
            inventory: Inventory::default(),
            experience: Experience::default(),
            food: Food::default(),
            statistics: Statistics::default(),
            recipes: Shared::default(),
            advancements: Progress::default(),
            spawn: None,
            home: None,
            last_death: None,
            input: Input::default(),
            input_events: Shared::default(),
            screen: Shared::default(),
            item_in_use: None,
            cooldowns: Vec::new(),
            attack_charging_since: 0,
            ticks_lived: 0,
            levitation_start: None,
            reported: [None; 6],
            respawns_next_tick: false,
        }
    }

    pub fn last_input(&self) -> Option<&InputEvent> {
        self.input_events.last()
    }

    /// False if the player is in that mode already.
    pub fn set_game_mode(&mut self, mode: GameMode) -> bool {
        if self.game_mode == mode {
            return false;
        }
        self.previous_game_mode = Some(std::mem::replace(&mut self.game_mode, mode));
        self.is_flying = mode == GameMode::Spectator || (self.is_flying && mode.may_fly());
        true
    }
}

impl GameMode {
    /// In the order of the game's numbers for them.
    pub const NAMES: [(&'static str, GameMode); 4] = [
        ("survival", GameMode::Survival),
        ("creative", GameMode::Creative),
        ("adventure", GameMode::Adventure),
        ("spectator", GameMode::Spectator),
    ];

    pub fn named(name: &str) -> Option<GameMode> {
        GameMode::NAMES.iter().find(|(own, _)| *own == name).map(|&(_, mode)| mode)
    }

    pub fn name(self) -> &'static str {
        GameMode::NAMES[self as usize].0
    }

    pub fn may_fly(self) -> bool {
        matches!(self, GameMode::Creative | GameMode::Spectator)
    }

    pub fn is_invulnerable(self) -> bool {
        self.may_fly()
    }

    pub fn may_build(self) -> bool {
        matches!(self, GameMode::Survival | GameMode::Creative)
    }

    pub fn has_endless_items(self) -> bool {
        self == GameMode::Creative
    }
}

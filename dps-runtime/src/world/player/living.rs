//! Health, effects and what else all living entities have.

use std::array::from_fn;

use super::Attributes;
use crate::game::{EntityType, Game};
use crate::id::{Id, id};
use crate::world::entity::Uuid;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;

#[derive(Debug, Clone)]
pub struct Living {
    pub health: f32,
    pub absorption: f32,
    pub attributes: Attributes,
    /// In the order in which they began.
    pub effects: Vec<ActiveEffect>,
    /// By `EquipmentSlot`. Use `Entity::equipment`, which knows where a player's main hand is.
    pub equipment: [ItemStack; 8],
    /// The equipment whose modifiers are in `attributes`. The game catches up once a tick.
    pub applied_equipment: [ItemStack; 8],
    pub drop_chances: [f32; 8],
    pub hurt_time: i16,
    pub death_time: i16,
    /// Above 10, only damage greater than `last_amount` gets through.
    pub invulnerable_time: i16,
    pub last_amount: f32,
    pub last_hit: Option<Hit>,
    /// The living entity that hurt it last, and the game time of that.
    pub last_attacker: Option<(Uuid, i64)>,
    /// The same for players alone, which decides who gets the kill.
    pub last_player_attacker: Option<(Uuid, i64)>,
    /// The block that it was in when enchantments last heard of a move.
    pub last_block: Option<BlockPos>,
    pub is_sneaking: bool,
    pub is_sprinting: bool,
    pub is_swimming: bool,
    pub is_gliding: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hit {
    pub kind: Id,
    pub time: i64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ActiveEffect {
    pub id: Id,
    pub amplifier: u8,
    /// In ticks, or [`ActiveEffect::ENDLESS`].
    pub duration: i32,
    pub ambient: bool,
    pub show_particles: bool,
    pub show_icon: bool,
    /// A weaker, longer effect that takes over when this one ends.
    pub hidden: Option<Box<ActiveEffect>>,
}

impl Living {
    pub const DEFAULT_DROP_CHANCE: f32 = 0.085;
    /// For how many ticks an attacker is remembered.
    pub const MEMORY: i64 = 100;

    pub fn new(game: &Game, kind: EntityType) -> Living {
        let attributes = Attributes::new(kind);
        Living {
            health: attributes.get(game, id!("max_health")).unwrap_or(20.0) as f32,
            absorption: 0.0,
            attributes,
            effects: Vec::new(),
            equipment: from_fn(|_| ItemStack::empty()),
            applied_equipment: from_fn(|_| ItemStack::empty()),
            drop_chances: [Living::DEFAULT_DROP_CHANCE; 8],
            hurt_time: 0,
            death_time: 0,
            invulnerable_time: 0,
            last_amount: 0.0,
            last_hit: None,
            last_attacker: None,
            last_player_attacker: None,
            last_block: None,
            is_sneaking: false,
            is_sprinting: false,
            is_swimming: false,
            is_gliding: false,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.health <= 0.0
    }

    pub fn max_health(&self, game: &Game) -> f32 {
        self.attributes.get(game, id!("max_health")).unwrap_or(20.0) as f32
    }

    pub fn armor(&self, game: &Game) -> i32 {
        self.attributes.get(game, id!("armor")).unwrap_or(0.0) as i32
    }

    pub fn set_health(&mut self, game: &Game, health: f32) {
        self.health = health.max(0.0).min(self.max_health(game));
    }

    pub fn set_absorption(&mut self, game: &Game, amount: f32) {
        let most = self.attributes.get(game, id!("max_absorption")).unwrap_or(0.0);
        self.absorption = amount.max(0.0).min(most as f32);
    }

    /// Brings health and absorption within their maximums, if attributes have changed.
    pub fn settle_attributes(&mut self, game: &Game) {
        if std::mem::take(&mut self.attributes.is_unsettled) {
            self.set_health(game, self.health);
            self.set_absorption(game, self.absorption);
        }
    }

    pub fn heal(&mut self, game: &Game, amount: f32) {
        if !self.is_dead() {
            self.set_health(game, self.health + amount);
        }
    }

    pub fn effect(&self, id: Id) -> Option<&ActiveEffect> {
        self.effects.iter().find(|effect| effect.id == id)
    }

    /// Who `execute on attacker` gives at game time `now`, if that entity is still alive.
    pub fn attacker(&self, now: i64) -> Option<Uuid> {
        recent(self.last_attacker, now)
    }

    pub fn player_attacker(&self, now: i64) -> Option<Uuid> {
        recent(self.last_player_attacker, now)
    }
}

fn recent(memory: Option<(Uuid, i64)>, now: i64) -> Option<Uuid> {
    memory.filter(|(_, time)| now.saturating_sub(*time) <= Living::MEMORY).map(|(uuid, _)| uuid)
}

impl ActiveEffect {
    pub const ENDLESS: i32 = -1;

    pub fn new(id: Id, duration: i32, amplifier: u8) -> ActiveEffect {
        ActiveEffect {
            id,
            amplifier,
            duration,
            ambient: false,
            show_particles: true,
            show_icon: true,
            hidden: None,
        }
    }

    fn ends_before(&self, other: &ActiveEffect) -> bool {
        self.duration != ActiveEffect::ENDLESS
            && (self.duration < other.duration || other.duration == ActiveEffect::ENDLESS)
    }

    /// Takes on another dose of the same effect, and tells whether anything visible changed.
    pub fn absorb(&mut self, other: &ActiveEffect) -> bool {
        let is_stronger = other.amplifier > self.amplifier;
        let is_longer = self.ends_before(other);
        let takes_over = is_stronger || (is_longer && other.amplifier == self.amplifier);
        if is_stronger && other.ends_before(self) {
            self.hidden = Some(Box::new(self.clone()));
        }
        if takes_over {
            (self.amplifier, self.duration) = (other.amplifier, other.duration);
        } else if is_longer {
            self.hidden.get_or_insert_with(|| Box::new(other.clone())).absorb(other);
        }
        let looks = (self.ambient, self.show_particles, self.show_icon);
        self.ambient = other.ambient && (takes_over || self.ambient);
        (self.show_particles, self.show_icon) = (other.show_particles, other.show_icon);
        takes_over || looks != (self.ambient, self.show_particles, self.show_icon)
    }

    pub fn count_down(&mut self) {
        if self.duration > 0 {
            self.duration -= 1;
        }
        if let Some(hidden) = &mut self.hidden {
            hidden.count_down();
        }
    }
}

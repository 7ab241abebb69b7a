//! The values of the game rules.

use crate::game::{Game, Gamerule, GameruleKind};

/// Each value is in the sense of the rule's modern name, with 0 and 1 for booleans.
#[derive(Debug, Clone, PartialEq)]
pub struct GameRules([i32; Gamerule::COUNT]);

impl GameRules {
    pub fn new(game: &Game) -> GameRules {
        GameRules(std::array::from_fn(|index| Gamerule::ALL[index].default_value(game)))
    }

    pub fn get(&self, rule: Gamerule) -> i32 {
        self.0[rule as usize]
    }

    pub fn is_on(&self, rule: Gamerule) -> bool {
        self.get(rule) != 0
    }

    pub fn set(&mut self, rule: Gamerule, value: i32) {
        self.0[rule as usize] = value;
    }

    /// The value as this release's `gamerule` command has it.
    pub fn shown(&self, rule: Gamerule, game: &Game) -> i32 {
        if rule.is_inverted(game) { 1 - self.get(rule) } else { self.get(rule) }
    }

    pub fn text(&self, rule: Gamerule, game: &Game) -> String {
        match rule.kind(game) {
            GameruleKind::Bool => (self.shown(rule, game) != 0).to_string(),
            GameruleKind::Int { .. } => self.get(rule).to_string(),
        }
    }
}

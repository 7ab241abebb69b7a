//! The numbers of the game's own enchantments. Their effects are not held.

use super::bundle::Fields;
use super::{Game, Registry, TagEntry};
use crate::id::Id;

#[derive(Debug, Clone, PartialEq)]
pub struct Enchantment {
    pub id: Id,
    pub max_level: i32,
    pub weight: i32,
    pub anvil_cost: i32,
    pub min_cost: EnchantmentCost,
    pub max_cost: EnchantmentCost,
    /// Items and item tags that can hold it.
    pub supported_items: Vec<TagEntry>,
    /// Those that an enchanting table offers it for; if empty, the supported ones.
    pub primary_items: Vec<TagEntry>,
    /// Enchantments and enchantment tags that it cannot be combined with.
    pub exclusive_set: Vec<TagEntry>,
    /// Equipment slot groups, such as `mainhand` or `armor`.
    pub slots: Vec<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EnchantmentCost {
    pub base: i32,
    pub per_level_above_first: i32,
}

impl Game {
    pub fn enchantment(&self, id: Id) -> Option<&Enchantment> {
        let index = self.index(Registry::Enchantment, id)?;
        Some(&self.enchantments()[usize::from(index)])
    }

    pub fn enchantments(&self) -> &[Enchantment] {
        let unpack = || self.rows("enchantment.traits").map(Enchantment::of).collect();
        self.tables.enchantments.get_or_init(unpack)
    }
}

impl Enchantment {
    fn of(mut row: Fields) -> Enchantment {
        Enchantment {
            id: row.id(),
            max_level: row.number(),
            weight: row.number(),
            anvil_cost: row.number(),
            min_cost: EnchantmentCost { base: row.number(), per_level_above_first: row.number() },
            max_cost: EnchantmentCost { base: row.number(), per_level_above_first: row.number() },
            supported_items: row.list().map(TagEntry::of).collect(),
            primary_items: row.list().map(TagEntry::of).collect(),
            exclusive_set: row.list().map(TagEntry::of).collect(),
            slots: row.list().collect(),
        }
    }
}

//! An enchantment's file, and the game's own enchantments in the same shape.

use std::sync::OnceLock;

use super::effect::Effects;
use crate::game::{self, EnchantmentCost, Registry, TagEntry};
use crate::id::{Id, Name};
use crate::logic::Library;
use crate::logic::library::{Decoder, IdSet, Table};
use crate::nbt::{Decoded, Node};
use crate::world::item::common::SLOT_GROUP;
use crate::world::item::shape::Codec;
use crate::world::player::EquipmentSlot;
use crate::world::text::Text;

pub struct Enchantment {
    pub max_level: i32,
    pub weight: i32,
    pub min_cost: EnchantmentCost,
    pub max_cost: EnchantmentCost,
    pub supported_items: IdSet,
    /// Those that an enchanting table offers it for, if not all the supported ones.
    pub primary_items: Option<IdSet>,
    pub exclusive_set: IdSet,
    slots: Vec<Name>,
    pub(super) effects: Effects,
}

#[derive(Default)]
pub struct Enchantments {
    pub(super) from_packs: Table<Enchantment>,
    builtin: OnceLock<Table<Enchantment>>,
}

impl Enchantments {
    pub fn insert(&mut self, id: Id, enchantment: Enchantment) {
        self.from_packs.insert(id, enchantment);
    }
}

impl Library {
    /// A pack's definition, or else the game's numbers without their effects.
    pub fn enchantment(&self, id: Id) -> Option<&Enchantment> {
        let builtin = || {
            self.game
                .enchantments()
                .iter()
                .map(|facts| (facts.id, Enchantment::of(facts, self)))
                .collect()
        };
        self.enchantments
            .from_packs
            .get(&id)
            .or_else(|| self.enchantments.builtin.get_or_init(builtin).get(&id))
    }
}

impl Enchantment {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Enchantment> {
        let (game, library) = (decoder.game, decoder.library);
        Text::decode(node.field("description")?, game)?;
        node.field("anvil_cost")?.within(Node::int, 0..=i32::MAX)?;
        let cost = |key| {
            let part = |part| node.field(key)?.field(part)?.int();
            Ok(EnchantmentCost {
                base: part("base")?,
                per_level_above_first: part("per_level_above_first")?,
            })
        };
        let slot =
            |slot: Node<'_>| Codec::strict(game, None).decode(&SLOT_GROUP, slot).and(slot.name());
        let exclusive_set =
            node.opt("exclusive_set", |set| library.decode_set(set, Registry::Enchantment))?;
        Ok(Enchantment {
            max_level: node.field("max_level")?.within(Node::int, 1..=255)?,
            weight: node.field("weight")?.within(Node::int, 1..=1024)?,
            min_cost: cost("min_cost")?,
            max_cost: cost("max_cost")?,
            supported_items: library.decode_set(node.field("supported_items")?, Registry::Item)?,
            primary_items: node
                .opt("primary_items", |set| library.decode_set(set, Registry::Item))?,
            exclusive_set: exclusive_set
                .unwrap_or_else(|| IdSet::of(game, Registry::Enchantment, Vec::new())),
            slots: node.field("slots")?.list(slot)?,
            effects: node
                .opt("effects", |effects| Effects::decode(effects, decoder))?
                .unwrap_or_default(),
        })
    }

    fn of(facts: &game::Enchantment, library: &Library) -> Enchantment {
        let set = |registry, entries: &[TagEntry]| {
            let sets: Vec<IdSet> =
                entries.iter().filter_map(|&entry| library.entry_set(registry, entry)).collect();
            IdSet::of(library.game, registry, sets.iter().flat_map(IdSet::ids).copied().collect())
        };
        Enchantment {
            max_level: facts.max_level,
            weight: facts.weight,
            min_cost: facts.min_cost,
            max_cost: facts.max_cost,
            supported_items: set(Registry::Item, &facts.supported_items),
            primary_items: (!facts.primary_items.is_empty())
                .then(|| set(Registry::Item, &facts.primary_items)),
            exclusive_set: set(Registry::Enchantment, &facts.exclusive_set),
            slots: facts.slots.iter().map(|&group| Name::new(group)).collect(),
            effects: Effects::default(),
        }
    }

    pub fn works_in(&self, slot: EquipmentSlot) -> bool {
        self.slots.iter().any(|group| slot.is_in_group(group.as_str()))
    }
}

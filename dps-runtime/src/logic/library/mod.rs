//! Everything that the packs define as data.
//!
//! A loader fills it in this order: [`Library::declare`] each id, [`Library::add_tags`], [`Library::decode`] each file
//! (from any thread), [`Library::insert`] the results, and [`Library::finish`].

mod argument;
mod decoder;
mod id_set;
mod ids;
mod raw;
mod resource;
mod tags;

use std::sync::RwLock;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::advancement::Advancements;
use super::enchantment::Enchantments;
use super::loot::{LootTable, Modifier, SlotSource};
use super::number::{FloatProvider, IntProvider};
use super::predicate::Predicate;
use super::recipe::Recipe;
use crate::game::{Game, Registry};
use crate::id::Id;
use crate::nbt::{Compound, DecodeError, Nbt};
pub use argument::{Definition, Reference};
pub use decoder::{BranchKind, BranchNode, Decoder, type_name};
pub use id_set::IdSet;
pub use resource::Resource;
pub use tags::resolve_tags;

/// Resources of one kind, in the order of loading.
pub type Table<T> = IndexMap<Id, T, FxBuildHasher>;

pub struct Library {
    pub game: &'static Game,
    pub predicates: Table<Predicate>,
    pub loot_tables: Table<LootTable>,
    pub modifiers: Table<Modifier>,
    pub int_providers: Table<IntProvider>,
    pub float_providers: Table<FloatProvider>,
    pub slot_sources: Table<SlotSource>,
    pub recipes: Table<Recipe>,
    pub advancements: Advancements,
    pub enchantments: Enchantments,
    /// Which resources each one holds by id, until `finish` has looked for cycles.
    references: IndexMap<(Registry, Id), Vec<(Registry, Id)>, FxBuildHasher>,
    warnings: Vec<(Registry, Id, DecodeError)>,
    declared: FxHashMap<Registry, IndexSet<Id, FxBuildHasher>>,
    /// The packs' tags, and each of the game's once it is asked for. A dropped tag is `None`.
    tags: RwLock<FxHashMap<(Registry, Id), Option<IdSet>>>,
    raw: FxHashMap<Registry, Table<Nbt>>,
    structures: Table<Compound>,
    translations: FxHashMap<String, String>,
}

impl Library {
    pub fn new(game: &'static Game) -> Library {
        Library {
            game,
            predicates: Table::default(),
            loot_tables: Table::default(),
            modifiers: Table::default(),
            int_providers: Table::default(),
            float_providers: Table::default(),
            slot_sources: Table::default(),
            recipes: Table::default(),
            advancements: Advancements::default(),
            enchantments: Enchantments::default(),
            references: IndexMap::default(),
            warnings: Vec::new(),
            declared: FxHashMap::default(),
            tags: RwLock::default(),
            raw: FxHashMap::default(),
            structures: Table::default(),
            translations: FxHashMap::default(),
        }
    }

    /// Notes that a pack has a file for this id, so that other files can name it.
    pub fn declare(&mut self, registry: Registry, id: Id) {
        self.declared.entry(registry).or_default().insert(id);
    }

    /// A file of a kind that dps does not interpret, as it was written.
    pub fn raw(&self, registry: Registry, id: Id) -> Option<&Nbt> {
        self.raw.get(&registry)?.get(&id)
    }

    pub fn all_raw(&self, registry: Registry) -> impl Iterator<Item = (Id, &Nbt)> {
        self.raw.get(&registry).into_iter().flatten().map(|(id, value)| (*id, value))
    }

    pub fn add_structure(&mut self, id: Id, template: Compound) {
        self.declare(Registry::StructureTemplate, id);
        self.structures.insert(id, template);
    }

    /// A structure template, as its file holds it.
    pub fn structure(&self, id: Id) -> Option<&Compound> {
        self.structures.get(&id)
    }

    pub fn add_translations(&mut self, entries: impl IntoIterator<Item = (String, String)>) {
        self.translations.extend(entries);
    }

    pub fn translation(&self, key: &str) -> Option<&str> {
        self.translations.get(key).map(String::as_str)
    }
}

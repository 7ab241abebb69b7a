//! Block entities, as the game saves them.

use super::fields::{Layout, Storage};
use crate::game::{BlockState, Capability, Game};
use crate::id::{Id, Name, name};
use crate::nbt::{Compound, Nbt, Node};
use crate::world::geometry::BlockPos;
use crate::world::item::shape::Codec;
use crate::world::item::{ItemStack, load_slots, save_slots};

#[derive(Debug, Clone, PartialEq)]
pub struct BlockEntity {
    pub kind: Id,
    /// All but the items, in their saved form.
    pub fields: Compound,
    /// Empty if the block holds no items.
    pub items: Vec<ItemStack>,
}

/// Whether this kind of block entity can change by itself.
pub(super) fn ticks(kind: Id) -> bool {
    let path = kind.path();
    matches!(path, "hopper" | "smoker" | "brewing_stand" | "campfire")
        || path.ends_with("furnace")
        || path.ends_with("spawner")
}

impl BlockEntity {
    pub fn new(game: &'static Game, kind: Id, state: BlockState) -> BlockEntity {
        let items = vec![ItemStack::empty(); Layout::of(kind).storage.size()];
        let mut entity = BlockEntity { kind, fields: Compound::new(), items };
        let is_chain = state.id(game).path() == "chain_command_block";
        entity.load(game, &Compound::new().with_some(name!("auto"), is_chain.then_some(true)));
        entity
    }

    /// Whether commands and hoppers can reach its items. A lectern's book and a campfire's food are out of reach.
    pub fn is_container(&self) -> bool {
        Layout::of(self.kind).is_container
    }

    /// The table that will fill it when its items are first needed, and the seed.
    pub fn loot_table(&self) -> Option<(Id, i64)> {
        let table = self.fields.get(name!("LootTable"))?.as_id()?;
        Some((table, self.fields.get(name!("LootTableSeed")).and_then(Nbt::as_i64).unwrap_or(0)))
    }

    pub fn forget_loot_table(&mut self) {
        self.fields.remove(name!("LootTable"));
        self.fields.remove(name!("LootTableSeed"));
    }

    pub fn number(&self, key: Name) -> i32 {
        self.fields.get(key).and_then(Nbt::as_i32).unwrap_or(0)
    }

    /// The NBT that commands see.
    pub fn save(&self, game: &'static Game, pos: BlockPos) -> Compound {
        let mut saved = self.fields.clone();
        match Layout::of(self.kind).storage {
            _ if self.loot_table().is_some() => {}
            Storage::List(_) if self.is_empty_shulker_box() => {}
            Storage::List(_) => drop(saved.insert(name!("Items"), save_slots(game, &self.items))),
            Storage::Single(key) if !self.items[0].is_empty() => {
                drop(saved.insert(key, self.items[0].to_nbt(game)))
            }
            Storage::Single(_) | Storage::None => {}
        }
        saved
            .with(name!("id"), self.kind)
            .with(name!("x"), pos.x)
            .with(name!("y"), pos.y)
            .with(name!("z"), pos.z)
    }

    fn is_empty_shulker_box(&self) -> bool {
        self.kind.path() == "shulker_box" && self.items.iter().all(ItemStack::is_empty)
    }

    /// Replaces everything. Keys that the kind does not have are dropped, and missing ones get their defaults.
    pub fn load(&mut self, game: &'static Game, nbt: &Compound) {
        let (layout, codec, root) =
            (Layout::of(self.kind), Codec::lenient(game), Nbt::from(nbt.clone()));
        self.fields = Compound::new();
        for fields in layout.fields {
            codec.fields_or_defaults(fields, Node::root(&root), &mut self.fields);
        }
        if game.has(Capability::ItemComponents) {
            let components =
                Node::root(&root).get("components").and_then(|it| codec.patch(it).ok());
            let components = components.unwrap_or_default();
            if !components.is_empty() || game.has(Capability::KeptBlockEntityData) {
                self.fields.insert(name!("components"), components);
            }
        }
        let has_loot = self.loot_table().is_some();
        let stored = |key| nbt.get(key).filter(|_| !has_loot);
        match layout.storage {
            Storage::List(_) => load_slots(game, stored("Items"), &mut self.items),
            Storage::Single(key) => {
                self.items[0] =
                    stored(key).and_then(|it| ItemStack::from_nbt(game, it)).unwrap_or_default();
            }
            Storage::None => {}
        }
        if !has_loot {
            self.forget_loot_table();
        }
    }

    /// The keys that a kind of block entity reads in this release.
    pub fn keys(game: &'static Game, kind: Id) -> Vec<&'static str> {
        let layout = Layout::of(kind);
        let fields = layout.fields.iter().copied().flatten().filter(|field| field.exists_in(game));
        let mut keys: Vec<_> = fields.map(|field| field.key).chain(["id", "x", "y", "z"]).collect();
        keys.extend(game.has(Capability::ItemComponents).then_some("components"));
        match layout.storage {
            Storage::List(_) => keys.push("Items"),
            Storage::Single(key) => keys.push(key),
            Storage::None => {}
        }
        keys
    }
}

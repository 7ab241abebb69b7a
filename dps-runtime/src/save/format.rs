//! Whether a release reads saved data as it was meant. The game converts old data on load, and dps does not.

use super::Imported;
use crate::game::{BlockState, Capability, Game, Registry};
use crate::id::{Id, Name, id};
use crate::logic::block::state_from_nbt;
use crate::nbt::{Nbt, Node};

/// The data version from which chunks have the layout that they still have (1.18).
pub const FLAT_CHUNKS: i32 = 2844;

/// The keys whose name or content each change touched, as they were called before it.
const CHANGES: &[(Capability, &[&str])] = &[
    (Capability::ItemComponents, &["Count", "Patterns", "SkullOwner", "Bees", "Leash", "Particle"]),
    (Capability::LowercaseAttributesNbt, &["Attributes"]),
    (Capability::UnprefixedAttributes, &["attributes", "minecraft:attribute_modifiers"]),
    (Capability::BehaviourComponents, &["minecraft:food", "minecraft:fire_resistant"]),
    (Capability::LockPredicate, &["Lock", "minecraft:lock"]),
    (Capability::CustomModelDataLists, &["minecraft:custom_model_data"]),
    (Capability::SnakeCaseFurnaceNbt, &["BurnTime", "CookTime", "CookTimeTotal"]),
    (Capability::SnbtText, &["CustomName", "messages", "text", "LastOutput", "pages"]),
    (Capability::SnbtText, &["minecraft:custom_name", "minecraft:item_name", "minecraft:lore"]),
    (Capability::EquipmentNbt, &["ArmorItems", "HandItems", "body_armor_item", "SaddleItem"]),
    (Capability::DoubleFallDistance, &["FallDistance", "TileX", "TileY", "TileZ"]),
    (Capability::TooltipDisplay, &["levels", "modifiers", "rgb", "show_in_tooltip"]),
    (Capability::CompactBlockStateNbt, &["block_state", "BlockState", "carriedBlockState"]),
    (Capability::SidedPotDecorations, &["sherds", "minecraft:pot_decorations"]),
];

/// Keys that were gone before the oldest release.
const RETIRED: &[&str] = &["Text1", "ActiveEffects", "CustomPotionEffects", "Primary", "Effects"];

/// What is under these keys is a pack's own, and never converted.
const FREE_FORM: &[&str] = &["data", "minecraft:custom_data"];

/// The format of one file, which is no newer than the release that reads it.
#[derive(Clone, Copy)]
pub struct Format {
    pub data_version: i32,
    game: &'static Game,
}

impl Format {
    pub fn of(root: Node<'_>, game: &'static Game) -> Imported<Format> {
        let data_version = root.field("DataVersion").and_then(Node::int)?;
        let format = Format { data_version, game };
        if data_version > game.data_version() {
            return Err(format!("it was saved by {}, and {game} is older", format.writer_name()));
        }
        Ok(format)
    }

    /// The release whose formats it has.
    pub fn writer(self) -> &'static Game {
        Game::of_data_version(self.data_version).unwrap_or(Game::oldest())
    }

    fn writer_name(self) -> String {
        match self.writer() {
            writer if writer.data_version() == self.data_version => writer.to_string(),
            _ => format!("the release with data version {}", self.data_version),
        }
    }

    /// Refuses a block entity or an entity that holds anything whose format has changed since.
    pub fn check(self, nbt: &Nbt) -> Imported {
        let Some((key, when)) = self.changed_key(nbt) else { return Ok(()) };
        Err(format!(
            "it was saved by {}, and the format of `{key}` changed {when}; open and save the world in {} first, or \
             leave this out with `includeEntities` or `includeBlockEntities`",
            self.writer_name(),
            self.game
        ))
    }

    fn changed_key(self, nbt: &Nbt) -> Option<(Name, String)> {
        if let Some(list) = nbt.as_list() {
            return list.into_iter().find_map(|element| self.changed_key(element));
        }
        let mut entries = nbt.as_compound()?.iter();
        entries.find_map(|(key, value)| match self.change_of(key.as_str()) {
            _ if FREE_FORM.contains(&key.as_str()) => None,
            Some(when) if !is_blank(value) => Some((key, when)),
            _ => self.changed_key(value),
        })
    }

    fn change_of(self, key: &str) -> Option<String> {
        if Game::of_data_version(self.data_version).is_none() && RETIRED.contains(&key) {
            return Some(format!("before {}", Game::oldest()));
        }
        let came_since = |change| self.game.has(change) && !self.writer().has(change);
        let change =
            CHANGES.iter().find(|(change, keys)| came_since(*change) && keys.contains(&key));
        change.map(|(change, _)| format!("in {}", change.since()))
    }

    /// An entry of a palette. Properties that it leaves out have their defaults.
    pub fn block_state(self, entry: Node<'_>) -> Imported<BlockState> {
        let game = self.game;
        let written = entry.get("Name").or(entry.get("id")).unwrap_or(entry).id()?;
        let id = self.block_name(written);
        let mut state =
            state_from_nbt(game, &id.into()).ok_or_else(|| game.unknown(Registry::Block, id))?;
        if let Some(properties) = entry.get("Properties").or(entry.get("properties")) {
            for (key, value) in properties.entries()? {
                let value = value.name()?;
                let unknown = || format!("`{id}` has no state with `{key}={value}` in {game}");
                state = state.with(game, key, value).ok_or_else(unknown)?;
            }
        }
        Ok(state)
    }

    /// Two blocks changed nothing but their names.
    fn block_name(self, written: Id) -> Id {
        match written.vanilla_path() {
            _ if self.game.block(written).is_some() => written,
            Some("grass") => id!("short_grass"),
            Some("chain") => id!("iron_chain"),
            _ => written,
        }
    }
}

/// Nothing is lost when such a value is dropped.
fn is_blank(value: &Nbt) -> bool {
    match value {
        Nbt::Compound(compound) => compound.is_empty(),
        Nbt::List(list) => list.into_iter().all(is_blank),
        Nbt::String(_) => value.as_str() == Some(""),
        _ => value.as_f64() == Some(0.0),
    }
}

//! Fixed choices. Wherever a method takes one, it also takes its name as a string.

use super::input::choices;
use crate::observe::diff::DiffKind;
use crate::vm::UnsupportedMode;

choices! {
    /// What happens when a command needs something that dps does not model.
    pub enum Unsupported { Warn = "warn" | "warning", Ignore = "ignore" | "silent", Error = "error" | "strict", }

    /// The weather of the Overworld.
    pub enum Weather { Clear = "clear", Rain = "rain", Thunder = "thunder", }

    /// The difficulty of the world.
    pub enum Difficulty { Peaceful = "peaceful", Easy = "easy", Normal = "normal", Hard = "hard", }

    /// A player's game mode.
    pub enum GameMode {
        Survival = "survival", Creative = "creative", Adventure = "adventure", Spectator = "spectator",
    }

    /// The kind of an output record.
    pub enum OutputChannel {
        Chat = "chat", Title = "title", Sound = "sound", Visual = "visual", Worldgen = "worldgen",
        Warning = "warning", Debug = "debug", Data = "data",
    }

    /// Where a player's input came from.
    pub enum InputDevice { Keyboard = "keyboard", Mouse = "mouse", }

    /// What was done with a key or a button. Any other string is accepted too.
    pub enum InputAction { Press = "press", Release = "release", Click = "click", Move = "move", }

    /// How an objective shows in the player list.
    pub enum RenderType { Integer = "integer", Hearts = "hearts", }

    /// Where an objective is shown. A team's sidebar is written as a string, such as `sidebar.team.red`.
    pub enum DisplaySlot { List = "list", Sidebar = "sidebar", BelowName = "below_name", }

    /// Where an entity holds or wears an item.
    pub enum EquipmentSlot {
        Mainhand = "weapon.mainhand" | "mainhand" | "weapon", Offhand = "weapon.offhand" | "offhand",
        Head = "armor.head" | "head", Chest = "armor.chest" | "chest", Legs = "armor.legs" | "legs",
        Feet = "armor.feet" | "feet", Body = "armor.body" | "body", Saddle = "saddle",
    }

    /// Which of a player's containers an item is in.
    pub enum Container {
        Inventory = "inventory",
        EnderItems = "enderItems" | "ender" | "ender_items" | "enderChest" | "ender_chest",
    }

    /// The colour of a boss bar.
    pub enum BossbarColor {
        Pink = "pink", Blue = "blue", Red = "red", Green = "green", Yellow = "yellow", Purple = "purple",
        White = "white",
    }

    /// How a boss bar is divided.
    pub enum BossbarStyle {
        Progress = "progress", Notched6 = "notched_6", Notched10 = "notched_10", Notched12 = "notched_12",
        Notched20 = "notched_20",
    }

    /// A setting of `team modify`.
    pub enum TeamOption {
        Color = "color", FriendlyFire = "friendlyFire", SeeFriendlyInvisibles = "seeFriendlyInvisibles",
        NametagVisibility = "nametagVisibility", DeathMessageVisibility = "deathMessageVisibility",
        CollisionRule = "collisionRule", Prefix = "prefix", Suffix = "suffix",
    }

    /// The common contexts of a loot table. Any other id is written as a string.
    pub enum LootContext {
        Empty = "minecraft:empty", Chest = "minecraft:chest", Command = "minecraft:command",
        Entity = "minecraft:entity", Block = "minecraft:block", Fishing = "minecraft:fishing",
        Gift = "minecraft:gift", AdvancementReward = "minecraft:advancement_reward", Generic = "minecraft:generic",
    }

    /// The first word of the common commands. Any other is written as a string.
    pub enum CommandRoot {
        Advancement = "advancement", Data = "data", Effect = "effect", Execute = "execute", Function = "function",
        Give = "give", Item = "item", Kill = "kill", Loot = "loot", Return = "return", Say = "say",
        Schedule = "schedule", Scoreboard = "scoreboard", Setblock = "setblock", Summon = "summon", Tag = "tag",
        Tellraw = "tellraw", Title = "title", Tp = "tp",
    }

    /// What a player did, for a [`PlayerEvent`](crate::PlayerEvent).
    pub enum EventType {
        Tick = "tick", InventoryChanged = "inventory_changed", ItemUsed = "item_used",
        ItemConsumed = "item_consumed", EntityInteracted = "entity_interacted", EntityAttacked = "entity_attacked",
        Damage = "damage", EntityHurtPlayer = "entity_hurt_player", Death = "death", KilledEntity = "killed_entity",
        EntityKilledPlayer = "entity_killed_player", Location = "location", ChangedDimension = "changed_dimension",
        PlacedBlock = "placed_block", BrokeBlock = "broke_block", RecipeUnlocked = "recipe_unlocked",
        EffectsChanged = "effects_changed", KeyInput = "key_input", MouseInput = "mouse_input",
    }
}

impl Unsupported {
    pub(crate) fn mode(self) -> UnsupportedMode {
        match self {
            Unsupported::Warn => UnsupportedMode::Warn,
            Unsupported::Ignore => UnsupportedMode::Ignore,
            Unsupported::Error => UnsupportedMode::Error,
        }
    }
}

/// Panics on a name that is not a variant's, so that a misspelt test fails.
impl From<&str> for DiffKind {
    #[track_caller]
    fn from(text: &str) -> DiffKind {
        match serde_json::from_value(text.into()) {
            Ok(kind) => kind,
            Err(error) => panic!("DiffKind: {error}"),
        }
    }
}

//! What each kind of block entity saves.

use crate::game::Capability::{
    self, ItemComponents, LockPredicate, SnakeCaseFurnaceNbt, WideFurnaceNbt,
};
use crate::game::Registry;
use crate::id::Id;
use crate::nbt::{Decoded, Nbt, Node};
use crate::world::item::common::{BANNER_PATTERNS, BEES, PROFILE, SHERDS, SIGN_TEXT, UUID};
use crate::world::item::shape::Preset::{EmptyCompound, EmptyList, Number, Word};
use crate::world::item::shape::*;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub fields: &'static [&'static [Field]],
    pub storage: Storage,
    pub is_container: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Storage {
    None,
    /// `Items`, with this many slots.
    List(usize),
    /// One stack, under this key.
    Single(&'static str),
}

impl Storage {
    pub fn size(self) -> usize {
        match self {
            Storage::None => 0,
            Storage::List(size) => size,
            Storage::Single(_) => 1,
        }
    }
}

impl Layout {
    pub fn of(kind: Id) -> Layout {
        let container = |storage, fields| Layout { fields, storage, is_container: true };
        let holder = |storage, fields| Layout { fields, storage, is_container: false };
        let plain = |fields| holder(Storage::None, fields);
        match kind.path() {
            "chest" | "trapped_chest" | "barrel" | "shulker_box" => {
                container(Storage::List(27), &[NAME, LOCK, LOOT])
            }
            "dispenser" | "dropper" => container(Storage::List(9), &[NAME, LOCK, LOOT]),
            "crafter" => container(Storage::List(9), &[NAME, LOCK, LOOT, CRAFTER]),
            "hopper" => container(Storage::List(5), &[NAME, LOCK, LOOT, HOPPER]),
            "furnace" | "blast_furnace" | "smoker" => {
                container(Storage::List(3), &[NAME, LOCK, FURNACE])
            }
            "brewing_stand" => container(Storage::List(5), &[NAME, LOCK, BREWING_STAND]),
            "chiseled_bookshelf" => container(Storage::List(6), &[BOOKSHELF]),
            "shelf" => container(Storage::List(3), &[SHELF]),
            "decorated_pot" => container(Storage::Single("item"), &[LOOT, POT]),
            "jukebox" => container(Storage::Single("RecordItem"), &[JUKEBOX]),
            "lectern" => holder(Storage::Single("Book"), &[LECTERN]),
            "campfire" => holder(Storage::List(4), &[CAMPFIRE]),
            "brushable_block" => holder(Storage::Single("item"), &[LOOT, BRUSHABLE]),
            "sign" | "hanging_sign" => plain(&[SIGN]),
            "command_block" => plain(&[NAME, COMMAND_BLOCK]),
            "banner" => plain(&[NAME, BANNER]),
            "skull" => plain(&[SKULL]),
            "mob_spawner" => plain(&[SPAWNER]),
            "trial_spawner" => plain(&[TRIAL_SPAWNER]),
            "vault" => plain(&[VAULT]),
            "beacon" => plain(&[NAME, LOCK, BEACON]),
            "beehive" => plain(&[BEEHIVE]),
            "enchanting_table" => plain(&[NAME]),
            "comparator" => plain(&[COMPARATOR]),
            "conduit" => plain(&[CONDUIT]),
            "creaking_heart" => plain(&[CREAKING_HEART]),
            "end_gateway" => plain(&[END_GATEWAY]),
            "jigsaw" => plain(&[JIGSAW]),
            "structure_block" => plain(&[STRUCTURE_BLOCK]),
            "test_block" => plain(&[TEST_BLOCK]),
            "test_instance_block" => plain(&[TEST_INSTANCE_BLOCK]),
            "piston" => plain(&[MOVING_PISTON]),
            "potent_sulfur" => plain(&[POTENT_SULFUR]),
            "sculk_sensor" | "calibrated_sculk_sensor" => plain(&[LISTENER, SCULK_SENSOR]),
            "sculk_shrieker" => plain(&[LISTENER, SCULK_SHRIEKER]),
            "sculk_catalyst" => plain(&[SCULK_CATALYST]),
            _ => plain(&[]),
        }
    }
}

const fn flag(key: &'static str) -> Field {
    filled(key, Shape::Bool, FALSE)
}

const fn int(key: &'static str, default: i32) -> Field {
    filled(key, INT, Number(default as f64))
}

const fn short(key: &'static str, default: i16) -> Field {
    filled(key, Shape::Short, Number(default as f64))
}

const fn string(key: &'static str, default: &'static str) -> Field {
    filled(key, Shape::String, Word(default))
}

const NAME: &[Field] = &[optional("CustomName", Shape::Text)];
const LOCK: &[Field] = &[
    omitted("Lock", Shape::String, Word("")).until(LockPredicate),
    omitted("lock", Shape::Data, EmptyCompound).since(LockPredicate),
];
const LOOT: &[Field] =
    &[optional("LootTable", Shape::Id), omitted("LootTableSeed", Shape::Long, ZERO)];

const CRAFTER: &[Field] = &[
    int("crafting_ticks_remaining", 0),
    filled("disabled_slots", Shape::IntArray, EmptyList),
    int("triggered", 0),
];
const HOPPER: &[Field] = &[int("TransferCooldown", -1)];

const TIMER: Shape = Shape::Since(WideFurnaceNbt, &INT, &Shape::Short);
const SPEED: Field = filled("speed_multiplier", FLOAT, Number(1.0)).since(WideFurnaceNbt);
const FURNACE: &[Field] = &[
    short("BurnTime", 0).until(SnakeCaseFurnaceNbt),
    short("CookTime", 0).until(SnakeCaseFurnaceNbt),
    short("CookTimeTotal", 0).until(SnakeCaseFurnaceNbt),
    filled("cooking_time_spent", TIMER, ZERO).since(SnakeCaseFurnaceNbt),
    filled("cooking_total_time", TIMER, ZERO).since(SnakeCaseFurnaceNbt),
    filled("lit_time_remaining", TIMER, ZERO).since(SnakeCaseFurnaceNbt),
    filled("lit_total_time", TIMER, ZERO).since(SnakeCaseFurnaceNbt),
    filled("RecipesUsed", Shape::Map(None, &INT), EmptyCompound),
    SPEED,
];
const BREWING_STAND: &[Field] = &[
    filled("BrewTime", TIMER, ZERO),
    filled("Fuel", Shape::Since(WideFurnaceNbt, &INT, &Shape::Byte), ZERO),
    optional("total_brew_time", INT).since(WideFurnaceNbt),
    optional("total_fuel", INT).since(WideFurnaceNbt),
    SPEED,
];

const BOOKSHELF: &[Field] = &[int("last_interacted_slot", -1)];
const SHELF: &[Field] = &[flag("align_items_to_bottom")];
const POT: &[Field] = &[optional("sherds", SHERDS)];
const JUKEBOX: &[Field] = &[
    flag("IsPlaying").until(Capability::JukeboxSongs),
    filled("RecordStartTick", Shape::Long, ZERO).until(Capability::JukeboxSongs),
    filled("TickCount", Shape::Long, ZERO).until(Capability::JukeboxSongs),
    optional("ticks_since_song_started", Shape::Long).since(Capability::JukeboxSongs),
];
const LECTERN: &[Field] = &[optional("Page", INT)];
const CAMPFIRE: &[Field] = &[
    filled("CookingTimes", Shape::Custom(four_ints), EmptyList),
    filled("CookingTotalTimes", Shape::Custom(four_ints), EmptyList),
];
const BRUSHABLE: &[Field] = &[optional("hit_direction", Shape::Any)];

fn four_ints(_: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    let mut numbers = node.numbers(|number| number.int())?;
    numbers.resize(4, 0);
    Ok(numbers.into())
}

const SIGN: &[Field] = &[
    filled("front_text", SIGN_TEXT, EmptyCompound),
    filled("back_text", SIGN_TEXT, EmptyCompound),
    flag("is_waxed"),
    omitted("allow_op_features", Shape::Bool, FALSE).since(Capability::SignTextComponents),
];

const COMMAND_BLOCK: &[Field] = &[
    string("Command", ""),
    int("SuccessCount", 0),
    filled("TrackOutput", Shape::Bool, TRUE),
    optional("LastOutput", Shape::Text),
    filled("UpdateLastExecution", Shape::Bool, TRUE),
    optional("LastExecution", Shape::Long),
    flag("powered"),
    flag("conditionMet"),
    flag("auto"),
];

const BANNER: &[Field] = &[
    optional("Patterns", Shape::Any).until(ItemComponents),
    omitted("patterns", BANNER_PATTERNS, EmptyList).since(ItemComponents),
];
const SKULL: &[Field] = &[
    optional("SkullOwner", Shape::Data).until(ItemComponents),
    optional("profile", PROFILE).since(ItemComponents),
    optional("note_block_sound", Shape::Id),
    optional("custom_name", Shape::Text).since(ItemComponents),
];

const SPAWNER: &[Field] = &[
    short("Delay", 20),
    short("MinSpawnDelay", 200),
    short("MaxSpawnDelay", 800),
    short("SpawnCount", 4),
    short("MaxNearbyEntities", 6),
    short("RequiredPlayerRange", 16),
    short("SpawnRange", 4),
    optional("SpawnData", Shape::Data),
    filled("SpawnPotentials", list(&Shape::Data), EmptyList),
];
const TRIAL_SPAWNER: &[Field] = &[
    optional("normal_config", Shape::Any),
    optional("ominous_config", Shape::Any),
    omitted("required_player_range", Shape::Int(1, 128), Number(14.0)),
    omitted("target_cooldown_length", NATURAL, Number(36_000.0)),
    omitted("registered_players", list(&UUID), EmptyList),
    omitted("current_mobs", list(&UUID), EmptyList),
    omitted("cooldown_ends_at", Shape::Long, ZERO),
    omitted("next_mob_spawns_at", Shape::Long, ZERO),
    omitted("total_mobs_spawned", NATURAL, ZERO),
    optional("spawn_data", Shape::Data),
    optional("ejecting_loot_table", Shape::Id),
];
const VAULT: &[Field] = &[
    filled("config", Shape::Data, EmptyCompound),
    filled("server_data", Shape::Data, EmptyCompound),
    filled("shared_data", Shape::Data, EmptyCompound),
];

const BEACON: &[Field] = &[
    int("Levels", 0),
    optional("primary_effect", Shape::Entry(Registry::Effect)),
    optional("secondary_effect", Shape::Entry(Registry::Effect)),
];
const BEEHIVE: &[Field] = &[
    filled("Bees", list(&Shape::Data), EmptyList).until(ItemComponents),
    optional("FlowerPos", Shape::Data).until(ItemComponents),
    filled("bees", BEES, EmptyList).since(ItemComponents),
    optional("flower_pos", Shape::IntArray).since(ItemComponents),
];
const COMPARATOR: &[Field] = &[int("OutputSignal", 0)];
const CONDUIT: &[Field] = &[optional("Target", UUID)];
const CREAKING_HEART: &[Field] = &[optional("creaking", UUID)];
const END_GATEWAY: &[Field] = &[
    filled("Age", Shape::Long, ZERO),
    omitted("ExactTeleport", Shape::Bool, FALSE),
    optional("ExitPortal", Shape::Data).until(ItemComponents),
    optional("exit_portal", Shape::IntArray).since(ItemComponents),
];

const JIGSAW: &[Field] = &[
    filled("name", Shape::Id, Word("empty")),
    filled("target", Shape::Id, Word("empty")),
    filled("pool", Shape::Id, Word("empty")),
    string("final_state", "minecraft:air"),
    filled("joint", Shape::Choice(&["rollable", "aligned"]), Word("rollable")),
    int("placement_priority", 0),
    int("selection_priority", 0),
];
const STRUCTURE_BLOCK: &[Field] = &[
    string("name", ""),
    string("author", ""),
    string("metadata", ""),
    int("posX", 0),
    int("posY", 1),
    int("posZ", 0),
    int("sizeX", 0),
    int("sizeY", 0),
    int("sizeZ", 0),
    string("rotation", "NONE"),
    string("mirror", "NONE"),
    string("mode", "LOAD"),
    filled("ignoreEntities", Shape::Bool, TRUE),
    flag("strict").since(Capability::StrictPlacement),
    flag("powered"),
    flag("showair"),
    filled("showboundingbox", Shape::Bool, TRUE),
    filled("integrity", FLOAT, Number(1.0)),
    filled("seed", Shape::Long, ZERO),
];
const TEST_BLOCK: &[Field] = &[string("mode", "start"), string("message", ""), flag("powered")];
const TEST_INSTANCE_BLOCK: &[Field] =
    &[optional("data", Shape::Data), optional("errors", Shape::Any)];
const MOVING_PISTON: &[Field] = &[
    optional("blockState", Shape::Any),
    optional("facing", Shape::Any),
    filled("progress", FLOAT, ZERO),
    flag("extending"),
    flag("source"),
];
const POTENT_SULFUR: &[Field] = &[optional("countdown", INT)];

const LISTENER: &[Field] = &[optional("listener", Shape::Data)];
const SCULK_SENSOR: &[Field] = &[int("last_vibration_frequency", 0)];
const SCULK_SHRIEKER: &[Field] = &[int("warning_level", 0)];
const SCULK_CATALYST: &[Field] = &[filled("cursors", list(&Shape::Data), EmptyList)];

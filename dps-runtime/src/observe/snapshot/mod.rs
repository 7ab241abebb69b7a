//! The whole state of a world as JSON.

mod difference;
mod entities;
mod settings;

use serde_json::{Map, Value, json};

use crate::game::{BlockState, Game};
use crate::id::Id;
use crate::nbt::Compound;
use crate::world::World;
use crate::world::geometry::BlockPos;
pub use difference::world_diff;
pub use entities::item;
pub(super) use entities::{entity, player};
pub(super) use settings::Settings;

/// The order of the keys, which readers of the file may rely on.
const KEYS: [&str; 27] = [
    "gameTime",
    "dayTime",
    "weather",
    "weatherDuration",
    "difficulty",
    "defaultGameMode",
    "seed",
    "worldSpawn",
    "tickRate",
    "tickFrozen",
    "objectives",
    "objectiveDetails",
    "scoreboardDisplays",
    "scores",
    "storage",
    "entities",
    "blocks",
    "players",
    "scheduled",
    "bossbars",
    "gamerules",
    "randomSequences",
    "teams",
    "forcedChunks",
    "biomes",
    "worldBorder",
    "version",
];

/// Everything but the records of what ran: `outputs`, `traces` and `playerEventTraces`.
pub fn snapshot(world: &World) -> Value {
    let storage = world.storage.sorted().into_iter().map(|(id, root)| (id, root.to_json()));
    snapshot_with(world, object(storage), blocks(world))
}

fn snapshot_with(world: &World, storage: Value, blocks: Value) -> Value {
    let mut parts = Settings::of(world).to_json();
    let rest = [
        ("gameTime", world.time.into()),
        ("seed", world.random.seed().into()),
        ("scores", scores(world)),
        ("storage", storage),
        ("entities", entities::all(world)),
        ("blocks", blocks),
        ("players", entities::players(world)),
        ("forcedChunks", forced_chunks(world)),
        ("biomes", biomes(world)),
        ("version", world.game.name().into()),
    ];
    parts.extend(rest.map(|(key, value)| (key.to_owned(), value)));
    object(KEYS.into_iter().filter_map(|key| Some((key, parts.swap_remove(key)?))))
}

fn object<K: ToString>(entries: impl IntoIterator<Item = (K, Value)>) -> Value {
    entries.into_iter().map(|(key, value)| (key.to_string(), value)).collect::<Map<_, _>>().into()
}

fn entries(object: Value) -> Map<String, Value> {
    if let Value::Object(entries) = object { entries } else { Map::new() }
}

/// Leaves out the keys that have no value.
fn without_nulls(mut value: Value) -> Value {
    if let Some(entries) = value.as_object_mut() {
        entries.retain(|_, value| !value.is_null());
    }
    value
}

fn scores(world: &World) -> Value {
    let scores = world.scores.sorted();
    let by_objective = scores.chunk_by(|a, b| a.0 == b.0);
    object(by_objective.map(|scores| {
        (scores[0].0, object(scores.iter().map(|(_, holder, value)| (holder, (*value).into()))))
    }))
}

fn blocks(world: &World) -> Value {
    let in_dimension = |dimension| {
        let mut edits = world.blocks.edits(dimension);
        edits.sort_unstable_by_key(|(pos, _)| (pos.y, pos.z, pos.x));
        edits.into_iter().filter_map(move |(pos, _)| block_at(world, dimension, pos))
    };
    world.blocks.dimensions().flat_map(in_dimension).collect()
}

pub(super) fn block_at(world: &World, dimension: Id, pos: BlockPos) -> Option<Value> {
    let nbt = crate::logic::block::save(world, dimension, pos);
    block(world.game, dimension, pos, world.blocks.get(dimension, pos), nbt.as_ref())
}

/// `None` for air.
pub(super) fn block(
    game: &Game,
    dimension: Id,
    pos: BlockPos,
    state: BlockState,
    nbt: Option<&Compound>,
) -> Option<Value> {
    (!state.is_air(game)).then(|| {
        let mut properties: Vec<_> = state.properties(game).collect();
        properties.sort();
        json!({
            "id": state.id(game).as_str(), "x": pos.x, "y": pos.y, "z": pos.z, "dimension": dimension.as_str(),
            "properties": object(properties.into_iter().map(|(name, value)| (name, value.as_str().into()))),
            "nbt": nbt.map_or_else(|| json!({}), Compound::to_json),
        })
    })
}

fn forced_chunks(world: &World) -> Value {
    let in_dimension = |id: Id| {
        world
            .blocks
            .forced_chunks(id)
            .map(move |chunk| json!({"x": chunk.x, "z": chunk.z, "dimension": id.as_str()}))
    };
    world.blocks.dimensions().flat_map(in_dimension).collect()
}

fn biomes(world: &World) -> Value {
    let in_dimension = |id: Id| {
        let cells = world.blocks.biome_edits(id).into_iter();
        cells.map(move |(pos, biome)| json!({"x": pos.x, "y": pos.y, "z": pos.z, "biome": biome.as_str(), "dimension": id.as_str()}))
    };
    world.blocks.dimensions().flat_map(in_dimension).collect()
}

//! `inspect KIND [NAME]`: a part of the world, for a person.

use dps::internal::nbt::Nbt;
use dps::internal::observe::snapshot;
use dps::internal::wording::correction;
use dps::internal::world::World;
use serde_json::Value;

use crate::exit::Result;
use crate::render::records::line;

pub const KINDS: &[&str] = &[
    "world",
    "scores",
    "objectives",
    "storage",
    "entities",
    "players",
    "blocks",
    "scheduled",
    "teams",
    "bossbars",
    "gamerules",
    "random",
    "forceload",
    "biomes",
    "border",
];

/// `request` is a kind, and then perhaps text that the lines must contain: `scores coins`. Gives whole lines.
pub fn inspect(world: &World, request: &str) -> Result<String> {
    let (kind, name) = request.trim().split_once(' ').unwrap_or((request.trim(), ""));
    let name = name.trim();
    let lines = match full_kind(kind)? {
        "scores" => scores(world),
        "storage" => storage(world),
        kind => from_snapshot(snapshot(world), kind, name),
    };
    let text: String = lines.iter().filter(|it| it.contains(name)).map(|it| line(it)).collect();
    Ok(if text.is_empty() { line("<none>") } else { text })
}

/// The singular does as well.
fn full_kind(word: &str) -> Result<&'static str> {
    let stem = word.trim_end_matches('y');
    let found = KINDS.iter().find(|kind| !stem.is_empty() && kind.starts_with(stem));
    found.copied().ok_or_else(|| match correction(word, KINDS.iter().copied()) {
        Some(question) => format!("cannot inspect `{word}`; {question}").into(),
        None => format!("write `inspect KIND [NAME]` with one of {}", KINDS.join(", ")).into(),
    })
}

fn scores(world: &World) -> Vec<String> {
    let scores = world.scores.sorted().into_iter();
    scores.map(|(objective, holder, value)| format!("{holder} {objective} = {value}")).collect()
}

fn storage(world: &World) -> Vec<String> {
    let roots = world.storage.sorted().into_iter();
    let entries =
        roots.flat_map(|(id, root)| root.iter().map(move |(key, value)| (id, key, value)));
    entries.map(|(id, key, value): (_, _, &Nbt)| format!("{id} {key} = {value}")).collect()
}

fn from_snapshot(mut snapshot: Value, kind: &str, name: &str) -> Vec<String> {
    let key = match kind {
        "world" => return members(&snapshot, |value| !value.is_object() && !value.is_array()),
        "objectives" => "objectiveDetails",
        "random" => "randomSequences",
        "forceload" => "forcedChunks",
        "border" => "worldBorder",
        key => key,
    };
    match snapshot[key].take() {
        Value::Array(entities) if kind == "entities" && name.is_empty() => {
            entities.iter().map(brief_entity).collect()
        }
        Value::Array(entries) => entries.iter().map(Value::to_string).collect(),
        map => members(&map, |_| true),
    }
}

fn members(map: &Value, is_shown: impl Fn(&Value) -> bool) -> Vec<String> {
    let members = map.as_object().into_iter().flatten().filter(|(_, value)| is_shown(value));
    members.map(|(key, value)| format!("{key} = {value}")).collect()
}

fn brief_entity(entity: &Value) -> String {
    let [kind, uuid] = ["type", "uuid"].map(|key| entity[key].as_str().unwrap_or_default());
    format!(
        "{kind} {uuid} at {} {} {} tags={}",
        entity["x"], entity["y"], entity["z"], entity["tags"]
    )
}

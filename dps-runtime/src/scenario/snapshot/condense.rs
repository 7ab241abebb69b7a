//! The form of a snapshot that people read diffs of: nothing twice, no zeros, and no entry known by its index.

use serde_json::{Map, Value};

/// Each list that becomes a map, with the fields that make up an entry's key.
const LISTS: &[(&str, &[&str])] = &[
    ("entities", &["type", "uuid"]),
    ("blocks", &["x", "y", "z"]),
    ("biomes", &["x", "y", "z"]),
    ("forcedChunks", &["x", "z"]),
    ("objectiveDetails", &["name"]),
    ("scoreboardDisplays", &["slot"]),
    ("scheduled", &["function", "dueTick"]),
];

/// The keys of an entity's NBT that its other fields repeat.
const REPEATED: &[&str] = &[
    "UUID",
    "Pos",
    "Rotation",
    "Dimension",
    "Tags",
    "Health",
    "Passengers",
    "equipment",
    "HandItems",
    "ArmorItems",
    "active_effects",
    "Inventory",
    "SelectedItem",
    "SelectedItemSlot",
    "EnderItems",
    "XpTotal",
    "XpLevel",
    "foodLevel",
    "playerGameType",
];

pub fn condense(snapshot: &Value) -> Value {
    let mut snapshot = snapshot.clone();
    for (list, identity) in LISTS {
        let Value::Array(entries) = snapshot[list].take() else { continue };
        let entries = entries.into_iter().filter(|entry| entry["type"] != "minecraft:player");
        snapshot[list] =
            entries.map(|entry| take_key(entry, identity)).collect::<Map<_, _>>().into();
    }
    snapshot["objectives"] = snapshot["objectiveDetails"].take();
    each_entry(&mut snapshot["entities"], condense_entity);
    each_entry(&mut snapshot["players"], condense_entity);
    each_entry(&mut snapshot["blocks"], |_, block| drop_defaults(block));
    each_entry(&mut snapshot["objectives"], |name, objective| {
        objective.retain(|key, value| {
            !(key == "displayName" && value == name || key == "renderType" && value == "integer")
        });
        drop_defaults(objective);
    });
    snapshot
}

fn take_key(mut entry: Value, identity: &[&str]) -> (String, Value) {
    let key = take_words(entry.as_object_mut().unwrap_or(&mut Map::new()), identity);
    (key.replace("minecraft:", ""), entry)
}

/// Removes some fields, and gives their values with spaces between them.
fn take_words(fields: &mut Map<String, Value>, keys: &[&str]) -> String {
    let word = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    keys.iter().filter_map(|key| fields.shift_remove(*key)).map(word).collect::<Vec<_>>().join(" ")
}

fn each_entry(map: &mut Value, change: impl Fn(&str, &mut Map<String, Value>)) {
    for (key, entry) in map.as_object_mut().into_iter().flatten() {
        if let Value::Object(fields) = entry {
            change(key, fields);
        }
    }
}

fn condense_entity(_: &str, entity: &mut Map<String, Value>) {
    let position = take_words(entity, &["x", "y", "z"]);
    entity.shift_insert(0, "pos".to_owned(), position.into());
    if let Some(Value::Object(nbt)) = entity.get_mut("nbt") {
        nbt.retain(|key, value| {
            !REPEATED.contains(&key.as_str()) && (key == "data" || !is_zero(value))
        });
    }
    drop_defaults(entity);
}

/// Only a field's own value counts, so what a pack keeps inside one is never dropped.
fn drop_defaults(fields: &mut Map<String, Value>) {
    fields.retain(|key, value| match value {
        Value::Object(members) => !members.is_empty(),
        Value::String(text) => !(key == "dimension" && text == "minecraft:overworld"),
        _ => matches!(key.as_str(), "health" | "food") || !is_zero(value),
    });
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::Array(elements) => elements.iter().all(is_zero),
        Value::Object(members) => {
            members.values().all(|member| member.as_object().is_some_and(Map::is_empty))
        }
        Value::Null | Value::String(_) => false,
    }
}

//! Shorthand for what the world holds.

use serde_json::{Value, json};

use super::Form;
use super::text::{Ending, at_suffix, comparison, ending, numbers, options, value, with};

pub const FORMS: &[Form] = &[
    ("score", ":TARGET:OBJECTIVE(=|>=|<=)N", score),
    ("storage", ":ID[:PATH](=JSON|?|!)", storage),
    ("snapshot", ":PATH(=JSON|?|!)", snapshot),
    ("diff", ":POINTER[=KIND]", diff),
    ("entity", ":TYPE[@TAG](=|>=|<=)N", entity),
    ("item", ":PLAYER:ID[@SLOT](=|>=|<=)N", item),
    ("player", ":NAME[?|!|:FIELD=VALUE]", |text| named("player", "name", text)),
    ("block", ":X,Y,Z(=ID|?|!)", block),
    ("biome", ":X,Y,Z=ID", biome),
    ("world", ":FIELD=VALUE", world),
    ("gamerule", ":RULE(=VALUE|?|!)", |text| valued("gamerule", "name", "value", text)),
    ("random-sequence", ":NAME=N", |text| valued("randomSequence", "name", "state", text)),
    ("scheduled", ":ID(=TICK|?|!)", |text| valued("scheduled", "id", "dueTick", text)),
    ("forced-chunk", ":X,Z[?|!]", forced_chunk),
    ("forceload", ":X,Z[?|!]", forced_chunk),
    ("team", ":NAME[?|!|=COUNT|@MEMBER]", team),
    ("bossbar", ":ID[?|!|:FIELD=VALUE]", |text| named("bossbar", "id", text)),
    ("scoreboard-objective", ":NAME(?|!|:FIELD=VALUE)", |text| {
        named("scoreboardObjective", "name", text)
    }),
    ("scoreboard-display", ":SLOT(=OBJECTIVE|?|!)", |text| {
        valued("scoreboardDisplay", "slot", "objective", text)
    }),
    (
        "advancement",
        ":PLAYER:ID[=BOOL][:done=BOOL][:criterion=NAME][:criterionDone=BOOL]",
        advancement,
    ),
    ("predicate", ":ID[=BOOL][:player=NAME][:equals=BOOL]", predicate),
    ("loot", ":TABLE[:context=ID][:player=NAME][:seed=N][:count=N][:item=ID]", loot),
];

/// Completes `fields` with what the ending says: whether the thing exists, or the value of `key`.
fn ended(mut fields: Value, key: &str, ending: Ending<'_>) -> Value {
    match ending {
        Ending::Equals(text) => return with(fields, key, text),
        Ending::Exists(exists) => fields["exists"] = exists.into(),
        Ending::Nothing => fields["exists"] = true.into(),
    }
    fields
}

/// `NAME(=VALUE|?|!)`
fn valued(family: &str, name_key: &str, value_key: &str, text: &str) -> Option<Value> {
    let (name, ending) = ending(text);
    (!name.is_empty()).then(|| json!({family: ended(json!({name_key: name}), value_key, ending)}))
}

/// `NAME[?|!|:FIELD=VALUE]`
fn named(family: &str, name_key: &str, text: &str) -> Option<Value> {
    let (subject, ending) = ending(text);
    let has_field = matches!(ending, Ending::Equals(_));
    let (name, field) = if has_field { subject.rsplit_once(':')? } else { (subject, "") };
    let field = if field == "slot" { "selectedSlot" } else { field };
    (!name.is_empty()).then(|| json!({family: ended(json!({name_key: name}), field, ending)}))
}

fn score(text: &str) -> Option<Value> {
    let (subject, bounds) = comparison(text)?;
    let (target, objective) = subject.rsplit_once(':')?;
    Some(json!({"score": {"target": target, "objective": objective, "equals": bounds}}))
}

fn storage(text: &str) -> Option<Value> {
    let (subject, ending) = ending(text);
    let fields = match subject.match_indices(':').nth(1) {
        Some((at, _)) => json!({"id": subject[..at], "path": subject[at + 1..]}),
        None => json!({"id": subject}),
    };
    let key = match ending {
        Ending::Nothing => return None,
        Ending::Equals(text) if is_snbt(text) => "snbt",
        _ => "equals",
    };
    Some(json!({"storage": ended(fields, key, ending)}))
}

/// Such as `1b` or `{a:1}`, which JSON cannot read.
fn is_snbt(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || "-{[".contains(c)) && value(text).is_string()
}

fn snapshot(text: &str) -> Option<Value> {
    valued("snapshot", "path", "equals", text)
}

fn diff(text: &str) -> Option<Value> {
    let (path, kind) = text.rsplit_once('=').map_or((text, None), |(at, kind)| (at, Some(kind)));
    path.starts_with('/').then(|| json!({"snapshotDiff": {"path": path, "kind": kind}}))
}

fn entity(text: &str) -> Option<Value> {
    let (subject, bounds) = comparison(text)?;
    let (kind, tag) = at_suffix(subject);
    let kind = Some(kind).filter(|kind| !matches!(*kind, "*" | ""));
    Some(json!({"entityCount": {"type": kind, "tag": tag, "equals": bounds}}))
}

fn item(text: &str) -> Option<Value> {
    let (subject, bounds) = comparison(text)?;
    let (stack, slot) = at_suffix(subject);
    let (player, id) = stack.split_once(':')?;
    Some(json!({"item": {"player": player, "id": id, "slot": slot.map(value), "count": bounds}}))
}

fn block(text: &str) -> Option<Value> {
    let (pos, ending) = ending(text);
    Some(json!({"block": ended(json!({"pos": numbers::<3>(pos)?}), "id", ending)}))
}

fn biome(text: &str) -> Option<Value> {
    let (pos, id) = text.split_once('=')?;
    Some(json!({"world": {"biome": {"pos": numbers::<3>(pos)?, "id": id}}}))
}

fn world(text: &str) -> Option<Value> {
    let (field, text) = text.split_once('=')?;
    Some(json!({"world": {field: value(text)}}))
}

fn forced_chunk(text: &str) -> Option<Value> {
    let (chunk, ending) = ending(text);
    let [x, z] = numbers(chunk)?;
    Some(json!({"forcedChunk": ended(json!({"x": x, "z": z}), "exists", ending)}))
}

fn team(text: &str) -> Option<Value> {
    match text.split_once('@') {
        Some((name, member)) => Some(json!({"team": {"name": name, "member": member}})),
        None => valued("team", "name", "memberCount", text),
    }
}

/// `ID[=BOOL][:KEY=VALUE]...`, where the boolean is the field `flag`.
fn resource(text: &str, flag: &str, keys: &[&str]) -> Value {
    let (subject, mut fields) = options(text, keys);
    let (id, expected) = subject.split_once('=').map_or((subject, None), |(a, b)| (a, Some(b)));
    fields["id"] = id.into();
    expected.into_iter().fold(fields, |fields, text| with(fields, flag, text))
}

fn advancement(text: &str) -> Option<Value> {
    let (player, rest) = text.split_once(':')?;
    let fields = resource(rest, "done", &["done", "criterion", "criterionDone"]);
    Some(json!({"advancement": with(fields, "player", player)}))
}

fn predicate(text: &str) -> Option<Value> {
    (!text.is_empty())
        .then(|| json!({"predicate": resource(text, "equals", &["player", "equals"])}))
}

fn loot(text: &str) -> Option<Value> {
    let (table, mut fields) = options(text, &["context", "player", "seed", "count", "item"]);
    fields["table"] = table.into();
    (!table.is_empty()).then(|| json!({"loot": fields}))
}

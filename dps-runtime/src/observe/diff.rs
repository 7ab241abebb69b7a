//! Differences between two JSON documents.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::nbt::{Change, Compound, Nbt, Turn};

/// One place where two snapshots differ.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Difference {
    /// A JSON Pointer, such as `/scores/coins/Alex`.
    pub path: String,
    /// Whether the value was added, removed or changed.
    pub kind: DiffKind,
    /// The value before, unless it was added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Value>,
    /// The value after, unless it was removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Value>,
}

/// What happened to a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DiffKind {
    /// It was not there before.
    #[serde(alias = "ADDED")]
    Added,
    /// It is not there any more.
    #[serde(alias = "REMOVED")]
    Removed,
    /// It has another value.
    #[serde(alias = "CHANGED")]
    Changed,
}

impl Difference {
    /// `None` if the two are the same.
    pub(crate) fn new(
        path: String,
        before: Option<Value>,
        after: Option<Value>,
    ) -> Option<Difference> {
        let kind = match (&before, &after) {
            _ if before == after => return None,
            (None, _) => DiffKind::Added,
            (_, None) => DiffKind::Removed,
            _ => DiffKind::Changed,
        };
        Some(Difference { path, kind, before, after })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.before, &self.after) {
            (Some(before), Some(after)) => write!(f, "~ {}: {before} -> {after}", self.path),
            (Some(before), None) => write!(f, "- {} was {before}", self.path),
            (None, after) => {
                write!(f, "+ {} = {}", self.path, after.as_ref().unwrap_or(&Value::Null))
            }
        }
    }
}

/// Sorted by path. Arrays compare by index, and a new subtree is one entry.
pub fn diff(before: &Value, after: &Value) -> Vec<Difference> {
    let mut differences = Vec::new();
    diff_json("", Some(before), Some(after), &mut differences);
    differences.sort_by(|a, b| a.path.cmp(&b.path));
    differences
}

/// The same, without the records of what ran.
pub fn state_diff(before: &Value, after: &Value) -> Vec<Difference> {
    let mut differences = diff(before, after);
    differences.retain(|entry| {
        !matches!(entry.path.split('/').nth(1), Some("outputs" | "traces" | "playerEventTraces"))
    });
    differences
}

/// One line for each difference.
pub fn render(differences: &[Difference]) -> String {
    if differences.is_empty() {
        return "<no snapshot changes>".to_owned();
    }
    differences.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// The pointer to a member of what `parent` points at.
pub fn child(parent: &str, key: impl fmt::Display) -> String {
    format!("{parent}/{}", key.to_string().replace('~', "~0").replace('/', "~1"))
}

pub(super) fn diff_json(
    path: &str,
    before: Option<&Value>,
    after: Option<&Value>,
    out: &mut Vec<Difference>,
) {
    match (before, after) {
        _ if before == after => {}
        (Some(Value::Object(before)), Some(Value::Object(after))) => {
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                if before.get(key) != after.get(key) {
                    diff_json(&child(path, key), before.get(key), after.get(key), out);
                }
            }
        }
        (Some(Value::Array(before)), Some(Value::Array(after))) => {
            for index in (0..before.len().max(after.len()))
                .filter(|&index| before.get(index) != after.get(index))
            {
                diff_json(&child(path, index), before.get(index), after.get(index), out);
            }
        }
        _ => out.extend(Difference::new(path.to_owned(), before.cloned(), after.cloned())),
    }
}

/// The differences that one write made below the pointer `root`.
pub(super) fn diff_change(root: String, change: &Change, out: &mut Vec<Difference>) {
    let path = change.place.iter().fold(root, |parent, turn| match turn {
        Turn::Key(key) => child(&parent, key),
        Turn::Index(index) => child(&parent, index),
    });
    if change.before != change.after {
        diff_nbt(path, change.before.as_ref(), change.after.as_ref(), out);
    }
}

/// As [`diff_json`] on the JSON forms, but what the two sides still share is not looked into.
fn diff_compounds(path: &str, before: &Compound, after: &Compound, out: &mut Vec<Difference>) {
    for key in before.keys().chain(after.keys().filter(|key| !before.contains(*key))) {
        if before.get(key) != after.get(key) {
            diff_nbt(child(path, key), before.get(key), after.get(key), out);
        }
    }
}

fn diff_nbt(path: String, before: Option<&Nbt>, after: Option<&Nbt>, out: &mut Vec<Difference>) {
    match (before, after) {
        (Some(Nbt::Compound(before)), Some(Nbt::Compound(after))) => {
            diff_compounds(&path, before, after, out)
        }
        (Some(Nbt::List(before)), Some(Nbt::List(after))) => {
            // An insertion or a removal is one entry, though every later index changes its value.
            let same_start = before.iter().zip(after.iter()).take_while(|(a, b)| a == b).count();
            let shorter = before.len().min(after.len());
            let same_end = (1..=shorter - same_start)
                .take_while(|back| before.get(before.len() - back) == after.get(after.len() - back))
                .count();
            for index in same_start..before.len().max(after.len()) - same_end {
                let before = before.get(index).filter(|_| index < before.len() - same_end);
                let after = after.get(index).filter(|_| index < after.len() - same_end);
                if before != after {
                    diff_nbt(child(&path, index), before, after, out);
                }
            }
        }
        _ => out.extend(Difference::new(path, before.map(Nbt::to_json), after.map(Nbt::to_json))),
    }
}

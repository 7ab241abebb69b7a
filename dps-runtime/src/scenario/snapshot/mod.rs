//! Snapshots that are reviewed: their text, their names and their files.

mod condense;
mod file;

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use super::error::Error;
use crate::observe::diff::{self, DiffKind, Difference};
use crate::observe::record::Output;
use condense::condense;
pub use file::SnapshotFile;

/// The folder, beside a test's file, that holds its snapshots.
pub const FOLDER: &str = "snapshots";

/// The name of a snapshot's file, without `.snap`.
pub fn name(test: &str, snapshot: &str, release: &str) -> String {
    file::file_name(&format!("{test}__{snapshot}@{release}"))
}

/// A file's name, without `.rs`, `.dps.json` or the like.
pub fn stem(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.trim_end_matches(".dps").to_owned()
}

pub(super) fn mismatch(name: &str, message: &str) -> Error {
    let (headline, diff) = message.split_once('\n').unwrap_or((message, ""));
    Error::failed(format!("snapshot {name} {headline}")).note(diff)
}

/// What changed between two snapshots of a world, one value to a line.
pub fn render_changes(before: &Value, after: &Value) -> String {
    let mut lines = Vec::new();
    changes(before, after).into_iter().for_each(|change| split(change, &mut lines));
    diff::render(&lines)
}

/// One line for each output.
pub fn render_outputs(outputs: &[Arc<Output>]) -> String {
    let line = |output: &Arc<Output>| {
        let Output { tick, channel, command, targets, text, .. } = &**output;
        format!("[{tick}] {channel} {command} -> [{}] {text:?}\n", targets.join(", "))
    };
    if outputs.is_empty() { "<no outputs>".to_owned() } else { outputs.iter().map(line).collect() }
}

/// The diff of two snapshots in which a new entity or block moves no other.
pub fn changes(before: &Value, after: &Value) -> Vec<Difference> {
    diff::state_diff(&condense(before), &condense(after))
}

/// Gives each member of an added object a line of its own, so that a change to one changes one line.
fn split(change: Difference, lines: &mut Vec<Difference>) {
    match (change.kind, &change.after) {
        (DiffKind::Added, Some(Value::Object(members))) if !members.is_empty() => {
            let mut members: Vec<_> = members.iter().collect();
            members.sort_by_key(|(key, _)| *key);
            let added = |(key, value): (&String, &Value)| {
                Difference::new(diff::child(&change.path, key), None, Some(value.clone()))
            };
            members.into_iter().filter_map(added).for_each(|member| split(member, lines));
        }
        _ => lines.push(change),
    }
}

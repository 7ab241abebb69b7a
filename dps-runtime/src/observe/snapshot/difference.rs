//! The difference between the snapshots of two worlds, without writing out the bulk that they share.

use serde_json::Value;

use super::{blocks, object, snapshot_with};
use crate::nbt::{Compound, Nbt};
use crate::observe::diff::{Difference, diff};
use crate::world::World;

pub fn world_diff(before: &World, after: &World) -> Vec<Difference> {
    diff(&snapshot_unlike(before, after), &snapshot_unlike(after, before))
}

/// The snapshot of `own`, less the storage and the blocks that are the same in `other`.
fn snapshot_unlike(own: &World, other: &World) -> Value {
    let roots = own.storage.sorted().into_iter();
    let storage = roots.map(|(id, root)| (id, differing_keys(root, other.storage.get(id))));
    let blocks =
        if own.blocks.shares_edits_with(&other.blocks) { Value::Null } else { blocks(own) };
    snapshot_with(own, object(storage), blocks)
}

fn differing_keys(own: &Compound, other: &Compound) -> Value {
    object(own.iter().filter_map(|(key, value)| match (value, other.get(key)) {
        (_, Some(others)) if value == others => None,
        (Nbt::Compound(own), Some(Nbt::Compound(other))) => Some((key, differing_keys(own, other))),
        _ => Some((key, value.to_json())),
    }))
}

//! The difference between the snapshots of two worlds, without writing out the bulk that they share.

use serde_json::Value;

use super::{blocks, compound, object, with_bulk};
use crate::nbt::{Compound, Nbt};
use crate::observe::diff::{Difference, diff};
use crate::world::World;

pub fn world_diff(before: &World, after: &World) -> Vec<Difference> {
    diff(&apart(before, after), &apart(after, before))
}

fn apart(own: &World, other: &World) -> Value {
    let storage = own.storage.sorted().into_iter().map(|(id, root)| match other.storage.get(id) {
        others if others.is_empty() => (id, compound(root)),
        others => (id, keys_apart(root, others)),
    });
    let blocks =
        if own.blocks.shares_edits_with(&other.blocks) { Value::Null } else { blocks(own) };
    with_bulk(own, object(storage), blocks)
}

fn keys_apart(own: &Compound, other: &Compound) -> Value {
    object(own.iter().filter_map(|(key, value)| match (value, other.get(key)) {
        (_, Some(others)) if value == others => None,
        (Nbt::Compound(own), Some(Nbt::Compound(other))) => Some((key, keys_apart(own, other))),
        _ => Some((key, value.to_json())),
    }))
}

//! Turns the world's journals into differences, at a cost that depends on what changed and not on the size of the world.
//!
//! Paths are those of the snapshot, except that an entity is named by its UUID and a block by its position,
//! since an index into a sorted list would mean sorting the world for every command.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde_json::Value;

use super::diff::{Difference, child, diff_change, diff_json};
use super::snapshot;
use crate::world::World;
use crate::world::entity::EntityId;

pub(super) struct Watch {
    /// A fork that still shares the world's settings, which have no journal.
    settings: snapshot::Settings,
    /// Each entity's pointer and JSON as last seen.
    entities: FxHashMap<EntityId, (String, Value)>,
}

impl Watch {
    pub fn start(world: &mut World) -> Watch {
        world.scores.journal.start();
        world.storage.journal.start();
        world.entities.journal.start();
        world.blocks.journal.start();
        let entities = world
            .entities
            .all()
            .into_iter()
            .filter_map(|id| Some((id, describe(world, id)?)))
            .collect();
        Watch { settings: snapshot::Settings::of(world), entities }
    }

    /// What has changed since the last call.
    pub fn changes(&mut self, world: &mut World) -> Vec<Difference> {
        let mut out = Vec::new();
        for ((holder, objective), before) in
            earliest(world.scores.journal.take(), |(holder, objective, before)| {
                ((holder, objective), before)
            })
        {
            let after = world.scores.get(holder, objective);
            out.extend(Difference::new(
                child(&child("/scores", objective), holder),
                before.map(Value::from),
                after.map(Value::from),
            ));
        }
        for (id, changes) in world.storage.journal.take() {
            changes.iter().for_each(|change| diff_change(child("/storage", id), change, &mut out));
        }
        for (id, ()) in earliest(world.entities.journal.take(), |(id, _)| (id, ())) {
            self.entity_changes(world, id, &mut out);
        }
        let blocks = earliest(world.blocks.journal.take(), |(dimension, pos, state, nbt)| {
            ((dimension, pos), (state, nbt))
        });
        for ((dimension, pos), (state, nbt)) in blocks {
            let before = snapshot::block(world.game, dimension, pos, state, nbt.as_ref());
            let path = format!("/blocks/{},{},{}", pos.x, pos.y, pos.z);
            diff_json(
                &path,
                before.as_ref(),
                snapshot::block_at(world, dimension, pos).as_ref(),
                &mut out,
            );
        }
        self.settings
            .catch_up(world, |before, after| diff_json("", Some(before), Some(after), &mut out));
        out
    }

    fn entity_changes(&mut self, world: &World, id: EntityId, out: &mut Vec<Difference>) {
        let (before, after) = (self.entities.remove(&id), describe(world, id));
        if let Some((path, _)) = before.as_ref().or(after.as_ref()) {
            diff_json(
                path,
                before.as_ref().map(|(_, json)| json),
                after.as_ref().map(|(_, json)| json),
                out,
            );
        }
        self.entities.extend(after.map(|after| (id, after)));
    }
}

/// The first journal entry for each key, which holds the value from before all the writes.
fn earliest<E, K: Eq + std::hash::Hash, V>(
    entries: Vec<E>,
    split: impl Fn(E) -> (K, V),
) -> IndexMap<K, V, FxBuildHasher> {
    let mut first = IndexMap::default();
    for (key, value) in entries.into_iter().map(split) {
        first.entry(key).or_insert(value);
    }
    first
}

fn describe(world: &World, id: EntityId) -> Option<(String, Value)> {
    let entity = world.entities.get(id);
    match &entity.player {
        _ if entity.is_removed() => None,
        Some(player) => Some((child("/players", player.name), snapshot::player(world, id, player))),
        None => Some((child("/entities", entity.uuid), snapshot::entity(world, id))),
    }
}

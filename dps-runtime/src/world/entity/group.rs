//! A set of entities that is quick to walk, and to change anywhere.

use super::EntityId;

const MAX_RUN: usize = 1024;

/// Entities in the order of their addition to the world.
#[derive(Clone, Default)]
pub struct Group {
    /// Sorted, and none is empty.
    runs: Vec<Vec<EntityId>>,
    len: usize,
}

impl Group {
    pub const fn new() -> Group {
        Group { runs: Vec::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &EntityId> {
        self.runs.iter().flatten()
    }

    /// As [`iter`](Self::iter), for loops that are too hot to flatten.
    pub fn runs(&self) -> &[Vec<EntityId>] {
        &self.runs
    }

    pub fn contains(&self, id: &EntityId) -> bool {
        self.runs.get(self.run_of(id)).is_some_and(|run| run.binary_search(id).is_ok())
    }

    pub(super) fn insert(&mut self, id: EntityId) {
        if self.runs.is_empty() {
            self.runs.push(Vec::new());
        }
        let index = self.run_of(&id);
        let run = &mut self.runs[index];
        let Err(place) = run.binary_search(&id) else { return };
        run.insert(place, id);
        self.len += 1;
        if run.len() > MAX_RUN {
            let later = run.split_off(MAX_RUN / 2);
            self.runs.insert(index + 1, later);
        }
    }

    pub(super) fn remove(&mut self, id: &EntityId) {
        let index = self.run_of(id);
        let Some(run) = self.runs.get_mut(index) else { return };
        let Ok(place) = run.binary_search(id) else { return };
        run.remove(place);
        self.len -= 1;
        if run.is_empty() {
            self.runs.remove(index);
        }
    }

    /// The last run that starts at or before `id`, or else the first.
    fn run_of(&self, id: &EntityId) -> usize {
        self.runs.get(1..).map_or(0, |later| later.partition_point(|run| run[0] <= *id))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::num::NonZeroU32;

    use super::*;

    #[test]
    fn agrees_with_an_ordered_set_across_splits_and_removals() {
        let (mut group, mut model) = (Group::new(), BTreeSet::new());
        for step in 0..30_000u32 {
            let slot = step.wrapping_mul(2_654_435_761) % 5003;
            let id = EntityId { serial: NonZeroU32::MIN.saturating_add(slot), slot };
            if step < 12_000 && step % 5 != 0 {
                group.insert(id);
                model.insert(id);
            } else {
                assert_eq!(group.contains(&id), model.remove(&id));
                group.remove(&id);
            }
            assert_eq!(group.len(), model.len());
            assert!(step % 1000 != 0 || group.iter().eq(&model));
        }
    }
}

//! Command storage.

use rustc_hash::FxHashMap;

use super::shared::Journal;
use crate::id::Id;
use crate::nbt::{Change, Compound, Reach};

#[derive(Clone, Default)]
pub struct Storage {
    roots: FxHashMap<Id, Compound>,
    empty: Compound,
    pub journal: Journal<(Id, Vec<Change>)>,
}

impl Storage {
    /// A storage that was never written is empty.
    #[inline]
    pub fn get(&self, id: Id) -> &Compound {
        self.roots.get(&id).unwrap_or(&self.empty)
    }

    /// `change` must stay within `reach`, or the journal misses what it did.
    #[inline(always)]
    pub fn edit<T>(
        &mut self,
        id: Id,
        reach: Reach<'_>,
        change: impl FnOnce(&mut Compound) -> T,
    ) -> T {
        let root = self.roots.entry(id).or_default();
        let sample = self.journal.is_on().then(|| reach.sample(root));
        let result = change(root);
        if let Some(sample) = sample {
            self.journal.note(|| (id, sample.changes(root)));
        }
        result
    }

    pub fn replace(&mut self, id: Id, new: Compound) {
        self.edit(id, Reach::Root, |root| *root = new);
    }

    /// Every storage that holds something, by id.
    pub fn sorted(&self) -> Vec<(Id, &Compound)> {
        let mut roots: Vec<_> = self
            .roots
            .iter()
            .filter(|(_, root)| !root.is_empty())
            .map(|(id, root)| (*id, root))
            .collect();
        roots.sort_by_key(|(id, _)| *id);
        roots
    }
}

//! Command storage.

use rustc_hash::FxHashMap;

use super::shared::Journal;
use crate::id::Id;
use crate::nbt::Compound;

#[derive(Clone, Default)]
pub struct Storage {
    roots: FxHashMap<Id, Compound>,
    empty: Compound,
    pub journal: Journal<(Id, Compound)>,
}

impl Storage {
    /// A storage that was never written is empty.
    #[inline]
    pub fn get(&self, id: Id) -> &Compound {
        self.roots.get(&id).unwrap_or(&self.empty)
    }

    #[inline]
    pub fn edit(&mut self, id: Id) -> &mut Compound {
        let root = self.roots.entry(id).or_default();
        self.journal.note(|| (id, root.clone()));
        root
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

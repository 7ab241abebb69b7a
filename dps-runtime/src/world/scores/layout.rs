//! The dense slots of the scores that a program names outright.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::id::Name;

/// The place of one constant holder's score in one objective. Its number depends on the order of parsing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot(pub(super) u32);

#[derive(Debug, Default)]
pub struct Layout(IndexSet<(Name, Name), FxBuildHasher>);

impl Layout {
    pub fn reserve(&mut self, holder: Name, objective: Name) -> Slot {
        Slot(self.0.insert_full((holder, objective)).0 as u32)
    }

    pub fn find(&self, holder: Name, objective: Name) -> Option<Slot> {
        self.0.get_index_of(&(holder, objective)).map(|index| Slot(index as u32))
    }

    /// The holder and the objective.
    pub fn key(&self, slot: Slot) -> (Name, Name) {
        self.0[slot.0 as usize]
    }

    pub(super) fn slot_count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = (Name, Name)> {
        self.0.iter().copied()
    }
}

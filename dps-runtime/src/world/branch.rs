//! The places in a pack's JSON that coverage counts.

use super::shared::Journal;
use crate::game::Registry;
use crate::id::Id;

/// A condition, loot table, pool entry, loot function, number provider, slot source or criterion in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Branch {
    pub registry: Registry,
    pub id: Id,
    /// Its position in the list that `Library::decode` gives for the file.
    pub number: u32,
}

/// Each branch that was reached, and whether it held or ran.
pub type Branches = Journal<(Branch, bool)>;

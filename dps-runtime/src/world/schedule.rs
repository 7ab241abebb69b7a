//! Functions that wait for a later tick.

use std::collections::BTreeMap;
use std::fmt;

use crate::id::Id;

/// A function, or a tag of functions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    Function(Id),
    Tag(Id),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Schedule {
    /// By due time, each list in the order of scheduling.
    due: BTreeMap<i64, Vec<Callee>>,
}

impl Schedule {
    /// The same callee at the same time is kept once.
    pub fn add(&mut self, callee: Callee, time: i64) {
        let callees = self.due.entry(time).or_default();
        if !callees.contains(&callee) {
            callees.push(callee);
        }
    }

    /// Gives the number of entries removed.
    pub fn clear(&mut self, callee: Callee) -> usize {
        let mut removed = 0;
        self.due.retain(|_, callees| {
            removed += callees.extract_if(.., |other| *other == callee).count();
            !callees.is_empty()
        });
        removed
    }

    pub fn has_due(&self, now: i64) -> bool {
        self.due.first_key_value().is_some_and(|(time, _)| *time <= now)
    }

    pub fn pop_due(&mut self, now: i64) -> Option<Callee> {
        let mut first = self.due.first_entry().filter(|entry| *entry.key() <= now)?;
        let callee = first.get_mut().remove(0);
        if first.get().is_empty() {
            first.remove();
        }
        Some(callee)
    }

    pub fn iter(&self) -> impl Iterator<Item = (i64, Callee)> {
        self.due.iter().flat_map(|(time, callees)| callees.iter().map(|callee| (*time, *callee)))
    }
}

impl fmt::Display for Callee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Callee::Function(id) => write!(f, "{id}"),
            Callee::Tag(id) => write!(f, "#{id}"),
        }
    }
}

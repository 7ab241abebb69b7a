//! A player's statistics.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::id::{Id, Name};

/// A statistic, named as its scoreboard criterion is: `minecraft.used:minecraft.stick`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Statistic(pub Name);

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Statistics(IndexMap<Statistic, i32, FxBuildHasher>);

impl Statistic {
    /// `Statistic::new("mined", id!("stone"))`
    pub fn new(kind: &str, subject: Id) -> Statistic {
        let (namespace, path) = (subject.namespace(), subject.path());
        Statistic(Name::new(&format!("minecraft.{kind}:{namespace}.{path}")))
    }
}

impl Statistics {
    pub fn get(&self, statistic: Statistic) -> i32 {
        self.0.get(&statistic).copied().unwrap_or(0)
    }

    pub fn set(&mut self, statistic: Statistic, value: i32) {
        self.0.insert(statistic, value);
    }

    pub fn add(&mut self, statistic: Statistic, amount: i32) {
        let value = self.0.entry(statistic).or_default();
        *value = value.saturating_add(amount);
    }
}

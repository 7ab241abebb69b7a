//! The five things that a profile counts.

use std::iter::Sum;
use std::ops::{AddAssign, Index, IndexMut, Sub};

/// A kind of work that takes time in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Metric {
    /// Lines reached, whatever their conditions.
    Commands,
    /// The contexts of a line beyond its first.
    Forks,
    /// Entities that a selector has to test.
    EntitiesScanned,
    /// Times that an entity is saved to NBT.
    NbtAccesses,
    /// Macro lines parsed for arguments that the game has not kept.
    MacroParses,
}

impl Metric {
    /// In the order of a table's columns.
    pub const ALL: [Metric; 5] = [
        Metric::Commands,
        Metric::Forks,
        Metric::EntitiesScanned,
        Metric::NbtAccesses,
        Metric::MacroParses,
    ];

    /// What follows a count of it.
    pub fn noun(self) -> &'static str {
        match self {
            Metric::Commands => "commands",
            Metric::Forks => "forks",
            Metric::EntitiesScanned => "entities scanned",
            Metric::NbtAccesses => "entity NBT accesses",
            Metric::MacroParses => "macro parses",
        }
    }
}

/// A count for each [`Metric`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Costs([u64; 5]);

impl Costs {
    /// `count` of one metric, and nothing else.
    pub fn of(metric: Metric, count: u64) -> Costs {
        let mut costs = Costs::default();
        costs[metric] = count;
        costs
    }

    /// The higher count of each metric.
    pub fn highest(self, other: Costs) -> Costs {
        Costs(std::array::from_fn(|at| self.0[at].max(other.0[at])))
    }
}

impl Index<Metric> for Costs {
    type Output = u64;

    fn index(&self, metric: Metric) -> &u64 {
        &self.0[metric as usize]
    }
}

impl IndexMut<Metric> for Costs {
    fn index_mut(&mut self, metric: Metric) -> &mut u64 {
        &mut self.0[metric as usize]
    }
}

impl AddAssign for Costs {
    fn add_assign(&mut self, other: Costs) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other);
    }
}

impl Sum for Costs {
    fn sum<I: Iterator<Item = Costs>>(parts: I) -> Costs {
        let mut sum = Costs::default();
        parts.for_each(|part| sum += part);
        sum
    }
}

impl Sub for Costs {
    type Output = Costs;

    fn sub(self, other: Costs) -> Costs {
        Costs(std::array::from_fn(|at| self.0[at] - other.0[at]))
    }
}

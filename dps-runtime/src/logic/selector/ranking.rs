//! A selector's `sort` and `limit`.

use std::slice::Iter;

use smallvec::SmallVec;

use super::Found;
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::Vec3;

/// Up to this limit, it pays to track the best distances during a search.
const SHORT_LIST: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Arbitrary,
    Nearest,
    Furthest,
    Random,
}

pub(super) struct Ranking {
    sort: Sort,
    origin: Vec3,
    limit: usize,
    /// The lowest costs noted so far, in order.
    best: SmallVec<[f64; 8]>,
    /// The cost above which an entity cannot make the limit, once that is known.
    cutoff: Option<f64>,
}

impl Ranking {
    pub fn new(sort: Sort, origin: Vec3, limit: usize) -> Ranking {
        Ranking { sort, origin, limit, best: SmallVec::new(), cutoff: None }
    }

    /// Skips those that enough better matches shut out, which spares testing them.
    #[inline(always)]
    pub fn next_with_room<'a>(
        &self,
        waiting: &mut Iter<'_, EntityId>,
        get: impl Fn(EntityId) -> &'a Entity,
    ) -> Option<EntityId> {
        let origin = self.origin;
        let distance = |&id: &EntityId| get(id).position().distance_squared(origin);
        match (self.cutoff, self.sort) {
            (None, _) => waiting.next(),
            (Some(cutoff), Sort::Furthest) => waiting.find(|id| distance(id) >= -cutoff),
            (Some(cutoff), _) => waiting.find(|id| distance(id) <= cutoff),
        }
        .copied()
    }

    #[inline]
    pub fn note(&mut self, entity: &Entity) {
        if self.limit <= SHORT_LIST && matches!(self.sort, Sort::Nearest | Sort::Furthest) {
            let cost = self.cost(entity);
            self.best.insert(self.best.partition_point(|&better| better <= cost), cost);
            self.best.truncate(self.limit);
            self.cutoff = self.best.get(self.limit - 1).copied();
        }
    }

    /// Whether no later match can come before this many earlier ones.
    pub fn is_settled_by(&self, count: usize) -> bool {
        self.sort == Sort::Arbitrary && count >= self.limit
    }

    pub fn apply(&self, world: &mut World, found: &mut Found) {
        match self.sort {
            Sort::Arbitrary => {}
            Sort::Random => world.random.general.shuffle(found),
            Sort::Nearest | Sort::Furthest => {
                let cost = |id| self.cost(world.entities.get(id));
                found.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
            }
        }
        found.truncate(self.limit);
    }

    #[inline(always)]
    fn cost(&self, entity: &Entity) -> f64 {
        let distance = entity.position().distance_squared(self.origin);
        if self.sort == Sort::Furthest { -distance } else { distance }
    }
}

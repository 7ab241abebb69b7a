//! Groups of entities by a key, and the chunk sections that are the key for places.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Entity, EntityId, Group};
use crate::world::geometry::{Aabb, Vec3};

#[derive(Clone)]
pub(super) struct Index<K>(FxHashMap<K, Group>);

impl<K: Hash + Eq> Index<K> {
    pub fn get(&self, key: &K) -> &Group {
        static EMPTY: Group = Group::new();
        self.0.get(key).unwrap_or(&EMPTY)
    }

    pub fn insert(&mut self, key: K, id: EntityId) {
        self.0.entry(key).or_default().insert(id);
    }

    pub fn remove(&mut self, key: &K, id: EntityId) {
        let Some(group) = self.0.get_mut(key) else { return };
        group.remove(&id);
        if group.is_empty() {
            self.0.remove(key);
        }
    }
}

impl<K> Default for Index<K> {
    fn default() -> Index<K> {
        Index(FxHashMap::default())
    }
}

/// A cube of 16 blocks a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Section {
    x: i32,
    y: i32,
    z: i32,
}

impl Section {
    pub fn of(position: Vec3) -> Section {
        let block = position.block();
        Section { x: block.x >> 4, y: block.y >> 4, z: block.z >> 4 }
    }

    /// The game compares z and y without their signs, so negative sections come last.
    pub fn search_order(self) -> (i32, u32, u32) {
        (self.x, self.z as u32, self.y as u32)
    }
}

/// The sections in which the game looks for entities that reach into a box.
#[derive(Debug, Clone, Copy)]
pub struct Sections {
    min: Section,
    max: Section,
}

impl Sections {
    pub fn around(bounds: &Aabb) -> Sections {
        Sections {
            min: Section::of(bounds.min - Vec3::new(2.0, 4.0, 2.0)),
            max: Section::of(bounds.max + Vec3::new(2.0, 0.0, 2.0)),
        }
    }

    pub fn contains(&self, entity: &Entity) -> bool {
        let (Sections { min, max }, Section { x, y, z }) = (self, entity.section);
        (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y) && (min.z..=max.z).contains(&z)
    }

    pub(super) fn count(&self) -> usize {
        let Sections { min, max } = self;
        let spans = [max.x - min.x, max.y - min.y, max.z - min.z];
        spans.iter().fold(1, |count: usize, &span| count.saturating_mul(span.max(0) as usize + 1))
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Section> {
        let Sections { min, max } = self;
        (min.x..=max.x).flat_map(move |x| {
            (min.z..=max.z).flat_map(move |z| (min.y..=max.y).map(move |y| Section { x, y, z }))
        })
    }
}

//! Which chunks of one dimension are loaded.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Blocks, Region};
use crate::world::geometry::BlockPos;

/// The ticks from asking for a chunk until its entities are there and `if loaded` passes.
const LOADING_TICKS: u64 = 2;
/// Blocks can be read and written this many chunks beyond those that tick.
const BORDER: i32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ChunkPos {
    pub x: i32,
    pub z: i32,
}

impl ChunkPos {
    pub fn of(pos: BlockPos) -> ChunkPos {
        ChunkPos { x: pos.x >> 4, z: pos.z >> 4 }
    }
}

/// A rectangle of chunks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChunkArea {
    pub min: ChunkPos,
    pub max: ChunkPos,
}

impl ChunkArea {
    pub fn of(region: Region) -> ChunkArea {
        ChunkArea { min: ChunkPos::of(region.min), max: ChunkPos::of(region.max) }
    }

    pub fn around(ChunkPos { x, z }: ChunkPos, radius: i32) -> ChunkArea {
        ChunkArea {
            min: ChunkPos { x: x - radius, z: z - radius },
            max: ChunkPos { x: x + radius, z: z + radius },
        }
    }

    pub fn chunks(self) -> impl Iterator<Item = ChunkPos> {
        let ChunkArea { min, max } = self;
        (min.x..=max.x).flat_map(move |x| (min.z..=max.z).map(move |z| ChunkPos { x, z }))
    }

    fn reaches(self, chunk: ChunkPos, margin: i32) -> bool {
        (self.min.x - margin..=self.max.x + margin).contains(&chunk.x)
            && (self.min.z - margin..=self.max.z + margin).contains(&chunk.z)
    }
}

/// The reasons for chunks to be loaded.
#[derive(Debug, Clone, Default)]
pub(super) struct Tickets {
    /// With the ticks that each still needs to load.
    pub forced: BTreeMap<ChunkPos, u64>,
    /// Forced until this tick, and loaded until it ends.
    released: BTreeMap<ChunkPos, u64>,
    near_forced: FxHashSet<ChunkPos>,
    is_loading: bool,
    /// How much longer than usual a forced chunk takes.
    delay: u64,
    /// Test areas.
    pub kept: Vec<ChunkArea>,
    /// Around players and the world spawn, as of the last tick.
    pub visited: Vec<ChunkArea>,
}

impl Blocks {
    /// Makes chunks that are forced from now on take this many more ticks, as on a busy server.
    pub fn delay_chunks(&mut self, ticks: u64) {
        self.dimensions.iter_mut().for_each(|dimension| dimension.tickets.edit().delay = ticks);
    }

    pub fn has_chunks_loading(&self) -> bool {
        self.dimensions.iter().any(|dimension| dimension.tickets.is_loading)
    }
}

impl Tickets {
    /// Whether the chunk's blocks can be used.
    pub fn holds(&self, chunk: ChunkPos) -> bool {
        self.near_forced.contains(&chunk) || self.is_in_area(chunk, BORDER)
    }

    /// Whether the chunk is fully loaded, with its entities.
    pub fn ticks(&self, chunk: ChunkPos) -> bool {
        self.forced.get(&chunk).or(self.released.get(&chunk)) == Some(&0)
            || self.is_in_area(chunk, 0)
    }

    fn is_in_area(&self, chunk: ChunkPos, margin: i32) -> bool {
        self.kept.iter().chain(&self.visited).any(|area| area.reaches(chunk, margin))
    }

    pub fn force(&mut self, chunk: ChunkPos) {
        let wait = self.released.remove(&chunk).unwrap_or(LOADING_TICKS + self.delay);
        self.forced.insert(chunk, wait);
        self.near_forced.extend(ChunkArea::around(chunk, BORDER).chunks());
        self.is_loading |= wait > 0;
    }

    pub fn release(&mut self, chunk: ChunkPos) {
        self.released.extend(self.forced.remove_entry(&chunk));
    }

    pub fn is_settled(&self) -> bool {
        !self.is_loading && self.released.is_empty()
    }

    pub fn tick(&mut self) {
        self.forced.values_mut().for_each(|wait| *wait = wait.saturating_sub(1));
        self.is_loading = self.forced.values().any(|&wait| wait > 0);
        if !std::mem::take(&mut self.released).is_empty() {
            let near = |&chunk| ChunkArea::around(chunk, BORDER).chunks();
            self.near_forced = self.forced.keys().flat_map(near).collect();
        }
    }
}

//! Chunk loading, across dimensions.

use super::{Blocks, ChunkArea, ChunkPos, Dimension, Region};
use crate::failure::{Failure, Outcome};
use crate::game::BlockState;
use crate::id::Id;
use crate::world::geometry::BlockPos;

/// The x and z of blocks lie in this range.
pub const WORLD_SPAN: std::ops::Range<i32> = -30_000_000..30_000_000;

const NOT_LOADED: Failure = Failure::Error("that position is not loaded");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loading {
    Everywhere,
    /// As in the game: forced chunks, kept areas, and the chunks around players and the world spawn.
    Tickets,
}

impl Dimension {
    #[inline(always)]
    fn spans(&self, pos: BlockPos) -> bool {
        (pos.y.wrapping_sub(self.kind.min_y) as u32) < self.kind.height as u32
            && WORLD_SPAN.contains(&pos.x)
            && WORLD_SPAN.contains(&pos.z)
    }
}

impl Blocks {
    /// Fails as commands do for a position that is not loaded or is outside the world.
    #[inline(always)]
    pub fn require_loaded(&self, dimension: Id, pos: BlockPos) -> Outcome<()> {
        if !self.is_loaded(dimension, pos) {
            Err(NOT_LOADED)
        } else if !self.is_in_world(dimension, pos) {
            Err(Failure::Error("that position is out of this world"))
        } else {
            Ok(())
        }
    }

    /// The state at a position that [`require_loaded`](Self::require_loaded) accepts.
    #[inline(always)]
    pub fn get_loaded(&self, dimension: Id, pos: BlockPos) -> Outcome<BlockState> {
        match self.dimension(dimension) {
            Some(here) if self.loading == Loading::Everywhere && here.spans(pos) => {
                Ok(here.grid.get(pos))
            }
            _ => self.get_checked(dimension, pos),
        }
    }

    #[inline(never)]
    fn get_checked(&self, dimension: Id, pos: BlockPos) -> Outcome<BlockState> {
        self.require_loaded(dimension, pos).map(|()| self.get(dimension, pos))
    }

    pub fn require_chunks(&self, dimension: Id, region: Region) -> Outcome<()> {
        let holds = |chunk| self.dimension(dimension).is_some_and(|it| it.tickets.holds(chunk));
        let is_loaded =
            self.loading == Loading::Everywhere || ChunkArea::of(region).chunks().all(holds);
        if is_loaded { Ok(()) } else { Err(NOT_LOADED) }
    }

    #[inline(always)]
    pub fn is_in_world(&self, dimension: Id, pos: BlockPos) -> bool {
        self.dimension(dimension).is_some_and(|it| it.spans(pos))
    }

    /// Whether the blocks there can be read and written.
    #[inline(always)]
    pub fn is_loaded(&self, dimension: Id, pos: BlockPos) -> bool {
        self.loading == Loading::Everywhere
            || self.dimension(dimension).is_some_and(|it| it.tickets.holds(ChunkPos::of(pos)))
    }

    /// Whether the chunk is fully loaded, with its entities, as `if loaded` asks.
    pub fn is_ticking(&self, dimension: Id, pos: BlockPos) -> bool {
        self.loading == Loading::Everywhere
            || self.dimension(dimension).is_some_and(|it| it.tickets.ticks(ChunkPos::of(pos)))
    }

    /// Loads the chunks of a test's area at once, until [`Blocks::stop_keeping`].
    pub fn keep_loaded(&mut self, dimension: Id, region: Region) {
        if let Some(dimension) = self.dimension_mut(dimension) {
            dimension.tickets.edit().kept.push(ChunkArea::of(region));
        }
    }

    pub fn stop_keeping(&mut self, dimension: Id, region: Region) {
        let Some(dimension) = self.dimension_mut(dimension) else { return };
        if let Some(index) =
            dimension.tickets.kept.iter().position(|&area| area == ChunkArea::of(region))
        {
            dimension.tickets.edit().kept.remove(index);
        }
    }

    /// Sorted.
    pub fn forced_chunks(&self, dimension: Id) -> impl Iterator<Item = ChunkPos> {
        self.dimension(dimension).into_iter().flat_map(|it| it.tickets.forced.keys().copied())
    }

    pub fn is_forced(&self, dimension: Id, chunk: ChunkPos) -> bool {
        self.dimension(dimension).is_some_and(|it| it.tickets.forced.contains_key(&chunk))
    }

    /// True if that changed anything.
    pub fn set_forced(&mut self, dimension: Id, chunk: ChunkPos, forced: bool) -> bool {
        let changes = self.is_forced(dimension, chunk) != forced;
        match self.dimension_mut(dimension).filter(|_| changes) {
            Some(dimension) if forced => dimension.tickets.edit().force(chunk),
            Some(dimension) => dimension.tickets.edit().release(chunk),
            None => return false,
        }
        true
    }

    /// Lets forced chunks load and released ones go. `visited` is what players and the world spawn now keep loaded.
    pub fn tick_chunks(&mut self, visited: &[(Id, ChunkArea)]) {
        for dimension in &mut self.dimensions {
            let here = visited.iter().filter(|(id, _)| *id == dimension.id).map(|&(_, area)| area);
            if !dimension.tickets.visited.iter().copied().eq(here.clone()) {
                dimension.tickets.edit().visited = here.collect();
            }
            if !dimension.tickets.is_settled() {
                dimension.tickets.edit().tick();
            }
        }
    }
}

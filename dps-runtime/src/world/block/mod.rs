//! Blocks, block entities, biomes and chunk loading, in every dimension.

mod behavior;
mod chunks;
mod entity;
mod fields;
mod grid;
mod loading;
mod region;
mod terrain;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

pub use behavior::Behavior;
pub use chunks::{ChunkArea, ChunkPos};
pub use entity::BlockEntity;
pub use loading::{Loading, WORLD_SPAN};
pub use region::{Direction, Region};
pub use terrain::{DimensionType, Terrain};

use super::geometry::BlockPos;
use super::shared::{Journal, Shared};
use crate::game::{BlockState, Game};
use crate::id::{Id, id};
use crate::nbt::Compound;
use chunks::Tickets;
use grid::Grid;
use region::coarse;

/// How far below the world the void begins, which hurts the living and takes everything else.
pub const VOID_DEPTH: i32 = 64;

#[derive(Clone)]
pub struct Blocks {
    game: &'static Game,
    dimensions: Vec<Dimension>,
    pub loading: Loading,
    /// When each block that waits for a tick is due, in the order of asking.
    scheduled: Shared<IndexMap<(Id, BlockPos), i64, FxBuildHasher>>,
    /// The block entities that tick, in the order of placing, which is the order in which they do.
    ticking: Shared<Vec<(Id, BlockPos)>>,
    /// The dimension and position of each write, with the state and the block entity that were there.
    pub journal: Journal<(Id, BlockPos, BlockState, Option<Compound>)>,
}

#[derive(Clone)]
struct Dimension {
    id: Id,
    kind: DimensionType,
    grid: Grid,
    entities: Shared<BTreeMap<BlockPos, BlockEntity>>,
    default_biome: Id,
    /// By cell of 4 × 4 × 4 blocks.
    biomes: Shared<BTreeMap<BlockPos, Id>>,
    tickets: Shared<Tickets>,
    /// The chunks in or beside which a block was placed that reacts to its neighbours. Elsewhere a change needs no updates.
    reactive: Shared<FxHashSet<ChunkPos>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScheduledTick {
    pub due: i64,
    pub dimension: Id,
    pub pos: BlockPos,
}

impl Blocks {
    /// The game's three dimensions, as voids that are loaded everywhere.
    pub fn new(game: &'static Game) -> Blocks {
        let mut blocks = Blocks {
            game,
            dimensions: Vec::new(),
            loading: Loading::Everywhere,
            scheduled: Shared::default(),
            ticking: Shared::default(),
            journal: Journal::default(),
        };
        for (id, terrain) in Terrain::voids() {
            blocks.add_dimension(id, &terrain);
        }
        blocks
    }

    /// Adds a dimension, or starts one afresh.
    pub fn add_dimension(&mut self, id: Id, terrain: &Terrain) {
        let dimension = Dimension {
            id,
            kind: terrain.kind,
            grid: Grid::new(terrain.kind.min_y, terrain.layers.clone()),
            entities: Shared::default(),
            default_biome: terrain.biome,
            biomes: Shared::default(),
            tickets: Shared::default(),
            reactive: Shared::default(),
        };
        match self.dimension_mut(id) {
            Some(old) => *old = dimension,
            None => self.dimensions.push(dimension),
        }
    }

    #[inline]
    fn dimension(&self, id: Id) -> Option<&Dimension> {
        self.dimensions.iter().find(|dimension| dimension.id == id)
    }

    fn dimension_mut(&mut self, id: Id) -> Option<&mut Dimension> {
        self.dimensions.iter_mut().find(|dimension| dimension.id == id)
    }

    pub fn dimensions(&self) -> impl Iterator<Item = Id> {
        self.dimensions.iter().map(|dimension| dimension.id)
    }

    pub fn has_dimension(&self, dimension: Id) -> bool {
        self.dimension(dimension).is_some()
    }

    pub fn coordinate_scale(&self, dimension: Id) -> f64 {
        self.dimension(dimension).map_or(1.0, |it| it.kind.coordinate_scale)
    }

    /// The heights at which blocks can be.
    #[inline]
    pub fn heights(&self, dimension: Id) -> Range<i32> {
        self.dimension(dimension).map_or(0..0, |it| it.kind.min_y..it.kind.min_y + it.kind.height)
    }

    #[inline]
    pub fn get(&self, dimension: Id, pos: BlockPos) -> BlockState {
        self.dimension(dimension).map_or(BlockState::AIR, |it| it.grid.get(pos))
    }

    /// Makes or drops the block entity as needed, and updates no neighbour. True if the state changed.
    pub fn set(&mut self, dimension: Id, pos: BlockPos, state: BlockState) -> bool {
        let (game, old) = (self.game, self.get(dimension, pos));
        if old == state || !self.is_in_world(dimension, pos) {
            return false;
        }
        self.note(dimension, pos);
        let Some(here) = self.dimension_mut(dimension) else { return false };
        here.grid.set(pos, state);
        let (old, new) = (old.block(game), state.block(game));
        if old == new {
            return true;
        }
        let behavior = Behavior::of(new, game);
        if behavior != Behavior::Inert {
            let near = Region { min: pos.offset(-1, -1, -1), max: pos.offset(1, 1, 1) };
            here.reactive.edit().extend(ChunkArea::of(near).chunks());
        }
        let dropped = match new.block_entity(game) {
            Some(kind) => here.entities.edit().insert(pos, BlockEntity::new(game, kind, state)),
            None if here.entities.contains_key(&pos) => here.entities.edit().remove(&pos),
            None => None,
        };
        if dropped.is_some_and(|dropped| entity::ticks(dropped.kind)) {
            self.ticking.edit().retain(|&place| place != (dimension, pos));
        }
        if new.block_entity(game).is_some_and(entity::ticks) {
            self.ticking.edit().push((dimension, pos));
        }
        true
    }

    fn note(&mut self, dimension: Id, pos: BlockPos) {
        if self.journal.is_on() {
            let entity = self.entity(dimension, pos).map(|entity| entity.save(self.game, pos));
            let state = self.get(dimension, pos);
            self.journal.note(|| (dimension, pos, state, entity));
        }
    }

    pub fn has_block_below(&self, dimension: Id, pos: BlockPos) -> bool {
        let y = pos.y.min(self.heights(dimension).end);
        self.dimension(dimension).is_some_and(|it| it.grid.has_block_from(BlockPos { y, ..pos }))
    }

    /// The blocks that differ from the dimension's terrain, sorted by position.
    pub fn edits(&self, dimension: Id) -> Vec<(BlockPos, BlockState)> {
        self.dimension(dimension).map(|it| it.grid.edits()).unwrap_or_default()
    }

    /// True only if neither has changed a block or a block entity since one was forked from the other.
    pub fn shares_edits_with(&self, other: &Blocks) -> bool {
        let is_same = |(a, b): (&Dimension, &Dimension)| {
            a.grid.is_same(&b.grid) && a.entities.is_same(&b.entities)
        };
        self.dimensions.len() == other.dimensions.len()
            && self.dimensions.iter().zip(&other.dimensions).all(is_same)
    }

    /// Whether a change in the region could make a block react.
    pub fn may_react(&self, dimension: Id, region: Region) -> bool {
        let here = self.dimension(dimension).filter(|it| !it.reactive.is_empty());
        here.is_some_and(|it| {
            ChunkArea::of(region).chunks().any(|chunk| it.reactive.contains(&chunk))
        })
    }

    /// Whether states are all there is to the region, so that it can be written in bulk.
    pub fn is_plain(&self, dimension: Id, region: Region) -> bool {
        !self.journal.is_on()
            && self.is_in_world(dimension, region.min)
            && self.is_in_world(dimension, region.max)
            && !self.may_react(dimension, region)
            && self.entities_in(dimension, region).next().is_none()
    }

    /// Whether a block has no data and reacts to nothing.
    pub fn is_plain_state(&self, state: BlockState) -> bool {
        let block = state.block(self.game);
        block.block_entity(self.game).is_none() && Behavior::of(block, self.game) == Behavior::Inert
    }

    /// In the order of [`Region::positions`].
    pub fn read(&self, dimension: Id, region: Region) -> Vec<BlockState> {
        self.dimension(dimension).map(|it| it.grid.read(region)).unwrap_or_default()
    }

    /// Writes what [`Blocks::read`] gave for one plain region into another, and counts the changes.
    pub fn write_plain(&mut self, dimension: Id, region: Region, states: &[BlockState]) -> usize {
        self.dimension_mut(dimension).map_or(0, |it| it.grid.write(region, |row| &states[row]))
    }

    /// Sets every block, with no updates, and counts the changes.
    pub fn fill(&mut self, dimension: Id, region: Region, state: BlockState) -> usize {
        if self.is_plain_state(state) && self.is_plain(dimension, region) {
            return self.dimension_mut(dimension).map_or(0, |it| it.grid.fill(region, state));
        }
        region.positions().filter(|&pos| self.set(dimension, pos, state)).count()
    }

    /// How many sections hold changes, and how many block entities there are.
    #[inline]
    pub fn counts(&self) -> (usize, usize) {
        self.dimensions.iter().fold((0, 0), |(sections, entities), dimension| {
            (sections + dimension.grid.section_count(), entities + dimension.entities.len())
        })
    }

    pub fn entity(&self, dimension: Id, pos: BlockPos) -> Option<&BlockEntity> {
        self.dimension(dimension)?.entities.get(&pos)
    }

    pub fn entity_mut(&mut self, dimension: Id, pos: BlockPos) -> Option<&mut BlockEntity> {
        self.entity(dimension, pos)?;
        self.note(dimension, pos);
        self.dimension_mut(dimension)?.entities.edit().get_mut(&pos)
    }

    /// Sorted by position.
    pub fn entities_in(
        &self,
        dimension: Id,
        region: Region,
    ) -> impl Iterator<Item = (BlockPos, &BlockEntity)> {
        let nearby = self.dimension(dimension).filter(|it| !it.entities.is_empty());
        let nearby =
            nearby.into_iter().flat_map(move |it| it.entities.range(region.min..=region.max));
        nearby.map(|(&pos, entity)| (pos, entity)).filter(move |&(pos, _)| region.contains(pos))
    }

    /// The biome of the cell that `pos` is in. The game blurs the edges of cells; dps does not.
    pub fn biome(&self, dimension: Id, pos: BlockPos) -> Id {
        let Some(here) = self.dimension(dimension) else { return id!("plains") };
        let y = pos.y.clamp(here.kind.min_y, here.kind.min_y + here.kind.height - 1);
        here.biomes.get(&coarse(BlockPos { y, ..pos }, 2)).copied().unwrap_or(here.default_biome)
    }

    /// Sets the whole cell that `pos` is in.
    pub fn set_biome(&mut self, dimension: Id, pos: BlockPos, biome: Id) {
        if let Some(here) = self.dimension_mut(dimension) {
            here.biomes.edit().insert(coarse(pos, 2), biome);
        }
    }

    /// The lowest block and the biome of each cell that was set, sorted by position.
    pub fn biome_edits(&self, dimension: Id) -> Vec<(BlockPos, Id)> {
        let cells = self.dimension(dimension).into_iter().flat_map(|it| it.biomes.iter());
        cells
            .map(|(cell, &biome)| (BlockPos::new(cell.x << 2, cell.y << 2, cell.z << 2), biome))
            .collect()
    }

    /// Asks for a tick, unless the block already waits for one.
    pub fn schedule(&mut self, tick: ScheduledTick) {
        self.scheduled.edit().entry((tick.dimension, tick.pos)).or_insert(tick.due);
    }

    /// Takes the ticks that are due, in the order in which they run.
    pub fn take_due(&mut self, time: i64) -> Vec<ScheduledTick> {
        if self.scheduled.is_empty() {
            return Vec::new();
        }
        let due = self.scheduled.edit().extract_if(.., |_, due| *due <= time);
        due.map(|((dimension, pos), due)| ScheduledTick { due, dimension, pos }).collect()
    }

    pub fn ticking(&self) -> Shared<Vec<(Id, BlockPos)>> {
        self.ticking.clone()
    }
}

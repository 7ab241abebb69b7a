//! Blocks, block entities, biomes and chunk loading, in every dimension.

use super::geometry::BlockPos;
use super::shared::Journal;
use crate::failure::Outcome;
use crate::game::{BlockState, Game};
use crate::id::Id;
use crate::nbt::Compound;

#[derive(Clone)]
pub struct Blocks {
    /// The dimension and position of each write, with the state and the block entity that were there.
    pub journal: Journal<(Id, BlockPos, BlockState, Option<Compound>)>,
}

impl Blocks {
    pub fn new(_game: &'static Game) -> Blocks {
        Blocks { journal: Journal::default() }
    }
    pub fn get(&self, _dimension: Id, _pos: BlockPos) -> BlockState {
        todo!()
    }
    /// Makes or drops the block entity as needed. True if the state changed.
    pub fn set(&mut self, _dimension: Id, _pos: BlockPos, _state: BlockState) -> bool {
        todo!()
    }
    /// Fails as commands do for a position that is not loaded or is outside the world.
    pub fn require_loaded(&self, _dimension: Id, _pos: BlockPos) -> Outcome<()> {
        todo!()
    }
    pub fn is_loaded(&self, _dimension: Id, _pos: BlockPos) -> bool {
        todo!()
    }
    pub fn has_block_below(&self, _dimension: Id, _pos: BlockPos) -> bool {
        todo!()
    }
    pub fn biome(&self, _dimension: Id, _pos: BlockPos) -> Id {
        todo!()
    }
    pub fn has_dimension(&self, _dimension: Id) -> bool {
        todo!()
    }
    pub fn coordinate_scale(&self, _dimension: Id) -> f64 {
        todo!()
    }
}

//! Settings of the whole level: clocks, weather, difficulty, spawn, border, operators.

use super::geometry::BlockPos;
use crate::game::Game;

#[derive(Debug, Clone, PartialEq)]
pub struct Level {
    pub spawn: BlockPos,
}

impl Level {
    pub fn new(_game: &'static Game) -> Level {
        Level { spawn: BlockPos::default() }
    }
}

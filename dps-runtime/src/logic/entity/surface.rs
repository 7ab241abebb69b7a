//! The top of the ground in a column of blocks.

use crate::failure::Outcome;
use crate::game::{BlockState, Game};
use crate::id::{Id, name};
use crate::world::World;
use crate::world::geometry::BlockPos;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heightmap {
    WorldSurface,
    OceanFloor,
    MotionBlocking,
    MotionBlockingNoLeaves,
}

impl Heightmap {
    pub const NAMES: [(&'static str, Heightmap); 4] = [
        ("world_surface", Heightmap::WorldSurface),
        ("ocean_floor", Heightmap::OceanFloor),
        ("motion_blocking", Heightmap::MotionBlocking),
        ("motion_blocking_no_leaves", Heightmap::MotionBlockingNoLeaves),
    ];

    /// The y just above the highest block that counts. Fails if the column is not loaded.
    pub fn height(self, world: &World, dimension: Id, column: BlockPos) -> Outcome<i32> {
        let heights = world.blocks.heights(dimension);
        world.blocks.require_loaded(dimension, BlockPos { y: heights.start, ..column })?;
        let counts = |&y: &i32| {
            self.counts(world.game, world.blocks.get(dimension, BlockPos { y, ..column }))
        };
        Ok(heights.clone().rfind(counts).map_or(heights.start, |y| y + 1))
    }

    fn counts(self, game: &Game, state: BlockState) -> bool {
        let is_obstacle = || blocks_motion(game, state) || holds_fluid(game, state);
        !state.is_air(game)
            && match self {
                Heightmap::WorldSurface => true,
                Heightmap::OceanFloor => blocks_motion(game, state),
                Heightmap::MotionBlocking => is_obstacle(),
                Heightmap::MotionBlockingNoLeaves => {
                    is_obstacle() && !state.id(game).path().ends_with("_leaves")
                }
            }
    }
}

/// Carpets and other slivers do not count.
fn blocks_motion(game: &Game, state: BlockState) -> bool {
    state.collision(game).iter().any(|part| part.max[1] > 0.125)
}

pub fn holds_fluid(game: &Game, state: BlockState) -> bool {
    matches!(
        state.id(game).path(),
        "water" | "lava" | "bubble_column" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass"
    ) || state.get(game, name!("waterlogged")) == Some(name!("true"))
}

//! The dimensions that packs add, and the chunks that players and the spawn keep loaded.

use crate::game::{Capability, Gamerule, Registry};
use crate::id::{Id, id};
use crate::logic::Library;
use crate::nbt::Node;
use crate::world::World;
use crate::world::block::{ChunkArea, ChunkPos, DimensionType, Loading, Terrain};

/// A server's default, in chunks.
const SIMULATION_DISTANCE: i32 = 10;
/// Before a gamerule set it.
const OLD_SPAWN_RADIUS: i32 = 9;

/// Adds the packs' dimensions to a new world. One that does not decode was reported at load.
pub fn add_pack_dimensions(world: &mut World, library: &Library) {
    let pack_type =
        |id| DimensionType::decode(Node::json_root(library.raw(Registry::DimensionType, id)?)).ok();
    for (id, file) in library.all_raw(Registry::Dimension) {
        if let Ok(terrain) = Terrain::decode(Node::json_root(file), world.game, pack_type) {
            world.blocks.add_dimension(id, &terrain);
        }
    }
}

pub fn tick_chunks(world: &mut World) {
    if world.blocks.loading == Loading::Everywhere {
        return;
    }
    let around_player = |&id| {
        let player = world.entities.get(id);
        (
            player.dimension(),
            ChunkArea::around(ChunkPos::of(player.position().block()), SIMULATION_DISTANCE),
        )
    };
    let visited: Vec<_> =
        world.entities.players().iter().map(around_player).chain(spawn_chunks(world)).collect();
    world.blocks.tick_chunks(&visited);
}

fn spawn_chunks(world: &World) -> Option<(Id, ChunkArea)> {
    let radius = match world.game {
        game if game.has(Capability::NoSpawnChunks) => return None,
        game if game.has(Capability::SpawnChunkRadius) => {
            world.rules.get(Gamerule::SpawnChunkRadius) - 1
        }
        _ => OLD_SPAWN_RADIUS,
    };
    (radius >= 0)
        .then(|| (id!("overworld"), ChunkArea::around(ChunkPos::of(world.level.spawn), radius)))
}

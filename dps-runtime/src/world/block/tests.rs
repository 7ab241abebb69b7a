use super::{BlockEntity, Blocks, Region, Terrain};
use crate::game::{Block, BlockState, Game, Registry};
use crate::id::id;
use crate::world::geometry::BlockPos;
use crate::world::random::Random;

#[test]
fn every_block_entity_loads_what_it_saves() {
    for game in Game::all() {
        for block in (0..game.ids(Registry::Block).len() as u16).map(Block) {
            let Some(kind) = block.block_entity(game) else { continue };
            let fresh = BlockEntity::new(game, kind, block.default_state(game));
            let mut reloaded = fresh.clone();
            reloaded.load(game, &fresh.save(game, BlockPos::default()));
            assert_eq!(reloaded, fresh, "{game}");
        }
    }
}

#[test]
fn bulk_writes_agree_with_single_ones_and_spare_the_parent() {
    let (game, overworld) = (Game::default_release(), id!("overworld"));
    let mut parent = Blocks::new(game);
    parent.add_dimension(overworld, &Terrain::flats(game)[0].1);
    let (mut bulk, mut single, mut random) = (parent.clone(), parent.clone(), Random::legacy(1));
    for round in 0..40 {
        let mut corner = || {
            BlockPos::new(
                random.between(-18, 18),
                random.between(-64, -44),
                random.between(-18, 18),
            )
        };
        let (region, state) = (Region::between(corner(), corner()), BlockState(round % 3));
        let changed = region.positions().filter(|&pos| single.set(overworld, pos, state)).count();
        assert_eq!(bulk.fill(overworld, region, state), changed);
        let other = Region::between(corner(), corner());
        assert!(
            other.positions().map(|pos| single.get(overworld, pos)).eq(bulk.read(overworld, other))
        );
    }
    assert_eq!(bulk.edits(overworld), single.edits(overworld));
    assert_eq!(parent.edits(overworld), []);
}

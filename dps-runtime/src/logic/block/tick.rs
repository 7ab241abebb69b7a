//! The block entity step of a tick. Hoppers work, and the others say when they would.

use super::hopper::{is_furnace, tick_hopper};
use super::state::is_set;
use crate::id::{Id, id, name};
use crate::logic::Context;
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::block::BlockEntity;
use crate::world::geometry::BlockPos;

const TRIAL_SPAWNER_RANGE: i32 = 14;

pub fn tick_block_entities(cx: &mut Context<'_>) {
    for &(dimension, pos) in cx.world.blocks.ticking().iter() {
        let blocks = &cx.world.blocks;
        match blocks.entity(dimension, pos).filter(|_| blocks.is_ticking(dimension, pos)) {
            Some(entity) if entity.kind == id!("hopper") => tick_hopper(cx, dimension, pos),
            Some(entity) if let Some(work) = unmodelled_work(cx.world, dimension, pos, entity) => {
                cx.unsupported(work);
            }
            _ => {}
        }
    }
}

/// What the game would have it do now, if anything.
fn unmodelled_work(
    world: &World,
    dimension: Id,
    pos: BlockPos,
    entity: &BlockEntity,
) -> Option<&'static str> {
    let holds = |slot: usize| !entity.items[slot].is_empty();
    let is_positive = |key| entity.number(key) > 0;
    let has_player_within = |range: i32| {
        world.entities.players().iter().map(|&id| world.entities.get(id)).any(|player| {
            player.dimension() == dimension
                && player.position().distance_squared(pos.center()) < f64::from(range).powi(2)
        })
    };
    let (is_working, work) = match entity.kind.path() {
        _ if is_furnace(entity.kind) => {
            let is_burning =
                is_positive(name!("lit_time_remaining")) || is_positive(name!("BurnTime"));
            (is_burning || (holds(0) && holds(1)), "a furnace at work")
        }
        "brewing_stand" => {
            let can_brew = is_positive(name!("Fuel")) && holds(3) && (0..3).any(holds);
            (can_brew || holds(4), "a brewing stand at work")
        }
        "campfire" => {
            let is_lit = is_set(world.game, world.blocks.get(dimension, pos), name!("lit"));
            (is_lit && (0..entity.items.len()).any(holds), "cooking on a campfire")
        }
        "trial_spawner" => (has_player_within(TRIAL_SPAWNER_RANGE), "a spawner at work"),
        _ => {
            let range = entity.number(name!("RequiredPlayerRange"));
            (names_a_mob(entity) && (range < 0 || has_player_within(range)), "a spawner at work")
        }
    };
    is_working.then_some(work)
}

fn names_a_mob(spawner: &BlockEntity) -> bool {
    let data = spawner.fields.get(name!("SpawnData")).and_then(Nbt::as_compound);
    let mob = data.and_then(|data| data.get(name!("entity"))?.as_compound());
    let potentials = spawner.fields.get(name!("SpawnPotentials"));
    mob.is_some_and(|mob| mob.contains(name!("id")))
        || potentials.is_some_and(|list| list.element(0).is_some())
}

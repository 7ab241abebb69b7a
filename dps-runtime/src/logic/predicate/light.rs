//! What can be said of the sky and of light without spreading it.

use super::Probe;
use super::location::Fluid;
use crate::game::{BlockState, Game, Registry};
use crate::id::{id, name};
use crate::world::geometry::BlockPos;

/// A flag of the dimension's type, if a pack defines that type.
fn custom_flag(probe: Probe<'_>, key: crate::id::Name) -> Option<bool> {
    let library = probe.library;
    let kind =
        library.raw(Registry::Dimension, probe.dimension)?.as_compound()?.get(name!("type"))?;
    let definition = match kind.as_id() {
        Some(id) => library.raw(Registry::DimensionType, id)?,
        None => kind,
    };
    definition.as_compound()?.get(key)?.as_bool()
}

fn has_skylight(probe: Probe<'_>) -> bool {
    let is_dark = probe.dimension == id!("the_nether") || probe.dimension == id!("the_end");
    custom_flag(probe, name!("has_skylight")).unwrap_or(!is_dark)
}

pub(super) fn has_weather(probe: Probe<'_>) -> bool {
    has_skylight(probe) && custom_flag(probe, name!("has_ceiling")) != Some(true)
}

/// Whether full skylight comes straight down to the position.
pub(super) fn sees_sky(probe: Probe<'_>, pos: BlockPos) -> bool {
    let blocks = &probe.world.blocks;
    let heights = blocks.heights(probe.dimension);
    let mut column = (pos.y.max(heights.start)..heights.end)
        .map(|y| blocks.get(probe.dimension, BlockPos { y, ..pos }));
    has_skylight(probe) && !column.any(|state| dims_skylight(probe.game(), state))
}

fn dims_skylight(game: &Game, state: BlockState) -> bool {
    if state.is_air(game) {
        return false;
    }
    let path = state.id(game).path();
    let is_clear = path == "barrier" || (path.ends_with("glass") && path != "tinted_glass");
    let is_roof = path.ends_with("_slab") || path.ends_with("_stairs");
    Fluid::of(game, state).id != id!("empty") || is_roof || (state.is_full_cube(game) && !is_clear)
}

/// Daylight under an open sky, or else what the block there gives off.
pub(super) fn estimate(probe: Probe<'_>, pos: BlockPos) -> i32 {
    probe.unsupported.set(Some("the spread of light"));
    let is_night = (13_000..23_000).contains(&probe.world.level.day_time().rem_euclid(24_000));
    let sky = match sees_sky(probe, pos) {
        true if is_night => 4,
        true => 15,
        false => 0,
    };
    sky.max(probe.world.blocks.get(probe.dimension, pos).light(probe.game()).into())
}

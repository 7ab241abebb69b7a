//! Boxes and rays against blocks.

use smallvec::SmallVec;

use crate::id::Id;
use crate::world::World;
use crate::world::geometry::{Aabb, BlockPos, Vec3};

/// Faces closer than this touch.
const MARGIN: f64 = 1e-7;

/// A box as its least and greatest coordinate on each axis.
type Extent = [[f64; 2]; 3];

fn extent(Aabb { min, max }: &Aabb) -> Extent {
    [[min.x, max.x], [min.y, max.y], [min.z, max.z]]
}

/// The room that a box passes through on its way.
pub(super) fn swept(Aabb { min, max }: Aabb, Vec3 { x, y, z }: Vec3) -> Aabb {
    Aabb {
        min: min + Vec3::new(x.min(0.0), y.min(0.0), z.min(0.0)),
        max: max + Vec3::new(x.max(0.0), y.max(0.0), z.max(0.0)),
    }
}

fn obstacles(world: &World, dimension: Id, room: Aabb) -> SmallVec<[(BlockPos, Extent); 8]> {
    // Fences and walls reach half a block into the one above.
    let (low, high) = ((room.min - Vec3::new(0.0, 0.5, 0.0)).block(), room.max.block());
    let mut found = SmallVec::new();
    for y in low.y..=high.y {
        for z in low.z..=high.z {
            for x in low.x..=high.x {
                let pos = BlockPos::new(x, y, z);
                let corner = [x, y, z].map(f64::from);
                for part in world.blocks.get(dimension, pos).collision(world.game) {
                    let along = |axis: usize| {
                        [part.min[axis], part.max[axis]].map(|end| corner[axis] + end)
                    };
                    found.push((pos, std::array::from_fn(along)));
                }
            }
        }
    }
    found
}

/// How much of `motion` a box can make: first up or down, then along the faster of the other axes.
pub(super) fn slide(world: &World, dimension: Id, bounds: Aabb, motion: Vec3) -> Vec3 {
    let obstacles = obstacles(world, dimension, swept(bounds, motion));
    let (mut body, mut step) = (extent(&bounds), [motion.x, motion.y, motion.z]);
    for axis in if motion.x.abs() < motion.z.abs() { [1, 2, 0] } else { [1, 0, 2] } {
        for (_, obstacle) in &obstacles {
            step[axis] = limited(&body, obstacle, axis, step[axis]);
        }
        body[axis] = body[axis].map(|end| end + step[axis]);
    }
    Vec3::new(step[0], step[1], step[2])
}

fn limited(body: &Extent, obstacle: &Extent, axis: usize, step: f64) -> f64 {
    let is_in_line = [(axis + 1) % 3, (axis + 2) % 3].into_iter().all(|other| {
        body[other][0] + MARGIN < obstacle[other][1]
            && obstacle[other][0] <= body[other][1] - MARGIN
    });
    let (ahead, behind) = (obstacle[axis][0] - body[axis][1], obstacle[axis][1] - body[axis][0]);
    let step = if is_in_line && step > 0.0 && ahead >= -MARGIN {
        step.min(ahead)
    } else if is_in_line && step < 0.0 && behind <= MARGIN {
        step.max(behind)
    } else {
        step
    };
    if step.abs() < MARGIN { 0.0 } else { step }
}

/// The first block on the way, and the share of `motion` that leads to it.
pub(super) fn first_block(
    world: &World,
    dimension: Id,
    from: Vec3,
    motion: Vec3,
) -> Option<(f64, BlockPos)> {
    let obstacles = obstacles(world, dimension, swept(Aabb { min: from, max: from }, motion));
    let hits =
        obstacles.iter().filter_map(|(pos, obstacle)| Some((entry(obstacle, from, motion)?, *pos)));
    hits.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// The share of `motion` after which a ray enters a box.
pub(super) fn ray_entry(bounds: &Aabb, from: Vec3, motion: Vec3) -> Option<f64> {
    entry(&extent(bounds), from, motion)
}

fn entry(target: &Extent, from: Vec3, motion: Vec3) -> Option<f64> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (&[low, high], (start, speed)) in
        target.iter().zip([(from.x, motion.x), (from.y, motion.y), (from.z, motion.z)])
    {
        if speed != 0.0 {
            let (a, b) = ((low - start) / speed, (high - start) / speed);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if !(low..high).contains(&start) {
            return None;
        }
    }
    (enters < leaves).then_some(enters)
}

pub(super) fn touches_block(world: &World, dimension: Id, bounds: Aabb) -> bool {
    let body = extent(&bounds);
    obstacles(world, dimension, bounds).iter().any(|(_, obstacle)| {
        body.iter().zip(obstacle).all(|(own, other)| own[0] < other[1] && other[0] < own[1])
    })
}

//! Where item frames, paintings, leash knots and shulkers sit in their block.

use crate::game::EntityCategory;
use crate::id::name;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::{Rotation, Vec3};

/// From the centre of a block to the middle of a frame on its wall.
const TO_WALL: f64 = 0.5 - 1.0 / 32.0;

/// Down, up, north, south, west and east, each with its yaw and pitch.
const FACINGS: [(Vec3, f32, f32); 6] = [
    (Vec3::new(0.0, -1.0, 0.0), 0.0, 90.0),
    (Vec3::new(0.0, 1.0, 0.0), 0.0, -90.0),
    (Vec3::new(0.0, 0.0, -1.0), 180.0, 0.0),
    (Vec3::new(0.0, 0.0, 1.0), 0.0, 0.0),
    (Vec3::new(-1.0, 0.0, 0.0), 90.0, 0.0),
    (Vec3::new(1.0, 0.0, 0.0), 270.0, 0.0),
];

/// Puts a hanging entity or a shulker in its place within the block that it is in. Leaves any other alone.
#[inline]
pub(super) fn attach(world: &mut World, id: EntityId) {
    let category = world.entities.get(id).kind.category(world.game);
    if matches!(category, EntityCategory::Hanging | EntityCategory::Monster) {
        snap(world, id);
    }
}

#[inline(never)]
fn snap(world: &mut World, id: EntityId) {
    let entity = world.entities.get(id);
    let (dimension, block) = (entity.dimension(), entity.position().block());
    let facing = match entity.type_name(world.game) {
        "item_frame" | "glow_item_frame" => entity.int(name!("Facing")).unsigned_abs() as usize % 6,
        "painting" => [3, 4, 2, 5][entity.int(name!("facing")).unsigned_abs() as usize % 4],
        "leash_knot" => {
            let position = block.bottom_center() + Vec3::new(0.0, 0.375, 0.0);
            return world.entities.move_to(id, dimension, position);
        }
        "shulker" if entity.vehicle().is_none() => {
            let nearest = (entity.position() + Vec3::new(0.0, 0.5, 0.0)).block();
            return world.entities.move_to(id, dimension, nearest.bottom_center());
        }
        _ => return,
    };
    let (direction, yaw, pitch) = FACINGS[facing];
    world.entities.move_to(id, dimension, block.center() - direction * TO_WALL);
    world.entities.edit(id).rotation = Rotation { yaw, pitch };
}

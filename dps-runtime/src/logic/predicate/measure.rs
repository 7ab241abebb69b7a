//! Tests of distances and speeds.

use super::Checks;
use crate::nbt::{Decoded, Node};
use crate::world::geometry::Vec3;

/// Tests of the vector from one point to another. The game measures it in floats.
pub fn decode_distance(node: Node<'_>) -> Decoded<Checks<Vec3>> {
    let mut checks = Checks::<Vec3>::new();
    checks.float(node, "x", |_, offset| (offset.x as f32).abs().into())?;
    checks.float(node, "y", |_, offset| (offset.y as f32).abs().into())?;
    checks.float(node, "z", |_, offset| (offset.z as f32).abs().into())?;
    checks.float(node, "horizontal", |_, offset| float_length([offset.x, 0.0, offset.z]))?;
    checks.float(node, "absolute", |_, offset| float_length([offset.x, offset.y, offset.z]))?;
    Ok(checks)
}

fn float_length(parts: [f64; 3]) -> f64 {
    f64::from(parts.map(|part| part as f32 * part as f32).iter().sum::<f32>()).sqrt()
}

pub(super) struct Movement {
    /// In blocks a second.
    pub velocity: Vec3,
    pub fall_distance: f64,
}

pub(super) fn decode_movement(node: Node<'_>) -> Decoded<Checks<Movement>> {
    let mut checks = Checks::<Movement>::new();
    checks.float(node, "x", |_, movement| movement.velocity.x)?;
    checks.float(node, "y", |_, movement| movement.velocity.y)?;
    checks.float(node, "z", |_, movement| movement.velocity.z)?;
    checks.float(node, "speed", |_, movement| movement.velocity.length())?;
    checks.float(node, "horizontal_speed", |_, movement| movement.velocity.horizontal_length())?;
    checks.float(node, "vertical_speed", |_, movement| movement.velocity.y.abs())?;
    checks.float(node, "fall_distance", |_, movement| movement.fall_distance)?;
    Ok(checks)
}

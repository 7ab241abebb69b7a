//! Gravity, drag and landing, for everything but projectiles.

use super::collision;
use crate::game::{EntityCategory, Game};
use crate::id::{id, name};
use crate::logic::{Context, action};
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::Vec3;

pub(super) const AIR_DRAG: f64 = 0.98_f32 as f64;
const WALKING_DRAG: f32 = 0.91;
const WATER_DRAG: f64 = 0.8_f32 as f64;
/// A living entity's speed along an axis is zero below this.
const LEAST_SPEED: f64 = 0.003;

/// An entity's state of motion. It is worked out aside, so that an entity at rest is never written to.
#[derive(Clone, Copy, PartialEq)]
struct Body {
    position: Vec3,
    motion: Vec3,
    on_ground: bool,
    fall_distance: f64,
}

impl Body {
    fn of(entity: &Entity) -> Body {
        let Entity { motion, on_ground, fall_distance, .. } = *entity;
        Body { position: entity.position(), motion, on_ground, fall_distance }
    }

    /// Moves by `motion` as far as blocks allow.
    fn advance(&mut self, world: &World, entity: &Entity) {
        let wanted = self.motion;
        let step = if self.presses_on_floor(world, entity) {
            Vec3::ZERO
        } else {
            collision::slide(world, entity.dimension(), entity.bounds(world.game), wanted)
        };
        let unhindered =
            |wanted: f64, step: f64| if (wanted - step).abs() < 1e-7 { wanted } else { 0.0 };
        self.motion = Vec3::new(
            unhindered(wanted.x, step.x),
            unhindered(wanted.y, step.y),
            unhindered(wanted.z, step.z),
        );
        self.on_ground = wanted.y < 0.0 && self.motion.y == 0.0;
        self.position = self.position + step;
        self.fall_distance -= step.y.min(0.0);
    }

    /// The usual case of an entity that stands still, which needs no search for obstacles.
    fn presses_on_floor(&self, world: &World, entity: &Entity) -> bool {
        let (Vec3 { x, y, z }, feet) = (self.motion, self.position.block());
        (x, z) == (0.0, 0.0)
            && y <= 0.0
            && f64::from(feet.y) == self.position.y
            && world.blocks.get(entity.dimension(), feet.offset(0, -1, 0)).is_full_cube(world.game)
    }

    /// The friction of the block underfoot, or 1 in the air.
    fn grip(&self, world: &World, entity: &Entity) -> f32 {
        if !self.on_ground || (self.motion.x, self.motion.z) == (0.0, 0.0) {
            return 1.0;
        }
        let below = (self.position - Vec3::new(0.0, 0.500_001, 0.0)).block();
        world.blocks.get(entity.dimension(), below).block(world.game).friction(world.game)
    }

    fn slow(&mut self, horizontal: f64, vertical: f64) {
        let Vec3 { x, y, z } = self.motion;
        self.motion = Vec3::new(x * horizontal, y * vertical, z * horizontal);
    }

    fn apply(mut self, cx: &mut Context<'_>, id: EntityId) {
        let fallen = if self.on_ground { std::mem::take(&mut self.fall_distance) } else { 0.0 };
        let entities = &mut cx.world.entities;
        if self != Body::of(entities.get(id)) {
            entities.move_to(id, entities.get(id).dimension(), self.position);
            let entity = entities.edit(id);
            (entity.motion, entity.on_ground) = (self.motion, self.on_ground);
            entity.fall_distance = self.fall_distance;
        }
        if fallen > 0.0 && entities.get(id).living.is_some() {
            action::fall(cx, id, fallen);
        }
    }
}

/// At rest with no block anywhere beneath it. It stays, so that a world left out is no pit.
pub(super) fn hangs_in_void(world: &World, entity: &Entity) -> bool {
    entity.motion == Vec3::ZERO
        && !world.blocks.has_block_below(entity.dimension(), entity.position().block())
}

pub(super) fn gravity(entity: &Entity, usual: f64) -> f64 {
    if entity.flag(name!("NoGravity")) { 0.0 } else { usual }
}

fn is_in_water(world: &World, entity: &Entity) -> bool {
    let state = world.blocks.get(entity.dimension(), entity.position().block());
    !state.is_air(world.game) && state.id(world.game) == id!("water")
}

/// Items, orbs, falling blocks, TNT, boats and minecarts.
pub(super) fn move_object(cx: &mut Context<'_>, id: EntityId) {
    let (world, entity) = (&*cx.world, cx.world.entities.get(id));
    if hangs_in_void(world, entity) {
        return;
    }
    let mut body = Body::of(entity);
    let type_name = entity.type_name(world.game);
    let is_light = matches!(type_name, "item" | "experience_orb");
    if is_light && is_in_water(world, entity) {
        body.slow(f64::from(0.99_f32), 1.0);
        body.motion.y += if body.motion.y < 0.06 { f64::from(5e-4_f32) } else { 0.0 };
    } else {
        body.motion.y -= gravity(entity, if type_name == "experience_orb" { 0.03 } else { 0.04 });
    }
    body.advance(world, entity);
    let grip = body.grip(world, entity);
    match entity.kind.category(world.game) {
        _ if is_light => body.slow((grip * 0.98).into(), 0.98),
        EntityCategory::Boat => body.slow(if body.on_ground { grip.into() } else { 0.9 }, 1.0),
        EntityCategory::Minecart if body.on_ground => body.slow(0.5, 0.5),
        EntityCategory::Minecart => body.slow(0.95, 0.95),
        _ => body.slow(if body.on_ground { 0.98 * 0.7 } else { 0.98 }, 0.98),
    }
    if rolls_on_rail(world, entity) {
        cx.unsupported("a minecart that moves on rails");
    }
    body.apply(cx, id);
}

fn rolls_on_rail(world: &World, entity: &Entity) -> bool {
    let block = || world.blocks.get(entity.dimension(), entity.position().block());
    entity.kind.category(world.game) == EntityCategory::Minecart
        && (entity.motion.x, entity.motion.z) != (0.0, 0.0)
        && block().id(world.game).path().ends_with("rail")
}

pub(super) fn move_living(cx: &mut Context<'_>, id: EntityId) {
    let (world, entity) = (&*cx.world, cx.world.entities.get(id));
    if is_held_still(world.game, entity) || hangs_in_void(world, entity) {
        return;
    }
    let mut body = Body::of(entity);
    let [x, y, z] = [body.motion.x, body.motion.y, body.motion.z]
        .map(|speed| if speed.abs() < LEAST_SPEED { 0.0 } else { speed });
    body.motion = Vec3::new(x, y, z);
    let drag = f64::from(body.grip(world, entity) * WALKING_DRAG);
    body.advance(world, entity);
    let effect = |id| entity.living.as_ref()?.effect(id);
    let falls_slowly = y <= 0.0 && effect(id!("slow_falling")).is_some();
    let pull = weight(world.game, entity).min(if falls_slowly { 0.01 } else { f64::MAX });
    let (is_swimming, levitation) = (is_in_water(world, entity), effect(id!("levitation")));
    if is_swimming {
        body.slow(WATER_DRAG, WATER_DRAG);
        body.motion.y -= pull / 16.0;
    } else {
        let lift = levitation.map(|effect| 0.05 * (f64::from(effect.amplifier) + 1.0));
        body.motion.y += lift.map_or(-pull, |lift| (lift - body.motion.y) * 0.2);
        body.slow(drag, AIR_DRAG);
    }
    if is_swimming || falls_slowly || levitation.is_some() {
        body.fall_distance = 0.0;
    }
    body.apply(cx, id);
}

fn is_held_still(game: &Game, entity: &Entity) -> bool {
    if let Some(player) = &entity.player {
        return player.is_flying;
    }
    match entity.type_name(game) {
        "armor_stand" => entity.flag(name!("Marker")) || entity.flag(name!("NoGravity")),
        "shulker" | "ender_dragon" => true,
        _ => entity.flag(name!("NoAI")) || entity.flag(name!("immovable")),
    }
}

/// Mobs that fly keep their height, as they have no AI to do it for them.
fn weight(game: &Game, entity: &Entity) -> f64 {
    let flies = matches!(
        entity.type_name(game),
        "allay" | "bat" | "bee" | "ghast" | "happy_ghast" | "phantom" | "vex" | "wither"
    );
    let attribute =
        entity.living.as_ref().and_then(|living| living.attributes.get(game, id!("gravity")));
    if flies { 0.0 } else { gravity(entity, attribute.unwrap_or(0.08)) }
}

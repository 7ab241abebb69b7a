//! The flight of projectiles, and what they do on impact.

use super::relation::Relation;
use super::{collision, physics, remove, teleport};
use crate::game::{Capability, Game};
use crate::id::{id, name};
use crate::logic::Context;
use crate::logic::action::{self, Damage};
use crate::logic::block::state_to_nbt;
use crate::logic::coords::atan2_degrees;
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::{Aabb, BlockPos, Rotation, Vec3};
use crate::world::player::GameMode;

const DRAG: f64 = 0.99_f32 as f64;
/// How much of the way to its heading a thrown projectile turns in a tick.
const TURN_SHARE: f32 = 0.2;
const STUCK_ARROW_LIFE: i32 = 1200;
/// How far around its hitbox an entity can be hit.
const REACH: Vec3 = Vec3::new(0.3, 0.3, 0.3);
/// Bounds the search for blocks, however fast a pack makes a projectile.
const MAX_STEP: f64 = 64.0;

#[derive(Clone, Copy, PartialEq)]
enum Flight {
    Arrow,
    /// With its gravity.
    Thrown(f64),
    /// With the share of its speed that it keeps.
    Powered(f64),
}

enum Impact {
    Block(BlockPos),
    Entity(EntityId),
}

impl Flight {
    fn of(game: &Game, entity: &Entity) -> Flight {
        match entity.type_name(game) {
            "arrow" | "spectral_arrow" | "trident" => Flight::Arrow,
            "fireball" | "small_fireball" | "dragon_fireball" | "wither_skull" => {
                Flight::Powered(0.95_f32.into())
            }
            "wind_charge" | "breeze_wind_charge" | "firework_rocket" | "shulker_bullet" => {
                Flight::Powered(1.0)
            }
            "potion" | "splash_potion" | "lingering_potion" => Flight::Thrown(0.05),
            "llama_spit" => Flight::Thrown(0.06),
            "experience_bottle" => Flight::Thrown(0.07),
            _ => Flight::Thrown(0.03),
        }
    }

    /// The step of this tick, and the motion after it.
    fn step(self, game: &Game, entity: &Entity) -> (Vec3, Vec3) {
        let motion = entity.motion;
        let pull = |usual| Vec3::new(0.0, physics::gravity(entity, usual), 0.0);
        let is_early = game.has(Capability::ForcesBeforeFlight);
        let next = match self {
            Flight::Arrow => return (motion, motion * DRAG - pull(0.05)),
            Flight::Thrown(gravity) if is_early => (motion - pull(gravity)) * DRAG,
            Flight::Thrown(gravity) => motion * DRAG - pull(gravity),
            Flight::Powered(kept) => (motion + thrust(entity)) * kept,
        };
        (if is_early { next } else { motion }, next)
    }
}

fn thrust(entity: &Entity) -> Vec3 {
    if let Some(power) = entity.fields.get(name!("power")) {
        let along = |axis| power.element(axis).and_then(|part| part.as_f64()).unwrap_or(0.0);
        return Vec3::new(along(0), along(1), along(2));
    }
    let power = entity.fields.get(name!("acceleration_power")).and_then(Nbt::as_f64).unwrap_or(0.0);
    let speed = entity.motion.length();
    if speed < 1e-5 { Vec3::ZERO } else { entity.motion * (power / speed) }
}

pub(super) fn tick(cx: &mut Context<'_>, id: EntityId) {
    let (game, entity) = (cx.game(), cx.world.entities.get(id));
    if entity.flag(name!("inGround")) {
        return stay_stuck(cx.world, id);
    }
    if physics::hangs_in_void(cx.world, entity) {
        return;
    }
    let flight = Flight::of(game, entity);
    let (step, motion) = flight.step(game, entity);
    let step = step * (MAX_STEP / step.length().max(MAX_STEP));
    let impact = first_impact(cx.world, id, step);
    let share = impact.as_ref().map_or(1.0, |(share, _)| *share);
    let (dimension, end) = (entity.dimension(), entity.position() + step * share);
    cx.world.entities.move_to(id, dimension, end);
    let entity = cx.world.entities.edit(id);
    entity.motion = motion;
    entity.set_int(name!("HasBeenShot"), 1);
    match flight {
        Flight::Arrow if step != Vec3::ZERO => entity.rotation = heading(step),
        Flight::Thrown(_) => entity.rotation = turned_towards(entity.rotation, heading(step)),
        _ => {}
    }
    match (flight, impact) {
        (_, None) => {}
        (Flight::Arrow, Some((_, Impact::Block(pos)))) => stick(cx.world, id, pos, step),
        (_, Some((_, Impact::Block(_)))) => burst(cx, id),
        (_, Some((_, Impact::Entity(target)))) => strike(cx, id, target, step.length()),
    }
}

/// A projectile's angles run the other way round from a mob's.
fn heading(step: Vec3) -> Rotation {
    let pitch = atan2_degrees(step.y, step.horizontal_length());
    Rotation { yaw: atan2_degrees(step.x, step.z), pitch }
}

/// One tick's turn, the shorter way round.
fn turned_towards(from: Rotation, to: Rotation) -> Rotation {
    let turn = |from: f32, to: f32| {
        let from = from + 360.0 * ((to - from + 180.0) / 360.0).floor();
        from + TURN_SHARE * (to - from)
    };
    Rotation { yaw: turn(from.yaw, to.yaw), pitch: turn(from.pitch, to.pitch) }
}

fn first_impact(world: &World, id: EntityId, step: Vec3) -> Option<(f64, Impact)> {
    let entity = world.entities.get(id);
    let (dimension, from) = (entity.dimension(), entity.position());
    let block = collision::first_block(world, dimension, from, step);
    let owner = Relation::Origin.follow(world, id);
    let room = collision::swept(Aabb { min: from, max: from }, step).grown(REACH);
    let targets =
        world.entities.solid_overlapping(dimension, &room).into_iter().filter_map(|other| {
            let target = world.entities.get(other);
            let share = collision::ray_entry(&target.bounds(world.game).grown(REACH), from, step)?;
            // A ray that starts inside a box does not enter it.
            let is_hit = share > 0.0 && can_be_hit(target) && !owner.contains(&other);
            is_hit.then_some((share, Impact::Entity(other)))
        });
    let impacts = block.map(|(share, pos)| (share, Impact::Block(pos))).into_iter().chain(targets);
    impacts.min_by(|a, b| a.0.total_cmp(&b.0))
}

fn can_be_hit(target: &Entity) -> bool {
    let is_spectator =
        target.player.as_ref().is_some_and(|player| player.game_mode == GameMode::Spectator);
    target.is_alive() && !is_spectator && !target.flag(name!("Marker"))
}

fn stick(world: &mut World, id: EntityId, pos: BlockPos, step: Vec3) {
    let entity = world.entities.get(id);
    let (dimension, rest) = (entity.dimension(), entity.position() - step * (0.05 / step.length()));
    let block = state_to_nbt(world.game, world.blocks.get(dimension, pos));
    world.entities.move_to(id, dimension, rest);
    let entity = world.entities.edit(id);
    entity.motion = Vec3::ZERO;
    entity.fields.insert(name!("inBlockState"), block);
    for (key, value) in [(name!("inGround"), 1), (name!("shake"), 7), (name!("crit"), 0)] {
        entity.set_int(key, value);
    }
}

fn stay_stuck(world: &mut World, id: EntityId) {
    let entity = world.entities.get(id);
    let near =
        Aabb { min: entity.position(), max: entity.position() }.grown(Vec3::new(0.06, 0.06, 0.06));
    let is_held = collision::touches_block(world, entity.dimension(), near);
    let (life, shake) = (entity.int(name!("life")) + 1, entity.int(name!("shake")));
    let entity = world.entities.edit(id);
    entity.set_int(name!("inGround"), is_held.into());
    entity.set_int(name!("life"), if is_held { life } else { 0 });
    entity.set_int(name!("shake"), (shake - 1).max(0));
    if is_held && life >= STUCK_ARROW_LIFE {
        remove(world, id);
    }
}

fn strike(cx: &mut Context<'_>, id: EntityId, target: EntityId, speed: f64) {
    let entity = cx.world.entities.get(id);
    let type_name = entity.type_name(cx.game());
    let (kind, amount) = match type_name {
        "arrow" | "spectral_arrow" => {
            (id!("arrow"), (speed as f32 * entity.float(name!("damage"))).ceil())
        }
        "trident" => (id!("trident"), 8.0),
        "fireball" => (id!("fireball"), 6.0),
        "small_fireball" => (id!("fireball"), 5.0),
        "snowball" | "egg" | "ender_pearl" => (id!("thrown"), 0.0),
        _ => return burst(cx, id),
    };
    if entity.flag(name!("crit")) || entity.flag(name!("PierceLevel")) {
        cx.unsupported("critical and piercing arrows");
    }
    let cause = Relation::Origin.follow(cx.world, id).first().copied();
    let is_hurt =
        action::hurt(cx, target, &Damage { kind, amount, direct: Some(id), cause, position: None });
    if type_name == "trident" || (kind == id!("arrow") && !is_hurt) {
        let entity = cx.world.entities.edit(id);
        entity.motion = entity.motion * -0.1;
        entity.set_int(name!("DealtDamage"), 1);
    } else {
        burst(cx, id);
    }
}

fn burst(cx: &mut Context<'_>, id: EntityId) {
    let entity = cx.world.entities.get(id);
    let (dimension, position) = (entity.dimension(), entity.position());
    match entity.type_name(cx.game()) {
        "fireball" | "wither_skull" | "wind_charge" | "breeze_wind_charge" => {
            cx.unsupported("explosions")
        }
        "potion" | "splash_potion" | "lingering_potion" | "experience_bottle"
        | "dragon_fireball" => {
            cx.unsupported("what a thrown bottle or a dragon's fireball spills");
        }
        "ender_pearl" => {
            for owner in Relation::Origin.follow(cx.world, id) {
                // A pearl beyond the edge of the world takes nobody there.
                teleport(cx, owner, dimension, position, None).ok();
            }
        }
        _ => {}
    }
    remove(cx.world, id);
}

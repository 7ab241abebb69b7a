//! Making, saving, loading, moving and removing entities.

mod collision;
mod hanging;
mod load;
mod physics;
mod projectile;
mod relation;
mod riding;
mod save;
mod schema;
mod spawn;
mod surface;
mod tick;
mod transformation;

use crate::failure::{Failure, Outcome};
use crate::id::{Id, id};
use crate::logic::advancement::Facts;
use crate::logic::coords::wrap_degrees;
use crate::logic::{Context, action};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::{Rotation, Vec3};
pub use load::load;
pub use relation::Relation;
pub use riding::{mount, start_riding};
pub use save::{matches, save, saved_field};
pub use schema::ignored_keys;
pub use spawn::{add_player, drop_item, restore, summon};
pub use surface::{Heightmap, holds_fluid};
pub use tick::tick;

/// Takes it out of the world, with its scores and its team unless it is a player.
pub fn remove(world: &mut World, id: EntityId) {
    let entity = world.entities.get(id);
    if entity.player.is_none() && !entity.is_removed() {
        let holder = entity.holder();
        world.scores.reset_all(holder);
        if world.boards.team_of(holder).is_some() {
            world.boards.edit().leave(holder);
        }
    }
    world.entities.remove(id);
}

/// It leaves its vehicle and takes its riders along.
pub fn teleport(
    cx: &mut Context<'_>,
    id: EntityId,
    dimension: Id,
    position: Vec3,
    rotation: Option<Rotation>,
) -> Outcome<()> {
    require_in_bounds(position)?;
    let world = &mut *cx.world;
    let from = world.entities.get(id).dimension();
    world.entities.move_to(id, dimension, position);
    let entity = world.entities.edit(id);
    if let Some(Rotation { yaw, pitch }) = rotation {
        let pitch = wrap_degrees(pitch).clamp(-90.0, 90.0);
        entity.turn_to(world.game, Rotation { yaw: wrap_degrees(yaw), pitch });
    }
    if !entity.living.as_ref().is_some_and(|living| living.is_gliding) {
        (entity.motion.y, entity.on_ground) = (0.0, true);
    }
    if entity.vehicle().is_some() || !entity.passengers().is_empty() {
        world.entities.dismount(id);
        riding::carry_riders(world, id);
    }
    hanging::attach(world, id);
    if from != dimension {
        announce_arrival(cx, id, from, dimension);
    }
    Ok(())
}

#[cold]
fn announce_arrival(cx: &mut Context<'_>, id: EntityId, from: Id, to: Id) {
    for traveller in riding::with_riders(&cx.world.entities, id) {
        let facts = Facts { from: Some(from), to: Some(to), ..Facts::default() };
        action::trigger(cx, traveller, id!("changed_dimension"), facts);
    }
}

fn require_in_bounds(Vec3 { x, y, z }: Vec3) -> Outcome<()> {
    let (horizontal, vertical) = (-30_000_000.0..30_000_000.0, -20_000_000.0..20_000_000.0);
    if horizontal.contains(&x) && horizontal.contains(&z) && vertical.contains(&y) {
        Ok(())
    } else {
        Err(Failure::Error("the position is beyond the edge of the world"))
    }
}

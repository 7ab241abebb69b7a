//! Vehicles and their riders.

use crate::failure::{Failure, Outcome};
use crate::game::{EntityCategory, Game};
use crate::id::id;
use crate::logic::advancement::Facts;
use crate::logic::{Context, action};
use crate::world::World;
use crate::world::entity::{Entities, Entity, EntityId};
use crate::world::geometry::Vec3;

/// Saving a vehicle saves its riders within it, and NBT nests no deeper than twice this.
const MAX_STACK: usize = 256;

/// Mounts, and tells every player who then rides the vehicle, directly or not.
pub fn start_riding(cx: &mut Context<'_>, rider: EntityId, vehicle: EntityId) -> Outcome<()> {
    mount(cx.world, rider, vehicle)?;
    for carried in with_riders(&cx.world.entities, vehicle).into_iter().skip(1) {
        action::trigger(cx, carried, id!("started_riding"), Facts::default());
    }
    Ok(())
}

/// Refuses what `ride ... mount` refuses, and fires no trigger.
pub fn mount(world: &mut World, rider: EntityId, vehicle: EntityId) -> Outcome<()> {
    let entities = &world.entities;
    let refusal = if entities.get(rider).vehicle().is_some() {
        "the entity is already riding"
    } else if entities.get(vehicle).player.is_some() {
        "a player cannot be ridden"
    } else if carriers(entities, vehicle).any(|carrier| carrier == rider) {
        "an entity cannot ride itself or one of its passengers"
    } else if entities.get(rider).dimension() != entities.get(vehicle).dimension() {
        "the vehicle is in another dimension"
    } else if carriers(entities, vehicle).count() + stack_height(entities, rider) > MAX_STACK {
        return Err(Failure::Unsupported("stacks of more than 256 riders"));
    } else if seat(world, rider, vehicle) {
        return Ok(());
    } else {
        "this vehicle cannot be ridden"
    };
    Err(Failure::Error(refusal))
}

/// False if the vehicle takes no riders.
pub(super) fn seat(world: &mut World, rider: EntityId, vehicle: EntityId) -> bool {
    let is_present = |id| !world.entities.get(id).is_removed();
    let takes_riders = world.entities.get(vehicle).type_name(world.game) != "marker";
    let is_seated = takes_riders && is_present(rider) && is_present(vehicle);
    if is_seated {
        world.entities.mount(rider, vehicle);
    }
    is_seated
}

/// The entity and everything that it rides, from the top down.
fn carriers(entities: &Entities, id: EntityId) -> impl Iterator<Item = EntityId> {
    std::iter::successors(Some(id), |&id| entities.get(id).vehicle())
}

/// The entity, and then everything that it carries.
pub(super) fn with_riders(entities: &Entities, id: EntityId) -> Vec<EntityId> {
    let riders = entities.get(id).passengers().iter();
    std::iter::once(id).chain(riders.flat_map(|&rider| with_riders(entities, rider))).collect()
}

fn stack_height(entities: &Entities, id: EntityId) -> usize {
    let riders = entities.get(id).passengers().iter();
    1 + riders.map(|&rider| stack_height(entities, rider)).max().unwrap_or(0)
}

/// Puts the riders, and theirs, on their seats.
pub(super) fn carry_riders(world: &mut World, vehicle: EntityId) {
    for index in 0..world.entities.get(vehicle).passengers().len() {
        let carrier = world.entities.get(vehicle);
        let id = carrier.passengers()[index];
        let rider = world.entities.get(id);
        let rise = seat_height(world.game, carrier) - hip_height(world.game, rider);
        let (dimension, seat) =
            (carrier.dimension(), carrier.position() + Vec3::new(0.0, rise, 0.0));
        if (rider.dimension(), rider.position()) != (dimension, seat) {
            world.entities.move_to(id, dimension, seat);
        }
        carry_riders(world, id);
    }
}

fn seat_height(game: &'static Game, vehicle: &Entity) -> f64 {
    let height: f32 = match (vehicle.type_name(game), vehicle.kind.category(game)) {
        (_, EntityCategory::Boat | EntityCategory::Minecart) => 0.1875,
        ("pig", _) => 0.86875,
        ("cow" | "mooshroom", _) => 1.36875,
        ("sheep", _) => 1.2375,
        ("horse", _) => 1.44375,
        ("skeleton_horse" | "zombie_horse", _) => 1.31875,
        ("donkey", _) => 1.1125,
        ("mule", _) => 1.2125,
        ("spider", _) => 0.765,
        ("zombie" | "drowned" | "piglin" | "piglin_brute", _) => 2.0125,
        _ => return vehicle.height(game),
    };
    f64::from(height) * scale(game, vehicle)
}

/// How far above its feet a rider meets the seat.
fn hip_height(game: &'static Game, rider: &Entity) -> f64 {
    let height = match rider.type_name(game) {
        "player" | "pillager" | "vindicator" | "evoker" | "illusioner" => 0.6,
        "zombie" | "husk" | "drowned" | "zombie_villager" | "zombified_piglin" | "piglin"
        | "piglin_brute" | "skeleton" | "stray" | "bogged" => 0.7,
        "wither_skeleton" => 0.875,
        _ => return 0.0,
    };
    height * scale(game, rider)
}

fn scale(game: &'static Game, entity: &Entity) -> f64 {
    entity.height(game) / f64::from(entity.kind.height(game))
}

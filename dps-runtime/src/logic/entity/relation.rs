//! How one entity leads to another, as `execute on` follows it.

use crate::game::{EntityCategory, Game};
use crate::id::{Name, name};
use crate::logic::selector::Found;
use crate::world::World;
use crate::world::entity::{Entity, EntityId, Uuid};
use crate::world::player::EquipmentSlot;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Attacker,
    Controller,
    Leasher,
    Origin,
    Owner,
    Passengers,
    Target,
    Vehicle,
}

impl Relation {
    pub const NAMES: [(&'static str, Relation); 8] = [
        ("attacker", Relation::Attacker),
        ("controller", Relation::Controller),
        ("leasher", Relation::Leasher),
        ("origin", Relation::Origin),
        ("owner", Relation::Owner),
        ("passengers", Relation::Passengers),
        ("target", Relation::Target),
        ("vehicle", Relation::Vehicle),
    ];

    pub fn follow(self, world: &World, id: EntityId) -> Found {
        let entity = world.entities.get(id);
        let uuid = match self {
            Relation::Passengers => return Found::from_slice(entity.passengers()),
            Relation::Vehicle => return entity.vehicle().into_iter().collect(),
            Relation::Controller => return controller(world, entity).into_iter().collect(),
            Relation::Attacker => match &entity.living {
                Some(living) => living.attacker(world.time),
                None => uuid_within(entity, name!("attack"), name!("player")),
            },
            Relation::Target => uuid_within(entity, name!("interaction"), name!("player")),
            Relation::Leasher => [name!("leash"), name!("Leash")]
                .into_iter()
                .find_map(|key| uuid_within(entity, key, name!("UUID"))),
            Relation::Owner => uuid_at(entity, name!("Owner")).filter(|_| entity.living.is_some()),
            Relation::Origin => uuid_at(entity, origin_key(world.game, entity)),
        };
        uuid.and_then(|uuid| world.entities.by_uuid(uuid)).into_iter().collect()
    }
}

fn origin_key(game: &Game, entity: &Entity) -> Name {
    match entity.type_name(game) {
        "item" => name!("Thrower"),
        _ if entity.living.is_some() || entity.fields.contains(name!("owner")) => name!("owner"),
        _ => name!("Owner"),
    }
}

fn uuid_at(entity: &Entity, key: Name) -> Option<Uuid> {
    Uuid::from_nbt(entity.fields.get(key)?)
}

fn uuid_within(entity: &Entity, outer: Name, inner: Name) -> Option<Uuid> {
    Uuid::from_nbt(entity.fields.get(outer)?.as_compound()?.get(inner)?)
}

/// The first rider, if it can steer: anyone alive in a boat, a mob on a mob, a player in the saddle.
fn controller(world: &World, vehicle: &Entity) -> Option<EntityId> {
    let (game, &id) = (world.game, vehicle.passengers().first()?);
    let rider = world.entities.get(id);
    let steers = if vehicle.kind.category(game) == EntityCategory::Boat {
        rider.living.is_some()
    } else if rider.player.is_some() {
        let holds =
            |wanted| rider.equipped().any(|(_, stack)| stack.item.id(game).path() == wanted);
        is_saddled(vehicle)
            && match vehicle.type_name(game) {
                "pig" => holds("carrot_on_a_stick"),
                "strider" => holds("warped_fungus_on_a_stick"),
                _ => true,
            }
    } else {
        vehicle.kind.is_mob(game) && rider.kind.is_mob(game) && !vehicle.flag(name!("NoAI"))
    };
    steers.then_some(id)
}

fn is_saddled(vehicle: &Entity) -> bool {
    vehicle.flag(name!("Saddle"))
        || vehicle.fields.contains(name!("SaddleItem"))
        || vehicle.equipped().any(|(slot, _)| slot == EquipmentSlot::Saddle)
}

//! Being hurt.

use super::statistics::{award_damage, custom};
use super::{attribute, death, defense, effects, hunger, objects, trigger};
use crate::game::{DamageScaling, DamageType, Gamerule, Registry};
use crate::id::{Id, Name, id, name};
use crate::logic::advancement::Facts;
use crate::logic::{Context, Library};
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::level::Difficulty;
use crate::world::player::Hit;

#[derive(Debug, Clone, Copy)]
pub struct Damage {
    pub kind: Id,
    pub amount: f32,
    /// What touched the victim, such as an arrow.
    pub direct: Option<EntityId>,
    /// Who is to blame, such as the archer.
    pub cause: Option<EntityId>,
    pub position: Option<Vec3>,
}

impl Damage {
    pub fn new(kind: Id, amount: f32) -> Damage {
        Damage { kind, amount, direct: None, cause: None, position: None }
    }

    #[must_use]
    pub fn by(self, attacker: EntityId) -> Damage {
        Damage { direct: Some(attacker), cause: Some(attacker), ..self }
    }

    /// Whether its type is in a tag.
    pub(super) fn is(&self, library: &Library, tag: Id) -> bool {
        library.is_tagged(Registry::DamageType, tag, self.kind)
    }

    pub(super) fn origin(&self, world: &World) -> Option<Vec3> {
        self.position.or_else(|| Some(world.entities.get(self.direct?).position()))
    }

    /// From a pack's file if there is one, otherwise the game's.
    pub(super) fn traits(&self, library: &Library) -> DamageType {
        let file = library.raw(Registry::DamageType, self.kind).and_then(Nbt::as_compound);
        if let (None, Some(traits)) = (file, library.game.damage_type(self.kind)) {
            return traits.clone();
        }
        let field = |key| file.and_then(|file| file.get(key));
        let message_id = field(name!("message_id")).and_then(Nbt::as_str).unwrap_or("generic");
        DamageType {
            message_id: Name::new(message_id).as_str(),
            exhaustion: field(name!("exhaustion")).and_then(Nbt::as_f32).unwrap_or(0.0),
            scaling: match field(name!("scaling")).and_then(Nbt::as_str) {
                Some("never") => DamageScaling::Never,
                Some("always") => DamageScaling::Always,
                _ => DamageScaling::WhenCausedByLivingNonPlayer,
            },
        }
    }
}

/// As the `kill` command does.
pub fn kill(cx: &mut Context<'_>, target: EntityId) {
    let name = cx.world.entities.get(target).type_name(cx.game());
    if cx.world.is_living(target) && !matches!(name, "armor_stand" | "ender_dragon") {
        hurt(cx, target, &Damage::new(id!("generic_kill"), f32::MAX));
    } else {
        objects::spill_contents(cx, target);
        crate::logic::entity::remove(cx.world, target);
    }
}

/// For any entity. False if it was not hurt.
pub fn hurt(cx: &mut Context<'_>, target: EntityId, damage: &Damage) -> bool {
    if is_invulnerable(cx, target, damage) {
        return false;
    }
    if !cx.world.is_living(target) || cx.world.type_of(target) == id!("armor_stand") {
        return objects::hurt_object(cx, target, damage);
    }
    if !cx.world.is_player(target) {
        return hurt_living(cx, target, damage);
    }
    let amount = scaled_by_difficulty(cx, damage);
    amount != 0.0 && hurt_living(cx, target, &Damage { amount, ..*damage })
}

fn is_invulnerable(cx: &Context<'_>, target: EntityId, damage: &Damage) -> bool {
    let entity = cx.world.entities.get(target);
    let is = |tag| damage.is(cx.library, tag);
    let is_by_creative = damage.cause.is_some_and(|cause| cx.world.is_creative(cause));
    let is_shielded = (entity.flag(name!("Invulnerable")) && !is_by_creative)
        || entity.player.as_ref().is_some_and(|player| player.game_mode.is_invulnerable());
    let resists_fire = entity.kind.is_fire_immune(cx.game())
        || entity.living.as_ref().is_some_and(|own| own.effect(id!("fire_resistance")).is_some());
    !entity.is_alive()
        || (is_shielded && !is(id!("bypasses_invulnerability")))
        || (resists_fire && is(id!("is_fire")))
        || (is(id!("is_fall")) && effects::is_of_type(cx, target, id!("fall_damage_immune")))
        || (entity.player.is_some() && is_ruled_out(cx, target, damage))
}

/// Whether a game rule or a team protects a player.
fn is_ruled_out(cx: &Context<'_>, player: EntityId, damage: &Damage) -> bool {
    let world = &*cx.world;
    let rules = [
        (Gamerule::DrowningDamage, id!("is_drowning")),
        (Gamerule::FallDamage, id!("is_fall")),
        (Gamerule::FireDamage, id!("is_fire")),
        (Gamerule::FreezeDamage, id!("is_freezing")),
    ];
    let may_harm = |attacker| {
        let holder = |entity| world.entities.get(entity).holder();
        world.rules.is_on(Gamerule::Pvp) && world.boards.may_harm(holder(attacker), holder(player))
    };
    rules.iter().any(|&(rule, tag)| !world.rules.is_on(rule) && damage.is(cx.library, tag))
        || damage.cause.is_some_and(|cause| world.is_player(cause) && !may_harm(cause))
}

fn scaled_by_difficulty(cx: &Context<'_>, damage: &Damage) -> f32 {
    let scales = match damage.traits(cx.library).scaling {
        DamageScaling::Never => false,
        DamageScaling::Always => true,
        DamageScaling::WhenCausedByLivingNonPlayer => damage
            .cause
            .is_some_and(|cause| cx.world.is_living(cause) && !cx.world.is_player(cause)),
    };
    let amount = damage.amount;
    match cx.world.level.difficulty {
        Difficulty::Peaceful if scales => 0.0,
        Difficulty::Easy if scales => (amount / 2.0 + 1.0).min(amount),
        Difficulty::Hard if scales => amount * 3.0 / 2.0,
        _ => amount,
    }
}

fn hurt_living(cx: &mut Context<'_>, target: EntityId, damage: &Damage) -> bool {
    let blocked = defense::blocks_with_shield(cx, target, damage);
    let amount = if blocked { 0.0 } else { defense::on_impact(cx, target, damage) };
    let living = cx.world.living_mut(target);
    let is_recovering =
        living.invulnerable_time > 10 && !damage.is(cx.library, id!("bypasses_cooldown"));
    if is_recovering && amount <= living.last_amount {
        return false;
    }
    let fresh = if is_recovering { amount - living.last_amount } else { amount };
    living.last_amount = amount;
    if !is_recovering {
        (living.invulnerable_time, living.hurt_time) = (20, 10);
    }
    lose_health(cx, target, damage, fresh);
    remember(cx, target, damage);
    if !is_recovering
        && !damage.is(cx.library, id!("no_knockback"))
        && let Some(origin) = damage.origin(cx.world)
    {
        let away = cx.world.entities.get(target).position() - origin;
        knock_back(cx.world, target, 0.4_f32.into(), away);
    }
    if cx.world.living(target).is_dead() && !defense::is_saved_by_totem(cx, target, damage) {
        death::die(cx, target, damage);
    }
    announce(cx, target, damage, amount, blocked);
    !blocked
}

/// Fires the triggers of the victim and of the attacker.
pub(super) fn announce(
    cx: &mut Context<'_>,
    target: EntityId,
    damage: &Damage,
    taken: f32,
    blocked: bool,
) {
    let facts = Facts { damage: Some(*damage), taken, blocked, ..Facts::default() };
    trigger(cx, target, id!("entity_hurt_player"), facts.clone());
    if let Some(cause) = damage.cause {
        trigger(cx, cause, id!("player_hurt_entity"), Facts { entity: Some(target), ..facts });
    }
}

fn lose_health(cx: &mut Context<'_>, target: EntityId, damage: &Damage, amount: f32) {
    let game = cx.game();
    let amount = defense::after_armor(cx, target, damage, amount);
    let amount = defense::after_magic(cx, target, damage, amount);
    let living = cx.world.living_mut(target);
    let lost = (amount - living.absorption).max(0.0);
    let absorbed = amount - lost;
    living.set_absorption(game, living.absorption - absorbed);
    living.set_health(game, living.health - lost);
    award_damage(cx, target, custom!("damage_absorbed"), absorbed);
    award_damage(cx, target, custom!("damage_taken"), lost);
    if let Some(cause) = damage.cause.filter(|_| !cx.world.is_player(target)) {
        award_damage(cx, cause, custom!("damage_dealt_absorbed"), absorbed);
    }
    if lost > 0.0 {
        hunger::exhaust(cx.world, target, damage.traits(cx.library).exhaustion);
    }
}

fn remember(cx: &mut Context<'_>, target: EntityId, damage: &Damage) {
    let time = cx.world.time;
    let attacker = damage.cause.filter(|&cause| cx.world.is_living(cause));
    let memory = attacker.map(|attacker| (cx.world.entities.get(attacker).uuid, time));
    let is_player = attacker.is_some_and(|attacker| cx.world.is_player(attacker));
    let living = cx.world.living_mut(target);
    living.last_hit = Some(Hit { kind: damage.kind, time });
    if memory.is_some() && !damage.is(cx.library, id!("no_anger")) {
        living.last_attacker = memory;
    }
    if is_player {
        living.last_player_attacker = memory;
    }
}

/// Pushes a living entity along the level part of `direction`, or any way if there is none.
pub(super) fn knock_back(world: &mut World, target: EntityId, strength: f64, direction: Vec3) {
    let resistance = attribute(world, target, id!("knockback_resistance")).unwrap_or(0.0);
    let strength = strength * (1.0 - resistance);
    if strength <= 0.0 {
        return;
    }
    let (mut x, mut z) = (direction.x, direction.z);
    while x * x + z * z < 1e-5 {
        let random = world.random.source(None);
        [x, z] = [(); 2].map(|()| (random.double() - random.double()) * 0.01);
    }
    let scale = strength / (x * x + z * z).sqrt();
    let entity = world.entities.edit(target);
    let old = entity.motion;
    let y = if entity.on_ground { (old.y / 2.0 + strength).min(0.4) } else { old.y };
    entity.motion = Vec3::new(old.x / 2.0 + x * scale, y, old.z / 2.0 + z * scale);
}

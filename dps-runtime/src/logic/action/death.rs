//! Dying: the message, the drops and the credit.

use super::statistics::{self, award, custom};
use super::{Damage, inventory, trigger};
use crate::game::{EntityCategory, Gamerule};
use crate::id::{Name, id, name};
use crate::logic::advancement::Facts;
use crate::logic::{Context, enchantment, entity, loot, text};
use crate::nbt::compound;
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::item::ItemStack;
use crate::world::output::MessageKind;
use crate::world::player::{EquipmentSlot, GameMode, Statistic};
use crate::world::text::Text;

/// The sizes that experience comes in.
const ORB_VALUES: [i32; 11] = [2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1];

pub(super) fn die(cx: &mut Context<'_>, victim: EntityId, damage: &Damage) {
    let living = cx.world.living(victim);
    let now = cx.world.time;
    let by_player = living.player_attacker(now);
    let killer =
        by_player.or(living.attacker(now)).and_then(|uuid| cx.world.entities.by_uuid(uuid));
    if cx.world.is_player(victim) {
        die_as_player(cx, victim, damage, killer);
    } else if cx.world.rules.is_on(Gamerule::MobDrops) {
        drop_mob_loot(cx, victim, damage, by_player.is_some());
    }
    if let Some(killer) = killer.filter(|&killer| killer != victim) {
        credit(cx, killer, victim, damage);
    }
    if let Some(cause) = damage.cause {
        award(cx, cause, Statistic::new("killed", cx.world.type_of(victim)), 1);
    }
}

fn die_as_player(cx: &mut Context<'_>, id: EntityId, damage: &Damage, killer: Option<EntityId>) {
    if cx.world.rules.is_on(Gamerule::ShowDeathMessages) {
        let message = message(cx, id, damage, killer);
        let audience = audience(cx.world, id);
        cx.world.chat.send(cx.world.time, MessageKind::System, message, audience);
    }
    if !keeps_belongings(cx.world, id) {
        let stacks = inventory::take_all(cx.world, id);
        drop_stacks(cx, id, stacks);
        let points = cx.world.player(id).experience.level.saturating_mul(7).min(100);
        drop_experience(cx, id, points);
    }
    statistics::count(cx.world, id, name!("deathCount"), 1);
    if let Some(killer) = killer {
        award(cx, id, Statistic::new("killed_by", cx.world.type_of(killer)), 1);
    }
    award(cx, id, custom!("deaths"), 1);
    statistics::reset(cx.world, id, custom!("time_since_death"));
    statistics::reset(cx.world, id, custom!("time_since_rest"));
    let respawns_next_tick = cx.world.rules.is_on(Gamerule::ImmediateRespawn);
    let entity = cx.world.entities.edit(id);
    entity.set_int(name!("Fire"), 0);
    let place = (entity.dimension(), entity.position().block());
    let player = cx.world.player_mut(id);
    player.last_death = Some(place);
    player.item_in_use = None;
    player.respawns_next_tick = respawns_next_tick;
}

pub(super) fn keeps_belongings(world: &World, player: EntityId) -> bool {
    world.rules.is_on(Gamerule::KeepInventory)
        || world.player(player).game_mode == GameMode::Spectator
}

/// Who hears of a player's death, by the rule of that player's team.
fn audience(world: &World, victim: EntityId) -> Vec<Name> {
    let holder = |entity| world.entities.get(entity).holder();
    let team = |entity| world.boards.team_of(holder(entity));
    let rule = world.boards.team_options_of(holder(victim)).map(|own| own.death_message_visibility);
    let hears = |&player: &EntityId| match rule.map(Name::as_str) {
        Some("never") => false,
        Some("hideForOtherTeams") => team(player) == team(victim) && player != victim,
        Some("hideForOwnTeam") => team(player) != team(victim),
        _ => true,
    };
    let players = world.entities.players().iter().copied();
    players.filter(hears).map(|player| world.player(player).name).collect()
}

fn message(cx: &Context<'_>, victim: EntityId, damage: &Damage, killer: Option<EntityId>) -> Text {
    let game = cx.game();
    let entities = &cx.world.entities;
    let attacker = damage.cause.or(damage.direct);
    let weapon =
        damage.cause.and_then(|cause| entities.get(cause).equipment(EquipmentSlot::MainHand));
    let weapon_name = weapon
        .and_then(|weapon| Text::from_nbt(weapon.component(game, id!("custom_name"))?, game))
        .map(|name| Text::translate("chat.square_brackets", vec![name]));
    let suffix = match (attacker, killer, &weapon_name) {
        (_, _, Some(_)) => ".item",
        (None, Some(_), _) => ".player",
        _ => "",
    };
    let names = [Some(victim), attacker.or(killer)].into_iter().flatten();
    let with =
        names.map(|entity| text::display_name(cx.world, entity)).chain(weapon_name).collect();
    Text::translate(&format!("death.attack.{}{suffix}", damage.traits(cx.library).message_id), with)
}

fn credit(cx: &mut Context<'_>, killer: EntityId, victim: EntityId, damage: &Damage) {
    let facts = |other| Facts { entity: Some(other), damage: Some(*damage), ..Facts::default() };
    trigger(cx, victim, id!("entity_killed_player"), facts(killer));
    if !cx.world.is_player(killer) {
        return;
    }
    statistics::count(cx.world, killer, name!("totalKillCount"), 1);
    if cx.world.is_player(victim) {
        statistics::count(cx.world, killer, name!("playerKillCount"), 1);
        award(cx, killer, custom!("player_kills"), 1);
    } else {
        award(cx, killer, custom!("mob_kills"), 1);
    }
    count_by_team(cx.world, killer, "teamkill", victim);
    count_by_team(cx.world, victim, "killedByTeam", killer);
    trigger(cx, killer, id!("player_killed_entity"), facts(victim));
}

/// Counts for `scorer` under the colour of the other's team.
fn count_by_team(world: &mut World, scorer: EntityId, criterion: &str, other: EntityId) {
    if let Some(color) = world.boards.color_of(world.entities.get(other).holder()) {
        statistics::count(world, scorer, Name::new(&format!("{criterion}.{color}")), 1);
    }
}

fn drop_mob_loot(cx: &mut Context<'_>, mob: EntityId, damage: &Damage, is_by_player: bool) {
    if cx.world.entities.get(mob).int(name!("Age")) < 0 {
        return;
    }
    let mut stacks = loot::death_drops(cx, mob, damage);
    for slot in EquipmentSlot::ALL {
        let chance = cx.world.living(mob).drop_chances[slot as usize];
        let stack = cx.world.equipment(mob, slot);
        let may_drop = (is_by_player || chance > 1.0)
            && !stack.is_empty()
            && enchantment::level(cx.game(), stack, id!("vanishing_curse")) == 0;
        if may_drop && cx.world.random.source(None).float() < chance {
            stacks.push(std::mem::take(cx.world.equipment_mut(mob, slot)));
        }
    }
    drop_stacks(cx, mob, stacks);
    if is_by_player {
        let (least, most) = experience_range(cx, cx.world.entities.get(mob));
        let points = cx.world.random.source(None).between(least, most);
        drop_experience(cx, mob, points);
    }
}

fn experience_range(cx: &Context<'_>, mob: &Entity) -> (i32, i32) {
    let points = match (mob.type_name(cx.game()), mob.kind.category(cx.game())) {
        ("wither", _) => 50,
        ("ravager" | "piglin_brute", _) => 20,
        ("blaze" | "breeze" | "evoker" | "guardian" | "elder_guardian", _) => 10,
        ("endermite" | "vex", _) => 3,
        ("slime" | "magma_cube", _) => mob.int(name!("Size")) + 1,
        ("villager" | "wandering_trader", _) => 0,
        (_, EntityCategory::Monster) => 5,
        (_, EntityCategory::Animal) => return (1, 3),
        _ => 0,
    };
    (points, points)
}

/// Leaves stacks where an entity is.
pub(super) fn drop_stacks(cx: &mut Context<'_>, from: EntityId, stacks: Vec<ItemStack>) {
    let entity = cx.world.entities.get(from);
    let (dimension, position) = (entity.dimension(), entity.position());
    for stack in stacks.into_iter().filter(|stack| !stack.is_empty()) {
        entity::drop_item(cx, dimension, position, stack);
    }
}

fn drop_experience(cx: &mut Context<'_>, from: EntityId, mut points: i32) {
    let position = cx.world.entities.get(from).position();
    while let Some(&value) = ORB_VALUES.iter().find(|&&value| value <= points) {
        points -= value;
        let orb = compound! { "Value" => value as i16 };
        super::objects::summon_by(cx, from, id!("experience_orb"), position, &orb);
    }
}

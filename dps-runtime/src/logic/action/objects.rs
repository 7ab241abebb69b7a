//! Hits on what has no life to lose: items, frames, vehicles, armour stands and interaction entities.

use super::death::drop_stacks;
use super::{Damage, damage};
use crate::game::{EntityCategory, Gamerule};
use crate::id::{Id, Name, id, name};
use crate::logic::item::behaviour;
use crate::logic::{Context, entity};
use crate::nbt::{Compound, Nbt, compound};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Hit};
use crate::world::source::Source;

/// A second punch within this many ticks breaks an armour stand.
const ARMOR_STAND_WOBBLE: i64 = 5;
/// The damage that breaks a boat or a minecart.
const VEHICLE_STRENGTH: f32 = 4.0;

/// Summons an entity in the dimension of `maker`.
pub(super) fn summon_by(
    cx: &mut Context<'_>,
    maker: EntityId,
    kind: Id,
    position: Vec3,
    nbt: &Compound,
) -> Option<EntityId> {
    let kind = cx.game().entity_type(kind)?;
    let source = Source::of(maker, cx.world.entities.get(maker));
    entity::summon(&mut cx.from(&source), kind, position, Some(nbt)).ok()
}

/// Writes an interaction entity's `attack` or `interaction` field.
pub fn note_click(world: &mut World, interaction: EntityId, field: Name, player: EntityId) {
    let click = compound! {
        "player" => world.entities.get(player).uuid.to_nbt(),
        "timestamp" => world.time,
    };
    world.entities.edit(interaction).fields.insert(field, click);
}

pub(super) fn hurt_object(cx: &mut Context<'_>, target: EntityId, damage: &Damage) -> bool {
    let entity = cx.world.entities.get(target);
    let is_by_creative = damage.cause.is_some_and(|cause| cx.world.is_creative(cause));
    match (entity.type_name(cx.game()), entity.kind.category(cx.game())) {
        ("armor_stand", _) => return hurt_armor_stand(cx, target, damage),
        ("item", _) if entity.item.as_ref().is_some_and(|stack| resists(cx, stack, damage)) => {
            return false;
        }
        ("item" | "experience_orb", _) => wear_down(cx, target, damage.amount),
        ("end_crystal", _) => {
            cx.unsupported("the explosion of an end crystal");
            entity::remove(cx.world, target);
        }
        (_, EntityCategory::Hanging) if entity.flag(name!("Fixed")) && !is_by_creative => {
            return false;
        }
        (_, EntityCategory::Hanging)
            if entity.item.as_ref().is_some_and(|item| !item.is_empty()) =>
        {
            let shown = cx.world.entities.edit(target).item.as_mut().map(std::mem::take);
            if !is_by_creative && cx.world.rules.is_on(Gamerule::EntityDrops) {
                drop_stacks(cx, target, shown.into_iter().collect());
            }
        }
        (_, EntityCategory::Hanging) => smash(cx, target, !is_by_creative),
        (_, EntityCategory::Boat | EntityCategory::Minecart) => {
            if is_by_creative || damage.amount > VEHICLE_STRENGTH {
                smash(cx, target, !is_by_creative);
            } else {
                cx.unsupported("the damage that a vehicle gathers from light hits");
            }
        }
        _ => return false,
    }
    true
}

/// As netherite resists fire.
fn resists(cx: &Context<'_>, stack: &ItemStack, damage: &Damage) -> bool {
    let names_it = |entry: &Nbt| match entry.as_str().and_then(|text| text.strip_prefix('#')) {
        Some(tag) => Id::parse(tag).is_some_and(|tag| damage.is(cx.library, tag)),
        None => entry.as_id() == Some(damage.kind),
    };
    let is_fireproof = stack.component(cx.game(), id!("fire_resistant")).is_some();
    let types = behaviour::field(cx.game(), stack, id!("damage_resistant"), name!("types"));
    (is_fireproof && damage.is(cx.library, id!("is_fire")))
        || types.is_some_and(|types| names_it(types) || types.elements().any(|it| names_it(&it)))
}

fn wear_down(cx: &mut Context<'_>, target: EntityId, amount: f32) {
    let entity = cx.world.entities.edit(target);
    let health = (entity.int(name!("Health")) as f32 - amount) as i32;
    entity.set_int(name!("Health"), health);
    if health <= 0 {
        entity::remove(cx.world, target);
    }
}

/// Removes an entity, leaving the item of the same name and whatever it held.
fn smash(cx: &mut Context<'_>, target: EntityId, drops: bool) {
    if drops && cx.world.rules.is_on(Gamerule::EntityDrops) {
        let item = cx.game().item(cx.world.type_of(target));
        drop_stacks(cx, target, item.map(|item| ItemStack::new(item, 1)).into_iter().collect());
    }
    spill_contents(cx, target);
    entity::remove(cx.world, target);
}

/// Drops what a chest minecart or its like holds.
pub(super) fn spill_contents(cx: &mut Context<'_>, target: EntityId) {
    let game = cx.game();
    if let Some(items) = cx.world.entities.get(target).fields.get(name!("Items")) {
        let stacks = items.elements().filter_map(|item: Nbt| ItemStack::from_nbt(game, &item));
        let stacks = stacks.collect();
        drop_stacks(cx, target, stacks);
    }
}

fn hurt_armor_stand(cx: &mut Context<'_>, stand: EntityId, damage: &Damage) -> bool {
    let library = cx.library;
    let is = |tag| damage.is(library, tag);
    let entity = cx.world.entities.get(stand);
    if is(id!("bypasses_invulnerability")) {
        entity::remove(cx.world, stand);
        return false;
    }
    if entity.flag(name!("Invisible")) || entity.flag(name!("Marker")) {
        return false;
    }
    if is(id!("is_explosion")) {
        break_armor_stand(cx, stand, false);
        return false;
    }
    let is_forceful = is(id!("always_kills_armor_stands"));
    let is_breaking = is(id!("can_break_armor_stand")) || damage.kind == id!("player_attack");
    let attacker = damage.cause.and_then(|cause| cx.world.entities.get(cause).player.as_ref());
    let mode = attacker.map(|player| player.game_mode).unwrap_or_default();
    if !(is_forceful || is_breaking) || !mode.may_build() {
        return false;
    }
    let time = cx.world.time;
    let last_hit = cx.world.living_mut(stand).last_hit.replace(Hit { kind: damage.kind, time });
    if mode.has_endless_items() {
        entity::remove(cx.world, stand);
    } else if is_forceful || last_hit.is_some_and(|hit| time - hit.time <= ARMOR_STAND_WOBBLE) {
        break_armor_stand(cx, stand, true);
    }
    true
}

fn break_armor_stand(cx: &mut Context<'_>, stand: EntityId, drops_itself: bool) {
    let worn = EquipmentSlot::ALL.map(|slot| std::mem::take(cx.world.equipment_mut(stand, slot)));
    drop_stacks(cx, stand, worn.into());
    smash(cx, stand, drops_itself);
}

/// A punch on an interaction entity hurts nothing, but it is noted and fires the trigger.
pub(super) fn punch_interaction(cx: &mut Context<'_>, player: EntityId, interaction: EntityId) {
    note_click(cx.world, interaction, name!("attack"), player);
    damage::announce(cx, interaction, &Damage::new(id!("generic"), 1.0).by(player), 1.0, false);
}

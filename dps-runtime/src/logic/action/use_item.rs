//! Right-clicking the air.

use super::inventory::{swap, use_up};
use super::statistics::award_item;
use super::{consume, defense, objects, trigger};
use crate::failure::{Failure, Outcome};
use crate::game::Game;
use crate::id::{Id, id, name};
use crate::logic::advancement::Facts;
use crate::logic::item::behaviour;
use crate::logic::{Context, coords};
use crate::nbt::{Nbt, compound};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, GameMode, ItemInUse};

/// The ticks for which a bow or a shield can be held.
const AS_LONG_AS_WANTED: i32 = 72_000;

/// With the main hand, and failing that the off hand. Food and its like finish in a later tick.
pub fn use_item(cx: &mut Context<'_>, player: EntityId) -> Outcome<()> {
    if cx.world.player(player).game_mode != GameMode::Spectator {
        for hand in EquipmentSlot::HANDS {
            if use_hand(cx, player, hand)? {
                return Ok(());
            }
        }
    }
    Err(Failure::Unchanged("neither hand's item did anything"))
}

fn use_hand(cx: &mut Context<'_>, player: EntityId, hand: EquipmentSlot) -> Outcome<bool> {
    let game = cx.game();
    let stack = cx.world.equipment(player, hand).clone();
    if stack.is_empty() || is_cooling(cx.world, player, &stack) {
        return Ok(false);
    }
    if let Some(ticks) = consume::duration(game, &stack) {
        let eats = consume::has_appetite(cx.world, player, &stack);
        if eats {
            hold(cx, player, hand, ticks);
        }
        return Ok(eats);
    }
    if let Some(slot) = worn_in(game, &stack) {
        return Ok(put_on(cx, player, hand, slot));
    }
    if defense::is_shield(cx, &stack) {
        hold(cx, player, hand, AS_LONG_AS_WANTED);
        return Ok(true);
    }
    use_by_kind(cx, player, hand, &stack)
}

fn use_by_kind(
    cx: &mut Context<'_>,
    player: EntityId,
    hand: EquipmentSlot,
    stack: &ItemStack,
) -> Outcome<bool> {
    let id = stack.item.id(cx.game());
    match id.path() {
        "bow" | "crossbow" | "trident" => {
            hold(cx, player, hand, AS_LONG_AS_WANTED);
            return Ok(true);
        }
        // With nothing to steer the game counts the use, and yet calls it a miss.
        "carrot_on_a_stick" | "warped_fungus_on_a_stick" => {
            award_item(cx, player, "used", stack.item, 1);
            return Ok(false);
        }
        "spyglass" => hold(cx, player, hand, 1200),
        "goat_horn" => hold(cx, player, hand, 140),
        "written_book" | "writable_book" => super::book::open_book(cx, player, hand),
        "snowball" | "ender_pearl" | "wind_charge" => throw(cx, player, hand, id, 1.5),
        "egg" | "blue_egg" | "brown_egg" => throw(cx, player, hand, id!("egg"), 1.5),
        "experience_bottle" => throw(cx, player, hand, id, 0.7),
        "splash_potion" | "lingering_potion" => {
            let kind = if cx.game().entity_type(id).is_some() { id } else { id!("potion") };
            throw(cx, player, hand, kind, 0.5);
        }
        "fishing_rod" | "ender_eye" | "map" | "knowledge_book" | "glass_bottle" => {
            return Err(Failure::Unsupported(
                "using a rod, an eye of ender, a map, a knowledge book or a bottle",
            ));
        }
        path if ["bucket", "boat", "raft", "bundle", "spear"]
            .iter()
            .any(|end| path.ends_with(end)) =>
        {
            return Err(Failure::Unsupported("using a bucket, a boat, a bundle or a spear"));
        }
        _ => return Ok(false),
    }
    award_item(cx, player, "used", stack.item, 1);
    start_cooldown(cx.world, player, stack);
    Ok(true)
}

/// The group and the ticks of an item's cooldown.
fn cooldown(game: &'static Game, stack: &ItemStack) -> (Id, i64) {
    let field = |key| behaviour::field(game, stack, id!("use_cooldown"), key);
    let group = field(name!("cooldown_group")).and_then(Nbt::as_id).unwrap_or(stack.item.id(game));
    (group, (field(name!("seconds")).and_then(Nbt::as_f32).unwrap_or(0.0) * 20.0) as i64)
}

fn is_cooling(world: &World, player: EntityId, stack: &ItemStack) -> bool {
    let (group, _) = cooldown(world.game, stack);
    world.player(player).cooldowns.iter().any(|&(own, end)| own == group && world.time < end)
}

fn start_cooldown(world: &mut World, player: EntityId, stack: &ItemStack) {
    let ((group, ticks), now) = (cooldown(world.game, stack), world.time);
    let cooldowns = &mut world.player_mut(player).cooldowns;
    cooldowns.retain(|&(_, end)| now < end);
    cooldowns.push((group, now + ticks));
}

fn hold(cx: &mut Context<'_>, player: EntityId, hand: EquipmentSlot, duration: i32) {
    let item = cx.world.equipment(player, hand).item;
    let in_use = &mut cx.world.player_mut(player).item_in_use;
    in_use.get_or_insert(ItemInUse { hand, item, ticks_used: 0, duration });
    if duration <= 0 {
        finish(cx, player, hand);
    }
}

/// One tick of holding an item down.
pub(super) fn keep_using(cx: &mut Context<'_>, player: EntityId) {
    let Some(mut used) = cx.world.player(player).item_in_use else { return };
    let stack = cx.world.equipment(player, used.hand).clone();
    let is_still_held = stack.item == used.item;
    used.ticks_used += 1;
    cx.world.player_mut(player).item_in_use = is_still_held.then_some(used);
    if is_still_held {
        trigger(cx, player, id!("using_item"), Facts { item: Some(stack), ..Facts::default() });
        if used.ticks_used >= used.duration {
            finish(cx, player, used.hand);
        }
    }
}

fn finish(cx: &mut Context<'_>, player: EntityId, hand: EquipmentSlot) {
    cx.world.player_mut(player).item_in_use = None;
    let stack = cx.world.equipment(player, hand).clone();
    if consume::duration(cx.game(), &stack).is_some() {
        consume::finish(cx, player, hand);
        start_cooldown(cx.world, player, &stack);
    }
}

/// The slot that an item belongs in, if it is made to be worn.
pub(super) fn natural_slot(game: &'static Game, stack: &ItemStack) -> Option<EquipmentSlot> {
    EquipmentSlot::named(behaviour::field(game, stack, id!("equippable"), name!("slot"))?.as_str()?)
}

/// The slot that a click puts the item in.
fn worn_in(game: &'static Game, stack: &ItemStack) -> Option<EquipmentSlot> {
    let swappable =
        behaviour::field(game, stack, id!("equippable"), name!("swappable")).and_then(Nbt::as_bool);
    natural_slot(game, stack)
        .filter(|slot| swappable != Some(false) && EquipmentSlot::ARMOR.contains(slot))
}

fn put_on(
    cx: &mut Context<'_>,
    player: EntityId,
    hand: EquipmentSlot,
    slot: EquipmentSlot,
) -> bool {
    let stack = cx.world.equipment(player, hand).clone();
    if stack.stacks_with(cx.world.equipment(player, slot)) {
        return false;
    }
    award_item(cx, player, "used", stack.item, 1);
    if stack.count == 1 && !cx.world.is_creative(player) {
        swap(cx.world, player, hand, slot);
    } else {
        let old = std::mem::replace(cx.world.equipment_mut(player, slot), stack.with_count(1));
        use_up(cx.world, player, hand);
        super::give(cx, player, old);
    }
    true
}

fn throw(cx: &mut Context<'_>, player: EntityId, hand: EquipmentSlot, kind: Id, speed: f64) {
    let game = cx.game();
    let thrower = cx.world.entities.get(player);
    let position = thrower.position() + Vec3::new(0.0, thrower.eye_height(game) - 0.1, 0.0);
    let motion = coords::local_offset(game, thrower.rotation, Vec3::new(0.0, 0.0, speed));
    let nbt = compound! {
        "Owner" => thrower.uuid.to_nbt(),
        "Item" => cx.world.equipment(player, hand).with_count(1).to_nbt(game),
        "Motion" => [motion.x, motion.y, motion.z].into_iter().collect::<Nbt>(),
    };
    objects::summon_by(cx, player, kind, position, &nbt);
    use_up(cx.world, player, hand);
}

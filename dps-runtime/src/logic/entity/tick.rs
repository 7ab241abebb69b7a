//! What each kind of entity does in a tick.

use smallvec::SmallVec;

use super::{drop_item, physics, projectile, remove, riding};
use crate::game::{EntityCategory, EntityType, Game, Gamerule};
use crate::id::{Name, name};
use crate::logic::block::{self, Updates, state_from_nbt};
use crate::logic::{Context, action};
use crate::world::World;
use crate::world::block::VOID_DEPTH;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::Vec3;
use crate::world::item::ItemStack;
use crate::world::level::Difficulty;

/// Items and orbs vanish at this age.
const LIFETIME: i32 = 6000;
/// An item with this age never ages, and one with the next delay is never picked up.
const AGELESS: i32 = i16::MIN as i32;
const NEVER: i32 = i16::MAX as i32;
const LONGEST_FALL: i32 = 600;

/// The entity step of a tick: timers, ages and physics, in the order of addition, each vehicle before its riders.
pub fn tick(cx: &mut Context<'_>) {
    cx.world.entities.sweep();
    let ticking: SmallVec<[EntityId; 8]> = cx.world.entities.ticking().iter().copied().collect();
    for id in ticking {
        let entity = cx.world.entities.get(id);
        if entity.vehicle().is_none()
            && !entity.is_removed()
            && is_in_ticking_chunk(cx.world, entity)
        {
            tick_with_riders(cx, id);
        }
    }
}

/// Markers, displays and interactions do nothing of their own.
pub(super) fn is_inert(game: &Game, entity: &Entity) -> bool {
    entity.kind.category(game) == EntityCategory::Display
        || matches!(entity.type_name(game), "marker" | "interaction")
}

fn tick_with_riders(cx: &mut Context<'_>, id: EntityId) {
    let entity = cx.world.entities.get(id);
    if !is_inert(cx.game(), entity) {
        act(cx, id);
    } else if entity.passengers().is_empty() {
        cx.world.entities.set_ticking(id, false);
    }
    if cx.world.entities.get(id).vehicle().is_none() {
        riding::carry_riders(cx.world, id);
    }
    for rider in cx.world.entities.get(id).passengers().to_vec() {
        tick_with_riders(cx, rider);
    }
}

fn act(cx: &mut Context<'_>, id: EntityId) {
    let (game, entity) = (cx.game(), cx.world.entities.get(id));
    let (is_free, type_name) = (entity.vehicle().is_none(), entity.type_name(game));
    if entity.living.is_some() {
        if type_name == "creeper"
            && (entity.flag(name!("ignited")) || entity.int(name!("Fuse")) <= 0)
        {
            cx.unsupported("explosions");
        }
        return live(cx, id, is_free);
    }
    if entity.position().block().y < cx.world.blocks.heights(entity.dimension()).start - VOID_DEPTH
    {
        return remove(cx.world, id);
    }
    match (type_name, entity.kind.category(game)) {
        _ if !is_free => {}
        (_, EntityCategory::Projectile) => projectile::tick(cx, id),
        ("item" | "experience_orb" | "falling_block" | "tnt", _)
        | (_, EntityCategory::Boat | EntityCategory::Minecart) => physics::move_object(cx, id),
        _ => {}
    }
    cool_down(cx.world, id);
    let has_ended = match type_name {
        "item" => is_item_spent(cx, id) || age_item(cx.world, id),
        "experience_orb" => advance(cx.world, id, name!("Age"), 1) >= LIFETIME,
        "area_effect_cloud" => {
            report_cloud_effects(cx, id);
            age_cloud(cx.world.entities.edit(id))
        }
        "falling_block" => land_block(cx, id),
        "tnt" => burn_fuse(cx, id),
        "firework_rocket" => {
            advance(cx.world, id, name!("Life"), 1)
                > cx.world.entities.get(id).int(name!("LifeTime"))
        }
        "evoker_fangs" => advance(cx.world, id, name!("Warmup"), -1) < -22,
        "lightning_bolt" => {
            cx.unsupported("what lightning strikes");
            true
        }
        _ => false,
    };
    if has_ended {
        remove(cx.world, id);
    }
}

fn live(cx: &mut Context<'_>, id: EntityId, is_free: bool) {
    if is_banished(cx.world, cx.world.entities.get(id).kind) {
        return remove(cx.world, id);
    }
    action::tick_living(cx, id);
    if cx.world.entities.get(id).is_removed() {
        return;
    }
    cool_down(cx.world, id);
    if is_free {
        physics::move_living(cx, id);
    }
    let entity = cx.world.entities.get(id);
    let age = entity.int(name!("Age"));
    if age != 0 && !entity.flag(name!("AgeLocked")) {
        advance(cx.world, id, name!("Age"), -age.signum());
    }
}

/// Most monsters vanish from a peaceful world.
pub(super) fn is_banished(world: &World, kind: EntityType) -> bool {
    world.level.difficulty == Difficulty::Peaceful
        && kind.category(world.game) == EntityCategory::Monster
        && !matches!(kind.id(world.game).path(), "piglin" | "shulker" | "ender_dragon")
}

fn cool_down(world: &mut World, id: EntityId) {
    for key in [name!("Fire"), name!("PortalCooldown"), name!("InLove")] {
        if world.entities.get(id).int(key) > 0 {
            advance(world, id, key, -1);
        }
    }
}

/// Adds to a counter and gives its new value.
fn advance(world: &mut World, id: EntityId, key: Name, by: i32) -> i32 {
    let entity = world.entities.edit(id);
    let value = entity.int(key).wrapping_add(by);
    entity.set_int(key, value);
    value
}

fn burn_fuse(cx: &mut Context<'_>, id: EntityId) -> bool {
    let has_run_out = advance(cx.world, id, name!("fuse"), -1) <= 0;
    if has_run_out {
        cx.unsupported("explosions");
    }
    has_run_out
}

fn report_cloud_effects(cx: &mut Context<'_>, id: EntityId) {
    let (entities, cloud) = (&cx.world.entities, cx.world.entities.get(id));
    let keys = [name!("potion_contents"), name!("Potion"), name!("effects")];
    if keys.into_iter().any(|key| cloud.fields.contains(key)) {
        let inside = entities.overlapping(cloud.dimension(), &cloud.bounds(cx.game()));
        if inside.into_iter().any(|other| entities.get(other).living.is_some()) {
            cx.unsupported("the effects that a cloud gives");
        }
    }
}

fn age_cloud(cloud: &mut Entity) -> bool {
    let age = cloud.int(name!("Age")).wrapping_add(1);
    cloud.set_int(name!("Age"), age);
    let (wait, duration) = (cloud.int(name!("WaitTime")), cloud.int(name!("Duration")));
    if duration != -1 && age >= wait.wrapping_add(duration) {
        return true;
    }
    let growth = cloud.float(name!("RadiusPerTick"));
    if age < wait || growth == 0.0 {
        return false;
    }
    let radius = cloud.float(name!("Radius")) + growth;
    cloud.fields.insert(name!("Radius"), radius.clamp(0.0, 32.0));
    radius < 0.5
}

/// Whether a command has taken the last of a dropped stack, or its surroundings destroy it.
fn is_item_spent(cx: &mut Context<'_>, id: EntityId) -> bool {
    action::expose_item(cx, id);
    let item = cx.world.entities.get(id);
    item.is_removed() || item.item.as_ref().is_none_or(ItemStack::is_empty)
}

fn age_item(world: &mut World, id: EntityId) -> bool {
    let item = world.entities.get(id);
    let (age, is_resting) = (item.int(name!("Age")), item.motion == Vec3::ZERO);
    if (1..NEVER).contains(&item.int(name!("PickupDelay"))) {
        advance(world, id, name!("PickupDelay"), -1);
    }
    if (age + 1) % if is_resting { 40 } else { 2 } == 0 {
        merge_neighbors(world, id);
    }
    age != AGELESS && advance(world, id, name!("Age"), 1) >= LIFETIME
}

fn mergeable_stack(entity: &Entity) -> Option<&ItemStack> {
    let is_lasting =
        entity.int(name!("Age")) == AGELESS || entity.int(name!("PickupDelay")) == NEVER;
    entity.item.as_ref().filter(|_| !is_lasting && !entity.is_removed())
}

/// The smaller of two stacks goes into the larger, if all of it fits.
fn merge_neighbors(world: &mut World, id: EntityId) {
    let (game, item) = (world.game, world.entities.get(id));
    if mergeable_stack(item).is_none_or(|own| own.count >= own.max_stack_size(game)) {
        return;
    }
    let near = item.bounds(game).grown(Vec3::new(0.5, 0.0, 0.5));
    for other in world.entities.overlapping(item.dimension(), &near) {
        let (item, neighbor) = (world.entities.get(id), world.entities.get(other));
        let (Some(own), Some(theirs)) = (mergeable_stack(item), mergeable_stack(neighbor)) else {
            continue;
        };
        let total = own.count + theirs.count;
        let owners = [item, neighbor].map(|entity| entity.fields.get(name!("Owner")));
        let is_alike = other != id && neighbor.kind == item.kind && owners[0] == owners[1];
        if is_alike && own.stacks_with(theirs) && total <= own.max_stack_size(game) {
            let (kept, lost) = if theirs.count < own.count { (id, other) } else { (other, id) };
            let stack = ItemStack { count: total, ..own.clone() };
            let age = item.int(name!("Age")).min(neighbor.int(name!("Age")));
            let delay = item.int(name!("PickupDelay")).max(neighbor.int(name!("PickupDelay")));
            let kept = world.entities.edit(kept);
            kept.item = Some(stack);
            kept.set_int(name!("Age"), age);
            kept.set_int(name!("PickupDelay"), delay);
            remove(world, lost);
        }
    }
}

/// True once a falling block has become a block or an item.
fn land_block(cx: &mut Context<'_>, id: EntityId) -> bool {
    let time = advance(cx.world, id, name!("Time"), 1);
    let (game, entity) = (cx.game(), cx.world.entities.get(id).clone());
    let state =
        entity.fields.get(name!("BlockState")).and_then(|saved| state_from_nbt(game, saved));
    let Some(state) = state.filter(|state| !state.is_air(game)) else { return true };
    if !entity.on_ground && time <= LONGEST_FALL {
        return false;
    }
    if entity.on_ground && entity.flag(name!("CancelDrop")) {
        return true;
    }
    let (dimension, pos) = (entity.dimension(), entity.position().block());
    let is_free = |pos| block::gives_way(game, cx.world.blocks.get(dimension, pos));
    if entity.on_ground && is_free(pos) && !is_free(pos.offset(0, -1, 0)) {
        let data = entity.fields.get(name!("TileEntityData")).and_then(|data| data.as_compound());
        block::place(cx, dimension, pos, state, data, Updates::All);
    } else if let Some(item) = state.block(game).item(game)
        && entity.flag(name!("DropItem"))
        && cx.world.rules.is_on(Gamerule::EntityDrops)
    {
        drop_item(cx, dimension, entity.position(), ItemStack::new(item, 1));
    }
    true
}

fn is_in_ticking_chunk(world: &World, entity: &Entity) -> bool {
    entity.player.is_some()
        || world.blocks.is_ticking(entity.dimension(), entity.position().block())
}

//! Statistics, and the scoreboard criteria that follow a player.

use crate::game::Item;
use crate::id::{Name, name};
use crate::logic::Context;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::player::Statistic;

/// The custom [`Statistic`] of a literal, made on first use.
macro_rules! custom {
    ($path:literal) => {{
        static STATISTIC: std::sync::LazyLock<$crate::world::player::Statistic> =
            std::sync::LazyLock::new(|| {
                $crate::world::player::Statistic::new("custom", $crate::id::Id::vanilla($path))
            });
        *STATISTIC
    }};
}
pub(super) use custom;

/// Adds to a statistic and to the objectives that follow it, if the entity is a player.
pub fn award(cx: &mut Context<'_>, player: EntityId, statistic: Statistic, amount: i32) {
    if cx.world.is_player(player) {
        cx.world.player_mut(player).statistics.add(statistic, amount);
        count(cx.world, player, statistic.0, amount);
    }
}

/// `kind` is one of the statistics kept for each item, such as `used`.
pub(super) fn award_item(
    cx: &mut Context<'_>,
    player: EntityId,
    kind: &str,
    item: Item,
    amount: i32,
) {
    award(cx, player, Statistic::new(kind, item.id(cx.game())), amount);
}

/// Damage is counted in tenths of a point.
pub(super) fn award_damage(
    cx: &mut Context<'_>,
    player: EntityId,
    statistic: Statistic,
    amount: f32,
) {
    if amount > 0.0 && amount < f32::MAX / 10.0 {
        award(cx, player, statistic, (amount * 10.0).round() as i32);
    }
}

pub(super) fn reset(world: &mut World, player: EntityId, statistic: Statistic) {
    world.player_mut(player).statistics.set(statistic, 0);
    let holder = world.entities.get(player).holder();
    world.scores.update_criterion(statistic.0, holder, |_| 0);
}

/// Adds to the entity's score in each objective of a criterion.
pub(super) fn count(world: &mut World, entity: EntityId, criterion: Name, amount: i32) {
    let holder = world.entities.get(entity).holder();
    world.scores.update_criterion(criterion, holder, |score| score.wrapping_add(amount));
}

pub(super) fn count_time(world: &mut World, id: EntityId) {
    let entity = world.entities.edit(id);
    let holder = entity.holder();
    let (Some(living), Some(player)) = (&entity.living, &mut entity.player) else { return };
    let clocks = [
        (custom!("play_time"), true),
        (custom!("total_world_time"), true),
        (custom!("time_since_death"), !living.is_dead()),
        (custom!("sneak_time"), living.is_sneaking),
        (custom!("time_since_rest"), true),
    ];
    for (statistic, is_running) in clocks {
        if is_running {
            player.statistics.add(statistic, 1);
            world.scores.update_criterion(statistic.0, holder, |score| score.wrapping_add(1));
        }
    }
}

/// The read-only criteria change only when their value does, so a new objective stays unset until then.
pub(super) fn report_vitals(world: &mut World, id: EntityId) {
    let entity = world.entities.edit(id);
    let (holder, air) = (entity.holder(), entity.int(name!("Air")));
    let (Some(living), Some(player)) = (&entity.living, &mut entity.player) else { return };
    let vitals: [(Name, f64); 6] = [
        (name!("health"), (living.health + living.absorption).into()),
        (name!("food"), player.food.level.into()),
        (name!("air"), air.into()),
        (name!("armor"), living.armor(world.game).into()),
        (name!("xp"), player.experience.total.into()),
        (name!("level"), player.experience.level.into()),
    ];
    for ((criterion, value), reported) in vitals.into_iter().zip(&mut player.reported) {
        if reported.replace(value) != Some(value) {
            world.scores.update_criterion(criterion, holder, |_| value.ceil() as i32);
        }
    }
}

//! How food becomes health.

use super::{Damage, hurt};
use crate::game::Gamerule;
use crate::id::id;
use crate::logic::Context;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::level::Difficulty;
use crate::world::player::Food;

/// The exhaustion that costs one point of saturation or of food.
const EXHAUSTION_PER_POINT: f32 = 4.0;
const EXHAUSTION_PER_HEALTH: f32 = 6.0;

/// Does nothing unless the entity is a player who can be hurt.
pub fn exhaust(world: &mut World, entity: EntityId, amount: f32) {
    if world.is_player(entity) && !world.player(entity).game_mode.is_invulnerable() {
        world.player_mut(entity).food.exhaust(amount);
    }
}

pub(super) fn tick_hunger(cx: &mut Context<'_>, id: EntityId) {
    let game = cx.game();
    let difficulty = cx.world.level.difficulty;
    let regenerates = cx.world.rules.is_on(Gamerule::NaturalHealthRegeneration);
    let entity = cx.world.entities.edit(id);
    let (Some(living), Some(player)) = (&mut entity.living, &mut entity.player) else { return };
    let food = &mut player.food;
    if regenerates && difficulty == Difficulty::Peaceful && player.ticks_lived % 10 == 0 {
        let is_second = f32::from(player.ticks_lived % 20 == 0);
        living.heal(game, is_second);
        food.eat(1, is_second);
    }
    digest(food, difficulty);
    let heals = regenerates && !living.is_dead() && living.health < living.max_health(game);
    if heals && food.level >= 18 {
        let is_sated = food.level >= Food::FULL && food.saturation > 0.0;
        if is_due(food, if is_sated { 10 } else { 80 }) {
            let cost = if is_sated { food.saturation } else { f32::MAX }.min(EXHAUSTION_PER_HEALTH);
            living.heal(game, cost / EXHAUSTION_PER_HEALTH);
            food.exhaust(cost);
        }
    } else if food.level > 0 {
        food.timer = 0;
    } else if is_due(food, 80) && living.health > starvation_floor(difficulty) {
        hurt(cx, id, &Damage::new(id!("starve"), 1.0));
    }
}

fn digest(food: &mut Food, difficulty: Difficulty) {
    if food.exhaustion <= EXHAUSTION_PER_POINT {
        return;
    }
    food.exhaustion -= EXHAUSTION_PER_POINT;
    if food.saturation > 0.0 {
        food.saturation = (food.saturation - 1.0).max(0.0);
    } else if difficulty != Difficulty::Peaceful {
        food.level = (food.level - 1).max(0);
    }
}

fn is_due(food: &mut Food, period: i32) -> bool {
    food.timer = if food.timer + 1 >= period { 0 } else { food.timer + 1 };
    food.timer == 0
}

fn starvation_floor(difficulty: Difficulty) -> f32 {
    match difficulty {
        Difficulty::Peaceful | Difficulty::Easy => 10.0,
        Difficulty::Normal => 1.0,
        Difficulty::Hard => 0.0,
    }
}

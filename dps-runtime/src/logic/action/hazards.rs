//! What an entity's surroundings do to it: fire, lava, walls, water and the void.

use super::{Damage, effects, hurt, trigger};
use crate::game::{BlockState, Game};
use crate::id::{Id, id, name};
use crate::logic::Context;
use crate::logic::advancement::Facts;
use crate::world::block::VOID_DEPTH;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;

pub(super) const FULL_AIR: i32 = 300;
/// The air at which drowning hurts.
const DROWNING_AIR: i32 = -20;

pub(super) fn suffer_surroundings(cx: &mut Context<'_>, id: EntityId) {
    let game = cx.game();
    let entity = cx.world.entities.get(id);
    let (dimension, feet) = (entity.dimension(), entity.position());
    let eyes = feet + Vec3::new(0.0, entity.eye_height(game), 0.0);
    let blocks = &cx.world.blocks;
    let (at_feet, at_eyes) =
        (blocks.get(dimension, feet.block()), blocks.get(dimension, eyes.block()));
    if feet.y < f64::from(blocks.heights(dimension).start - VOID_DEPTH) {
        suffer(cx, id, id!("out_of_world"), 4.0);
    }
    burn(cx, id);
    if at_feet != BlockState::AIR {
        enter(cx, id, feet, at_feet);
        stand_in(cx, id, at_feet);
    }
    if at_eyes != BlockState::AIR {
        enter(cx, id, eyes, at_eyes);
        if suffocates(cx, id, at_eyes) {
            suffer(cx, id, id!("in_wall"), 1.0);
        }
    }
    breathe(cx, id, at_eyes != BlockState::AIR && is_water(game, at_eyes));
}

/// Lava, fire and cactus destroy a dropped item.
pub fn expose_item(cx: &mut Context<'_>, id: EntityId) {
    let entity = cx.world.entities.get(id);
    let state = cx.world.blocks.get(entity.dimension(), entity.position().block());
    if state != BlockState::AIR {
        stand_in(cx, id, state);
    }
}

fn enter(cx: &mut Context<'_>, entity: EntityId, point: Vec3, state: BlockState) {
    let facts = Facts { block: Some(point.block()), state: Some(state), ..Facts::default() };
    trigger(cx, entity, id!("enter_block"), facts);
}

fn suffer(cx: &mut Context<'_>, entity: EntityId, kind: Id, amount: f32) {
    hurt(cx, entity, &Damage::new(kind, amount));
}

pub(super) fn is_water(game: &Game, state: BlockState) -> bool {
    matches!(state.id(game).path(), "water" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass")
        || state.get(game, name!("waterlogged")) == Some(name!("true"))
}

pub(super) fn ignite(cx: &mut Context<'_>, id: EntityId, seconds: i32) {
    let game = cx.game();
    let entity = cx.world.entities.edit(id);
    if !entity.kind.is_fire_immune(game) {
        entity.set_int(name!("Fire"), entity.int(name!("Fire")).max(seconds * 20));
    }
}

fn burn(cx: &mut Context<'_>, id: EntityId) {
    let ticks = cx.world.entities.get(id).int(name!("Fire"));
    if ticks > 0 && ticks % 20 == 0 {
        suffer(cx, id, id!("on_fire"), 1.0);
    }
}

fn stand_in(cx: &mut Context<'_>, id: EntityId, state: BlockState) {
    let (kind, amount, seconds) = match state.id(cx.game()).path() {
        "lava" => (id!("lava"), 4.0, 15),
        "fire" => (id!("in_fire"), 1.0, 8),
        "soul_fire" => (id!("in_fire"), 2.0, 8),
        "cactus" => return suffer(cx, id, id!("cactus"), 1.0),
        _ => {
            if is_water(cx.game(), state) && cx.world.entities.get(id).int(name!("Fire")) > 0 {
                cx.world.entities.edit(id).set_int(name!("Fire"), 0);
            }
            return;
        }
    };
    ignite(cx, id, seconds);
    suffer(cx, id, kind, amount);
}

fn suffocates(cx: &Context<'_>, id: EntityId, state: BlockState) -> bool {
    let path = state.id(cx.game()).path();
    let is_airy =
        ["glass", "leaves", "grate", "mangrove_roots"].iter().any(|end| path.ends_with(end));
    let is_harmless = path == "barrier" && cx.world.harmless_barriers && cx.world.is_player(id);
    state.is_full_cube(cx.game()) && !is_airy && !is_harmless
}

fn breathe(cx: &mut Context<'_>, id: EntityId, is_submerged: bool) {
    let air = cx.world.entities.get(id).int(name!("Air"));
    if !is_submerged {
        if air < FULL_AIR {
            cx.world.entities.edit(id).set_int(name!("Air"), (air + 4).min(FULL_AIR));
        }
    } else if needs_air(cx, id) {
        let is_drowning = air - 1 <= DROWNING_AIR;
        cx.world.entities.edit(id).set_int(name!("Air"), if is_drowning { 0 } else { air - 1 });
        if is_drowning {
            suffer(cx, id, id!("drown"), 2.0);
        }
    }
}

fn needs_air(cx: &Context<'_>, id: EntityId) -> bool {
    let entity = cx.world.entities.get(id);
    let has = |effect| cx.world.living(id).effect(effect).is_some();
    !(has(id!("water_breathing"))
        || has(id!("conduit_power"))
        || entity.player.as_ref().is_some_and(|player| player.game_mode.is_invulnerable())
        || entity.type_name(cx.game()) == "iron_golem"
        || effects::is_of_type(cx, id, id!("can_breathe_under_water")))
}

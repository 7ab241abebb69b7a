//! What each type of event does to the world.

use super::{Kind, Subjects};
use crate::failure::{Failure, Outcome};
use crate::game::BlockState;
use crate::id::{Name, id, name};
use crate::logic::{Context, action};
use crate::world::World;
use crate::world::item::ItemStack;
use crate::world::player::{InputEvent, Player};

pub(super) fn make(cx: &mut Context<'_>, kind: Kind, subjects: &Subjects) -> Outcome<()> {
    let game = cx.game();
    let player = subjects.player;
    let item = || subjects.item.clone().ok_or(Failure::Error("this event needs an `item`"));
    match kind {
        Kind::PickedUp if subjects.item.is_some() => {
            action::insert(cx, player, &mut item()?);
            // The event fires the trigger itself, so the next tick must not.
            let inventory = &mut cx.world.player_mut(player).inventory;
            inventory.announced = inventory.main.clone();
        }
        Kind::Consumed => consume(cx.world, subjects, &item()?),
        Kind::Interacted => note_click(cx.world, subjects, name!("interaction")),
        Kind::Attacked => note_click(cx.world, subjects, name!("attack")),
        Kind::Damaged => {
            let living = cx.world.living_mut(player);
            living.set_health(game, living.health - subjects.amount);
        }
        Kind::Died => cx.world.living_mut(player).health = 0.0,
        Kind::ChangedDimension => {
            let to = subjects.to.ok_or(Failure::Error("this event needs a dimension in `to`"))?;
            cx.world.entities.move_to(player, to, cx.source.position);
        }
        Kind::Placed => set_block(cx, subjects, subjects.block)?,
        Kind::Broke => set_block(cx, subjects, Some(BlockState::AIR))?,
        Kind::UnlockedRecipe => cx.world.player_mut(player).recipes.edit().extend(subjects.recipe),
        _ => {}
    }
    if let Some(input) = &subjects.input {
        note_input(cx.world.player_mut(player), input);
    }
    Ok(())
}

fn consume(world: &mut World, subjects: &Subjects, stack: &ItemStack) {
    let slots = world.player_mut(subjects.player).inventory.main.edit();
    if let Some(slot) = slots.iter_mut().find(|slot| slot.item == stack.item) {
        slot.split(1);
    }
    action::nourish(world, subjects.player, stack);
}

fn note_click(world: &mut World, subjects: &Subjects, field: Name) {
    if let Some(target) =
        subjects.entity.filter(|&target| world.type_of(target) == id!("interaction"))
    {
        action::note_click(world, target, field, subjects.player);
    }
}

fn set_block(cx: &mut Context<'_>, subjects: &Subjects, state: Option<BlockState>) -> Outcome<()> {
    if let Some((pos, state)) = subjects.pos.zip(state) {
        cx.world.blocks.require_loaded(cx.source.dimension, pos)?;
        cx.world.blocks.set(cx.source.dimension, pos, state);
    }
    Ok(())
}

fn note_input(player: &mut Player, event: &InputEvent) {
    player.input_events.edit().push(event.clone());
    let input = &mut player.input;
    let flag = match (event.device, event.code.trim_start_matches("key.")) {
        ("keyboard", "forward" | "w") => &mut input.forward,
        ("keyboard", "back" | "backward" | "s") => &mut input.backward,
        ("keyboard", "left" | "a") => &mut input.left,
        ("keyboard", "right" | "d") => &mut input.right,
        ("keyboard", "jump" | "space") => &mut input.jump,
        ("keyboard", "sneak") => &mut input.sneak,
        ("keyboard", "sprint") => &mut input.sprint,
        _ => return,
    };
    *flag = event.action != "release";
}

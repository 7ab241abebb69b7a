//! A player's progress, and what completing an advancement brings.

use super::definition::{Announcement, Rewards};
use crate::failure::Failure;
use crate::game::{Gamerule, Registry};
use crate::id::{Id, Name};
use crate::logic::loot::{LootContext, Parameters};
use crate::logic::{Context, action, recipe};
use crate::world::entity::EntityId;
use crate::world::source::Source;
use crate::world::text::Text;
use crate::world::{Request, World};

/// The criteria of an advancement that a player has met.
pub fn progress(world: &World, player: EntityId, advancement: Id) -> &[Name] {
    let player = world.entities.get(player).player.as_ref();
    player.and_then(|player| player.advancements.get(&advancement)).map_or(&[], Vec::as_slice)
}

/// `None` if there is no such advancement.
pub fn is_done(cx: &Context<'_>, player: EntityId, advancement: Id) -> Option<bool> {
    let met = progress(cx.world, player, advancement);
    match cx.library.advancements.get(advancement) {
        Some(definition) => Some(definition.is_done(met)),
        // Without the game's jar, nothing can complete one of its own.
        None => cx.library.is_withheld(Registry::Advancement, advancement).then_some(false),
    }
}

/// Grants or revokes one criterion, and tells whether that changed anything. Completing the advancement gives its rewards.
pub fn set_criterion(
    cx: &mut Context<'_>,
    player: EntityId,
    id: Id,
    criterion: Name,
    is_met: bool,
) -> bool {
    let library = cx.library;
    let Some(advancement) = library.advancements.get(id).filter(|own| own.has_criterion(criterion))
    else {
        return false;
    };
    let before = progress(cx.world, player, id);
    if before.contains(&criterion) == is_met {
        return false;
    }
    let was_done = advancement.is_done(before);
    let Some(state) = &mut cx.world.entities.edit(player).player else { return false };
    let all = state.advancements.edit();
    let met = all.entry(id).or_default();
    met.retain(|&own| own != criterion);
    met.extend(is_met.then_some(criterion));
    let is_completed = !was_done && advancement.is_done(met);
    if met.is_empty() {
        all.remove(&id);
    }
    if is_completed {
        reward(cx, player, &advancement.rewards);
        advancement
            .announcement
            .iter()
            .for_each(|announcement| announce(cx.world, player, announcement));
    }
    true
}

fn reward(cx: &mut Context<'_>, player: EntityId, rewards: &Rewards) {
    let source = Source::of(player, cx.world.entities.get(player));
    let cx = &mut cx.from(&source);
    if rewards.experience != 0 {
        action::give_experience(cx, player, rewards.experience);
    }
    for table in &rewards.loot {
        let stacks = match table.get(cx.library) {
            Ok(found) => {
                found.roll(&mut LootContext::new(cx, Parameters::of(&source)).inside(table))
            }
            Err(Failure::Fatal(message)) => return cx.world.requests.push(Request::Fatal(message)),
            Err(_) => continue,
        };
        stacks
            .into_iter()
            .filter(|stack| !stack.is_empty())
            .for_each(|stack| action::give(cx, player, stack));
    }
    for &id in &rewards.recipes {
        recipe::unlock(cx, player, id);
    }
    cx.world.requests.extend(rewards.function.map(|function| Request::Call(function, source)));
}

fn announce(world: &mut World, player: EntityId, announcement: &Announcement) {
    if world.rules.is_on(Gamerule::ShowAdvancementMessages) {
        let title = Text::translate("chat.square_brackets", vec![announcement.title.clone()]);
        let name = world.entities.get(player).name(world.game);
        action::broadcast(world, Text::translate(announcement.key, vec![name, title]));
    }
}

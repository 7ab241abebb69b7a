//! Advancements, their triggers and their rewards.

mod criterion;
mod definition;
mod fields;
mod progress;
mod tree;

use crate::game::BlockState;
use crate::id::{Id, Name};
use crate::logic::Context;
use crate::logic::action::Damage;
use crate::world::MissedTrigger;
use crate::world::entity::EntityId;
use crate::world::geometry::{BlockPos, Vec3};
use crate::world::item::ItemStack;
use criterion::Criterion;
pub use definition::Advancement;
pub use progress::{is_done, progress, set_criterion};
pub use tree::Advancements;

/// Something that a player did or met, with whatever its trigger can test.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    pub item: Option<ItemStack>,
    /// The ingredients of a recipe, or a fishing rod.
    pub items: Vec<ItemStack>,
    pub entity: Option<EntityId>,
    /// Victims, bystanders, parents, or the zombie that was cured.
    pub others: Vec<EntityId>,
    pub block: Option<BlockPos>,
    /// If it is not the block that is at `block` now.
    pub state: Option<BlockState>,
    pub damage: Option<Damage>,
    /// What got past a shield, before armour reduces it.
    pub taken: f32,
    pub blocked: bool,
    /// Where a fall or a journey began.
    pub start: Option<Vec3>,
    /// Durability left, levels, ticks, a signal's strength or a count.
    pub amount: i32,
    pub recipe: Option<Id>,
    pub loot_table: Option<Id>,
    pub from: Option<Id>,
    pub to: Option<Id>,
}

/// What a trigger did to one criterion that was waiting for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub advancement: Id,
    pub criterion: Name,
    /// Whether that completed the advancement, or why the criterion did not match.
    pub outcome: Result<bool, String>,
}

/// `fire(cx, player, id!("tick"), &Facts::default())`. Nearly free if no advancement has that trigger.
pub fn fire(cx: &mut Context<'_>, player: EntityId, trigger: Id, facts: &Facts) {
    judge(cx, player, trigger, facts, false);
}

/// The same, with a verdict on each criterion.
pub fn fire_explained(
    cx: &mut Context<'_>,
    player: EntityId,
    trigger: Id,
    facts: &Facts,
) -> Vec<Verdict> {
    judge(cx, player, trigger, facts, true)
}

/// As in the game, all criteria are tested before any is granted.
fn judge(
    cx: &mut Context<'_>,
    player: EntityId,
    trigger: Id,
    facts: &Facts,
    explains: bool,
) -> Vec<Verdict> {
    let library = cx.library;
    let mut verdicts = Vec::new();
    for (id, advancement, criterion) in library.advancements.listeners(trigger) {
        if cx.world.missed_triggers.is_on() {
            note_if_missed(cx, player, (id, advancement, criterion), facts);
        }
        let met = progress(cx.world, player, id);
        if met.contains(&criterion.name) || advancement.is_done(met) {
            continue;
        }
        let outcome = match criterion.check(cx, player, facts, explains) {
            Ok(()) => Ok(false),
            Err(miss) if explains => Err(miss.to_string()),
            Err(_) => continue,
        };
        verdicts.push(Verdict { advancement: id, criterion: criterion.name, outcome });
    }
    for Verdict { advancement, criterion, outcome } in &mut verdicts {
        if let Ok(is_complete) = outcome {
            set_criterion(cx, player, *advancement, *criterion, true);
            *is_complete = is_done(cx, player, *advancement) == Some(true);
        }
    }
    verdicts
}

/// Tests the criterion on a fork, since that may draw random numbers.
#[cold]
fn note_if_missed(
    cx: &mut Context<'_>,
    player: EntityId,
    (id, advancement, criterion): (Id, &Advancement, &Criterion),
    facts: &Facts,
) {
    let met = progress(cx.world, player, id);
    let is_done = advancement.is_done(met);
    let is_waiting = !is_done && !met.contains(&criterion.name);
    let could_repeat = is_done && advancement.rewards.function.is_some();
    if !is_waiting && !could_repeat {
        return;
    }
    let fork = &mut Context { world: &mut cx.world.clone(), ..*cx };
    let miss = criterion.check(fork, player, facts, true).err().map(|miss| miss.to_string());
    if miss.is_some() == is_waiting {
        let (criterion, trigger) = (criterion.name, criterion.trigger);
        let missed = MissedTrigger { player, advancement: id, criterion, trigger, miss };
        cx.world.missed_triggers.note(|| missed);
    }
}

//! `clear`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::item::ItemPredicate;
use crate::logic::selector::{Found, Players};
use crate::logic::{Context, action, target_names};
use crate::syntax::Reader;
use crate::world::entity::EntityId;
use crate::world::item::Slot;
use crate::world::output::Record;

pub const CLEAR: Syntax = Syntax::new("clear", parse, "Takes items from players, or counts them.");

struct Clear {
    players: Option<Players>,
    filter: ItemPredicate,
    /// The most to take from each player. 0 only counts.
    limit: Option<i32>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Clear {
        players: parser.optional()?,
        filter: parser.optional()?.unwrap_or_default(),
        limit: parser.optional_arg(|parser| parser.within(Reader::int, 0..=i32::MAX))?,
    }))
}

/// In the order of emptying: the inventory, what is worn, the crafting grid and the cursor.
fn player_slots() -> impl Iterator<Item = Slot> {
    let worn =
        [Slot::FEET, Slot::LEGS, Slot::CHEST, Slot::HEAD, Slot::OFFHAND, Slot::BODY, Slot::SADDLE];
    (0..36).map(Slot).chain(worn).chain((500..504).map(Slot)).chain([Slot::CURSOR])
}

impl Effect for Clear {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.targets(cx)?;
        let matched: i32 = players.iter().map(|&player| self.clear(cx, player)).sum();
        cx.record(|world| {
            let (targets, is_query) = (target_names(world, &players), self.limit == Some(0));
            let removed = if is_query { 0 } else { matched };
            let payload =
                json!({"targets": targets, "maxCount": self.limit, "query": is_query, "matched": matched, "removed": removed});
            Record::data("clear", matched, payload).targets(targets)
        });
        if matched > 0 { Ok(matched) } else { Err(Failure::Unchanged("no items were found")) }
    }
}

impl Clear {
    fn targets(&self, cx: &mut Context<'_>) -> Outcome<Found> {
        if let Some(players) = &self.players {
            return players.require(cx);
        }
        let executor = cx.source.entity.filter(|&id| cx.world.is_player(id));
        executor
            .map(|id| Found::from_iter([id]))
            .ok_or(Failure::Error("a player is required to run this command"))
    }

    fn clear(&self, cx: &mut Context<'_>, player: EntityId) -> i32 {
        let mut total = 0;
        for slot in player_slots() {
            let found = action::slot(cx.world, player, slot)
                .filter(|it| !it.is_empty() && self.filter.test(it, cx.library));
            let Some(mut stack) = found else { continue };
            match self.limit.unwrap_or(i32::MAX) {
                0 => total += stack.count,
                limit if total < limit => {
                    total += stack.split(limit - total).count;
                    action::set_slot(cx, player, slot, stack);
                }
                _ => break,
            }
        }
        total
    }
}

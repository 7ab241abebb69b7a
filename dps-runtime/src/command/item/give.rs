//! `give`

use serde_json::json;

use super::stack_json;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::item::ItemInput;
use crate::logic::selector::Players;
use crate::logic::{Context, action, target_names};
use crate::syntax::Reader;
use crate::world::output::Record;

pub const GIVE: Syntax =
    Syntax::new("give", parse, "Fills the inventory and drops what does not fit.");

const MAX_STACKS: i32 = 100;

struct Give {
    players: Players,
    item: ItemInput,
    count: i32,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Give {
        players: parser.next()?,
        item: parser.next()?,
        count: parser.optional_arg(|parser| parser.within(Reader::int, 1..=i32::MAX))?.unwrap_or(1),
    }))
}

impl Effect for Give {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let (game, players) = (cx.game(), self.players.require(cx)?);
        let one = self.item.stack(game, 1)?;
        let size = one.max_stack_size(game).max(1);
        if self.count > size * MAX_STACKS {
            return Err(Failure::message(format!(
                "cannot give more than {} of `{}`",
                size * MAX_STACKS,
                one.item.id(game)
            )));
        }
        for &player in &players {
            let mut rest = one.with_count(self.count);
            while !rest.is_empty() {
                action::give(cx, player, rest.split(size));
            }
        }
        cx.record(|world| {
            let (targets, item) =
                (target_names(world, &players), stack_json(game, &one.with_count(self.count)));
            let total = self.count as usize * players.len();
            let payload =
                json!({"targets": targets, "item": item, "count": self.count, "totalCount": total});
            Record::data("give", total, payload).targets(targets)
        });
        Ok(players.len() as i32)
    }
}

//! The `predicate` and `loot` families. Both run on a fork, so they use up none of the world's random numbers.

use super::compare::Comparison;
use super::{Check, State, Verdict};
use crate::game::Registry;

use crate::logic::predicate;
use crate::scenario::input::{Bounds, records};
use crate::scenario::resolve;
use crate::scenario::step::Roll;

records! {
    /// The result of a predicate.
    pub struct Predicate {
        required {
            /// The predicate.
            id: String,
        }
        optional {
            /// The player who is `this`, and supplies the position.
            player: String,
            /// The result. By default true.
            equals: bool,
        }
    }

    /// A fresh roll of a loot table.
    pub struct Loot {
        required {
            /// The loot table.
            table: String,
        }
        optional {
            /// The loot context, which must fit the table's `type`. By default `minecraft:empty`.
            context: String,
            /// The player who supplies the entity, the position and the tool.
            player: String,
            /// The seed of the roll. By default the world's.
            seed: i64,
            /// How many stacks come out.
            count: Bounds,
            /// An item that is among them.
            item: String,
        }
    }
}

impl Check for Predicate {
    fn check(&self, state: State<'_>) -> Verdict {
        let id = resolve::known(state.library, Registry::Predicate, &self.id)?;
        let holds = state.on_fork(self.player.as_deref(), |cx| {
            predicate::test_for_player(cx, id, cx.source.entity)
        })??;
        let mut c = Comparison::explaining();
        c.equal("", self.equals.or(Some(true)), holds);
        c.verdict(format_args!("predicate {id}"))
    }
}

impl Check for Loot {
    fn check(&self, state: State<'_>) -> Verdict {
        let Loot { table, context, player, seed, count, item } = self.clone();
        let stacks = Roll { table, context, player, seed }.items(state)?;
        let game = state.world.game;
        let ids: Vec<&str> = stacks.iter().map(|stack| stack.item.id(game).as_str()).collect();
        let item = item.map(|item| resolve::item(game, &item)).transpose()?;
        let mut c = Comparison::explaining();
        c.bounds("stacks", count, stacks.len() as i64);
        c.includes("items", item.map(|item| item.id(game).as_str()), &ids);
        c.verdict(format_args!("loot {}", self.table))
    }
}

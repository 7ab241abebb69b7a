//! Rolling a loot table, for the `loot` step and the `loot` assertion.

use crate::id::id;
use crate::logic::loot;
use crate::scenario::assertion::State;
use crate::scenario::error::Error;
use crate::scenario::input::records;
use crate::scenario::resolve;
use crate::world::item::ItemStack;

records! {
    /// One roll of a loot table, which changes nothing.
    pub struct Roll {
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
        }
    }
}

impl Roll {
    pub(in crate::scenario) fn items(&self, state: State<'_>) -> Result<Vec<ItemStack>, Error> {
        let table = resolve::id(&self.table)?;
        let context = self.context.as_deref().map_or(Ok(id!("empty")), resolve::id)?;
        let seed = self.seed.unwrap_or(state.world.random.seed());
        Ok(state.on_fork(self.player.as_deref(), |cx| {
            loot::roll_for_test(cx, table, context, cx.source.entity, Some(seed))
        })??)
    }
}

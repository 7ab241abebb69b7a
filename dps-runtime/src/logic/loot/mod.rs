//! Loot tables, item modifiers and slot sources.

mod container;
mod context;
mod drops;
mod entry;
mod function;
mod kind;
mod slot_source;
mod table;

pub use container::fill_container;
pub use context::{LootContext, Parameters, Role};
pub use drops::{block_drops, death_drops, entity_loot, mined_loot, roll_for_test};
pub use function::{Modifier, ModifierRef};
pub use kind::{ContextKind, Need};
pub use slot_source::{FoundSlot, SlotHolder, SlotSource, SlotSourceRef, decode_slots};
pub use table::{LootTable, LootTableRef};

use crate::world::item::ItemStack;

/// Takes each stack as it is made, so that random numbers are drawn in the game's order.
type Sink<'a> = &'a mut dyn FnMut(&mut LootContext<'_>, ItemStack);

//! An item predicate that can say what it wanted.

use std::fmt;

use super::{Match, Probe};
use crate::logic::Library;
use crate::logic::item::ItemPredicate;
use crate::nbt::{Decoded, Nbt, Node};
use crate::world::item::ItemStack;

pub struct ItemTest {
    predicate: ItemPredicate,
    written: Nbt,
}

impl ItemTest {
    pub fn decode(node: Node<'_>, library: &Library) -> Decoded<ItemTest> {
        Ok(ItemTest {
            predicate: ItemPredicate::decode(node, library)?,
            written: node.value().clone(),
        })
    }

    pub fn holds(&self, probe: Probe<'_>, stack: &ItemStack) -> bool {
        self.predicate.test(stack, probe.library)
    }

    pub fn check(&self, probe: Probe<'_>, stack: &ItemStack) -> Match {
        let found = fmt::from_fn(|f| match stack.is_empty() {
            true => f.write_str("no item"),
            false => write!(f, "{}", stack.to_nbt(probe.game())),
        });
        probe.expect(self.holds(probe, stack), self, found)
    }
}

impl fmt::Display for ItemTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.written)
    }
}

//! Item arguments, item predicates, and what items do.

mod argument;
pub mod behaviour;
mod component_test;
mod matcher;
mod predicate;
mod predicate_syntax;
#[cfg(test)]
mod tests;

pub use argument::{ItemInput, Slots};
pub use component_test::ComponentTests;
pub use predicate::ItemPredicate;

use super::Library;
use crate::game::Registry;
use crate::id::Id;
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::item::shape::{Codec, PackIds};

impl PackIds for Library {
    fn defines(&self, registry: Registry, id: Id) -> bool {
        self.is_declared(registry, id)
    }
}

fn codec(library: &Library) -> Codec<'_> {
    Codec::strict(library.game, Some(library))
}

/// Checks a component's value, against the packs' ids too, and gives it in its saved form.
pub fn decode_component(library: &Library, id: Id, node: Node<'_>) -> Decoded<Nbt> {
    codec(library).component(id, node)
}

/// Components to set and to remove, for `ItemStack::apply_patch`.
pub fn decode_patch(library: &Library, node: Node<'_>) -> Decoded<Compound> {
    codec(library).patch(node)
}

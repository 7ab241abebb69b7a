//! What an item does when it is used, in releases from before components said so too.

use crate::game::{Capability, Game};
use crate::id::{Id, Name};
use crate::nbt::{Compound, Nbt};
use crate::world::item::ItemStack;

/// A component such as `consumable` or `equippable`. An older release gets the default that the item had when they came.
pub fn component<'a>(game: &'static Game, stack: &'a ItemStack, id: Id) -> Option<&'a Compound> {
    if game.has(Capability::BehaviourComponents) {
        return stack.component(game, id)?.as_compound();
    }
    let later = Game::get(Capability::BehaviourComponents.since())?;
    later.item(stack.item.id(game))?.default_components(later).get(id.name())?.as_compound()
}

pub fn field<'a>(game: &'static Game, stack: &'a ItemStack, id: Id, key: Name) -> Option<&'a Nbt> {
    component(game, stack, id)?.get(key)
}

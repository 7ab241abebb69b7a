//! Enchantments: what packs define over the game's own facts, and what they do.

mod definition;
mod effect;
mod event;
mod table;
mod value;

use crate::game::Game;
use crate::id::{Id, id};
use crate::logic::Library;
use crate::logic::loot::{LootContext, Role};
use crate::world::item::ItemStack;
pub use definition::{Enchantment, Enchantments};
pub use event::{
    attribute_modifiers, hit_block, location_changed, modify_damage, post_attack, tick,
};
pub use table::select;

/// An enchanted book only stores its enchantments.
fn component(game: &Game, stack: &ItemStack) -> Id {
    if stack.item.id(game) == id!("enchanted_book") {
        id!("stored_enchantments")
    } else {
        id!("enchantments")
    }
}

/// The enchantments on an item, or in a book.
pub fn levels(game: &'static Game, stack: &ItemStack) -> Vec<(Id, i32)> {
    stack.enchantment_levels(game, component(game, stack))
}

/// Level 0 takes it away.
pub fn set_level(game: &'static Game, stack: &mut ItemStack, enchantment: Id, level: i32) {
    stack.set_enchantment(game, component(game, stack), enchantment, level);
}

/// The enchantments that take effect.
fn active(game: &'static Game, stack: &ItemStack) -> Vec<(Id, i32)> {
    if stack.patch.is_empty() {
        Vec::new()
    } else {
        stack.enchantment_levels(game, id!("enchantments"))
    }
}

/// 0 if the item does not have it.
pub fn level(game: &'static Game, stack: &ItemStack, enchantment: Id) -> i32 {
    active(game, stack).into_iter().find(|&(id, _)| id == enchantment).map_or(0, |(_, level)| level)
}

pub fn are_compatible(library: &Library, a: Id, b: Id) -> bool {
    let excludes =
        |own, other| library.enchantment(own).is_some_and(|own| own.exclusive_set.has(other));
    a != b && !excludes(a, b) && !excludes(b, a)
}

/// `None` if the context has no tool.
pub fn tool_level(context: &LootContext<'_>, enchantment: Id) -> Option<i32> {
    Some(level(context.game(), context.parameters.tool.as_ref()?, enchantment))
}

/// The highest level in the slots where it counts.
pub fn attacker_level(context: &LootContext<'_>, enchantment: Id) -> i32 {
    let attacker =
        context.parameters.entity(Role::Attacker).map(|id| context.cx.world.entities.get(id));
    let Some((attacker, definition)) = attacker.zip(context.cx.library.enchantment(enchantment))
    else {
        return 0;
    };
    let counting = attacker.equipped().filter(|&(slot, _)| definition.works_in(slot));
    counting.map(|(_, stack)| level(context.game(), stack, enchantment)).max().unwrap_or(0)
}

//! Commands that move and test items.

mod clear;
mod conditions;
mod enchant;
mod give;
mod replace;
mod slots;

pub use conditions::{parse_if_items, parse_if_slots};
use serde_json::Value;

use super::Syntax;
use crate::game::Game;
use crate::world::item::ItemStack;

pub const COMMANDS: &[Syntax] = &[give::GIVE, clear::CLEAR, replace::ITEM, enchant::ENCHANT];

fn stack_json(game: &'static Game, stack: &ItemStack) -> Value {
    stack.to_nbt(game).to_json()
}

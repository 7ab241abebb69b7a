//! Item stacks, their components, and slots.

mod components;
mod legacy;
mod saved;
pub mod shape;
mod slot;
mod stack;
#[cfg(test)]
mod tests;

pub use components::common;
pub use saved::{load_slots, save_slots};
pub use slot::{Slot, SlotKind, SlotName};
pub use stack::ItemStack;

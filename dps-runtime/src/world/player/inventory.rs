//! A player's own slots. Armour and the off hand are equipment.

use std::array::from_fn;

use crate::world::item::ItemStack;
use crate::world::shared::Shared;

#[derive(Debug, Clone, PartialEq)]
pub struct Inventory {
    /// The hotbar, then the three rows above it.
    pub main: Shared<[ItemStack; 36]>,
    pub selected: usize,
    pub ender_chest: Shared<[ItemStack; 27]>,
    pub cursor: ItemStack,
    pub crafting: [ItemStack; 4],
    /// `main` as `inventory_changed` last saw it. An edit of `main` parts the two, which is how a tick notices.
    pub announced: Shared<[ItemStack; 36]>,
    /// The same for the off hand and the armour, from the feet up.
    pub announced_worn: [ItemStack; 5],
}

impl Inventory {
    pub const HOTBAR: usize = 9;

    pub fn held(&self) -> &ItemStack {
        &self.main[self.selected]
    }

    pub fn held_mut(&mut self) -> &mut ItemStack {
        &mut self.main.edit()[self.selected]
    }
}

impl Default for Inventory {
    fn default() -> Inventory {
        let main = Shared::new(from_fn(|_| ItemStack::empty()));
        Inventory {
            announced: main.clone(),
            announced_worn: from_fn(|_| ItemStack::empty()),
            main,
            selected: 0,
            ender_chest: Shared::new(from_fn(|_| ItemStack::empty())),
            cursor: ItemStack::empty(),
            crafting: from_fn(|_| ItemStack::empty()),
        }
    }
}

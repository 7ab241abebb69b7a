//! What a living entity holds and wears.

use std::sync::LazyLock;

use crate::id::Name;
use crate::world::entity::Entity;
use crate::world::item::{ItemStack, Slot};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum EquipmentSlot {
    MainHand,
    OffHand,
    Feet,
    Legs,
    Chest,
    Head,
    Body,
    Saddle,
}

use EquipmentSlot::{Body, Chest, Feet, Head, Legs, MainHand, OffHand, Saddle};

impl EquipmentSlot {
    pub const ALL: [EquipmentSlot; 8] = [MainHand, OffHand, Feet, Legs, Chest, Head, Body, Saddle];
    pub const HANDS: [EquipmentSlot; 2] = [MainHand, OffHand];
    pub const ARMOR: [EquipmentSlot; 4] = [Feet, Legs, Chest, Head];

    pub fn name(self) -> &'static str {
        Slot::EQUIPMENT[self as usize].0
    }

    /// Its name, as a key of NBT.
    pub fn key(self) -> Name {
        static KEYS: LazyLock<[Name; 8]> =
            LazyLock::new(|| EquipmentSlot::ALL.map(|slot| Name::new(slot.name())));
        KEYS[self as usize]
    }

    pub fn named(name: &str) -> Option<EquipmentSlot> {
        EquipmentSlot::ALL.into_iter().find(|slot| slot.name() == name)
    }

    /// The slot that commands know it as.
    pub fn slot(self) -> Slot {
        Slot::EQUIPMENT[self as usize].1
    }

    /// Whether a group such as `any`, `hand`, `armor` or `feet` holds this slot.
    pub fn is_in_group(self, group: &str) -> bool {
        match group {
            "any" => true,
            "hand" => matches!(self, MainHand | OffHand),
            "armor" => matches!(self, Feet | Legs | Chest | Head | Body),
            _ => group == self.name(),
        }
    }
}

impl Entity {
    /// A player's main hand is the selected slot. `None` if the entity is not a living one.
    pub fn equipment(&self, slot: EquipmentSlot) -> Option<&ItemStack> {
        match &self.player {
            Some(player) if slot == MainHand => Some(player.inventory.held()),
            _ => Some(&self.living.as_ref()?.equipment[slot as usize]),
        }
    }

    pub fn equipment_mut(&mut self, slot: EquipmentSlot) -> Option<&mut ItemStack> {
        let living = self.living.as_mut()?;
        match &mut self.player {
            Some(player) if slot == MainHand => Some(player.inventory.held_mut()),
            _ => Some(&mut living.equipment[slot as usize]),
        }
    }

    /// Every slot that is not empty.
    pub fn equipped(&self) -> impl Iterator<Item = (EquipmentSlot, &ItemStack)> {
        let stacks = EquipmentSlot::ALL.into_iter().map(|slot| (slot, self.equipment(slot)));
        stacks.filter_map(|(slot, stack)| Some((slot, stack.filter(|stack| !stack.is_empty())?)))
    }
}

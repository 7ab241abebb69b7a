//! Items as a player sees them.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

use super::Line;
use crate::id::id;
use crate::logic::{Library, action};
use crate::nbt::Nbt;
use crate::scenario::assertion::{State, bare_id};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::item::{ItemStack, Slot};
use crate::world::text::Text;

/// A stack in a slot.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// The slot, as commands name it: `hotbar.0`, `inventory.3`, `armor.head`, `container.5`.
    pub slot: String,
    /// The id, with its namespace.
    pub id: &'static str,
    /// The size of the stack.
    pub count: i32,
    /// The name in its tooltip.
    pub name: Line,
    /// The lines under the name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lore: Vec<Line>,
    /// The components that differ from the item's defaults.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub components: Map<String, Value>,
}

/// What a player carries.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
#[non_exhaustive]
pub struct Inventory {
    /// The selected slot of the hotbar, from 0.
    pub selected: usize,
    /// The hotbar, the three rows, the off hand, the armour and the cursor, without the empty slots.
    pub items: Vec<Item>,
}

const OTHER_SLOTS: [(&str, Slot); 6] = [
    ("weapon.offhand", Slot::OFFHAND),
    ("armor.head", Slot::HEAD),
    ("armor.chest", Slot::CHEST),
    ("armor.legs", Slot::LEGS),
    ("armor.feet", Slot::FEET),
    ("player.cursor", Slot::CURSOR),
];

/// The name of one of the 36 main slots.
pub(super) fn slot_name(index: usize) -> String {
    match index.checked_sub(crate::world::player::Inventory::HOTBAR) {
        Some(above) => format!("inventory.{above}"),
        None => format!("hotbar.{index}"),
    }
}

impl Item {
    pub(super) fn of(slot: &str, stack: &ItemStack, library: &Library) -> Option<Item> {
        if stack.is_empty() {
            return None;
        }
        let (game, id) = (library.game, stack.item.id(library.game));
        let text = |component| Text::from_nbt(stack.component(game, component)?, game);
        let name = text(id!("custom_name"))
            .or_else(|| action::book_title(game, stack).map(Text::literal))
            .unwrap_or_else(|| stack.item_name(game));
        let lore = stack.component(game, id!("lore")).into_iter().flat_map(Nbt::elements);
        let lore = lore.filter_map(|line| Text::from_nbt(&line, game));
        Some(Item {
            slot: slot.to_owned(),
            id: id.as_str(),
            count: stack.count,
            name: Line::of(&name, library),
            lore: lore.map(|line| Line::of(&line, library)).collect(),
            components: stack
                .patch
                .iter()
                .map(|(key, it)| (key.to_string(), it.to_json()))
                .collect(),
        })
    }

    /// Whether it has this id, which may omit `minecraft:`.
    pub fn is(&self, id: &str) -> bool {
        bare_id(self.id) == bare_id(id)
    }
}

impl Inventory {
    pub(in crate::scenario) fn of(state: State<'_>, player: EntityId) -> Inventory {
        let State { world, library } = state;
        let inventory = &world.player(player).inventory;
        let main = inventory.main.iter().enumerate().filter(|(_, stack)| !stack.is_empty());
        let main = main.filter_map(|(index, stack)| Item::of(&slot_name(index), stack, library));
        let others = OTHER_SLOTS.iter().filter_map(|&(name, slot)| {
            Item::of(name, &action::slot(world, player, slot)?, library)
        });
        Inventory { selected: inventory.selected, items: main.chain(others).collect() }
    }

    /// What [`count`](Self::count) would give, with no names or lore read.
    pub(in crate::scenario) fn total(world: &World, player: EntityId, id: &str) -> i32 {
        let count = |stack: &ItemStack| {
            let is_it = || bare_id(stack.item.id(world.game).as_str()) == bare_id(id);
            if !stack.is_empty() && is_it() { stack.count } else { 0 }
        };
        let others = OTHER_SLOTS.iter().filter_map(|&(_, slot)| action::slot(world, player, slot));
        let main = world.player(player).inventory.main.iter().map(count);
        main.chain(others.map(|stack| count(&stack))).sum()
    }

    /// How many of an item there are, in all stacks.
    pub fn count(&self, id: &str) -> i32 {
        self.items.iter().filter(|item| item.is(id)).map(|item| item.count).sum()
    }

    /// The first stack of an item.
    pub fn find(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.is(id))
    }

    /// What is in a slot, such as `hotbar.0` or `armor.head`.
    pub fn slot(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.slot == name)
    }

    /// What the main hand holds.
    pub fn held(&self) -> Option<&Item> {
        self.slot(&slot_name(self.selected))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} in {}", self.count, bare_id(self.id), self.slot)
    }
}

impl fmt::Display for Inventory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = self.items.iter().map(Item::to_string).collect();
        f.write_str(&if items.is_empty() { "nothing".to_owned() } else { items.join(", ") })
    }
}

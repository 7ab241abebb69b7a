//! The types of player event.

use crate::id::Id;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Tick,
    PickedUp,
    Used,
    Consumed,
    Interacted,
    Attacked,
    Damaged,
    HurtBy,
    Died,
    Killed,
    KilledBy,
    Moved,
    ChangedDimension,
    Placed,
    Broke,
    UnlockedRecipe,
    EffectsChanged,
    Key,
    Mouse,
    Unknown,
}

impl Kind {
    pub(super) fn named(name: &str) -> Kind {
        match name {
            "tick" => Kind::Tick,
            "inventory_changed" | "item_picked_up" | "item_added" => Kind::PickedUp,
            "item_used" | "using_item" | "item_used_on_block" => Kind::Used,
            "item_consumed" | "consume_item" => Kind::Consumed,
            "entity_interacted" | "player_interacted_with_entity" => Kind::Interacted,
            "entity_attacked" | "player_attacked_entity" => Kind::Attacked,
            "attack_entity" | "player_hurt_entity" => Kind::Attacked,
            "damage" => Kind::Damaged,
            "entity_hurt_player" => Kind::HurtBy,
            "death" => Kind::Died,
            "killed_entity" | "entity_killed" | "player_killed_entity" => Kind::Killed,
            "entity_killed_player" => Kind::KilledBy,
            "location" | "moved" => Kind::Moved,
            "changed_dimension" => Kind::ChangedDimension,
            "placed_block" | "block_placed" => Kind::Placed,
            "broke_block" | "block_broken" | "broken_block" => Kind::Broke,
            "recipe_unlocked" => Kind::UnlockedRecipe,
            "effects_changed" => Kind::EffectsChanged,
            "key_input" | "keyboard_input" | "key_pressed" | "key_released" => Kind::Key,
            "mouse_input" | "mouse_button" | "mouse_clicked" => Kind::Mouse,
            "mouse_released" | "mouse_moved" => Kind::Mouse,
            _ => Kind::Unknown,
        }
    }

    pub(super) fn triggers(self) -> impl Iterator<Item = Id> {
        let names: &[&str] = match self {
            Kind::Tick => &["tick"],
            Kind::PickedUp => &["inventory_changed"],
            Kind::Used => &["using_item", "item_used_on_block"],
            Kind::Consumed => &["consume_item"],
            Kind::Interacted => &["player_interacted_with_entity"],
            Kind::Attacked => &["player_hurt_entity"],
            Kind::Damaged | Kind::HurtBy => &["entity_hurt_player"],
            Kind::Killed => &["player_killed_entity"],
            Kind::KilledBy => &["entity_killed_player"],
            Kind::Moved => &["location"],
            Kind::ChangedDimension => &["changed_dimension"],
            Kind::Placed => &["placed_block"],
            Kind::Broke => &["bee_nest_destroyed"],
            Kind::UnlockedRecipe => &["recipe_unlocked"],
            Kind::EffectsChanged => &["effects_changed"],
            Kind::Died | Kind::Key | Kind::Mouse | Kind::Unknown => &[],
        };
        names.iter().map(|name| Id::vanilla(name))
    }
}

//! What happens to living entities and what players do.

mod attack;
mod attributes;
mod book;
mod consume;
mod damage;
mod death;
mod defense;
mod effects;
mod hazards;
mod hunger;
mod inventory;
mod menu;
mod mine;
mod movement;
mod objects;
mod pickup;
mod place;
mod potion;
mod presence;
mod saved;
mod slots;
mod statistics;
mod tick;
mod use_block;
mod use_entity;
mod use_item;

use super::Context;
use super::advancement::{self, Facts};
use crate::id::Id;
use crate::world::entity::EntityId;
pub use attack::attack;
pub use attributes::attribute;
pub use book::{book_pages, book_title};
pub use consume::nourish;
pub use damage::{Damage, hurt, kill};
pub use effects::{add_effect, add_effect_from, remove_effects};
pub use hazards::expose_item;
pub use hunger::exhaust;
pub use inventory::{
    drop_from, give, give_experience, insert, inventory_changed, select_slot, swap_hands,
};
pub use menu::{
    OpenContainer, SlotClick, WindowSlot, click_slot, close_menu, has_lost_menu, open_container,
};
pub use mine::mine;
pub use movement::{fall, jump, set_sneaking, set_sprinting};
pub use objects::note_click;
pub use presence::{broadcast, join, leave, respawn};
pub use saved::{load_living, save_living};
pub use slots::{hold, offer_to_slot, set_slot, slot};
pub use tick::tick_living;
pub use use_block::use_block;
pub use use_entity::use_entity;
pub use use_item::use_item;

/// Fires an advancement trigger, if the entity is a player.
pub(super) fn trigger(cx: &mut Context<'_>, entity: EntityId, trigger: Id, facts: Facts) {
    if cx.world.is_player(entity) {
        advancement::fire(cx, entity, trigger, &facts);
    }
}

//! Advancements, their triggers and their rewards.
#![allow(unused_imports)]
use crate::failure::Outcome;
use crate::game::*;
use crate::id::{Id, Name};
use crate::logic::{Argument, Context, Library};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::*;
use crate::world::item::{ItemStack, Slot};
use crate::world::source::{Anchor, Source};
use crate::world::text::Text;

/// Something that a player did or met, with whatever its trigger can test.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    pub item: Option<ItemStack>,
    pub entity: Option<EntityId>,
    pub block: Option<BlockPos>,
    /// As dealt; `taken` is what was left after armour.
    pub damage: Option<super::action::Damage>,
    pub taken: f32,
    pub recipe: Option<Id>,
    pub from: Option<Id>,
    pub to: Option<Id>,
}

/// `fire(cx, player, id!("tick"), &Facts::default())`. Nearly free if no advancement has that trigger.
pub fn fire(_cx: &mut Context<'_>, _player: EntityId, _trigger: Id, _facts: &Facts) {
    todo!()
}
/// `None` if there is no such advancement.
pub fn is_done(_cx: &Context<'_>, _player: EntityId, _advancement: Id) -> Option<bool> {
    todo!()
}

//! Stands in for enchantments and advancements until they exist.
use super::Damage;
use crate::game::*;
use crate::id::{Id, Name, id};
use crate::logic::{Context, Library};
use crate::world::{entity::EntityId, geometry::*, item::ItemStack, player::EquipmentSlot};
#[derive(Clone, Default)]
pub struct Facts {
    pub item: Option<ItemStack>,
    pub entity: Option<EntityId>,
    pub block: Option<BlockPos>,
    pub damage: Option<Damage>,
    pub taken: f32,
    pub recipe: Option<Id>,
    pub from: Option<Id>,
    pub to: Option<Id>,
    pub blocked: bool,
    pub state: Option<BlockState>,
    pub start: Option<Vec3>,
    pub amount: i32,
    pub loot_table: Option<Id>,
}
pub struct Verdict {
    pub advancement: Id,
    pub criterion: Name,
    pub outcome: Result<bool, String>,
}
pub struct Enchanted {
    pub attribute: Attribute,
    pub id: Id,
    pub amount: f64,
    pub operation: AttributeOperation,
}
pub fn fire(_: &mut Context<'_>, _: EntityId, _: Id, _: &Facts) {}
pub fn fire_explained(_: &mut Context<'_>, _: EntityId, _: Id, _: &Facts) -> Vec<Verdict> {
    Vec::new()
}
pub fn tick(_: &mut Context<'_>, _: EntityId) {}
pub fn location_changed(_: &mut Context<'_>, _: EntityId) {}
pub fn post_attack(_: &mut Context<'_>, _: EntityId, _: &Damage) {}
pub fn hit_block(_: &mut Context<'_>, _: EntityId, _: BlockPos) {}
pub fn modify_damage(_: &mut Context<'_>, _: EntityId, damage: &Damage) -> f32 {
    damage.amount
}
pub fn attribute_modifiers(_: &Library, _: &ItemStack, _: EquipmentSlot) -> Vec<Enchanted> {
    Vec::new()
}
pub fn level(game: &'static Game, stack: &ItemStack, id: Id) -> i32 {
    stack
        .enchantment_levels(game, id!("enchantments"))
        .iter()
        .find(|e| e.0 == id)
        .map_or(0, |e| e.1)
}

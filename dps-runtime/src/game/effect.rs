//! Status effects.

use super::bundle::Fields;
use super::{Attribute, AttributeOperation, Game, Registry};
use crate::id::Id;

#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    pub id: Id,
    /// It acts once, and `effect give` counts its duration in ticks.
    pub instant: bool,
    pub harmful: bool,
    pub modifier: Option<EffectModifier>,
}

/// What an effect does to an attribute.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EffectModifier {
    /// Such as `minecraft:effect.speed`.
    pub id: Id,
    pub attribute: Attribute,
    /// For each level, so multiply by the amplifier plus one.
    pub amount: f64,
    pub operation: AttributeOperation,
}

impl Game {
    pub fn effect(&self, id: Id) -> Option<&Effect> {
        let index = self.index(Registry::Effect, id)?;
        let unpack = || self.rows("effect.traits").map(Effect::of).collect();
        Some(&self.tables.effects.get_or_init(unpack)[usize::from(index)])
    }
}

impl Effect {
    fn of(mut row: Fields) -> Effect {
        Effect {
            id: row.id(),
            instant: row.flag(),
            harmful: row.flag(),
            modifier: row.next().map(|id| EffectModifier {
                id: Id::vanilla(id),
                attribute: Attribute(row.number()),
                amount: row.number(),
                operation: match row.word() {
                    "add_value" => AttributeOperation::AddValue,
                    "add_multiplied_base" => AttributeOperation::AddMultipliedBase,
                    _ => AttributeOperation::AddMultipliedTotal,
                },
            }),
        }
    }
}

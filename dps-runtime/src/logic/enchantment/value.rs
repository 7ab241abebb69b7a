//! Effects that change a number.

use crate::logic::library::{Decoder, type_name};
use crate::logic::loot::LootContext;
use crate::logic::number::LevelValue;
use crate::nbt::{Decoded, Node};

pub(super) enum ValueEffect {
    Add(LevelValue),
    Multiply(LevelValue),
    Set(LevelValue),
    RemoveBinomial(LevelValue),
    All(Vec<ValueEffect>),
}

impl ValueEffect {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<ValueEffect> {
        let mut value = |key| LevelValue::decode(node.field(key)?, decoder);
        let kind = node.field("type")?;
        Ok(match type_name(kind)? {
            "add" => ValueEffect::Add(value("value")?),
            "multiply" => ValueEffect::Multiply(value("factor")?),
            "set" => ValueEffect::Set(value("value")?),
            "remove_binomial" => ValueEffect::RemoveBinomial(value("chance")?),
            "exponential" => ValueEffect::Multiply(LevelValue::Power(Box::new([
                value("base")?,
                value("exponent")?,
            ]))),
            "all_of" => ValueEffect::All(decoder.nested(node, |decoder| {
                node.field("effects")?.list(|inner| ValueEffect::decode(inner, decoder))
            })?),
            _ => {
                return Err(kind.not_one_of([
                    "add",
                    "multiply",
                    "set",
                    "remove_binomial",
                    "exponential",
                    "all_of",
                ]));
            }
        })
    }

    pub fn apply(&self, context: &mut LootContext<'_>, level: i32, value: f32) -> f32 {
        match self {
            ValueEffect::Add(amount) => value + amount.at(level),
            ValueEffect::Multiply(factor) => value * factor.at(level),
            ValueEffect::Set(new) => new.at(level),
            ValueEffect::RemoveBinomial(chance) => {
                value - context.successes(value.ceil() as i32, chance.at(level)) as f32
            }
            ValueEffect::All(effects) => {
                effects.iter().fold(value, |value, effect| effect.apply(context, level, value))
            }
        }
    }
}

//! Values that depend on the level of an enchantment.

use crate::logic::library::{Decoder, type_name};
use crate::nbt::{Decoded, Node};

#[derive(Debug, Clone)]
pub enum LevelValue {
    Linear { base: f32, per_level: f32 },
    Squared { added: f32 },
    Clamped { value: Box<LevelValue>, min: f32, max: f32 },
    Fraction(Box<[LevelValue; 2]>),
    Power(Box<[LevelValue; 2]>),
    Lookup { values: Vec<f32>, fallback: Box<LevelValue> },
}

impl LevelValue {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<LevelValue> {
        if node.is_number() {
            return Ok(LevelValue::Linear { base: node.float()?, per_level: 0.0 });
        }
        let float = |key| node.field(key)?.float();
        let mut inner =
            |key| decoder.nested(node, |decoder| LevelValue::decode(node.field(key)?, decoder));
        let kind = node.field("type")?;
        Ok(match type_name(kind)? {
            "linear" => LevelValue::Linear {
                base: float("base")?,
                per_level: float("per_level_above_first")?,
            },
            "levels_squared" => LevelValue::Squared { added: float("added")? },
            "clamped" if float("max")? <= float("min")? => {
                return Err(node.field("max")?.error("must be more than `min`"));
            }
            "clamped" => LevelValue::Clamped {
                value: Box::new(inner("value")?),
                min: float("min")?,
                max: float("max")?,
            },
            "fraction" => {
                LevelValue::Fraction(Box::new([inner("numerator")?, inner("denominator")?]))
            }
            "exponent" => LevelValue::Power(Box::new([inner("base")?, inner("power")?])),
            "lookup" => LevelValue::Lookup {
                values: node.field("values")?.numbers(|value| value.float())?,
                fallback: Box::new(inner("fallback")?),
            },
            _ => {
                let kinds =
                    ["linear", "levels_squared", "clamped", "fraction", "exponent", "lookup"];
                return Err(kind.not_one_of(kinds));
            }
        })
    }

    pub fn at(&self, level: i32) -> f32 {
        match self {
            LevelValue::Linear { base, per_level } => base + per_level * (level - 1) as f32,
            LevelValue::Squared { added } => level.wrapping_mul(level) as f32 + added,
            LevelValue::Clamped { value, min, max } => value.at(level).max(*min).min(*max),
            LevelValue::Fraction(parts) => match parts[1].at(level) {
                0.0 => 0.0,
                denominator => parts[0].at(level) / denominator,
            },
            LevelValue::Power(parts) => {
                libm::pow(parts[0].at(level).into(), parts[1].at(level).into()) as f32
            }
            LevelValue::Lookup { values, fallback } => {
                let listed = usize::try_from(level - 1).ok().and_then(|index| values.get(index));
                listed.copied().unwrap_or_else(|| fallback.at(level))
            }
        }
    }
}

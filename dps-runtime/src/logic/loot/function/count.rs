//! Functions that change how many items there are.

use super::{Change, change};
use crate::game::{Capability, Registry};
use crate::id::id;
use crate::logic::enchantment::{attacker_level, tool_level};
use crate::logic::library::{Decoder, type_name};
use crate::logic::loot::LootContext;
use crate::logic::number::{FloatProvider, IntProvider, Range, round};
use crate::nbt::{Decoded, Node};
use crate::world::item::ItemStack;

pub fn set_count(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let count = IntProvider::field(node, "count", decoder)?;
    let adds = node.or("add", false, Node::bool)?;
    let is_capped = !decoder.has(Capability::ItemComponents);
    Ok(change(move |context, stack| {
        stack.count = count.get(context).wrapping_add(if adds { stack.count.max(0) } else { 0 });
        if is_capped {
            stack.count = stack.count.min(stack.max_stack_size(context.game()));
        }
    }))
}

pub fn limit_count(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let limit = Range::<i32>::decode(node.field("limit")?, decoder)?;
    Ok(change(move |context, stack| stack.count = limit.ends(context).clamp(stack.count.max(0))))
}

enum Formula {
    OreDrops,
    Uniform { multiplier: i32 },
    Binomial { extra: i32, probability: f32 },
}

impl Formula {
    fn decode(node: Node<'_>) -> Decoded<Formula> {
        let parameter = |key| node.field("parameters")?.field(key);
        let name = node.field("formula")?;
        Ok(match type_name(name)? {
            "ore_drops" => Formula::OreDrops,
            "uniform_bonus_count" => {
                Formula::Uniform { multiplier: parameter("bonusMultiplier")?.int()? }
            }
            "binomial_with_bonus_count" => Formula::Binomial {
                extra: parameter("extra")?.int()?,
                probability: parameter("probability")?.float()?,
            },
            _ => {
                return Err(name.not_one_of([
                    "ore_drops",
                    "uniform_bonus_count",
                    "binomial_with_bonus_count",
                ]));
            }
        })
    }

    fn count(&self, context: &mut LootContext<'_>, count: i32, level: i32) -> i32 {
        match *self {
            Formula::OreDrops if level < 1 => count,
            Formula::OreDrops => count.wrapping_mul(context.random().below(level + 2).max(1)),
            Formula::Uniform { multiplier } => count.wrapping_add(
                context.random().below(multiplier.wrapping_mul(level).wrapping_add(1)),
            ),
            Formula::Binomial { extra, probability } => {
                count.wrapping_add(context.successes(level.wrapping_add(extra), probability))
            }
        }
    }
}

pub fn apply_bonus(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let enchantment =
        decoder.library.decode_id(node.field("enchantment")?, Registry::Enchantment)?;
    let formula = Formula::decode(node)?;
    Ok(change(move |context, stack| {
        if let Some(level) = tool_level(context, enchantment) {
            stack.count = formula.count(context, stack.count.max(0), level);
        }
    }))
}

pub fn enchanted_count_increase(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let enchantment = match decoder.has(Capability::DataDrivenEnchantments) {
        true => decoder.library.decode_id(node.field("enchantment")?, Registry::Enchantment)?,
        false => id!("looting"),
    };
    let per_level = FloatProvider::field(node, "count", decoder)?;
    let limit =
        Some(node.or("limit", 0, Node::int)?).filter(|&limit| limit > 0).unwrap_or(i32::MAX);
    Ok(change(move |context, stack| {
        let level = attacker_level(context, enchantment);
        if level > 0 {
            let bonus = round(level as f32 * per_level.get(context));
            stack.count = stack.count.max(0).wrapping_add(bonus).min(limit);
        }
    }))
}

pub fn explosion_decay(_: Node<'_>, _: &mut Decoder<'_>) -> Decoded<Change> {
    Ok(change(|context, stack| {
        if let Some(radius) = context.parameters.explosion_radius {
            stack.count = context.successes(stack.count, 1.0 / radius);
        }
    }))
}

pub fn discard(_: Node<'_>, _: &mut Decoder<'_>) -> Decoded<Change> {
    Ok(change(|_, stack| *stack = ItemStack::empty()))
}

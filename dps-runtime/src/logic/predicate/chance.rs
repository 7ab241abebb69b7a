//! The conditions that draw a random number.

use super::condition::expect;
use super::{Match, Test, test};
use crate::game::{Capability, Registry};
use crate::id::id;
use crate::logic::enchantment::{attacker_level, tool_level};
use crate::logic::library::Decoder;
use crate::logic::loot::LootContext;
use crate::logic::number::{FloatProvider, LevelValue};
use crate::nbt::{Decoded, Node};

fn draw(context: &mut LootContext<'_>, chance: f32) -> Match {
    let drawn = context.random().float();
    expect(context, drawn < chance, format_args!("a draw below {chance}"), drawn)
}

pub(super) fn plain(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let chance = if decoder.has(Capability::ChanceProviders) {
        FloatProvider::field(node, "chance", decoder)?
    } else {
        FloatProvider::constant(node.field("chance")?.float()?)
    };
    Ok(test(move |context| {
        let chance = chance.get(context);
        draw(context, chance)
    }))
}

pub(super) fn with_looting(node: Node<'_>) -> Decoded<Test> {
    let chance = node.field("chance")?.float()?;
    let per_level = node.field("looting_multiplier")?.float()?;
    Ok(test(move |context| {
        draw(context, chance + attacker_level(context, id!("looting")) as f32 * per_level)
    }))
}

pub(super) fn with_enchanted_bonus(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let unenchanted = node.field("unenchanted_chance")?.within(Node::float, 0.0..=1.0)?;
    let enchanted = LevelValue::decode(node.field("enchanted_chance")?, decoder)?;
    let enchantment =
        decoder.library.decode_id(node.field("enchantment")?, Registry::Enchantment)?;
    Ok(test(move |context| match attacker_level(context, enchantment) {
        ..=0 => draw(context, unenchanted),
        level => draw(context, enchanted.at(level)),
    }))
}

pub(super) fn table_bonus(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Test> {
    let enchantment =
        decoder.library.decode_id(node.field("enchantment")?, Registry::Enchantment)?;
    let list = node.field("chances")?;
    let chances = list.numbers(|chance| chance.float())?;
    let last = *chances.last().ok_or_else(|| list.error("there must be at least one chance"))?;
    Ok(test(move |context| {
        let level = tool_level(context, enchantment).unwrap_or(0);
        draw(context, chances.get(level as usize).copied().unwrap_or(last))
    }))
}

pub(super) fn survives_explosion() -> Test {
    test(|context| {
        context.parameters.explosion_radius.map_or(Ok(()), |radius| draw(context, 1.0 / radius))
    })
}

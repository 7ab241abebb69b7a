//! Functions that change how an item looks.

use super::list::ListOperation;
use super::{Change, change, elements, fields, pick, put};
use crate::game::Capability;
use crate::id::{Name, id, name};
use crate::logic::item::decode_component;
use crate::logic::library::Decoder;
use crate::logic::loot::LootContext;
use crate::logic::number::{FloatProvider, IntProvider};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::item::common::FIREWORK_SHAPE;
use crate::world::item::shape::Codec;

const MAX_EXPLOSIONS: usize = 256;

/// The tint of each dye, from white to black.
const DYE_TINTS: [i32; 16] = [
    0xF9FFFE, 0xF9801D, 0xC74EBD, 0x3AB3DA, 0xFED83D, 0x80C71F, 0xF38BAA, 0x474F52, 0x9D9D97,
    0x169C9C, 0x8932B8, 0x3C44AA, 0x835432, 0x5E7C16, 0xB02E26, 0x1D1D21,
];

pub fn set_banner_pattern(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let patterns = node.field("patterns")?;
    patterns.list(|layer| layer.field("pattern").and(layer.field("color")))?;
    let layers = decode_component(decoder.library, id!("banner_patterns"), patterns)?;
    let appends = node.field("append")?.bool()?;
    Ok(change(move |context, stack| {
        let game = context.game();
        let mut list = elements(stack.component(game, id!("banner_patterns")).filter(|_| appends));
        list.extend(layers.elements());
        stack.set_component(game, id!("banner_patterns"), list.into());
    }))
}

enum ModelValue {
    Fixed(Nbt),
    Float(FloatProvider),
    Int(IntProvider),
}

impl ModelValue {
    fn decode(key: &str, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<ModelValue> {
        Ok(match key {
            "floats" => ModelValue::Float(FloatProvider::read(node, decoder)?),
            "flags" => ModelValue::Fixed(node.bool()?.into()),
            "strings" => ModelValue::Fixed(node.str()?.into()),
            _ if node.is_list() => ModelValue::Fixed(node.value().clone()),
            _ => ModelValue::Int(IntProvider::read(node, decoder)?),
        })
    }

    fn get(&self, context: &mut LootContext<'_>) -> Nbt {
        match self {
            ModelValue::Fixed(value) => value.clone(),
            ModelValue::Float(provider) => provider.get(context).into(),
            ModelValue::Int(provider) => provider.get(context).into(),
        }
    }
}

pub fn set_custom_model_data(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    if !decoder.has(Capability::CustomModelDataLists) {
        let value = IntProvider::field(node, "value", decoder)?;
        return Ok(change(move |context, stack| {
            put(context.game(), stack, id!("custom_model_data"), value.get(context))
        }));
    }
    let mut edits = Vec::new();
    for key in ["floats", "flags", "strings", "colors"] {
        if let Some(edit) = node.get(key) {
            let values =
                edit.field("values")?.list(|value| ModelValue::decode(key, value, decoder))?;
            edits.push((Name::new(key), ListOperation::decode(edit)?, values));
        }
    }
    Ok(change(move |context, stack| {
        let mut data = fields(context.game(), stack, id!("custom_model_data"));
        for (key, operation, values) in &edits {
            let new = values.iter().map(|value| value.get(context)).collect();
            data.insert(*key, operation.apply(data.get(*key), new, usize::MAX));
        }
        put(context.game(), stack, id!("custom_model_data"), data);
    }))
}

pub fn set_fireworks(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let duration = node.opt("flight_duration", |node| node.within(Node::int, 0..=255))?;
    let explosion = |node| decode_component(decoder.library, id!("firework_explosion"), node);
    let edit = node.opt("explosions", |edit| {
        Ok((ListOperation::decode(edit)?, edit.field("values")?.list(explosion)?))
    })?;
    Ok(change(move |context, stack| {
        let mut data = fields(context.game(), stack, id!("fireworks"))
            .with_some(name!("flight_duration"), duration);
        if let Some((operation, values)) = &edit {
            let explosions =
                operation.apply(data.get(name!("explosions")), values.clone(), MAX_EXPLOSIONS);
            data.insert(name!("explosions"), explosions);
        }
        put(context.game(), stack, id!("fireworks"), data);
    }))
}

pub fn set_firework_explosion(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let colors = |key| node.opt(key, |list| list.numbers(|color| color.int()));
    let shape = node
        .opt("shape", |shape| Codec::strict(decoder.game, None).decode(&FIREWORK_SHAPE, shape))?;
    let written = Compound::new()
        .with_some(name!("shape"), shape)
        .with_some(name!("colors"), colors("colors")?)
        .with_some(name!("fade_colors"), colors("fade_colors")?)
        .with_some(name!("has_trail"), node.opt("trail", Node::bool)?)
        .with_some(name!("has_twinkle"), node.opt("twinkle", Node::bool)?);
    Ok(change(move |context, stack| {
        let mut data = Compound::new().with(name!("shape"), "small_ball");
        data.merge(&fields(context.game(), stack, id!("firework_explosion")));
        data.merge(&written);
        put(context.game(), stack, id!("firework_explosion"), data);
    }))
}

pub fn set_random_dyes(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let count = IntProvider::field(node, "number_of_dyes", decoder)?;
    Ok(change(move |context, stack| {
        let (game, count) = (context.game(), count.get(context));
        if count < 1 {
            return;
        }
        let old = stack.component(game, id!("dyed_color")).and_then(Nbt::as_i32);
        let dyes = (0..context.afford(count)).filter_map(|_| pick(context, &DYE_TINTS).copied());
        let color = mix(&old.into_iter().chain(dyes).collect::<Vec<_>>());
        stack.count = 1;
        put(game, stack, id!("dyed_color"), color);
    }))
}

/// The average colour, brightened to the average of each one's brightest channel.
fn mix(colors: &[i32]) -> i32 {
    let count = colors.len().max(1) as i32;
    let channels = |color: i32| [16, 8, 0].map(|shift| color >> shift & 0xff);
    let brightest = |channels: [i32; 3]| channels.into_iter().max().unwrap_or(0);
    let mean = [0, 1, 2]
        .map(|index| colors.iter().map(|&color| channels(color)[index]).sum::<i32>() / count);
    let brightness =
        colors.iter().map(|&color| brightest(channels(color))).sum::<i32>() as f32 / count as f32;
    mean.iter().fold(0, |color, &channel| {
        color << 8 | (channel as f32 * brightness / brightest(mean) as f32) as i32
    })
}

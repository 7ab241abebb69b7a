//! Functions that change what an item is or does.

use super::{Change, change, elements, fields, pick, put};
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, id, name};
use crate::logic::library::{Decoder, IdSet};
use crate::logic::loot::LootContext;
use crate::logic::loot::entry::decode_item;
use crate::logic::number::{FloatProvider, IntProvider};
use crate::logic::recipe;
use crate::nbt::{Compound, Decoded, Nbt, Node, parse_uuid};
use crate::world::geometry::floor;
use crate::world::item::ItemStack;
use crate::world::item::common::SLOT_GROUP;
use crate::world::item::shape::Codec;

pub fn set_item(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let item = decode_item(node.field("item")?, decoder)?;
    Ok(change(move |context, stack| {
        if !stack.is_empty() {
            let old = std::mem::replace(stack, ItemStack::new(item, stack.count));
            stack.apply_patch(context.game(), &old.patch);
        }
    }))
}

pub fn furnace_smelt(_: Node<'_>, _: &mut Decoder<'_>) -> Decoded<Change> {
    Ok(change(|context, stack| {
        if let Some(result) = recipe::smelt(&mut context.cx, stack) {
            *stack = result.with_count(stack.count);
        }
    }))
}

pub fn set_damage(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let share = FloatProvider::field(node, "damage", decoder)?;
    let adds = node.or("add", false, Node::bool)?;
    Ok(change(move |context, stack| {
        let game = context.game();
        let wears = stack.component(game, id!("unbreakable")).is_none();
        let Some(max) = stack.max_damage(game).filter(|_| wears) else { return };
        let left = if adds { 1.0 - stack.damage(game) as f32 / max as f32 } else { 0.0 };
        let worn = 1.0 - (share.get(context) + left).clamp(0.0, 1.0);
        stack.set_component(game, id!("damage"), floor((worn * max as f32).into()).into());
    }))
}

struct AttributeModifier {
    /// All of its saved form but the amount and the slot.
    fixed: Compound,
    amount: FloatProvider,
    slots: Vec<Nbt>,
}

impl AttributeModifier {
    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<AttributeModifier> {
        let operations = ["add_value", "add_multiplied_base", "add_multiplied_total"];
        let written = match decoder.has(Capability::NamedAttributeOperations) {
            true => operations,
            false => ["addition", "multiply_base", "multiply_total"],
        };
        let operation = node
            .field("operation")?
            .choice(&[0, 1, 2].map(|index| (written[index], operations[index])))?;
        let attribute = decoder.library.decode_id(node.field("attribute")?, Registry::Attribute)?;
        let mut fixed =
            Compound::new().with(name!("type"), attribute).with(name!("operation"), operation);
        if decoder.has(Capability::AttributeModifierIds) {
            fixed.insert(name!("id"), node.field("id")?.id()?);
        } else {
            let uuid =
                node.opt("id", |id| parse_uuid(id.str()?).ok_or_else(|| id.expected("a UUID")))?;
            fixed = fixed
                .with(name!("name"), node.field("name")?.str()?)
                .with_some(name!("uuid"), uuid.map(Vec::from));
        }
        let codec = Codec::strict(decoder.game, None);
        let slots = node.field("slot")?.one_or_list(|slot| codec.decode(&SLOT_GROUP, slot))?;
        if slots.is_empty() {
            return Err(node.field("slot")?.error("there must be at least one slot"));
        }
        Ok(AttributeModifier {
            fixed,
            amount: FloatProvider::field(node, "amount", decoder)?,
            slots,
        })
    }

    fn roll(&self, context: &mut LootContext<'_>) -> Compound {
        let mut saved =
            self.fixed.clone().with_some(name!("slot"), pick(context, &self.slots).cloned());
        if !saved.contains(name!("id")) && !saved.contains(name!("uuid")) {
            let uuids = &mut context.cx.world.random.uuids;
            saved.insert(name!("uuid"), Vec::from([(); 4].map(|()| uuids.long() as i32)));
        }
        saved.with(name!("amount"), f64::from(self.amount.get(context)))
    }
}

pub fn set_attributes(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let modifiers =
        node.field("modifiers")?.list(|modifier| AttributeModifier::decode(modifier, decoder))?;
    let replaces =
        decoder.has(Capability::ItemComponents) && node.or("replace", true, Node::bool)?;
    Ok(change(move |context, stack| {
        let game = context.game();
        let mut list = if replaces { Vec::new() } else { attribute_modifiers(game, stack) };
        for modifier in &modifiers {
            let new = modifier.roll(context);
            let keys = [name!("type"), name!("id"), name!("uuid")];
            list.retain(|old| {
                keys.iter()
                    .any(|&key| old.as_compound().and_then(|old| old.get(key)) != new.get(key))
            });
            list.push(new.into());
        }
        put(game, stack, id!("attribute_modifiers"), list);
    }))
}

/// Before components, an item's own modifiers do not count as written ones.
fn attribute_modifiers(game: &'static Game, stack: &ItemStack) -> Vec<Nbt> {
    let value = match game.has(Capability::ItemComponents) {
        true => stack.component(game, id!("attribute_modifiers")),
        false => stack.patch.get(id!("attribute_modifiers").name()),
    };
    elements(
        value.and_then(Nbt::as_compound).map_or(value, |wrapper| wrapper.get(name!("modifiers"))),
    )
}

fn give_potion(game: &'static Game, stack: &mut ItemStack, potion: Id) {
    put(
        game,
        stack,
        id!("potion_contents"),
        fields(game, stack, id!("potion_contents")).with(name!("potion"), potion),
    );
}

pub fn set_potion(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let potion = decoder.library.decode_id(node.field("id")?, Registry::Potion)?;
    Ok(change(move |context, stack| give_potion(context.game(), stack, potion)))
}

pub fn set_random_potion(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let options = node.opt("options", |node| decoder.library.decode_set(node, Registry::Potion))?;
    Ok(change(move |context, stack| {
        let game = context.game();
        if let Some(&potion) =
            pick(context, options.as_ref().map_or(game.ids(Registry::Potion), IdSet::ids))
        {
            give_potion(game, stack, potion);
        }
    }))
}

pub fn set_stew_effect(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let effect = |node: Node<'_>| {
        let id = decoder.library.decode_id(node.field("type")?, Registry::Effect)?;
        Ok((id, IntProvider::field(node, "duration", decoder)?))
    };
    let effects = node.or("effects", Vec::new(), |list| list.list(effect))?;
    Ok(change(move |context, stack| {
        let game = context.game();
        if stack.item.id(game) != id!("suspicious_stew") {
            return;
        }
        let Some((effect, duration)) = pick(context, &effects) else { return };
        let is_instant =
            [id!("instant_health"), id!("instant_damage"), id!("saturation")].contains(effect);
        let ticks = duration.get(context).wrapping_mul(if is_instant { 1 } else { 20 });
        let mut list = elements(stack.component(game, id!("suspicious_stew_effects")));
        list.push(Compound::new().with(name!("id"), *effect).with(name!("duration"), ticks).into());
        put(game, stack, id!("suspicious_stew_effects"), list);
    }))
}

pub fn set_instrument(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let options = decoder.library.decode_set(node.field("options")?, Registry::Instrument)?;
    Ok(change(move |context, stack| {
        if let Some(&instrument) = pick(context, options.ids()) {
            put(context.game(), stack, id!("instrument"), instrument);
        }
    }))
}

pub fn set_ominous_bottle_amplifier(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let amplifier = IntProvider::field(node, "amplifier", decoder)?;
    Ok(change(move |context, stack| {
        put(
            context.game(),
            stack,
            id!("ominous_bottle_amplifier"),
            amplifier.get(context).clamp(0, 4),
        );
    }))
}

pub fn exploration_map(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    if decoder.has(Capability::TypedLoot) {
        decoder.library.decode_set(node.field("destination")?, Registry::Structure)?;
    } else {
        node.opt("destination", Node::id)?;
    }
    node.opt("zoom", Node::int)?;
    node.opt("search_radius", Node::int)?;
    Ok(change(|context, _| context.cx.unsupported("maps of generated structures")))
}

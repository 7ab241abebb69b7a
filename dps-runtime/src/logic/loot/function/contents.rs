//! Functions on the items inside an item.

use super::{Change, Modifier, change, elements, put};
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, id, name};
use crate::logic::library::{Decoder, Definition, type_name};
use crate::logic::loot::entry::{Candidates, Entry};
use crate::logic::loot::table::push_split;
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::item::ItemStack;

/// The `component` of a function or a slot source.
pub fn decode_container_component(node: Node<'_>) -> Decoded<Id> {
    const NAMES: [&str; 3] = ["container", "bundle_contents", "charged_projectiles"];
    let component = node.field("component")?;
    if NAMES.contains(&type_name(component)?) {
        component.id()
    } else {
        Err(component.not_one_of(NAMES))
    }
}

/// Each stack comes with its slot, which only a container keeps.
fn fill(
    game: &'static Game,
    stack: &mut ItemStack,
    component: Id,
    inner: impl Iterator<Item = (i32, ItemStack)>,
) {
    let entry = |(slot, inner): (i32, ItemStack)| match component == id!("container") {
        true => Compound::new().with(name!("slot"), slot).with(name!("item"), inner.to_nbt(game)),
        false => inner.to_nbt(game),
    };
    put(
        game,
        stack,
        component,
        inner.filter(|(_, inner)| !inner.is_empty()).map(entry).collect::<Nbt>(),
    );
}

pub fn set_contents(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let component = if decoder.has(Capability::ItemComponents) {
        decode_container_component(node)?
    } else {
        decoder.library.decode_id(node.field("type")?, Registry::BlockEntity)?;
        id!("container")
    };
    let entries = node.field("entries")?.list(|entry| Entry::decode(entry, decoder))?;
    Ok(change(move |context, stack| {
        if stack.is_empty() {
            return;
        }
        let mut stacks = Vec::new();
        for entry in &entries {
            let mut candidates = Candidates::new();
            entry.expand(context, &mut candidates);
            for candidate in &candidates {
                candidate.generate(context, &mut |context, stack| {
                    push_split(context, &mut stacks, stack)
                });
            }
        }
        fill(context.game(), stack, component, (0..).zip(stacks));
    }))
}

pub fn modify_contents(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let component = decode_container_component(node)?;
    let modifier = Modifier::decode(node.field("modifier")?, decoder)?;
    Ok(change(move |context, stack| {
        let game = context.game();
        let Some(saved) = stack.component(game, component) else { return };
        let slots = elements(Some(saved)).into_iter();
        let slots = slots.map(|entry| {
            entry.as_compound().and_then(|entry| entry.get(name!("slot"))?.as_i32()).unwrap_or(0)
        });
        let mut inner = stack.contents(game, component);
        for inner in &mut inner {
            modifier.modify(context, inner);
            inner.count = inner.count.min(inner.max_stack_size(game));
        }
        fill(game, stack, component, slots.zip(inner));
    }))
}

pub fn set_loot_table(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let table = if decoder.has(Capability::TypedLoot) {
        decoder.library.decode_id(node.field("loot_table_id")?, Registry::LootTable)?
    } else {
        decoder.library.decode_id(node.field("type")?, Registry::BlockEntity)?;
        node.field("name")?.id()?
    };
    let saved = Compound::new()
        .with(name!("loot_table"), table)
        .with(name!("seed"), node.or("seed", 0, Node::long)?);
    Ok(change(move |context, stack| {
        put(context.game(), stack, id!("container_loot"), saved.clone())
    }))
}

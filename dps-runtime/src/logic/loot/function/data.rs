//! Functions that write data and text.

use super::list::ListOperation;
use super::{Change, change, fields, put};
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, id, name};
use crate::logic::item::decode_patch;
use crate::logic::library::Decoder;
use crate::logic::loot::{LootContext, Role};
use crate::logic::text;
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::item::ItemStack;
use crate::world::source::Source;
use crate::world::text::Text;

const MAX_LORE: usize = 256;

/// Edits the custom data, which before components is the whole tag.
pub fn edit_custom_data(
    game: &'static Game,
    stack: &mut ItemStack,
    edit: impl FnOnce(&mut Compound),
) {
    if !game.has(Capability::ItemComponents) {
        let mut tag = stack.legacy_tag(game);
        edit(&mut tag);
        return stack.set_legacy_tag(game, tag);
    }
    let mut data = fields(game, stack, id!("custom_data"));
    edit(&mut data);
    if data.is_empty() {
        stack.remove_component(game, id!("custom_data"));
    } else {
        stack.set_component(game, id!("custom_data"), data.into());
    }
}

pub fn set_custom_data(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let tag = decoder.compound(node.field("tag")?)?;
    Ok(change(move |context, stack| {
        edit_custom_data(context.game(), stack, |data| {
            data.merge(&tag);
        });
    }))
}

pub fn set_components(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let patch = decode_patch(decoder.library, node.field("components")?)?;
    Ok(change(move |context, stack| {
        let mut patched = stack.clone();
        patched.apply_patch(context.game(), &patch);
        if patched.conflict(context.game()).is_none() {
            *stack = patched;
        }
    }))
}

/// The text in its saved form, resolved as and at the entity if there is one.
fn resolved(context: &mut LootContext<'_>, text: &Text, role: Option<Role>) -> Nbt {
    let game = context.game();
    let resolved = role.and_then(|role| context.parameters.entity(role)).and_then(|id| {
        let source = Source::of(id, context.cx.world.entities.get(id));
        text::resolve(&mut context.cx.from(&source), text, Some(id)).ok()
    });
    resolved.as_ref().unwrap_or(text).to_nbt(game)
}

pub fn set_name(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let name = node.opt("name", |node| Text::decode(node, decoder.game))?;
    let role = node.opt("entity", |node| Role::decode(node, decoder))?;
    let targets = [("custom_name", id!("custom_name")), ("item_name", id!("item_name"))];
    let target = node.get("target").filter(|_| decoder.has(Capability::ItemComponents));
    let component = target.map_or(Ok(id!("custom_name")), |target| target.choice(&targets))?;
    Ok(change(move |context, stack| {
        if let Some(name) = &name {
            stack.set_component(context.game(), component, resolved(context, name, role));
        }
    }))
}

pub fn set_lore(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let lines = node.field("lore")?.list(|line| Text::decode(line, decoder.game))?;
    let role = node.opt("entity", |node| Role::decode(node, decoder))?;
    let operation = match decoder.has(Capability::ItemComponents) {
        true => ListOperation::decode(node)?,
        false if node.or("replace", false, Node::bool)? => ListOperation::ReplaceAll,
        false => ListOperation::Append,
    };
    Ok(change(move |context, stack| {
        let game = context.game();
        let new = lines.iter().map(|line| resolved(context, line, role)).collect();
        stack.set_component(
            game,
            id!("lore"),
            operation.apply(stack.component(game, id!("lore")), new, MAX_LORE),
        );
    }))
}

pub fn toggle_tooltips(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let toggles = node.field("toggles")?.entries()?;
    let toggles = toggles.map(|(key, value)| {
        Ok((decoder.key_id(key, value, Registry::DataComponent)?, value.bool()?))
    });
    let toggles = toggles.collect::<Decoded<Vec<_>>>()?;
    Ok(change(move |context, stack| {
        toggles
            .iter()
            .for_each(|&(component, is_shown)| toggle(context.game(), stack, component, is_shown));
    }))
}

fn toggle(game: &'static Game, stack: &mut ItemStack, component: Id, is_shown: bool) {
    if game.has(Capability::TooltipDisplay) {
        let display = fields(game, stack, id!("tooltip_display"));
        let mut hidden = super::elements(display.get(name!("hidden_components")));
        if is_shown {
            hidden.retain(|other| other.as_id() != Some(component));
        } else if !hidden.contains(&component.into()) {
            hidden.push(component.into());
        }
        put(game, stack, id!("tooltip_display"), display.with(name!("hidden_components"), hidden));
    } else if stack.component(game, component).is_some() {
        put(
            game,
            stack,
            component,
            fields(game, stack, component).with(name!("show_in_tooltip"), is_shown),
        );
    }
}

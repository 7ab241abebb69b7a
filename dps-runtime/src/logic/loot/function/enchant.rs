//! Functions that enchant.

use super::{Change, change, pick};
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, id};
use crate::logic::enchantment::{self, Enchantment};
use crate::logic::library::Decoder;
use crate::logic::number::IntProvider;
use crate::nbt::{Decoded, Node};
use crate::world::item::ItemStack;

const TREASURE: &[&str] = &["frost_walker", "mending", "binding_curse", "vanishing_curse"];
/// Before enchantments had tags, these were never drawn.
const UNDISCOVERABLE: &[&str] = &["soul_speed", "swift_sneak", "wind_burst"];

fn is_book(game: &Game, stack: &ItemStack) -> bool {
    stack.item.id(game) == id!("book")
}

/// Turns a book into an enchanted one.
fn prepare(game: &Game, stack: &mut ItemStack) {
    if let Some(enchanted) = game.item(id!("enchanted_book")).filter(|_| is_book(game, stack)) {
        stack.item = enchanted;
    }
}

fn raise(game: &'static Game, stack: &mut ItemStack, id: Id, level: i32) {
    prepare(game, stack);
    let old = enchantment::levels(game, stack).into_iter().find(|&(own, _)| own == id);
    enchantment::set_level(game, stack, id, level.max(old.map_or(0, |(_, old)| old)));
}

pub fn set_enchantments(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let mut levels = Vec::new();
    for (key, value) in node.opt("enchantments", Node::entries)?.into_iter().flatten() {
        levels.push((
            decoder.key_id(key, value, Registry::Enchantment)?,
            IntProvider::read(value, decoder)?,
        ));
    }
    let adds = node.or("add", false, Node::bool)?;
    Ok(change(move |context, stack| {
        let game = context.game();
        prepare(game, stack);
        for (id, level) in &levels {
            let old =
                enchantment::levels(game, stack).into_iter().find(|(own, _)| own == id && adds);
            enchantment::set_level(
                game,
                stack,
                *id,
                level.get(context).wrapping_add(old.map_or(0, |(_, old)| old)),
            );
        }
    }))
}

/// The enchantments that a function may draw from, and whether the file listed them.
fn decode_options(
    node: Node<'_>,
    decoder: &Decoder<'_>,
    old_key: &'static str,
) -> Decoded<(Vec<Id>, bool)> {
    let key = decoder.key(old_key, Capability::DataDrivenEnchantments, "options");
    if let Some(options) =
        node.opt(key, |node| decoder.library.decode_set(node, Registry::Enchantment))?
    {
        return Ok((options.ids().to_vec(), true));
    }
    let has_tags = decoder.has(Capability::DataDrivenEnchantments);
    let all = decoder.library.ids(Registry::Enchantment);
    Ok((all.filter(|id| has_tags || !UNDISCOVERABLE.contains(&id.path())).collect(), false))
}

pub fn enchant_randomly(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let (options, are_listed) = decode_options(node, decoder, "enchantments")?;
    let only_compatible = match decoder.has(Capability::DataDrivenEnchantments) {
        true => node.or("only_compatible", true, Node::bool)?,
        false => !are_listed,
    };
    Ok(change(move |context, stack| {
        let (game, library) = (context.game(), context.cx.library);
        let takes_any = !only_compatible || is_book(game, stack);
        let fits = |(_, own): &(Id, &Enchantment)| {
            takes_any || own.supported_items.has_index(stack.item.0)
        };
        let fitting: Vec<_> = options
            .iter()
            .filter_map(|&id| Some((id, library.enchantment(id)?)))
            .filter(fits)
            .collect();
        if let Some(&(id, chosen)) = pick(context, &fitting) {
            raise(game, stack, id, context.random().between(1, chosen.max_level));
        }
    }))
}

pub fn enchant_with_levels(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let levels = IntProvider::field(node, "levels", decoder)?;
    let (mut options, _) = decode_options(node, decoder, "")?;
    if !decoder.has(Capability::DataDrivenEnchantments)
        && !node.or("treasure", false, Node::bool)?
    {
        options.retain(|id| !TREASURE.contains(&id.path()));
    }
    Ok(change(move |context, stack| {
        let (game, library, levels) = (context.game(), context.cx.library, levels.get(context));
        for (id, level) in enchantment::select(library, context.random(), stack, levels, &options) {
            raise(game, stack, id, level);
        }
    }))
}

//! Loot functions. Each kind is one Rust function that reads it and gives its effect.

mod book;
mod contents;
mod copy;
mod count;
mod data;
mod decoration;
mod enchant;
mod flow;
mod list;
mod property;

use super::{LootContext, Parameters, Sink};
use crate::failure::Outcome;
use crate::game::{Capability, Game, Registry};
use crate::id::Id;
use crate::logic::library::{BranchKind, Decoder, Definition, Reference};
use crate::logic::predicate::{Predicate, passes};
use crate::logic::{Context, Library};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::branch::Branch;
use crate::world::item::ItemStack;
use crate::world::item::shape::Codec;
pub(super) use contents::decode_container_component;

/// An item modifier by id or inline.
pub type ModifierRef = Reference<Modifier>;

/// A loot function, or a sequence of them.
pub struct Modifier {
    branch: Option<Branch>,
    guard: Option<Predicate>,
    change: Change,
}

type Change = Box<dyn Fn(&mut LootContext<'_>, &mut ItemStack) + Send + Sync>;

fn change(run: impl Fn(&mut LootContext<'_>, &mut ItemStack) + Send + Sync + 'static) -> Change {
    Box::new(run)
}

type Read = fn(Node<'_>, &mut Decoder<'_>) -> Decoded<Change>;

fn reader(kind: &str) -> Option<Read> {
    Some(match kind {
        "set_custom_data" | "set_nbt" => data::set_custom_data,
        "set_components" => data::set_components,
        "set_name" => data::set_name,
        "set_lore" => data::set_lore,
        "toggle_tooltips" => data::toggle_tooltips,
        "set_count" => count::set_count,
        "limit_count" => count::limit_count,
        "apply_bonus" => count::apply_bonus,
        "looting_enchant" | "enchanted_count_increase" => count::enchanted_count_increase,
        "explosion_decay" => count::explosion_decay,
        "discard" => count::discard,
        "sequence" => flow::sequence,
        "reference" => flow::reference,
        "filtered" => flow::filtered,
        "set_item" => property::set_item,
        "furnace_smelt" => property::furnace_smelt,
        "set_damage" => property::set_damage,
        "set_attributes" => property::set_attributes,
        "set_potion" => property::set_potion,
        "set_random_potion" => property::set_random_potion,
        "set_stew_effect" => property::set_stew_effect,
        "set_instrument" => property::set_instrument,
        "set_ominous_bottle_amplifier" => property::set_ominous_bottle_amplifier,
        "exploration_map" => property::exploration_map,
        "set_enchantments" => enchant::set_enchantments,
        "enchant_randomly" => enchant::enchant_randomly,
        "enchant_with_levels" => enchant::enchant_with_levels,
        "copy_name" => copy::copy_name,
        "copy_nbt" | "copy_custom_data" => copy::copy_custom_data,
        "copy_components" => copy::copy_components,
        "copy_state" => copy::copy_state,
        "fill_player_head" => copy::fill_player_head,
        "set_contents" => contents::set_contents,
        "modify_contents" => contents::modify_contents,
        "set_loot_table" => contents::set_loot_table,
        "set_banner_pattern" => decoration::set_banner_pattern,
        "set_custom_model_data" => decoration::set_custom_model_data,
        "set_fireworks" => decoration::set_fireworks,
        "set_firework_explosion" => decoration::set_firework_explosion,
        "set_random_dyes" => decoration::set_random_dyes,
        "set_book_cover" => book::set_book_cover,
        "set_writable_book_pages" => book::set_writable_book_pages,
        "set_written_book_pages" => book::set_written_book_pages,
        _ => return None,
    })
}

impl Definition for Modifier {
    const REGISTRY: Registry = Registry::ItemModifier;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Modifier> {
        decoder.nested(node, |decoder| match node.value().as_str() {
            Some(text) if decoder.has(Capability::TypedLoot) && !text.starts_with('#') => {
                decoder.reference(node, Registry::ItemModifier).map(Modifier::named)
            }
            text if node.is_list() || (text.is_some() && decoder.has(Capability::TypedLoot)) => {
                decoder
                    .holders(node, Registry::ItemModifier, Modifier::named, Modifier::decode)
                    .map(Modifier::sequence)
            }
            _ => Modifier::decode_function(node, decoder),
        })
    }

    fn find(library: &Library, id: Id) -> Option<&Modifier> {
        library.modifiers.get(&id)
    }
}

impl Modifier {
    /// The `functions` or the `modifier` of a table, a pool or an entry.
    pub(super) fn of(owner: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Option<Modifier>> {
        if decoder.has(Capability::TypedLoot) {
            owner.opt("modifier", |node| Modifier::decode(node, decoder))
        } else {
            owner.opt("functions", |list| {
                list.list(|node| Modifier::decode(node, decoder)).map(Modifier::sequence)
            })
        }
    }

    fn decode_function(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Modifier> {
        let branch = decoder.branch(BranchKind::Block, node);
        let kind = decoder.kind(node, "function", Registry::LootFunction)?;
        let read = reader(kind)
            .ok_or_else(|| node.error(format!("dps does not know the function `{kind}`")))?;
        // Before typed loot, the game reads no conditions on a sequence.
        let is_guarded = kind != "sequence" || decoder.has(Capability::TypedLoot);
        let guard = if is_guarded { Predicate::guard(node, decoder)? } else { None };
        Ok(Modifier { branch, guard, change: read(node, decoder)? })
    }

    fn plain(change: Change) -> Modifier {
        Modifier { branch: None, guard: None, change }
    }

    fn named(id: Id) -> Modifier {
        Modifier::plain(change(move |context, stack| {
            context.enter(id, |context, named: &Modifier| named.modify(context, stack));
        }))
    }

    fn sequence(steps: Vec<Modifier>) -> Modifier {
        match <[Modifier; 1]>::try_from(steps) {
            Ok([only]) => only,
            Err(steps) => Modifier::plain(change(move |context, stack| {
                steps.iter().for_each(|step| step.modify(context, stack));
            })),
        }
    }

    pub fn modify(&self, context: &mut LootContext<'_>, stack: &mut ItemStack) {
        let runs = passes(self.guard.as_ref(), context);
        context.note(self.branch, runs);
        if runs {
            context.nested(|context| (self.change)(context, stack));
        }
    }
}

impl ModifierRef {
    /// As `item modify` does it.
    pub fn apply(&self, cx: &mut Context<'_>, mut stack: ItemStack) -> Outcome<ItemStack> {
        let (game, parameters) = (cx.game(), Parameters::of(cx.source));
        self.get(cx.library)?
            .modify(&mut LootContext::new(cx, parameters).inside(self), &mut stack);
        stack.count = stack.count.min(stack.max_stack_size(game));
        Ok(if stack.is_empty() { ItemStack::empty() } else { stack })
    }
}

/// Calls `generate` with a sink that applies the modifiers, in order, before it passes a stack on.
pub(super) fn modified<'m>(
    modifiers: impl IntoIterator<Item = &'m Modifier> + Clone,
    sink: Sink<'_>,
    generate: impl FnOnce(Sink<'_>),
) {
    generate(&mut |context, mut stack| {
        modifiers.clone().into_iter().for_each(|modifier| modifier.modify(context, &mut stack));
        sink(context, stack);
    });
}

/// Sets a component from any form that the release reads. A value that it would refuse changes nothing.
fn put(game: &'static Game, stack: &mut ItemStack, component: Id, value: impl Into<Nbt>) {
    if let Ok(saved) = Codec::lenient(game).component(component, Node::root(&value.into())) {
        stack.set_component(game, component, saved);
    }
}

/// The keys of a component, or none if the stack lacks it.
fn fields(game: &'static Game, stack: &ItemStack, component: Id) -> Compound {
    stack.component(game, component).and_then(Nbt::as_compound).cloned().unwrap_or_default()
}

fn elements(list: Option<&Nbt>) -> Vec<Nbt> {
    list.into_iter().flat_map(Nbt::elements).collect()
}

/// One of the choices, each as likely as the next.
fn pick<'a, T>(context: &mut LootContext<'_>, choices: &'a [T]) -> Option<&'a T> {
    (!choices.is_empty()).then(|| &choices[context.random().below(choices.len() as i32) as usize])
}

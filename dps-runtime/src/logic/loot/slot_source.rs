//! Slot sources: choices of slots, in containers, on entities and inside items.

use std::sync::Arc;

use super::function::decode_container_component;
use super::{LootContext, Parameters, Role};
use crate::failure::Outcome;
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::item::ItemPredicate;
use crate::logic::library::{BranchKind, Decoder, Definition, Reference, type_name};
use crate::logic::{Argument, Context, Library, action, block};
use crate::nbt::{Decoded, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::branch::Branch;
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::{ItemStack, Slot};

/// Something that has slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlotHolder {
    Entity(EntityId),
    Block(Id, BlockPos),
}

#[derive(Debug, Clone)]
pub struct FoundSlot {
    /// `None` for a slot inside an item.
    pub place: Option<(SlotHolder, Slot)>,
    pub stack: ItemStack,
}

pub enum SlotSource {
    Named(Id),
    /// The root of a file.
    Counted(Option<Branch>, Box<SlotSource>),
    Group(Vec<SlotSource>),
    Range(Owner, &'static [Slot]),
    Contents(Box<SlotSource>, Id),
    Filtered(Box<SlotSource>, ItemPredicate),
    Limited(Box<SlotSource>, usize),
}

#[derive(Clone, Copy)]
pub enum Owner {
    Entity(Role),
    BlockEntity,
    /// What the command names.
    Container,
}

/// A range such as `container.*`, an id, or a slot source written in place.
#[derive(Debug, Clone)]
pub struct SlotSourceRef(Reference<SlotSource>);

impl Argument for SlotSourceRef {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        let mut ahead = *reader;
        let Some(slots) = Slot::named(library.game, ahead.token()) else {
            return Reference::parse(reader, library).map(SlotSourceRef);
        };
        *reader = ahead;
        Ok(SlotSourceRef(Reference::Inline(Arc::new(SlotSource::Range(Owner::Container, slots)))))
    }
}

impl SlotSourceRef {
    pub fn resolve(&self, cx: &mut Context<'_>, holder: SlotHolder) -> Outcome<Vec<FoundSlot>> {
        let parameters = Parameters { container: Some(holder), ..Parameters::of(cx.source) };
        Ok(self.0.get(cx.library)?.find(&mut LootContext::new(cx, parameters)))
    }
}

impl Definition for SlotSource {
    const REGISTRY: Registry = Registry::SlotSource;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<SlotSource> {
        let branch = decoder.branch(BranchKind::Block, node);
        Ok(SlotSource::Counted(branch, Box::new(SlotSource::read(node, decoder)?)))
    }

    fn find(library: &Library, id: Id) -> Option<&SlotSource> {
        library.slot_sources.get(&id)
    }
}

impl SlotSource {
    pub(super) fn read(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<SlotSource> {
        let is_typed = decoder.has(Capability::TypedLoot);
        decoder.nested(node, |decoder| match node.value().as_str() {
            Some(text) if is_typed && !text.starts_with('#') => {
                decoder.reference(node, Registry::SlotSource).map(SlotSource::Named)
            }
            text if node.is_list() || (is_typed && text.is_some()) => decoder
                .holders(node, Registry::SlotSource, SlotSource::Named, SlotSource::read)
                .map(SlotSource::Group),
            _ => SlotSource::read_typed(node, decoder),
        })
    }

    fn read_typed(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<SlotSource> {
        let inner = |decoder: &mut Decoder<'_>| {
            SlotSource::read(node.field("slot_source")?, decoder).map(Box::new)
        };
        let kind = node.field("type")?;
        Ok(match type_name(kind)? {
            "empty" => SlotSource::Group(Vec::new()),
            "group" => SlotSource::read(node.field("terms")?, decoder)?,
            "slot_range" => {
                let slots = node.field("slots")?;
                SlotSource::Range(
                    Owner::decode(node, decoder)?,
                    decode_slots(slots.str()?, slots, decoder)?,
                )
            }
            "contents" => SlotSource::Contents(inner(decoder)?, decode_container_component(node)?),
            "filtered" => SlotSource::Filtered(
                inner(decoder)?,
                ItemPredicate::decode(node.field("item_filter")?, decoder.library)?,
            ),
            "limit_slots" => SlotSource::Limited(
                inner(decoder)?,
                node.field("limit")?.within(Node::int, 1..=i32::MAX)? as usize,
            ),
            _ => {
                return Err(kind.not_one_of([
                    "empty",
                    "group",
                    "slot_range",
                    "contents",
                    "filtered",
                    "limit_slots",
                ]));
            }
        })
    }

    pub(super) fn find(&self, context: &mut LootContext<'_>) -> Vec<FoundSlot> {
        context.nested(|context| self.find_here(context)).unwrap_or_default()
    }

    fn find_here(&self, context: &mut LootContext<'_>) -> Vec<FoundSlot> {
        let (game, library) = (context.game(), context.cx.library);
        match self {
            SlotSource::Named(id) => context
                .enter(*id, |context, source: &SlotSource| source.find(context))
                .unwrap_or_default(),
            SlotSource::Counted(branch, source) => {
                context.note(*branch, true);
                source.find(context)
            }
            SlotSource::Group(terms) => terms.iter().flat_map(|term| term.find(context)).collect(),
            SlotSource::Range(owner, slots) => owner
                .holder(context)
                .map(|holder| holder.read(context.cx.world, slots))
                .unwrap_or_default(),
            SlotSource::Contents(source, component) => {
                let stacks = source
                    .find(context)
                    .into_iter()
                    .flat_map(|slot| slot.stack.contents(game, *component));
                stacks.map(|stack| FoundSlot { place: None, stack }).collect()
            }
            SlotSource::Filtered(source, filter) => source
                .find(context)
                .into_iter()
                .filter(|slot| filter.test(&slot.stack, library))
                .collect(),
            SlotSource::Limited(source, limit) => {
                source.find(context).into_iter().take(*limit).collect()
            }
        }
    }
}

impl Owner {
    fn decode(range: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Owner> {
        let has_container = decoder.has(Capability::SlotSourceArguments);
        if has_container && range.get("source").is_none() {
            return Ok(Owner::Container);
        }
        let source = range.field("source")?;
        match source.str()? {
            "container" if has_container => Ok(Owner::Container),
            "block_entity" => Ok(Owner::BlockEntity),
            _ => Role::decode(source, decoder).map(Owner::Entity),
        }
    }

    fn holder(self, context: &LootContext<'_>) -> Option<SlotHolder> {
        match self {
            Owner::Entity(role) => context.parameters.entity(role).map(SlotHolder::Entity),
            Owner::BlockEntity => {
                Some(SlotHolder::Block(context.dimension, context.parameters.block_entity?))
            }
            Owner::Container => context.parameters.container,
        }
    }
}

impl SlotHolder {
    /// Those of the slots that it has.
    fn read(self, world: &World, slots: &[Slot]) -> Vec<FoundSlot> {
        let container = match self {
            SlotHolder::Block(dimension, pos) => {
                block::container(world, dimension, pos).unwrap_or_default()
            }
            SlotHolder::Entity(_) => Vec::new(),
        };
        let stack = |slot: Slot| match self {
            SlotHolder::Entity(id) => action::slot(world, id, slot),
            SlotHolder::Block(..) => container.get(usize::from(slot.0)).cloned(),
        };
        slots
            .iter()
            .filter_map(|&slot| Some(FoundSlot { place: Some((self, slot)), stack: stack(slot)? }))
            .collect()
    }
}

/// The slots that `name` stands for. `node` is where it was written.
pub fn decode_slots(name: &str, node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<&'static [Slot]> {
    Slot::named(decoder.game, name).ok_or_else(|| node.error(format!("unknown slot `{name}`")))
}

//! The entries of a pool.

use smallvec::SmallVec;

use super::function::modified;
use super::{LootContext, LootTable, Modifier, Sink, SlotSource};
use crate::game::{Capability, Item, Registry};
use crate::id::{Id, id, name};
use crate::logic::block;
use crate::logic::library::{BranchKind, Decoder, Definition};
use crate::logic::predicate::{Predicate, passes};
use crate::nbt::{Decoded, Nbt, Node};
use crate::world::branch::Branch;
use crate::world::geometry::floor;
use crate::world::item::ItemStack;

pub(super) struct Entry {
    branch: Option<Branch>,
    guard: Option<Predicate>,
    modifier: Option<Modifier>,
    kind: Kind,
}

enum Kind {
    Alternatives(Vec<Entry>),
    Sequence(Vec<Entry>),
    Group(Vec<Entry>),
    Leaf { weight: i32, quality: i32, drops: SmallVec<[Drop; 1]>, expands: bool },
}

enum Drop {
    Item(Item),
    Named(Id),
    Inline(Box<LootTable>),
    Dynamic(Id),
    Slots(Box<SlotSource>),
}

/// One thing that a roll may pick.
pub(super) struct Candidate<'a> {
    pub weight: i32,
    drops: &'a [Drop],
    /// The entry's own, then those of the entries around it.
    modifiers: SmallVec<[&'a Modifier; 2]>,
}

pub(super) type Candidates<'a> = SmallVec<[Candidate<'a>; 4]>;

impl Entry {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Entry> {
        let branch = decoder.branch(BranchKind::Block, node);
        let name = decoder.library.decode_id(node.field("type")?, Registry::LootEntry)?.path();
        let guard = Predicate::guard(node, decoder)?;
        let kind = decoder.nested(node, |decoder| Kind::decode(name, node, decoder))?;
        let is_typed = decoder.has(Capability::TypedLoot);
        // Before typed loot, the game drops the functions of an expanded tag, and reads none on a composite.
        let modifier = match kind {
            Kind::Leaf { expands, .. } => {
                Modifier::of(node, decoder)?.filter(|_| is_typed || !expands)
            }
            _ if is_typed => Modifier::of(node, decoder)?,
            _ => None,
        };
        Ok(Entry { branch, guard, modifier, kind })
    }

    /// Adds what it offers to a roll, and tells whether it counts as a success.
    pub fn expand<'a>(&'a self, context: &mut LootContext<'_>, out: &mut Candidates<'a>) -> bool {
        let runs = passes(self.guard.as_ref(), context);
        context.note(self.branch, runs);
        if !runs {
            return false;
        }
        let start = out.len();
        let succeeds = context.nested(|context| self.kind.expand(context, out)).unwrap_or(false);
        for candidate in &mut out[start..] {
            candidate.modifiers.extend(&self.modifier);
        }
        succeeds
    }
}

impl Kind {
    fn decode(name: &str, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Kind> {
        let composite = match name {
            "alternatives" => Kind::Alternatives,
            "sequence" => Kind::Sequence,
            "group" => Kind::Group,
            _ => return Kind::decode_leaf(name, node, decoder),
        };
        node.or("children", Vec::new(), |children| {
            children.list(|child| Entry::decode(child, decoder))
        })
        .map(composite)
    }

    fn decode_leaf(name: &str, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Kind> {
        let is_typed = decoder.has(Capability::TypedLoot);
        let game = decoder.game;
        let items =
            |ids: &[Id]| ids.iter().filter_map(|&id| game.item(id)).map(Drop::Item).collect();
        let drops = match name {
            "item" => [Drop::Item(decode_item(node.field("name")?, decoder)?)].into(),
            "tag" if is_typed => {
                items(decoder.library.decode_set(node.field("items")?, Registry::Item)?.ids())
            }
            "tag" => items(decoder.bare_tag(node.field("name")?, Registry::Item)?.ids()),
            "loot_table" => decode_tables(node, decoder)?,
            "dynamic" => [Drop::Dynamic(node.field("name")?.id()?)].into(),
            "slots" => {
                [Drop::Slots(Box::new(SlotSource::read(node.field("slot_source")?, decoder)?))]
                    .into()
            }
            _ => SmallVec::new(),
        };
        let expands = match name {
            "tag" | "loot_table" if is_typed => node.or("expand", false, Node::bool)?,
            "tag" => node.field("expand")?.bool()?,
            _ => false,
        };
        Ok(Kind::Leaf {
            weight: node.or("weight", 1, Node::int)?,
            quality: node.or("quality", 0, Node::int)?,
            drops,
            expands,
        })
    }

    fn expand<'a>(&'a self, context: &mut LootContext<'_>, out: &mut Candidates<'a>) -> bool {
        match self {
            Kind::Alternatives(children) => children.iter().any(|child| child.expand(context, out)),
            Kind::Sequence(children) => children.iter().all(|child| child.expand(context, out)),
            Kind::Group(children) => {
                let successes = children.iter().filter(|child| child.expand(context, out)).count();
                successes > 0 || children.len() != 1
            }
            Kind::Leaf { weight, quality, drops, expands } => {
                let weight =
                    floor((*weight as f32 + *quality as f32 * context.parameters.luck).into());
                let candidate = |drops| Candidate { weight, drops, modifiers: SmallVec::new() };
                if *expands {
                    out.extend(drops.chunks(1).map(candidate));
                } else {
                    out.push(candidate(drops));
                }
                true
            }
        }
    }
}

pub(super) fn decode_item(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Item> {
    let id = decoder.library.decode_id(node, Registry::Item)?;
    if id == id!("air") && decoder.has(Capability::NoAirInLoot) {
        return Err(node
            .error("the item must not be air")
            .help("use an `empty` entry, or set the count to 0"));
    }
    Ok(decoder.game.item(id).unwrap_or(Item::AIR))
}

fn decode_tables(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<SmallVec<[Drop; 1]>> {
    if !decoder.has(Capability::InlineLoot) {
        return Ok([Drop::Named(node.field("name")?.id()?)].into());
    }
    let value = node.field("value").map_err(|error| match node.get("name") {
        Some(_) => {
            error.help(format!("`name` became `value` in {}", Capability::InlineLoot.since()))
        }
        None => error,
    })?;
    let table = |node: Node<'_>, decoder: &mut Decoder<'_>| match node.is_str() {
        true => decoder.reference(node, Registry::LootTable).map(Drop::Named),
        false => LootTable::decode(node, decoder).map(Box::new).map(Drop::Inline),
    };
    if decoder.has(Capability::TypedLoot) {
        Ok(decoder.holders(value, Registry::LootTable, Drop::Named, table)?.into())
    } else {
        Ok([table(value, decoder)?].into())
    }
}

impl Candidate<'_> {
    pub fn generate(&self, context: &mut LootContext<'_>, sink: Sink<'_>) {
        modified(self.modifiers.iter().copied(), sink, |sink| {
            self.drops.iter().for_each(|drop| drop.generate(context, sink));
        });
    }
}

impl Drop {
    fn generate(&self, context: &mut LootContext<'_>, sink: Sink<'_>) {
        let stacks = match self {
            Drop::Item(item) => return sink(context, ItemStack::new(*item, 1)),
            Drop::Named(id) => {
                context.enter(*id, |context, table: &LootTable| table.generate(context, sink));
                return;
            }
            Drop::Inline(table) => {
                context.nested(|context| table.generate(context, sink));
                return;
            }
            Drop::Dynamic(name) => dynamic_drops(context, *name).unwrap_or_default(),
            Drop::Slots(source) => {
                source.find(context).into_iter().map(|slot| slot.stack).collect()
            }
        };
        stacks.into_iter().filter(|stack| !stack.is_empty()).for_each(|stack| sink(context, stack));
    }
}

/// What a shulker box holds, or what a decorated pot is made of.
fn dynamic_drops(context: &LootContext<'_>, name: Id) -> Option<Vec<ItemStack>> {
    let (game, world) = (context.game(), &*context.cx.world);
    let pos = context.parameters.block_entity?;
    match (name.vanilla_path()?, context.parameters.block?.block(game).block_entity(game)?.path()) {
        ("contents", "shulker_box") => block::container(world, context.dimension, pos),
        ("sherds", "decorated_pot") => {
            let sherds = block::save(world, context.dimension, pos)?.remove(name!("sherds"));
            let side = |index| sherds.as_ref()?.element(index).as_ref().and_then(Nbt::as_id);
            let items = (0..4).filter_map(|index| game.item(side(index).unwrap_or(id!("brick"))));
            Some(items.map(|item| ItemStack::new(item, 1)).collect())
        }
        _ => None,
    }
}

//! Loot tables and their pools.

use smallvec::SmallVec;

use super::entry::{Candidate, Entry};
use super::function::modified;
use super::{ContextKind, LootContext, Modifier, Sink};
use crate::game::{Game, Registry};
use crate::id::Id;
use crate::logic::Library;
use crate::logic::library::{BranchKind, Decoder, Definition, Reference, type_name};
use crate::logic::number::{FloatProvider, IntProvider, pick_weighted};
use crate::logic::predicate::{Predicate, passes};
use crate::nbt::{Decoded, Node};
use crate::world::branch::Branch;
use crate::world::geometry::floor;
use crate::world::item::ItemStack;

/// A loot table by id or inline.
pub type LootTableRef = Reference<LootTable>;

pub struct LootTable {
    /// The kind of context that it was written for.
    pub kind: ContextKind,
    branch: Option<Branch>,
    sequence: Option<Id>,
    pools: Vec<Pool>,
    modifier: Option<Modifier>,
}

struct Pool {
    guard: Option<Predicate>,
    rolls: IntProvider,
    bonus_rolls: FloatProvider,
    entries: Vec<Entry>,
    modifier: Option<Modifier>,
}

impl Definition for LootTable {
    const REGISTRY: Registry = Registry::LootTable;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<LootTable> {
        // The game takes a type that it does not know for the generic one.
        let kind = node.get("type").and_then(|kind| ContextKind::named(type_name(kind).ok()?));
        let kind = kind.unwrap_or(ContextKind::GENERIC);
        decoder.within(kind, |decoder| {
            Ok(LootTable {
                kind,
                branch: decoder.branch(BranchKind::Block, node),
                sequence: node.opt("random_sequence", Node::id)?,
                pools: node.or("pools", Vec::new(), |pools| {
                    pools.list(|pool| Pool::decode(pool, decoder))
                })?,
                modifier: Modifier::of(node, decoder)?,
            })
        })
    }

    fn find(library: &Library, id: Id) -> Option<&LootTable> {
        library.loot_tables.get(&id)
    }
}

impl LootTable {
    /// Rolls it from its own random sequence, and splits oversized stacks. Some stacks may be empty.
    pub fn roll(&self, context: &mut LootContext<'_>) -> Vec<ItemStack> {
        context.use_sequence(self.sequence);
        let mut stacks = Vec::new();
        self.generate(context, &mut |context, stack| push_split(context, &mut stacks, stack));
        stacks
    }

    pub(super) fn generate(&self, context: &mut LootContext<'_>, sink: Sink<'_>) {
        context.note(self.branch, true);
        modified(self.modifier.as_ref(), sink, |sink| {
            self.pools.iter().for_each(|pool| pool.generate(context, sink));
        });
    }
}

pub(super) fn push_split(
    context: &mut LootContext<'_>,
    stacks: &mut Vec<ItemStack>,
    mut stack: ItemStack,
) {
    let size = stack_size(context.game(), &stack);
    while stack.count > size && context.afford(1) > 0 {
        stacks.push(stack.split(size));
    }
    stacks.push(if stack.is_empty() { ItemStack::empty() } else { stack });
}

fn stack_size(game: &'static Game, stack: &ItemStack) -> i32 {
    if stack.count > 1 { stack.max_stack_size(game).max(1) } else { 1 }
}

impl Pool {
    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Pool> {
        Ok(Pool {
            guard: Predicate::guard(node, decoder)?,
            rolls: IntProvider::field(node, "rolls", decoder)?,
            bonus_rolls: FloatProvider::field_or_zero(node, "bonus_rolls", decoder)?,
            entries: node.field("entries")?.list(|entry| Entry::decode(entry, decoder))?,
            modifier: Modifier::of(node, decoder)?,
        })
    }

    fn generate(&self, context: &mut LootContext<'_>, sink: Sink<'_>) {
        if !passes(self.guard.as_ref(), context) {
            return;
        }
        let rolls = self.rolls.get(context);
        let bonus = floor((self.bonus_rolls.get(context) * context.parameters.luck).into());
        modified(self.modifier.as_ref(), sink, |sink| {
            for _ in 0..context.afford(rolls.wrapping_add(bonus)) {
                self.draw(context, sink);
            }
        });
    }

    fn draw(&self, context: &mut LootContext<'_>, sink: Sink<'_>) {
        let mut candidates = SmallVec::new();
        for entry in &self.entries {
            entry.expand(context, &mut candidates);
        }
        candidates.retain(|candidate: &mut Candidate<'_>| candidate.weight > 0);
        let chosen = match candidates.as_slice() {
            [only] => Some(only),
            several => pick_weighted(context.random(), several, |candidate| candidate.weight),
        };
        if let Some(chosen) = chosen {
            chosen.generate(context, sink);
        }
    }
}

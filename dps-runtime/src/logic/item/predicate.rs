//! Tests of a stack, and their JSON form.

use super::codec;
use super::component_test::{ComponentTest, ComponentTests};
use crate::game::{Capability, Registry};
use crate::id::{Id, id};
use crate::logic::Library;
use crate::logic::library::IdSet;
use crate::nbt::{Compound, Decoded, Node};
use crate::syntax::IntRange;
use crate::world::item::ItemStack;

/// A test of a stack, from a command or from JSON.
#[derive(Debug, Clone, Default)]
pub struct ItemPredicate {
    /// Each must hold, and holds if any of its terms does.
    pub(super) clauses: Vec<Vec<Term>>,
}

#[derive(Debug, Clone)]
pub(super) enum Term {
    Item(IdSet),
    Count(IntRange),
    /// The `tag` of releases before components.
    Tag(Compound),
    Component(ComponentTest),
    Not(Box<Term>),
}

impl ItemPredicate {
    pub fn decode(node: Node<'_>, library: &Library) -> Decoded<ItemPredicate> {
        let mut terms = Vec::new();
        terms.extend(
            node.opt("items", |items| library.decode_set(items, Registry::Item))?.map(Term::Item),
        );
        terms.extend(node.opt("count", Node::int_range)?.map(Term::Count));
        if library.game.has(Capability::ItemComponents) {
            terms.extend(ComponentTests::decode(node, library)?.0.into_iter().map(Term::Component));
        } else {
            terms.extend(legacy_terms(node, library)?);
        }
        Ok(ItemPredicate { clauses: terms.into_iter().map(|term| vec![term]).collect() })
    }

    pub fn test(&self, stack: &ItemStack, library: &Library) -> bool {
        let stack = if stack.is_empty() { &ItemStack::empty() } else { stack };
        self.clauses.iter().all(|clause| clause.iter().any(|term| term.test(stack, library)))
    }
}

fn legacy_terms(node: Node<'_>, library: &Library) -> Decoded<Vec<Term>> {
    let game = library.game;
    let mut terms = Vec::new();
    if let Some(tag) = node.opt("tag", Node::id)? {
        terms.push(Term::Item(
            library
                .tag(Registry::Item, tag)
                .unwrap_or_else(|| IdSet::of(game, Registry::Item, Vec::new())),
        ));
    }
    terms.extend(node.opt("nbt", |nbt| codec(library).data(nbt))?.map(Term::Tag));
    if node.get("durability").is_some() {
        terms.push(Term::Component(ComponentTest::sub_predicate(id!("damage"), node, library)?));
    }
    for (key, component) in [
        ("enchantments", "enchantments"),
        ("stored_enchantments", "stored_enchantments"),
        ("potion", "potion_contents"),
    ] {
        let test = node
            .opt(key, |test| ComponentTest::sub_predicate(Id::vanilla(component), test, library))?;
        terms.extend(test.map(Term::Component));
    }
    Ok(terms)
}

impl Term {
    fn test(&self, stack: &ItemStack, library: &Library) -> bool {
        let game = library.game;
        match self {
            Term::Item(items) => items.has_index(stack.item.0),
            Term::Count(range) => range.contains(stack.count),
            Term::Tag(pattern) => stack.legacy_tag(game).matches(pattern),
            Term::Component(test) => test.test(&|id| stack.component(game, id).cloned(), library),
            Term::Not(term) => !term.test(stack, library),
        }
    }
}

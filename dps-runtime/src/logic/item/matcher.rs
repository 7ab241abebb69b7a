//! Tests of a component's saved value, from which every sub-predicate is built.

use super::ItemPredicate;
use crate::id::{Id, Name};
use crate::logic::Library;
use crate::logic::library::IdSet;
use crate::nbt::{Compound, Decoded, List, Nbt, Node};
use crate::syntax::{FloatRange, IntRange};
use crate::world::item::ItemStack;

#[derive(Debug, Clone)]
pub(super) enum Matcher {
    Equals(Nbt),
    Contains(Compound),
    Within(FloatRange),
    OneOf(IdSet),
    Stack(ItemPredicate),
    /// On a map of levels: some enchantment of the set, or any at all, has such a level.
    Enchanted(Option<IdSet>, IntRange),
    All(Vec<Matcher>),
    /// On the value under a key, or on the default that the saved form leaves out.
    At(Name, Option<Nbt>, Box<Matcher>),
    /// The number of a list's elements that match is in the range.
    Count(Box<Matcher>, IntRange),
}

impl Matcher {
    pub const ANYTHING: Matcher = Matcher::All(Vec::new());

    #[must_use]
    pub fn at(self, key: &str) -> Matcher {
        Matcher::At(key.into(), None, Box::new(self))
    }

    #[must_use]
    pub fn at_or(self, key: &str, default: impl Into<Nbt>) -> Matcher {
        Matcher::At(key.into(), Some(default.into()), Box::new(self))
    }

    #[must_use]
    pub fn in_list(self, key: &str) -> Matcher {
        self.at_or(key, List::new())
    }

    /// `{contains, count, size}`
    pub fn collection(
        node: Node<'_>,
        element: impl Fn(Node<'_>) -> Decoded<Matcher>,
    ) -> Decoded<Matcher> {
        let count = |test, range| Matcher::Count(Box::new(test), range);
        let contained = |test: Node<'_>| Ok(count(element(test)?, IntRange::new(Some(1), None)));
        let counted =
            |it: Node<'_>| Ok(count(element(it.field("test")?)?, it.field("count")?.int_range()?));
        let mut all = node.or("contains", Vec::new(), |list| list.list(contained))?;
        all.extend(node.or("count", Vec::new(), |list| list.list(counted))?);
        all.extend(node.opt("size", Node::int_range)?.map(|size| count(Matcher::ANYTHING, size)));
        Ok(Matcher::All(all))
    }

    pub fn test(&self, value: &Nbt, library: &Library) -> bool {
        match self {
            Matcher::Equals(wanted) => value == wanted,
            Matcher::Contains(pattern) => {
                value.as_compound().is_some_and(|own| own.matches(pattern))
            }
            Matcher::Within(range) => value.as_f64().is_some_and(|number| range.contains(number)),
            Matcher::OneOf(ids) => value.as_id().is_some_and(|id| ids.has(id)),
            Matcher::Stack(predicate) => ItemStack::from_nbt(library.game, value)
                .is_some_and(|stack| predicate.test(&stack, library)),
            Matcher::Enchanted(ids, levels) => {
                value.as_compound().into_iter().flat_map(Compound::iter).any(|(id, level)| {
                    level.as_i32().is_some_and(|level| levels.contains(level))
                        && ids
                            .as_ref()
                            .is_none_or(|ids| Id::parse(id.as_str()).is_some_and(|id| ids.has(id)))
                })
            }
            Matcher::All(all) => all.iter().all(|matcher| matcher.test(value, library)),
            Matcher::At(key, default, matcher) => {
                let inner = value.as_compound().and_then(|compound| compound.get(*key));
                inner.or(default.as_ref()).is_some_and(|inner| matcher.test(inner, library))
            }
            Matcher::Count(matcher, range) => range.contains(
                value.elements().filter(|element| matcher.test(element, library)).count() as i32,
            ),
        }
    }
}

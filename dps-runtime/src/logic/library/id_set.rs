use std::fmt;

use triomphe::Arc;

use crate::game::{Game, Registry};
use crate::id::Id;

/// Some entries of one registry: an id, a list of them or a tag. Cheap to clone.
#[derive(Clone)]
pub struct IdSet(Repr);

#[derive(Clone)]
enum Repr {
    One(Id, Option<u16>),
    Many(Arc<Members>),
}

struct Members {
    tag: Option<Id>,
    ids: Vec<Id>,
    /// One bit for each index of the registry.
    bits: Vec<u64>,
}

impl IdSet {
    pub fn one(game: &Game, registry: Registry, id: Id) -> IdSet {
        IdSet(Repr::One(id, game.index(registry, id)))
    }

    pub fn of(game: &Game, registry: Registry, ids: Vec<Id>) -> IdSet {
        IdSet::named(game, registry, None, ids)
    }

    pub(super) fn named(game: &Game, registry: Registry, tag: Option<Id>, ids: Vec<Id>) -> IdSet {
        let mut bits = vec![0; game.ids(registry).len().div_ceil(64)];
        for index in ids.iter().filter_map(|&id| game.index(registry, id)) {
            bits[usize::from(index / 64)] |= 1 << (index % 64);
        }
        IdSet(Repr::Many(Arc::new(Members { tag, ids, bits })))
    }

    /// O(1), by the number in a `Block`, `Item` or `EntityType`.
    #[inline]
    pub fn has_index(&self, index: u16) -> bool {
        match &self.0 {
            Repr::One(_, own) => *own == Some(index),
            Repr::Many(members) => {
                let word = members.bits.get(usize::from(index / 64));
                word.is_some_and(|word| word >> (index % 64) & 1 == 1)
            }
        }
    }

    pub fn has(&self, id: Id) -> bool {
        self.ids().contains(&id)
    }

    /// In the order in which they were written.
    pub fn ids(&self) -> &[Id] {
        match &self.0 {
            Repr::One(id, _) => std::slice::from_ref(id),
            Repr::Many(members) => &members.ids,
        }
    }

    /// The tag that it was written as, if any.
    pub fn tag(&self) -> Option<Id> {
        match &self.0 {
            Repr::One(..) => None,
            Repr::Many(members) => members.tag,
        }
    }
}

impl fmt::Display for IdSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(tag) = self.tag() {
            return write!(f, "#{tag}");
        }
        let ids: Vec<&str> = self.ids().iter().map(|id| id.as_str()).collect();
        f.write_str(&ids.join(" or "))
    }
}

impl fmt::Debug for IdSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

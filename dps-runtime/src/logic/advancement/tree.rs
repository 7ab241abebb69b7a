//! All advancements, by id, by parent and by trigger.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Advancement;
use super::criterion::Criterion;
use crate::game::{Game, Registry};
use crate::id::Id;
use crate::logic::library::Table;
use crate::nbt::DecodeError;

#[derive(Default)]
pub struct Advancements {
    all: Table<Advancement>,
    /// The position of each advancement that has the trigger, and of the criterion in it.
    by_trigger: FxHashMap<Id, Vec<(usize, usize)>>,
}

impl Advancements {
    pub fn get(&self, id: Id) -> Option<&Advancement> {
        self.all.get(&id)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id, &Advancement)> {
        self.all.iter().map(|(id, advancement)| (*id, advancement))
    }

    pub fn insert(&mut self, id: Id, advancement: Advancement) {
        self.all.insert(id, advancement);
    }

    /// Drops those that lead to no root, as the game does, and indexes the rest.
    pub fn link(&mut self, game: &Game) -> Vec<(Id, DecodeError)> {
        let orphans: Vec<_> =
            self.all.keys().filter_map(|&id| Some((id, self.why_orphaned(game, id)?))).collect();
        self.all.retain(|id, _| orphans.iter().all(|(orphan, _)| orphan != id));
        self.by_trigger.clear();
        for (position, advancement) in self.all.values().enumerate() {
            for (index, criterion) in advancement.criteria.iter().enumerate() {
                self.by_trigger.entry(criterion.trigger).or_default().push((position, index));
            }
        }
        orphans
    }

    fn why_orphaned(&self, game: &Game, id: Id) -> Option<DecodeError> {
        let mut met = FxHashSet::default();
        let mut current = id;
        while let Some(advancement) = self.get(current) {
            if !met.insert(current) {
                return Some(DecodeError::new(format!("`{current}` is its own ancestor")));
            }
            current = advancement.parent?;
        }
        (!game.contains(Registry::Advancement, current)).then(|| {
            let error = DecodeError::new(format!(
                "its ancestor `{current}` does not exist or did not load"
            ));
            error.suggest(current.as_str(), self.all.keys().map(|id| id.as_str()))
        })
    }

    pub(super) fn listeners(
        &self,
        trigger: Id,
    ) -> impl Iterator<Item = (Id, &Advancement, &Criterion)> {
        self.by_trigger.get(&trigger).into_iter().flatten().filter_map(|&(position, index)| {
            let (id, advancement) = self.all.get_index(position)?;
            Some((*id, advancement, &advancement.criteria[index]))
        })
    }

    /// Nearest first.
    pub fn ancestors(&self, id: Id) -> Vec<Id> {
        let parent = |id: &Id| self.get(*id)?.parent.filter(|&parent| self.get(parent).is_some());
        std::iter::successors(parent(&id), parent).collect()
    }

    /// Each before its own children.
    pub fn descendants(&self, id: Id) -> Vec<Id> {
        let children = |parent| {
            self.all
                .iter()
                .rev()
                .filter(move |(_, own)| own.parent == Some(parent))
                .map(|(id, _)| *id)
        };
        let (mut found, mut waiting) = (Vec::new(), children(id).collect::<Vec<_>>());
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(children(next));
        }
        found
    }
}

//! What one write changed, found by looking only where it can reach.
//!
//! Keeping the old root would do, but the write would then copy every container on its way, however large.

use super::path::{Step, resolve_index};
use super::{Compound, Nbt, Path};
use crate::id::Name;

/// The part of a root that a write may change.
#[derive(Clone, Copy)]
pub enum Reach<'a> {
    Root,
    /// What lies at the path.
    Value(&'a Path),
    /// New elements of the list at the path, from an index on.
    Insertion(&'a Path, i32),
    /// What lies at the path goes, and the elements after it move up.
    Removal(&'a Path),
}

/// One step from a root towards a tag.
#[derive(Clone, Copy)]
pub enum Turn {
    Key(Name),
    Index(usize),
}

/// A tag before and after a write. The two may be equal.
pub struct Change {
    pub place: Vec<Turn>,
    pub before: Option<Nbt>,
    pub after: Option<Nbt>,
}

/// What was within reach before a write.
pub struct Sample {
    place: Vec<Turn>,
    held: Held,
}

enum Held {
    Value(Option<Nbt>),
    /// A list's length, and the position in it at which it may grow or shrink.
    Gap {
        len: usize,
        index: usize,
        element: Option<Nbt>,
    },
}

impl Reach<'_> {
    #[cold]
    pub fn sample(self, root: &Compound) -> Box<Sample> {
        let gap = match self {
            Reach::Insertion(path, index) => Sample::gap(root, &path.steps, index, 1),
            Reach::Removal(path) => match path.steps.split_last() {
                Some((Step::Index(index), list)) => Sample::gap(root, list, *index, 0),
                _ => None,
            },
            Reach::Root | Reach::Value(_) => None,
        };
        Box::new(gap.unwrap_or_else(|| Sample::value(root, self.steps())))
    }

    fn steps(&self) -> &[Step] {
        match self {
            Reach::Root => &[],
            Reach::Value(path) | Reach::Insertion(path, _) | Reach::Removal(path) => &path.steps,
        }
    }
}

impl Sample {
    fn value(root: &Compound, steps: &[Step]) -> Sample {
        let (place, tag) = follow(root, steps);
        Sample { place, held: Held::Value(tag) }
    }

    /// `beyond` is how many positions after the last element the index may name.
    fn gap(root: &Compound, steps: &[Step], index: i32, beyond: usize) -> Option<Sample> {
        let (place, list) = follow(root, steps);
        let list = list.filter(|_| place.len() == steps.len())?;
        let len = list.element_count()?;
        let index = resolve_index(index, len + beyond)?;
        Some(Sample { place, held: Held::Gap { len, index, element: list.element(index) } })
    }

    /// `root` is as the write left it.
    #[cold]
    pub fn changes(self, root: &Compound) -> Vec<Change> {
        let Sample { place, held } = self;
        let now = place.iter().try_fold(Nbt::from(root.clone()), |tag, turn| turn.child_of(&tag));
        let (len, index, element) = match held {
            Held::Value(before) => return vec![Change { place, before, after: now }],
            Held::Gap { len, index, element } => (len, index, element),
        };
        let change = |index, before, after| Change {
            place: [&place[..], &[Turn::Index(index)]].concat(),
            before,
            after,
        };
        let Some(list) = now else { return Vec::new() };
        match list.element_count().unwrap_or(0).checked_sub(len) {
            Some(added) => {
                (index..index + added).map(|at| change(at, None, list.element(at))).collect()
            }
            None => vec![change(index, element, None)],
        }
    }
}

impl Turn {
    fn child_of(self, tag: &Nbt) -> Option<Nbt> {
        match self {
            Turn::Key(key) => tag.as_compound()?.get(key).cloned(),
            Turn::Index(index) => tag.element(index),
        }
    }
}

/// Goes as far as the steps name one tag, which may be missing.
fn follow(root: &Compound, steps: &[Step]) -> (Vec<Turn>, Option<Nbt>) {
    let (mut place, mut tag) = (Vec::new(), Some(Nbt::from(root.clone())));
    for step in steps {
        let Some(parent) = &tag else { break };
        let turn = match step {
            Step::Key(key) | Step::KeyMatching(key, _) => Some(Turn::Key(*key)),
            Step::Index(index) => {
                parent.element_count().and_then(|len| resolve_index(*index, len)).map(Turn::Index)
            }
            Step::All | Step::Matching(_) => None,
        };
        let Some(turn) = turn else { break };
        tag = turn.child_of(parent);
        place.push(turn);
    }
    (place, tag)
}

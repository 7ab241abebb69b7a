//! Writing through a path. Shared data is copied only once something in it really changes.
//!
//! As in the game, the parents that a write creates stay even if the write then fails.

use triomphe::Arc;

use super::path::{Step, fits, resolve_index};
use super::size::{Size, SizeLimits};
use super::{Compound, List, Nbt, Path, Snbt};
use crate::failure::{Failure, Outcome};

const NOT_A_COMPOUND: Failure = Failure::Error("only compounds can be merged");

impl Path {
    /// Gives the number of tags that changed.
    pub fn set(&self, root: &mut Compound, value: &Nbt, limits: &SizeLimits) -> Outcome<usize> {
        limits.check(value, self.steps.len())?;
        let Some((last, parents)) = self.steps.split_last() else { return Ok(0) };
        if let Step::Key(key) = last
            && let Some(parent) = self.plain_parent(root, parents)
        {
            return Ok(parent.update(*key, value).into());
        }
        let changed = self.edit(root, parents, Some(last.parent()), |parent| {
            Ok(last.set(parent, value, self.syntax))
        })?;
        if changed > 1 {
            limits.check_bytes(changed.saturating_mul(value.size().bytes as usize))?;
        }
        Ok(changed)
    }

    /// Inserts the values in order at `index`, where -1 is the end. Gives the number of lists that changed.
    pub fn insert(
        &self,
        root: &mut Compound,
        index: i32,
        values: &[Nbt],
        limits: &SizeLimits,
    ) -> Outcome<usize> {
        values.iter().try_for_each(|value| limits.check(value, self.steps.len()))?;
        self.edit(root, &self.steps, Some(Container::List), |target| {
            let len = target.element_count().ok_or(Failure::Error("the target is not a list"))?;
            limits.check_bytes((len + values.len()) * Size::TAG.bytes as usize)?;
            let start = resolve_index(index, len + 1)
                .ok_or_else(|| Failure::message(format!("invalid list index: {index}")))?;
            let mut next = start;
            for value in values {
                next += usize::from(target.insert_element(next, value, self.syntax));
            }
            Ok(usize::from(next > start))
        })
    }

    /// Merges all the values into each target. Gives the number of compounds that changed.
    pub fn merge(
        &self,
        root: &mut Compound,
        values: &[Nbt],
        limits: &SizeLimits,
    ) -> Outcome<usize> {
        let mut source = Compound::new();
        for value in values {
            limits.check(value, self.steps.len())?;
            source.merge(value.as_compound().ok_or(NOT_A_COMPOUND)?);
        }
        self.edit(root, &self.steps, Some(Container::Compound), |target| {
            Ok(target.as_compound_mut().ok_or(NOT_A_COMPOUND)?.merge(&source).into())
        })
    }

    /// Gives the number of tags removed.
    pub fn remove(&self, root: &mut Compound) -> usize {
        let Some((last, parents)) = self.steps.split_last() else { return 0 };
        self.edit(root, parents, None, |parent| Ok(last.remove(parent))).unwrap_or(0)
    }

    /// Where `steps` lead in the common case: they are keys, which exist, in compounds that are not shared.
    #[inline(always)]
    fn plain_parent<'a>(&self, root: &'a mut Compound, steps: &[Step]) -> Option<&'a mut Compound> {
        let root = self.filter.is_empty().then_some(root)?;
        steps.iter().try_fold(root, |parent, step| match step {
            Step::Key(key) => parent.unshared_child(*key),
            _ => None,
        })
    }

    /// Applies `change` to each tag that `steps` lead to, and sums what it gives. With `create`, missing tags are made
    /// on the way, and the last one is of that kind.
    #[inline(always)]
    fn edit(
        &self,
        root: &mut Compound,
        steps: &[Step],
        create: Option<Container>,
        change: impl FnMut(&mut Nbt) -> Outcome<usize>,
    ) -> Outcome<usize> {
        if !self.filter.is_empty() && !root.matches(&self.filter) {
            return Err(Path::NOT_FOUND);
        }
        let mut walk = Walk { create, syntax: self.syntax, change, outcome: None };
        let mut tag = Nbt::Compound(std::mem::take(root));
        walk.descend(steps, &mut tag);
        if let Nbt::Compound(edited) = tag {
            *root = edited;
        }
        walk.outcome.unwrap_or(Err(Path::NOT_FOUND))
    }
}

#[derive(Clone, Copy)]
enum Container {
    Compound,
    List,
}

impl Container {
    fn empty(self) -> Nbt {
        match self {
            Container::Compound => Compound::new().into(),
            Container::List => List::new().into(),
        }
    }
}

struct Walk<F> {
    create: Option<Container>,
    syntax: Snbt,
    change: F,
    /// `None` until a tag is reached. The first failure ends the changes.
    outcome: Option<Outcome<usize>>,
}

impl<F: FnMut(&mut Nbt) -> Outcome<usize>> Walk<F> {
    fn descend(&mut self, steps: &[Step], tag: &mut Nbt) {
        let Some((step, rest)) = steps.split_first() else { return self.arrive(tag) };
        match tag {
            Nbt::Compound(compound) => self.enter_compound(step, rest, compound),
            Nbt::List(list) => self.enter_list(step, rest, list),
            _ => {}
        }
    }

    #[inline(always)]
    fn arrive(&mut self, tag: &mut Nbt) {
        let so_far = match self.outcome {
            None => 0,
            Some(Ok(count)) => count,
            Some(Err(_)) => return,
        };
        self.outcome = Some((self.change)(tag).map(|count| so_far + count));
    }

    /// The tag to make where one is missing, given the steps that follow it.
    fn filler(&self, rest: &[Step]) -> Option<Nbt> {
        self.create.map(|last| rest.first().map_or(last, Step::parent).empty())
    }

    #[inline(always)]
    fn enter_compound(&mut self, step: &Step, rest: &[Step], compound: &mut Compound) {
        let (key, pattern) = match step {
            Step::Key(key) => (*key, None),
            Step::KeyMatching(key, pattern) => (*key, Some(pattern)),
            _ => return,
        };
        let Some(position) = compound.position(key) else {
            if let Some(filler) = self.filler(rest) {
                let made = pattern.cloned().map_or(filler, Nbt::Compound);
                self.descend(rest, compound.get_or_insert_with(key, || made));
            }
            return;
        };
        if pattern.is_some_and(|pattern| !fits(compound.value_at(position), pattern)) {
            return;
        }
        if !compound.is_shared() {
            self.descend(rest, compound.value_at_mut(position));
        } else if let Some(edited) = self.edit_copy(rest, compound.value_at(position)) {
            *compound.value_at_mut(position) = edited;
        }
    }

    #[inline(never)]
    fn enter_list(&mut self, step: &Step, rest: &[Step], list: &mut List) {
        let pattern = match step {
            Step::Index(index) => {
                let index = resolve_index(*index, list.len());
                return index.into_iter().for_each(|index| self.enter_element(rest, list, index));
            }
            Step::All => None,
            Step::Matching(pattern) => Some(pattern),
            _ => return,
        };
        let mut found = false;
        for index in 0..list.len() {
            if pattern.is_none_or(|pattern| fits(&list[index], pattern)) {
                found = true;
                self.enter_element(rest, list, index);
            }
        }
        if !found && let Some(filler) = self.filler(rest) {
            let made = pattern.cloned().map_or(filler, Nbt::Compound);
            if list.accepts(&made, self.syntax) {
                list.push(made);
                self.enter_element(rest, list, list.len() - 1);
            }
        }
    }

    fn enter_element(&mut self, rest: &[Step], list: &mut List, index: usize) {
        if !list.is_shared() {
            self.descend(rest, &mut list.tags_mut()[index]);
        } else if let Some(edited) = self.edit_copy(rest, &list[index]) {
            list.tags_mut()[index] = edited;
        }
    }

    /// Edits a child of a shared container through a handle of its own, and gives it back only if it changed.
    #[inline(never)]
    fn edit_copy(&mut self, rest: &[Step], child: &Nbt) -> Option<Nbt> {
        let mut copy = child.clone();
        self.descend(rest, &mut copy);
        let untouched = match (&copy, child) {
            (Nbt::Compound(a), Nbt::Compound(b)) => a.ptr_eq(b),
            (Nbt::List(a), Nbt::List(b)) => a.ptr_eq(b),
            (a, b) => a == b,
        };
        (!untouched).then_some(copy)
    }
}

impl Step {
    /// The kind of tag that this step can be taken from.
    fn parent(&self) -> Container {
        match self {
            Step::Key(_) | Step::KeyMatching(..) => Container::Compound,
            _ => Container::List,
        }
    }

    #[inline(always)]
    fn set(&self, parent: &mut Nbt, value: &Nbt, syntax: Snbt) -> usize {
        match (self, parent) {
            (Step::Key(key), Nbt::Compound(compound)) => compound.update(*key, value).into(),
            (Step::KeyMatching(key, _), Nbt::Compound(compound)) => {
                (self.child_of(compound).is_some() && compound.update(*key, value)).into()
            }
            (Step::Index(index), parent) => {
                let index = parent.element_count().and_then(|len| resolve_index(*index, len));
                index.is_some_and(|index| parent.update_element(index, value, syntax)).into()
            }
            (Step::All, parent) => set_all(parent, value, syntax),
            (Step::Matching(_), Nbt::List(list)) if list.is_empty() => {
                list.push(value.clone());
                1
            }
            (Step::Matching(pattern), parent @ Nbt::List(_)) => {
                let indices = 0..parent.element_count().unwrap_or(0);
                let update = |&index: &usize| {
                    parent.element(index).is_some_and(|element| fits(&element, pattern))
                        && parent.update_element(index, value, syntax)
                };
                indices.filter(update).count()
            }
            _ => 0,
        }
    }

    #[inline]
    fn remove(&self, parent: &mut Nbt) -> usize {
        match (self, parent) {
            (Step::Key(key), Nbt::Compound(compound)) => compound.remove(*key).is_some().into(),
            (Step::KeyMatching(key, _), Nbt::Compound(compound)) => {
                (self.child_of(compound).is_some() && compound.remove(*key).is_some()).into()
            }
            (Step::Index(index), parent) => {
                let index = parent.element_count().and_then(|len| resolve_index(*index, len));
                index.map(|index| parent.remove_element(index)).is_some().into()
            }
            (Step::All, parent) => parent.clear_elements(),
            (Step::Matching(pattern), Nbt::List(list)) => {
                let removed = list.iter().filter(|element| fits(element, pattern)).count();
                if removed > 0 {
                    list.tags_mut().retain(|element| !fits(element, pattern));
                }
                removed
            }
            _ => 0,
        }
    }
}

/// Replaces every element, or adds one if there is none.
fn set_all(parent: &mut Nbt, value: &Nbt, syntax: Snbt) -> usize {
    let Some(len) = parent.element_count() else { return 0 };
    let changed = if len == 0 { 1 } else { parent.elements().filter(|tag| tag != value).count() };
    if changed == 0 {
        return 0;
    }
    parent.clear_elements();
    let filled = (0..len.max(1)).all(|index| parent.insert_element(index, value, syntax));
    if filled { changed } else { 0 }
}

/// Lists and arrays alike. An array takes any number, cast to its own type. Indices must be in range.
impl Nbt {
    fn insert_element(&mut self, index: usize, value: &Nbt, syntax: Snbt) -> bool {
        match (self, value.as_i32().zip(value.as_i64())) {
            (Nbt::List(list), _) if list.accepts(value, syntax) => {
                list.tags_mut().insert(index, value.clone());
            }
            (Nbt::ByteArray(array), Some((int, _))) => {
                Arc::make_mut(array).insert(index, int as i8)
            }
            (Nbt::IntArray(array), Some((int, _))) => Arc::make_mut(array).insert(index, int),
            (Nbt::LongArray(array), Some((_, long))) => Arc::make_mut(array).insert(index, long),
            _ => return false,
        }
        true
    }

    fn update_element(&mut self, index: usize, value: &Nbt, syntax: Snbt) -> bool {
        if self.element(index).as_ref() == Some(value) {
            return false;
        }
        match (self, value.as_i32().zip(value.as_i64())) {
            (Nbt::List(list), _) if list.accepts(value, syntax) => {
                list.tags_mut()[index] = value.clone();
            }
            (Nbt::ByteArray(array), Some((int, _))) => Arc::make_mut(array)[index] = int as i8,
            (Nbt::IntArray(array), Some((int, _))) => Arc::make_mut(array)[index] = int,
            (Nbt::LongArray(array), Some((_, long))) => Arc::make_mut(array)[index] = long,
            _ => return false,
        }
        true
    }

    fn remove_element(&mut self, index: usize) {
        match self {
            Nbt::List(list) => _ = list.tags_mut().remove(index),
            Nbt::ByteArray(array) => _ = Arc::make_mut(array).remove(index),
            Nbt::IntArray(array) => _ = Arc::make_mut(array).remove(index),
            Nbt::LongArray(array) => _ = Arc::make_mut(array).remove(index),
            _ => {}
        }
    }

    /// Gives the number of elements that there were.
    fn clear_elements(&mut self) -> usize {
        let len = self.element_count().unwrap_or(0);
        match self {
            Nbt::List(list) => *list = List::new(),
            Nbt::ByteArray(array) => *array = Arc::default(),
            Nbt::IntArray(array) => *array = Arc::default(),
            Nbt::LongArray(array) => *array = Arc::default(),
            _ => {}
        }
        len
    }
}

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use triomphe::Arc;

use super::Nbt;
use super::size::{Size, SizeCache};
use crate::id::Name;

/// Up to this many keys, comparing pointers one by one beats hashing.
const LINEAR_LIMIT: usize = 12;

/// Named tags, shared until one side writes. Keys stay in the order of insertion, except that removing one from a large
/// compound moves the last into its place. Equality ignores order.
#[derive(Clone, Default)]
pub struct Compound(Option<Arc<Table>>);

#[derive(Clone, Default)]
struct Table {
    entries: SmallVec<[(Name, Nbt); 4]>,
    /// Positions in `entries`, once there are many.
    index: Option<Box<HashTable<u32>>>,
    size: SizeCache,
}

/// Builds a [`Compound`]: `compound! { "id" => id, "count" => 1 }`.
macro_rules! compound {
    ($($key:literal => $value:expr),* $(,)?) => {
        $crate::nbt::Compound::new()$(.with($crate::id::name!($key), $value))*
    };
}
pub(crate) use compound;

fn hash(key: Name) -> u64 {
    FxBuildHasher.hash_one(key)
}

impl Table {
    #[inline(never)]
    fn shared() -> Arc<Table> {
        Arc::default()
    }

    #[inline(always)]
    fn position(&self, key: Name) -> Option<usize> {
        match &self.index {
            None => self.entries.iter().position(|(name, _)| *name == key),
            Some(index) => self.look_up(index, key),
        }
    }

    #[inline(never)]
    fn look_up(&self, index: &HashTable<u32>, key: Name) -> Option<usize> {
        index.find(hash(key), |&at| self.entries[at as usize].0 == key).map(|&at| at as usize)
    }

    #[inline(always)]
    fn push(&mut self, key: Name, value: Nbt) {
        self.entries.push((key, value));
        if self.index.is_some() || self.entries.len() > LINEAR_LIMIT {
            self.index_new_entries();
        }
    }

    #[inline(never)]
    fn index_new_entries(&mut self) {
        let index = self.index.get_or_insert_default();
        let hash_at = |&at: &u32| hash(self.entries[at as usize].0);
        for at in index.len() as u32..self.entries.len() as u32 {
            index.insert_unique(hash_at(&at), at, hash_at);
        }
    }

    fn remove(&mut self, position: usize) -> Nbt {
        let Some(index) = &mut self.index else { return self.entries.remove(position).1 };
        let (key, value) = self.entries.swap_remove(position);
        if let Ok(entry) = index.find_entry(hash(key), |&at| at as usize == position) {
            entry.remove();
        }
        if let Some(&(moved, _)) = self.entries.get(position)
            && let Some(at) = index.find_mut(hash(moved), |&at| at as usize == self.entries.len())
        {
            *at = position as u32;
        }
        value
    }
}

impl Compound {
    pub const fn new() -> Compound {
        Compound(None)
    }

    pub fn len(&self) -> usize {
        self.entries().len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    #[inline(always)]
    pub fn get(&self, key: impl Into<Name>) -> Option<&Nbt> {
        let (table, key) = (self.0.as_ref()?, key.into());
        match &table.index {
            None => {
                for (name, value) in table.entries.as_slice() {
                    if *name == key {
                        return Some(value);
                    }
                }
                None
            }
            Some(index) => table.look_up(index, key).map(|position| &table.entries[position].1),
        }
    }

    #[inline]
    pub fn get_mut(&mut self, key: impl Into<Name>) -> Option<&mut Nbt> {
        let position = self.position(key.into())?;
        Some(self.value_at_mut(position))
    }

    pub fn get_or_insert_with(
        &mut self,
        key: impl Into<Name>,
        make: impl FnOnce() -> Nbt,
    ) -> &mut Nbt {
        let key = key.into();
        let table = self.table_mut();
        let position = table.position(key).unwrap_or_else(|| {
            table.push(key, make());
            table.entries.len() - 1
        });
        &mut table.entries[position].1
    }

    pub fn contains(&self, key: impl Into<Name>) -> bool {
        self.position(key.into()).is_some()
    }

    /// Gives the value that was there before.
    pub fn insert(&mut self, key: impl Into<Name>, value: impl Into<Nbt>) -> Option<Nbt> {
        self.put(key.into(), value.into())
    }

    fn put(&mut self, key: Name, value: Nbt) -> Option<Nbt> {
        let table = self.table_mut();
        match table.position(key) {
            Some(position) => Some(std::mem::replace(&mut table.entries[position].1, value)),
            None => {
                table.push(key, value);
                None
            }
        }
    }

    #[must_use]
    pub fn with(mut self, key: impl Into<Name>, value: impl Into<Nbt>) -> Compound {
        self.insert(key, value);
        self
    }

    /// Like [`Compound::with`], but leaves the key out when there is no value.
    #[must_use]
    pub fn with_some(self, key: impl Into<Name>, value: Option<impl Into<Nbt>>) -> Compound {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    pub fn remove(&mut self, key: impl Into<Name>) -> Option<Nbt> {
        let position = self.position(key.into())?;
        Some(self.table_mut().remove(position))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Name, &Nbt)> + Clone {
        self.entries().iter().map(|(key, value)| (*key, value))
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = Name> + Clone {
        self.iter().map(|(key, _)| key)
    }

    /// Writes `value` unless an equal one is there, and tells whether it did.
    #[inline(always)]
    pub fn update(&mut self, key: Name, value: &Nbt) -> bool {
        let Some(Table { entries, size, .. }) =
            self.0.as_mut().and_then(Arc::get_mut).filter(|table| table.index.is_none())
        else {
            return self.update_slowly(key, value);
        };
        match (entries.iter_mut().find(|(name, _)| *name == key), value) {
            (Some((_, Nbt::Int(old))), Nbt::Int(new)) => std::mem::replace(old, *new) != *new,
            (Some((_, old)), _) if old == value => false,
            (Some((_, old)), _) => {
                size.forget();
                *old = value.clone();
                true
            }
            (None, _) => self.update_slowly(key, value),
        }
    }

    /// For a compound that is shared or large, or lacks the key.
    #[inline(never)]
    fn update_slowly(&mut self, key: Name, value: &Nbt) -> bool {
        let differs = self.get(key) != Some(value);
        if differs {
            self.put(key, value.clone());
        }
        differs
    }

    /// Copies `other` in, merging compounds that both have, and tells whether anything changed.
    pub fn merge(&mut self, other: &Compound) -> bool {
        if self.is_empty() {
            self.clone_from(other);
            return !other.is_empty();
        }
        let mut changed = false;
        for (key, value) in other.iter() {
            changed |= match value {
                Nbt::Compound(inner) => self.merge_under(key, inner),
                _ => self.update(key, value),
            };
        }
        changed
    }

    fn merge_under(&mut self, key: Name, other: &Compound) -> bool {
        match self.get(key) {
            Some(Nbt::Compound(own)) if own.includes(other) => false,
            Some(Nbt::Compound(_)) => {
                self.get_mut(key).and_then(Nbt::as_compound_mut).is_some_and(|own| own.merge(other))
            }
            _ => self.update(key, &other.clone().into()),
        }
    }

    /// Whether merging `other` in would change nothing.
    fn includes(&self, other: &Compound) -> bool {
        other.iter().all(|(key, value)| match (self.get(key), value) {
            (Some(Nbt::Compound(own)), Nbt::Compound(inner)) => own.includes(inner),
            (own, _) => own == Some(value),
        })
    }

    /// Whether every key of `pattern` is here, with a value that [matches](Nbt::matches).
    #[inline(always)]
    pub fn matches(&self, pattern: &Compound) -> bool {
        for (key, wanted) in pattern.entries() {
            if !self.get(*key).is_some_and(
                #[inline(always)]
                |own| own.matches(wanted),
            ) {
                return false;
            }
        }
        true
    }

    pub fn ptr_eq(&self, other: &Compound) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    pub(super) fn is_shared(&self) -> bool {
        self.0.as_ref().is_some_and(|table| !table.is_unique())
    }

    /// The compound under a key, if this one can be written without a copy.
    #[inline(always)]
    pub(super) fn unshared_child(&mut self, key: Name) -> Option<&mut Compound> {
        let table = Arc::get_mut(self.0.as_mut()?)?;
        table.size.forget();
        let position = table.position(key)?;
        table.entries[position].1.as_compound_mut()
    }

    pub(super) fn size(&self) -> Size {
        let values = self.iter().map(|(_, value)| value);
        self.0.as_ref().map_or(Size::TAG, |table| table.size.get_or_measure(values))
    }

    #[inline]
    fn entries(&self) -> &[(Name, Nbt)] {
        self.0.as_ref().map_or(&[], |table| &table.entries)
    }

    #[inline]
    pub(super) fn position(&self, key: Name) -> Option<usize> {
        self.0.as_ref()?.position(key)
    }

    #[inline(always)]
    pub(super) fn value_at(&self, position: usize) -> &Nbt {
        &self.entries()[position].1
    }

    #[inline(always)]
    pub(super) fn value_at_mut(&mut self, position: usize) -> &mut Nbt {
        &mut self.table_mut().entries[position].1
    }

    #[inline(always)]
    fn table_mut(&mut self) -> &mut Table {
        let table = super::unshare(match &mut self.0 {
            Some(table) => table,
            empty => empty.insert(Table::shared()),
        });
        table.size.forget();
        table
    }
}

impl PartialEq for Compound {
    fn eq(&self, other: &Compound) -> bool {
        self.ptr_eq(other)
            || (self.len() == other.len()
                && self.iter().all(|(key, value)| other.get(key) == Some(value)))
    }
}

impl Eq for Compound {}

impl Hash for Compound {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let entries = self.iter().map(|entry| FxBuildHasher.hash_one(entry));
        state.write_u64(entries.fold(0, u64::wrapping_add));
    }
}

impl Extend<(Name, Nbt)> for Compound {
    fn extend<I: IntoIterator<Item = (Name, Nbt)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.put(key, value);
        }
    }
}

impl FromIterator<(Name, Nbt)> for Compound {
    fn from_iter<I: IntoIterator<Item = (Name, Nbt)>>(entries: I) -> Compound {
        let mut compound = Compound::new();
        compound.extend(entries);
        compound
    }
}

impl fmt::Debug for Compound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

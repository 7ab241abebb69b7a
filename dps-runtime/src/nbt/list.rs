use std::collections::{VecDeque, vec_deque};
use std::fmt;
use std::ops::Index;

use triomphe::Arc;

use super::size::{Size, SizeCache};
use super::{Nbt, Snbt};

/// A list of tags, shared until one side writes. Both of its ends are cheap to change.
#[derive(Clone, Default)]
pub struct List(Option<Arc<Items>>);

#[derive(Clone, Default)]
struct Items {
    tags: VecDeque<Nbt>,
    size: SizeCache,
}

impl List {
    pub const fn new() -> List {
        List(None)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |items| items.tags.len())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&Nbt> {
        self.0.as_ref()?.tags.get(index)
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut Nbt> {
        self.tags_mut().get_mut(index)
    }

    pub fn iter(&self) -> vec_deque::Iter<'_, Nbt> {
        self.0.as_ref().map(|items| items.tags.iter()).unwrap_or_default()
    }

    pub fn push(&mut self, value: impl Into<Nbt>) {
        self.tags_mut().push_back(value.into());
    }

    pub fn ptr_eq(&self, other: &List) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    /// The elements, copied first if they are shared.
    #[inline]
    pub fn tags_mut(&mut self) -> &mut VecDeque<Nbt> {
        let items = super::unshare(self.0.get_or_insert_with(Arc::default));
        items.size.forget();
        &mut items.tags
    }

    /// Before 1.21.5, the elements of a list are all of one type.
    pub(super) fn accepts(&self, value: &Nbt, syntax: Snbt) -> bool {
        syntax == Snbt::Modern || self.get(0).is_none_or(|first| first.same_type(value))
    }

    pub(super) fn is_shared(&self) -> bool {
        self.0.as_ref().is_some_and(|items| !items.is_unique())
    }

    pub(super) fn size(&self) -> Size {
        self.0.as_ref().map_or(Size::TAG, |items| items.size.get_or_measure(items.tags.iter()))
    }
}

impl PartialEq for List {
    fn eq(&self, other: &List) -> bool {
        self.ptr_eq(other) || (self.len() == other.len() && self.iter().eq(other))
    }
}

impl Eq for List {}

impl Index<usize> for List {
    type Output = Nbt;

    fn index(&self, index: usize) -> &Nbt {
        self.get(index).expect("the index is within the list")
    }
}

impl From<Vec<Nbt>> for List {
    fn from(tags: Vec<Nbt>) -> List {
        let share = |tags: Vec<Nbt>| Arc::new(Items { tags: tags.into(), ..Items::default() });
        List((!tags.is_empty()).then(|| share(tags)))
    }
}

impl<T: Into<Nbt>> FromIterator<T> for List {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> List {
        values.into_iter().map(Into::into).collect::<Vec<Nbt>>().into()
    }
}

impl<'a> IntoIterator for &'a List {
    type Item = &'a Nbt;
    type IntoIter = vec_deque::Iter<'a, Nbt>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

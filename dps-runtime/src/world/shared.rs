//! The two tools that make forks cheap and changes visible.

use std::ops::Deref;

use triomphe::Arc;

use crate::nbt::unshare;

/// A value that forks share until one of them edits it.
#[derive(Debug, Default, PartialEq)]
pub struct Shared<T>(Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Shared<T> {
        Shared(Arc::new(value))
    }

    /// True if neither was edited since one was cloned from the other.
    pub fn is_same(&self, other: &Shared<T>) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: Clone> Shared<T> {
    #[inline(always)]
    pub fn edit(&mut self) -> &mut T {
        unshare(&mut self.0)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Shared<T> {
        Shared(self.0.clone())
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// What a part of the world held before each write. It is off unless someone is watching, and off in a fork.
#[derive(Debug)]
pub struct Journal<T>(Option<Vec<T>>);

impl<T> Journal<T> {
    pub fn start(&mut self) {
        self.0.get_or_insert_default();
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn note(&mut self, before: impl FnOnce() -> T) {
        if let Some(entries) = &mut self.0 {
            entries.push(before());
        }
    }

    pub fn take(&mut self) -> Vec<T> {
        self.0.as_mut().map(std::mem::take).unwrap_or_default()
    }
}

impl<T> Default for Journal<T> {
    fn default() -> Journal<T> {
        Journal(None)
    }
}

impl<T> Clone for Journal<T> {
    fn clone(&self) -> Journal<T> {
        Journal(None)
    }
}

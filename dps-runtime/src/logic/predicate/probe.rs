//! The frame that tests of the world share: what they see, and how they say why they failed.

use std::cell::Cell;
use std::fmt::{self, Display};

use crate::game::Game;
use crate::id::Id;
use crate::logic::Library;
use crate::nbt::{Decoded, Node};
use crate::syntax::{Bound, Bounds};
use crate::world::World;

pub type Match = Result<(), Miss>;

/// A test that failed. It holds the reason only if someone asked for one.
#[derive(Debug)]
pub struct Miss(Option<Box<Reason>>);

#[derive(Debug)]
struct Reason {
    /// Innermost first.
    keys: Vec<String>,
    expected: String,
    found: String,
}

impl Miss {
    pub const SILENT: Miss = Miss(None);

    #[inline]
    pub fn new(explains: bool, expected: impl Display, found: impl Display) -> Miss {
        if explains { Miss::explained(&expected, &found) } else { Miss::SILENT }
    }

    #[cold]
    fn explained(expected: &dyn Display, found: &dyn Display) -> Miss {
        Miss(Some(Box::new(Reason {
            keys: Vec::new(),
            expected: expected.to_string(),
            found: found.to_string(),
        })))
    }
}

impl Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(reason) = &self.0 else { return f.write_str("it did not match") };
        if !reason.keys.is_empty() {
            let keys: Vec<&str> = reason.keys.iter().rev().map(String::as_str).collect();
            write!(f, "{}: ", keys.join(".").replace(".[", "["))?;
        }
        write!(f, "expected {}, found {}", reason.expected, reason.found)
    }
}

pub trait Under {
    /// Adds the key that a failed test was written under.
    #[must_use]
    fn under(self, key: impl Display) -> Self;
}

impl Under for Match {
    #[inline]
    fn under(mut self, key: impl Display) -> Match {
        if let Err(Miss(Some(reason))) = &mut self {
            reason.keys.push(key.to_string());
        }
        self
    }
}

/// The world, for a test that only reads it.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub world: &'a World,
    pub library: &'a Library,
    pub dimension: Id,
    pub explains: bool,
    /// What the test needed and dps does not model.
    pub unsupported: &'a Cell<Option<&'static str>>,
}

impl Probe<'_> {
    pub fn game(self) -> &'static Game {
        self.world.game
    }

    #[inline]
    pub fn expect(self, holds: bool, expected: impl Display, found: impl Display) -> Match {
        if holds { Ok(()) } else { Err(Miss::new(self.explains, expected, found)) }
    }

    pub fn equal<T: PartialEq + Display>(self, expected: T, found: T) -> Match {
        self.expect(expected == found, expected, found)
    }

    pub fn within<T: Bound>(self, bounds: Bounds<T>, found: T) -> Match {
        self.expect(bounds.contains(found), bounds, found)
    }

    pub fn present<T>(self, value: Option<T>, expected: &str) -> Result<T, Miss> {
        value.ok_or_else(|| Miss::new(self.explains, expected, "none"))
    }
}

pub type Check<T> = Box<dyn Fn(Probe<'_>, &T) -> Match + Send + Sync>;

/// The tests of one subject that a file wrote, each under its key. All must hold.
pub struct Checks<T>(Vec<(&'static str, Check<T>)>);

impl<T: 'static> Checks<T> {
    pub fn new() -> Checks<T> {
        Checks(Vec::new())
    }

    pub fn push(
        &mut self,
        key: &'static str,
        check: impl Fn(Probe<'_>, &T) -> Match + Send + Sync + 'static,
    ) {
        self.0.reserve_exact(1);
        self.0.push((key, Box::new(check)));
    }

    /// If `owner` has the key, decodes its value and adds a test with it.
    pub fn add<'n, V: Send + Sync + 'static>(
        &mut self,
        owner: Node<'n>,
        key: &'static str,
        decode: impl FnOnce(Node<'n>) -> Decoded<V>,
        check: impl Fn(Probe<'_>, &V, &T) -> Match + Send + Sync + 'static,
    ) -> Decoded<()> {
        if let Some(value) = owner.opt(key, decode)? {
            self.push(key, move |probe, subject| check(probe, &value, subject));
        }
        Ok(())
    }

    pub fn flag(
        &mut self,
        owner: Node<'_>,
        key: &'static str,
        read: fn(Probe<'_>, &T) -> bool,
    ) -> Decoded<()> {
        self.add(owner, key, Node::bool, move |probe, &wanted, subject| {
            probe.equal(wanted, read(probe, subject))
        })
    }

    pub fn int(
        &mut self,
        owner: Node<'_>,
        key: &'static str,
        read: fn(Probe<'_>, &T) -> i32,
    ) -> Decoded<()> {
        self.add(owner, key, Node::int_range, move |probe, &bounds, subject| {
            probe.within(bounds, read(probe, subject))
        })
    }

    pub fn float(
        &mut self,
        owner: Node<'_>,
        key: &'static str,
        read: fn(Probe<'_>, &T) -> f64,
    ) -> Decoded<()> {
        self.add(owner, key, Node::float_range, move |probe, &bounds, subject| {
            probe.within(bounds, read(probe, subject))
        })
    }

    /// Adds the tests under the key, which look at the same subject.
    pub fn group<'n>(
        &mut self,
        owner: Node<'n>,
        key: &'static str,
        decode: impl FnOnce(Node<'n>) -> Decoded<Checks<T>>,
    ) -> Decoded<()> {
        self.add(owner, key, decode, |probe, inner, subject| inner.check(probe, subject))
    }

    #[inline]
    pub fn check(&self, probe: Probe<'_>, subject: &T) -> Match {
        self.0.iter().try_for_each(|(key, check)| check(probe, subject).under(key))
    }
}

impl<T: 'static> Default for Checks<T> {
    fn default() -> Checks<T> {
        Checks::new()
    }
}

//! The typed NBT value, with its text form, paths and binary form.

use std::fmt;

use crate::failure::Outcome;
use crate::id::Name;
use crate::syntax::{Parsed, Reader};

/// Cloning is O(1): strings, lists and compounds are shared until one side writes.
#[derive(Debug, Clone, PartialEq)]
pub enum Nbt {
    Byte(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Str),
    List(List),
    Compound(Compound),
    ByteArray(triomphe::Arc<Vec<i8>>),
    IntArray(triomphe::Arc<Vec<i32>>),
    LongArray(triomphe::Arc<Vec<i64>>),
}

/// Derefs to `str`. Also `From<&str>`, `From<String>`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Default)]
pub struct Str;
/// `new`, `len`, `is_empty`, `get`, `iter`, `push`, `FromIterator<Nbt>`.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct List;
/// Keeps insertion order. Keys are `impl Into<Name>` (a `Name`, `name!("x")` on hot paths, or a `&str`):
/// `new`, `len`, `is_empty`, `get`, `get_mut`, `contains`, `insert(key, impl Into<Nbt>)`, `with(key, value) -> Self`, `remove`,
/// `iter() -> (Name, &Nbt)`, `merge(&Compound) -> bool`, `matches(&pattern)`, `ptr_eq`, `FromIterator<(Name, Nbt)>`.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Compound;

// `Nbt`: `From` for every scalar, bool, &str, String, Name, Id, List, Compound; `as_i32`, `as_i64`, `as_f32`, `as_f64`, `as_bool`
// (any number, cast as the game casts), `as_str`, `as_list`, `as_compound`, `matches(&pattern)`, `to_json()`, `from_json(&Value)`.

/// SNBT changed in 1.21.5. Get it from `Game::snbt()`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Snbt {
    Legacy,
    Modern,
}

impl Nbt {
    pub fn parse(_reader: &mut Reader<'_>, _syntax: Snbt) -> Parsed<Nbt> {
        todo!()
    }
}

impl Compound {
    pub fn parse(_reader: &mut Reader<'_>, _syntax: Snbt) -> Parsed<Compound> {
        todo!()
    }
    pub fn get(&self, _key: impl Into<Name>) -> Option<&Nbt> {
        todo!()
    }
}

impl fmt::Display for Nbt {
    fn fmt(&self, _f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}

impl Nbt {
    /// Appends the value as a macro argument shows it.
    pub fn write_as_argument(&self, _out: &mut String) {
        todo!()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Path;

impl Path {
    pub fn parse(_reader: &mut Reader<'_>, _syntax: Snbt) -> Parsed<Path> {
        todo!()
    }
    /// The key that the path starts with, unless it starts with a filter. An entity then builds only that field.
    pub fn first_key(&self) -> Option<Name> {
        todo!()
    }
    pub fn get(&self, _root: &Compound) -> smallvec::SmallVec<[Nbt; 1]> {
        todo!()
    }
    pub fn count(&self, _root: &Compound) -> usize {
        todo!()
    }
    /// Gives the number of tags that changed.
    pub fn set(&self, _root: &mut Compound, _value: &Nbt) -> Outcome<usize> {
        todo!()
    }
}

/// Reads typed data out of a pack's JSON or a command's SNBT, and knows the key it is at. See the brief.
pub struct Node<'a>(&'a Nbt);
pub type Decoded<T> = Result<T, DecodeError>;
#[derive(Debug, Clone)]
pub struct DecodeError;

//! The typed NBT value, with its text form, paths and binary form.

mod compound;
mod decode;
mod decode_error;
mod json;
mod list;
mod size;
mod string;
mod value;

use std::fmt;

pub use compound::Compound;
pub(crate) use compound::compound;
pub use decode::Node;
pub use decode_error::{DecodeError, Decoded};
pub use list::List;
pub use string::Str;
pub use value::Nbt;

use crate::failure::Outcome;
use crate::id::Name;
use crate::syntax::{Parsed, Reader};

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

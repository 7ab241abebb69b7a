//! Reads typed data out of a pack's JSON or a command's SNBT.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Compound, DecodeError, Decoded, Nbt};
use crate::id::{Id, Name};
use crate::syntax::{FloatRange, IntRange};

/// A value inside a document. It is `Copy`: pass it by value. Its key path is worked out only for an error.
#[derive(Debug, Clone, Copy)]
pub struct Node<'a> {
    root: &'a Nbt,
    value: &'a Nbt,
    from_json: bool,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Nbt) -> Node<'a> {
        Node { root: value, value, from_json: false }
    }

    /// The root of a document made by [`Nbt::from_json`]. It differs from [`Node::root`] only in [`Node::data`].
    pub fn json_root(value: &'a Nbt) -> Node<'a> {
        Node { from_json: true, ..Node::root(value) }
    }

    fn at(self, value: &'a Nbt) -> Node<'a> {
        Node { value, ..self }
    }

    pub fn value(self) -> &'a Nbt {
        self.value
    }

    /// The value as free-form NBT, such as custom data. Numbers from JSON get the types that the game gives them.
    pub fn data(self) -> Nbt {
        if self.from_json { self.value.narrowed() } else { self.value.clone() }
    }

    pub fn is_compound(self) -> bool {
        matches!(self.value, Nbt::Compound(_))
    }

    pub fn is_list(self) -> bool {
        self.value.element_count().is_some()
    }

    pub fn is_str(self) -> bool {
        matches!(self.value, Nbt::String(_))
    }

    pub fn is_number(self) -> bool {
        self.value.is_number()
    }

    /// `None` if the key is missing, or this is not a compound.
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        let mut entries = self.value.as_compound()?.iter();
        entries.find(|(name, _)| name.as_str() == key).map(|(_, value)| self.at(value))
    }

    pub fn field(self, key: &str) -> Decoded<Node<'a>> {
        let compound = self.compound()?;
        self.get(key).ok_or_else(|| {
            let error = self.error(format!("the key `{key}` is missing"));
            match crate::id::nearest(key, compound.keys().map(Name::as_str)) {
                Some(written) => error.help(format!("is `{written}` meant to be `{key}`?")),
                None => error,
            }
        })
    }

    pub fn opt<T>(
        self,
        key: &str,
        decode: impl FnOnce(Node<'a>) -> Decoded<T>,
    ) -> Decoded<Option<T>> {
        self.compound()?;
        self.get(key).map(decode).transpose()
    }

    pub fn or<T>(
        self,
        key: &str,
        default: T,
        decode: impl FnOnce(Node<'a>) -> Decoded<T>,
    ) -> Decoded<T> {
        Ok(self.opt(key, decode)?.unwrap_or(default))
    }

    /// Any number. A fraction is cut off, as in all of the game's data formats.
    pub fn int(self) -> Decoded<i32> {
        match *self.value {
            Nbt::Float(_) | Nbt::Double(_) => Ok(self.double()? as i32),
            _ => Ok(self.long()? as i32),
        }
    }

    pub fn long(self) -> Decoded<i64> {
        match *self.value {
            Nbt::Double(value) => Ok(value as i64),
            _ => self.value.as_i64().ok_or_else(|| self.expected("a number")),
        }
    }

    pub fn float(self) -> Decoded<f32> {
        self.value.as_f32().ok_or_else(|| self.expected("a number"))
    }

    pub fn double(self) -> Decoded<f64> {
        self.value.as_f64().ok_or_else(|| self.expected("a number"))
    }

    pub fn bool(self) -> Decoded<bool> {
        let number = self.value.as_f64().ok_or_else(|| self.expected("`true` or `false`"))?;
        Ok(number != 0.0)
    }

    /// Reads a value that must lie in `bounds`: `node.within(Node::int, 1..=99)`.
    pub fn within<T: PartialOrd + Display>(
        self,
        decode: impl FnOnce(Node<'a>) -> Decoded<T>,
        bounds: RangeInclusive<T>,
    ) -> Decoded<T> {
        let value = decode(self)?;
        if value < *bounds.start() {
            Err(self.error(format!("must not be less than {}, found {value}", bounds.start())))
        } else if value > *bounds.end() {
            Err(self.error(format!("must not be more than {}, found {value}", bounds.end())))
        } else {
            Ok(value)
        }
    }

    pub fn str(self) -> Decoded<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn name(self) -> Decoded<Name> {
        self.str().map(Name::new)
    }

    pub fn id(self) -> Decoded<Id> {
        self.value.as_id().ok_or_else(|| {
            self.expected("an id").help(
                "an id is `namespace:path`, in a-z, 0-9, `_`, `-` and `.`, with `/` in the path",
            )
        })
    }

    pub fn compound(self) -> Decoded<&'a Compound> {
        self.value.as_compound().ok_or_else(|| self.expected("keys and values in `{}`"))
    }

    pub fn entries(self) -> Decoded<impl Iterator<Item = (Name, Node<'a>)>> {
        Ok(self.compound()?.iter().map(move |(key, value)| (key, self.at(value))))
    }

    /// The elements of a list.
    pub fn items(self) -> Decoded<impl ExactSizeIterator<Item = Node<'a>>> {
        let list = self.value.as_list().ok_or_else(|| self.expected("a list"))?;
        Ok(list.iter().map(move |value| self.at(value)))
    }

    /// Decodes each element of a list. For an array of numbers, use [`Node::numbers`].
    pub fn list<T>(self, decode: impl FnMut(Node<'a>) -> Decoded<T>) -> Decoded<Vec<T>> {
        self.items()?.map(decode).collect()
    }

    /// The numbers of a list or of an array, such as `[1, 2]` or `[I; 1, 2]`.
    pub fn numbers<T>(self, decode: impl Fn(Node<'_>) -> Decoded<T>) -> Decoded<Vec<T>> {
        if !self.is_list() {
            return Err(self.expected("a list of numbers"));
        }
        let decode =
            |number| decode(Node::root(&number)).map_err(|error| self.error(error.message));
        self.value.elements().map(decode).collect()
    }

    pub fn one_or_list<T>(self, mut decode: impl FnMut(Node<'a>) -> Decoded<T>) -> Decoded<Vec<T>> {
        if self.is_list() { self.list(decode) } else { Ok(vec![decode(self)?]) }
    }

    /// Reads one of the names and gives the value that goes with it.
    pub fn choice<T: Clone>(self, choices: &[(&str, T)]) -> Decoded<T> {
        let written = self.str()?;
        match choices.iter().find(|(name, _)| *name == written) {
            Some((_, value)) => Ok(value.clone()),
            None => Err(self.not_one_of(choices.iter().map(|(name, _)| *name))),
        }
    }

    /// A number, or `{min, max}` with either left out.
    pub fn int_range(self) -> Decoded<IntRange> {
        self.bounds(Node::int).map(|(min, max)| IntRange::new(min, max))
    }

    pub fn float_range(self) -> Decoded<FloatRange> {
        self.bounds(Node::double).map(|(min, max)| FloatRange::new(min, max))
    }

    fn bounds<T: Copy>(self, end: fn(Node<'a>) -> Decoded<T>) -> Decoded<(Option<T>, Option<T>)> {
        match self.value {
            Nbt::Compound(_) => Ok((self.opt("min", end)?, self.opt("max", end)?)),
            number if number.is_number() => end(self).map(|exact| (Some(exact), Some(exact))),
            _ => Err(self.expected("a number, or `min` and `max` in `{}`")),
        }
    }

    #[cold]
    pub fn error(self, message: impl Into<String>) -> DecodeError {
        DecodeError::at(self.root, self.value, message.into())
    }

    /// "expected `what`, found ...".
    #[cold]
    pub fn expected(self, what: impl Display) -> DecodeError {
        self.error(match self.value {
            Nbt::String(text) => {
                format!("expected {what}, found {:?}", &text[..text.floor_char_boundary(60)])
            }
            number if number.is_number() => format!("expected {what}, found a number"),
            other => format!("expected {what}, found {}", other.type_name()),
        })
    }

    #[cold]
    pub fn not_one_of<'k>(self, names: impl IntoIterator<Item = &'k str>) -> DecodeError {
        let names: Vec<&str> = names.into_iter().collect();
        self.expected(format_args!("one of `{}`", names.join("`, `")))
            .suggest(self.value.as_str().unwrap_or_default(), names)
    }
}

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use triomphe::Arc;

use super::{Compound, List, Str};
use crate::id::{Id, Name};

/// One tag. Cloning is O(1): strings, lists and compounds are shared until one side writes.
#[derive(Debug, Clone)]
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
    ByteArray(Arc<Vec<i8>>),
    IntArray(Arc<Vec<i32>>),
    LongArray(Arc<Vec<i64>>),
}

const _: () = assert!(size_of::<Nbt>() <= 16);

impl Nbt {
    /// Any number as an int: a fraction is rounded down, and a long keeps its low bits.
    #[inline]
    pub fn as_i32(&self) -> Option<i32> {
        match *self {
            Nbt::Float(value) => Some(Nbt::floor(value.into())),
            Nbt::Double(value) => Some(Nbt::floor(value)),
            _ => self.as_i64().map(|value| value as i32),
        }
    }

    /// Rounds down as the game does, which wraps around below the lowest int.
    fn floor(value: f64) -> i32 {
        let truncated = value as i32;
        truncated.wrapping_sub(i32::from(value < f64::from(truncated)))
    }

    #[inline]
    pub fn as_i64(&self) -> Option<i64> {
        match *self {
            Nbt::Byte(value) => Some(value.into()),
            Nbt::Short(value) => Some(value.into()),
            Nbt::Int(value) => Some(value.into()),
            Nbt::Long(value) => Some(value),
            Nbt::Float(value) => Some(value as i64),
            Nbt::Double(value) => Some(value.floor() as i64),
            _ => None,
        }
    }

    pub fn as_f32(&self) -> Option<f32> {
        match *self {
            Nbt::Long(value) => Some(value as f32),
            _ => self.as_f64().map(|value| value as f32),
        }
    }

    #[inline]
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Nbt::Float(value) => Some(value.into()),
            Nbt::Double(value) => Some(value),
            _ => self.as_i64().map(|value| value as f64),
        }
    }

    /// Whether a number, cast to a byte, is not zero.
    pub fn as_bool(&self) -> Option<bool> {
        self.as_i32().map(|value| value as i8 != 0)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Nbt::String(text) = self { Some(text) } else { None }
    }

    /// A string that is a valid id.
    pub fn as_id(&self) -> Option<Id> {
        Id::parse(self.as_str()?)
    }

    pub fn as_list(&self) -> Option<&List> {
        if let Nbt::List(list) = self { Some(list) } else { None }
    }

    pub fn as_list_mut(&mut self) -> Option<&mut List> {
        if let Nbt::List(list) = self { Some(list) } else { None }
    }

    pub fn as_compound(&self) -> Option<&Compound> {
        if let Nbt::Compound(compound) = self { Some(compound) } else { None }
    }

    pub fn as_compound_mut(&mut self) -> Option<&mut Compound> {
        if let Nbt::Compound(compound) = self { Some(compound) } else { None }
    }

    pub fn is_number(&self) -> bool {
        self.as_i64().is_some()
    }

    /// The number of elements of a list or an array.
    #[inline]
    pub fn element_count(&self) -> Option<usize> {
        match self {
            Nbt::List(list) => Some(list.len()),
            Nbt::ByteArray(array) => Some(array.len()),
            Nbt::IntArray(array) => Some(array.len()),
            Nbt::LongArray(array) => Some(array.len()),
            _ => None,
        }
    }

    /// An element of a list or an array.
    pub fn element(&self, index: usize) -> Option<Nbt> {
        match self {
            Nbt::List(list) => list.get(index).cloned(),
            Nbt::ByteArray(array) => array.get(index).copied().map(Nbt::Byte),
            Nbt::IntArray(array) => array.get(index).copied().map(Nbt::Int),
            Nbt::LongArray(array) => array.get(index).copied().map(Nbt::Long),
            _ => None,
        }
    }

    /// The elements of a list or an array. Other tags have none.
    pub fn elements(&self) -> impl Iterator<Item = Nbt> {
        (0..).map_while(|index| self.element(index))
    }

    /// The game's partial match: a compound may have more keys, and a list more elements in any order. An empty list
    /// matches only an empty list.
    #[inline(always)]
    pub fn matches(&self, pattern: &Nbt) -> bool {
        match (self, pattern) {
            (Nbt::Compound(own), Nbt::Compound(pattern)) => compound_matches(own, pattern),
            (Nbt::List(own), Nbt::List(pattern)) => list_matches(own, pattern),
            _ => self == pattern,
        }
    }

    pub fn same_type(&self, other: &Nbt) -> bool {
        discriminant(self) == discriminant(other)
    }

    /// The type with its article, for messages.
    pub fn type_name(&self) -> &'static str {
        match self {
            Nbt::Byte(_) => "a byte",
            Nbt::Short(_) => "a short",
            Nbt::Int(_) => "an int",
            Nbt::Long(_) => "a long",
            Nbt::Float(_) => "a float",
            Nbt::Double(_) => "a double",
            Nbt::String(_) => "a string",
            Nbt::List(_) => "a list",
            Nbt::Compound(_) => "a compound",
            Nbt::ByteArray(_) => "a byte array",
            Nbt::IntArray(_) => "an int array",
            Nbt::LongArray(_) => "a long array",
        }
    }
}

fn same_number(a: f64, b: f64) -> bool {
    a == b || (a.is_nan() && b.is_nan())
}

/// The recursion of [`Nbt::matches`], kept apart so that the rest can be inlined.
#[inline(never)]
fn compound_matches(own: &Compound, pattern: &Compound) -> bool {
    own.matches(pattern)
}

#[inline(never)]
fn list_matches(own: &List, pattern: &List) -> bool {
    let has = |wanted| own.iter().any(|tag| tag.matches(wanted));
    own.is_empty() == pattern.is_empty() && own.len() >= pattern.len() && pattern.iter().all(has)
}

impl PartialEq for Nbt {
    /// Ints and strings are most of what packs compare.
    #[inline(always)]
    fn eq(&self, other: &Nbt) -> bool {
        match (self, other) {
            (Nbt::Int(a), Nbt::Int(b)) => a == b,
            (Nbt::String(a), Nbt::String(b)) => a == b,
            _ => others_equal(self, other),
        }
    }
}

#[inline(never)]
fn others_equal(a: &Nbt, b: &Nbt) -> bool {
    match (a, b) {
        (Nbt::Byte(a), Nbt::Byte(b)) => a == b,
        (Nbt::Short(a), Nbt::Short(b)) => a == b,
        (Nbt::Long(a), Nbt::Long(b)) => a == b,
        (Nbt::Float(a), Nbt::Float(b)) => same_number((*a).into(), (*b).into()),
        (Nbt::Double(a), Nbt::Double(b)) => same_number(*a, *b),
        (Nbt::List(a), Nbt::List(b)) => a == b,
        (Nbt::Compound(a), Nbt::Compound(b)) => a == b,
        (Nbt::ByteArray(a), Nbt::ByteArray(b)) => a == b,
        (Nbt::IntArray(a), Nbt::IntArray(b)) => a == b,
        (Nbt::LongArray(a), Nbt::LongArray(b)) => a == b,
        _ => false,
    }
}

impl Eq for Nbt {}

impl Hash for Nbt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |value: f64| if value.is_nan() || value == 0.0 { 0 } else { value.to_bits() };
        match self {
            Nbt::Byte(value) => value.hash(state),
            Nbt::Short(value) => value.hash(state),
            Nbt::Int(value) => value.hash(state),
            Nbt::Long(value) => value.hash(state),
            Nbt::Float(value) => bits((*value).into()).hash(state),
            Nbt::Double(value) => bits(*value).hash(state),
            Nbt::String(text) => text.hash(state),
            Nbt::List(list) => list.iter().for_each(|tag| tag.hash(state)),
            Nbt::Compound(compound) => compound.hash(state),
            Nbt::ByteArray(array) => array.hash(state),
            Nbt::IntArray(array) => array.hash(state),
            Nbt::LongArray(array) => array.hash(state),
        }
    }
}

macro_rules! tags_from {
    ($($source:ty => $variant:ident),* $(,)?) => {$(
        impl From<$source> for Nbt {
            fn from(value: $source) -> Nbt {
                Nbt::$variant(value.into())
            }
        }
    )*};
}

tags_from! {
    bool => Byte, i8 => Byte, i16 => Short, i32 => Int, i64 => Long,
    Str => String, &str => String, String => String, Name => String, Id => String,
    List => List, Vec<Nbt> => List, Compound => Compound,
    Vec<i8> => ByteArray, Vec<i32> => IntArray, Vec<i64> => LongArray,
}

/// The game has no tag for negative zero, and adding zero takes that sign away.
impl From<f32> for Nbt {
    fn from(value: f32) -> Nbt {
        Nbt::Float(value + 0.0)
    }
}

impl From<f64> for Nbt {
    fn from(value: f64) -> Nbt {
        Nbt::Double(value + 0.0)
    }
}

/// Collects into a list.
impl<T: Into<Nbt>> FromIterator<T> for Nbt {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Nbt {
        Nbt::List(values.into_iter().collect())
    }
}

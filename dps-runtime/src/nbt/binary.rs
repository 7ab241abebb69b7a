//! The binary form of NBT, as saves and structure files hold it.

use std::fmt;
use std::io::{self, Read};

use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_bytes::ByteBuf;

use super::size::MAX_DEPTH;
use super::{Compound, List, Nbt};
use crate::id::{Name, name};

const MAX_FILE_BYTES: u64 = 256 << 20;
/// An element of one byte takes dozens in memory.
const MAX_ELEMENTS: usize = 1 << 24;

/// Reads an uncompressed root compound, as a [`Compound`] or as a struct of the fields wanted.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    Scan { rest: bytes, elements: 0 }.check()?;
    let options = fastnbt::DeOpts::new().max_seq_len(bytes.len());
    fastnbt::from_bytes_with_opts(bytes, options).map_err(invalid)
}

/// Reads a gzipped file, such as a structure or `level.dat`.
pub fn from_gzip<T: DeserializeOwned>(compressed: &[u8]) -> io::Result<T> {
    from_bytes(&read_limited(flate2::read::GzDecoder::new(compressed))?)
}

/// Reads a decompressor to its end, unless it gives more than any real file holds.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES).read_to_end(&mut bytes)? as u64 == MAX_FILE_BYTES {
        return Err(invalid(format!("the NBT is larger than {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(bytes)
}

pub fn to_bytes(root: &Compound) -> io::Result<Vec<u8>> {
    fastnbt::to_bytes(root).map_err(invalid)
}

fn invalid(message: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.to_string())
}

/// Checks nesting and lengths ahead of fastnbt, which recurses without a limit.
struct Scan<'a> {
    rest: &'a [u8],
    /// Of all lists so far.
    elements: usize,
}

enum Open {
    Compound,
    List { kind: u8, left: usize },
}

impl<'a> Scan<'a> {
    const END: u8 = 0;
    const COMPOUND: u8 = 10;

    fn check(mut self) -> io::Result<()> {
        if self.member()? != Scan::COMPOUND {
            return Err(invalid("the NBT does not start with a compound"));
        }
        let mut stack = vec![Open::Compound];
        while let Some(open) = stack.last_mut() {
            let kind = match open {
                Open::Compound => self.member()?,
                Open::List { left: 0, .. } => Scan::END,
                Open::List { kind, left } => {
                    *left -= 1;
                    *kind
                }
            };
            match kind {
                Scan::END => _ = stack.pop(),
                _ => stack.extend(self.payload(kind)?),
            }
            if stack.len() > MAX_DEPTH {
                return Err(invalid(format!("the NBT is nested more than {MAX_DEPTH} deep")));
            }
        }
        Ok(())
    }

    /// Steps over the type and name of a compound's next member, and gives the type.
    fn member(&mut self) -> io::Result<u8> {
        let kind = self.take(1)?[0];
        if kind != Scan::END {
            let len = self.length(2)?;
            self.take(len)?;
        }
        Ok(kind)
    }

    fn payload(&mut self, kind: u8) -> io::Result<Option<Open>> {
        let len = match kind {
            1 => 1,
            2 => 2,
            3 | 5 => 4,
            4 | 6 => 8,
            7 => self.length(4)?,
            8 => self.length(2)?,
            9 => return self.list().map(Some),
            Scan::COMPOUND => return Ok(Some(Open::Compound)),
            11 => self.length(4)?.saturating_mul(4),
            12 => self.length(4)?.saturating_mul(8),
            _ => return Err(invalid(format!("the NBT has a tag of the unknown type {kind}"))),
        };
        self.take(len).map(|_| None)
    }

    fn list(&mut self) -> io::Result<Open> {
        let (kind, left) = (self.take(1)?[0], self.length(4)?);
        self.elements = self.elements.saturating_add(left);
        if self.elements > MAX_ELEMENTS {
            return Err(invalid(format!("the NBT has more than {MAX_ELEMENTS} tags in its lists")));
        }
        Ok(Open::List { kind, left })
    }

    fn length(&mut self, width: usize) -> io::Result<usize> {
        Ok(self.take(width)?.iter().fold(0, |len, &byte| (len << 8) | usize::from(byte)))
    }

    fn take(&mut self, len: usize) -> io::Result<&'a [u8]> {
        self.rest.split_off(..len).ok_or_else(|| invalid("the NBT ends too early"))
    }
}

/// A list that mixes types is saved as compounds, with each other value under the empty key.
fn wrapped_value(tag: &Nbt) -> Option<&Nbt> {
    tag.as_compound().filter(|compound| compound.len() == 1)?.get(name!(""))
}

impl<'de> Deserialize<'de> for Nbt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Nbt, D::Error> {
        deserializer.deserialize_any(TagVisitor)
    }
}

impl<'de> Deserialize<'de> for Compound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Compound, D::Error> {
        match Nbt::deserialize(deserializer)? {
            Nbt::Compound(compound) => Ok(compound),
            other => {
                Err(de::Error::custom(format!("expected a compound, found {}", other.type_name())))
            }
        }
    }
}

struct TagVisitor;

macro_rules! visit_scalars {
    ($($method:ident: $scalar:ty),*) => {$(
        fn $method<E>(self, value: $scalar) -> Result<Nbt, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> de::Visitor<'de> for TagVisitor {
    type Value = Nbt;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an NBT tag")
    }

    visit_scalars! {
        visit_i8: i8, visit_i16: i16, visit_i32: i32, visit_i64: i64,
        visit_f32: f32, visit_f64: f64, visit_str: &str
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Nbt, A::Error> {
        let mut list = List::new();
        while let Some(element) = elements.next_element::<Nbt>()? {
            list.push(wrapped_value(&element).cloned().unwrap_or(element));
        }
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Nbt, A::Error> {
        let mut compound = Compound::new();
        while let Some(key) = members.next_key::<String>()? {
            // fastnbt presents an array as a map with one of these keys.
            match key.as_str() {
                "__fastnbt_byte_array" => return array(members, i8::from_be_bytes),
                "__fastnbt_int_array" => return array(members, i32::from_be_bytes),
                "__fastnbt_long_array" => return array(members, i64::from_be_bytes),
                _ => compound.insert(Name::new(&key), members.next_value::<Nbt>()?),
            };
        }
        Ok(compound.into())
    }
}

fn array<'de, A: MapAccess<'de>, T, const WIDTH: usize>(
    mut members: A,
    decode: fn([u8; WIDTH]) -> T,
) -> Result<Nbt, A::Error>
where
    Nbt: From<Vec<T>>,
{
    let bytes: ByteBuf = members.next_value()?;
    Ok(bytes.as_chunks().0.iter().copied().map(decode).collect::<Vec<T>>().into())
}

impl Serialize for Nbt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Nbt::Byte(value) => serializer.serialize_i8(*value),
            Nbt::Short(value) => serializer.serialize_i16(*value),
            Nbt::Int(value) => serializer.serialize_i32(*value),
            Nbt::Long(value) => serializer.serialize_i64(*value),
            Nbt::Float(value) => serializer.serialize_f32(*value),
            Nbt::Double(value) => serializer.serialize_f64(*value),
            Nbt::String(text) => serializer.serialize_str(text),
            Nbt::List(list) => saved_elements(list).serialize(serializer),
            Nbt::Compound(compound) => compound.serialize(serializer),
            Nbt::ByteArray(array) => fastnbt::ByteArray::new(array.to_vec()).serialize(serializer),
            Nbt::IntArray(array) => fastnbt::IntArray::new(array.to_vec()).serialize(serializer),
            Nbt::LongArray(array) => fastnbt::LongArray::new(array.to_vec()).serialize(serializer),
        }
    }
}

fn saved_elements(list: &List) -> Vec<Nbt> {
    let is_mixed = list.iter().any(|tag| !tag.same_type(&list[0]));
    let save = |tag: &Nbt| match tag {
        Nbt::Compound(_) if wrapped_value(tag).is_none() => tag.clone(),
        _ if is_mixed || tag.as_compound().is_some() => {
            super::compound! { "" => tag.clone() }.into()
        }
        _ => tag.clone(),
    };
    list.iter().map(save).collect()
}

impl Serialize for Compound {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut members = serializer.serialize_map(Some(self.len()))?;
        self.iter().try_for_each(|(key, value)| members.serialize_entry(key.as_str(), value))?;
        members.end()
    }
}

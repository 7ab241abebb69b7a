//! Small values that can be written in more than one way.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Range, RangeFrom, RangeInclusive, RangeTo, RangeToInclusive};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::world::geometry::Vec3;

/// The whole numbers that an assertion accepts: `3`, `1..=3` or `2..`. In JSON, a number or `{"min": 1, "max": 3}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a whole number, or an object with `min` and `max`"
)]
pub enum Bounds {
    /// One number.
    Exactly(i64),
    /// Every number from one bound to the other.
    Between {
        /// The lowest, if there is one.
        min: Option<i64>,
        /// The highest, if there is one.
        max: Option<i64>,
    },
}

impl Bounds {
    /// Whether `value` is accepted.
    pub fn contains(self, value: i64) -> bool {
        match self {
            Bounds::Exactly(expected) => value == expected,
            Bounds::Between { min, max } => {
                min.is_none_or(|min| value >= min) && max.is_none_or(|max| value <= max)
            }
        }
    }

    pub(crate) fn between(min: Option<i64>, max: Option<i64>) -> Option<Bounds> {
        min.or(max).map(|_| Bounds::Between { min, max })
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Bounds::Exactly(value) => write!(f, "{value}"),
            Bounds::Between { min: Some(min), max: Some(max) } => write!(f, "{min} to {max}"),
            Bounds::Between { min: Some(min), max: None } => write!(f, "at least {min}"),
            Bounds::Between { min: None, max: Some(max) } => write!(f, "at most {max}"),
            Bounds::Between { min: None, max: None } => f.write_str("any number"),
        }
    }
}

macro_rules! conversions {
    ($target:ty: $($source:ty => |$value:ident| $result:expr,)*) => {$(
        impl From<$source> for $target {
            fn from($value: $source) -> Self {
                $result
            }
        }
    )*};
}

fn span(min: Option<i32>, max: Option<i64>) -> Bounds {
    Bounds::Between { min: min.map(i64::from), max }
}

conversions! { Bounds:
    i32 => |value| Bounds::Exactly(value.into()),
    i64 => |value| Bounds::Exactly(value),
    usize => |value| Bounds::Exactly(value as i64),
    Range<i32> => |range| span(Some(range.start), Some(i64::from(range.end) - 1)),
    RangeInclusive<i32> => |range| span(Some(*range.start()), Some((*range.end()).into())),
    RangeFrom<i32> => |range| span(Some(range.start), None),
    RangeTo<i32> => |range| span(None, Some(i64::from(range.end) - 1)),
    RangeToInclusive<i32> => |range| span(None, Some(range.end.into())),
}

/// An exact position: `[0.5, 64.0, 0.5]` or `[0, 64, 0]`. Whole numbers are not moved to the centre of the block.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize, JsonSchema)]
pub struct Pos(pub [f64; 3]);

conversions! { Pos:
    [f64; 3] => |pos| Pos(pos),
    [i32; 3] => |pos| Pos(pos.map(f64::from)),
}

impl Pos {
    pub(crate) fn vector(self) -> Vec3 {
        Vec3::new(self.0[0], self.0[1], self.0[2])
    }
}

/// NBT, as SNBT text (`"{ready:1b}"`) or as JSON, which has no number types.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Data {
    /// SNBT, read by the rules of the release. As an expectation, its types must match exactly.
    Snbt(String),
    /// As an expectation, its numbers equal numbers of any type, and `true` equals `1b`.
    Json(Value),
}

conversions! { Data:
    &str => |text| Data::Snbt(text.to_owned()),
    String => |text| Data::Snbt(text),
    Value => |value| Data::Json(value),
    bool => |value| Data::Json(value.into()),
    i32 => |value| Data::Json(value.into()),
    f64 => |value| Data::Json(value.into()),
}

/// A string, a number or a boolean, kept as the text that a command would use.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Scalar(#[schemars(extend("type" = ["string", "number", "boolean"]))] pub String);

conversions! { Scalar:
    &str => |text| Scalar(text.to_owned()),
    String => |text| Scalar(text),
    bool => |value| Scalar(value.to_string()),
    i32 => |value| Scalar(value.to_string()),
    f64 => |value| Scalar(value.to_string()),
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(text) => Ok(Scalar(text)),
            value @ (Value::Number(_) | Value::Bool(_)) => Ok(Scalar(value.to_string())),
            _ => Err(D::Error::custom("expected a string, a number or a boolean")),
        }
    }
}

/// One string, or a list of them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a string or a list of strings")]
pub enum Strings {
    /// One string.
    One(String),
    /// Any number of them.
    Many(Vec<String>),
}

conversions! { Strings:
    &str => |text| Strings::One(text.to_owned()),
    String => |text| Strings::One(text),
    Vec<String> => |texts| Strings::Many(texts),
}

impl<const N: usize> From<[&str; N]> for Strings {
    fn from(texts: [&str; N]) -> Strings {
        Strings::Many(texts.map(str::to_owned).into())
    }
}

impl Deref for Strings {
    type Target = [String];

    fn deref(&self) -> &[String] {
        match self {
            Strings::One(text) => std::slice::from_ref(text),
            Strings::Many(texts) => texts,
        }
    }
}

/// A `T` that can be written as just its id.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct OrId<T>(pub T);

impl<T> From<T> for OrId<T> {
    fn from(value: T) -> OrId<T> {
        OrId(value)
    }
}

impl<T> Deref for OrId<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OrId<T>
where
    OrId<T>: for<'a> From<&'a str>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(IdOrObject(PhantomData))
    }
}

struct IdOrObject<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for IdOrObject<T>
where
    OrId<T>: for<'a> From<&'a str>,
{
    type Value = OrId<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string or an object")
    }

    fn visit_str<E: Error>(self, id: &str) -> Result<OrId<T>, E> {
        Ok(OrId::from(id))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<OrId<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(OrId)
    }
}

impl<T: JsonSchema> JsonSchema for OrId<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}OrId", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<T>()] })
    }
}

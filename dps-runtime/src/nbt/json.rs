//! Conversions between JSON and NBT.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::{Compound, List, Nbt};
use crate::id::Name;

impl Nbt {
    /// Whole numbers become ints or longs, other numbers doubles, and booleans bytes. A key whose value is `null` is
    /// left out, and any other `null` becomes an empty compound.
    pub fn from_json(json: &Value) -> Nbt {
        Nbt::read_json(json).expect("every JSON value has an NBT form")
    }

    /// As [`Nbt::from_json`], but straight from a parser.
    pub fn read_json<'de, D: Deserializer<'de>>(json: D) -> Result<Nbt, D::Error> {
        Ok(FromJson.deserialize(json)?.unwrap_or_else(|| Compound::new().into()))
    }

    /// Numbers lose their types, and a float is written with the digits that the game prints.
    pub fn to_json(&self) -> Value {
        match self {
            Nbt::Byte(_) | Nbt::Short(_) | Nbt::Int(_) | Nbt::Long(_) => self.as_i64().into(),
            Nbt::Float(value) => value.to_string().parse::<f64>().ok().into(),
            Nbt::Double(value) => (*value).into(),
            Nbt::String(text) => text.as_str().into(),
            Nbt::Compound(compound) => compound.to_json(),
            _ => self.elements().map(|element| element.to_json()).collect(),
        }
    }

    /// Gives each number the smallest type that holds it, as the game does when it keeps JSON as NBT.
    pub fn narrowed(&self) -> Nbt {
        match *self {
            Nbt::List(ref list) => list.iter().map(Nbt::narrowed).collect(),
            Nbt::Compound(ref compound) => {
                Nbt::Compound(compound.iter().map(|(key, value)| (key, value.narrowed())).collect())
            }
            Nbt::Int(value) => narrowest(value.into()),
            Nbt::Double(value) if value as i64 as f64 == value => narrowest(value as i64),
            Nbt::Double(value) if f64::from(value as f32) == value => Nbt::Float(value as f32),
            _ => self.clone(),
        }
    }
}

/// Gives `None` for `null`.
struct FromJson;

impl<'de> DeserializeSeed<'de> for FromJson {
    type Value = Option<Nbt>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Option<Nbt>, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for FromJson {
    type Value = Option<Nbt>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Option<Nbt>, E> {
        Ok(None)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Option<Nbt>, E> {
        Ok(Some(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Option<Nbt>, E> {
        Ok(Some(i32::try_from(value).map_or(Nbt::Long(value), Nbt::Int)))
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<Option<Nbt>, E> {
        i64::try_from(value)
            .map_or(Ok(Some(Nbt::Double(value as f64))), |value| self.visit_i64(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Option<Nbt>, E> {
        Ok(Some(value.into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Option<Nbt>, E> {
        Ok(Some(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Option<Nbt>, A::Error> {
        let mut list = List::new();
        while let Some(element) = elements.next_element_seed(FromJson)? {
            list.push(element.unwrap_or_else(|| Compound::new().into()));
        }
        Ok(Some(list.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Option<Nbt>, A::Error> {
        let mut compound = Compound::new();
        while let Some((key, value)) = members.next_entry_seed(FromJson, FromJson)? {
            let key = key.as_ref().and_then(Nbt::as_str).map(Name::new);
            compound.extend(key.zip(value));
        }
        Ok(Some(compound.into()))
    }
}

fn narrowest(value: i64) -> Nbt {
    i8::try_from(value)
        .map(Nbt::Byte)
        .or_else(|_| i16::try_from(value).map(Nbt::Short))
        .or_else(|_| i32::try_from(value).map(Nbt::Int))
        .unwrap_or(Nbt::Long(value))
}

impl Compound {
    pub fn to_json(&self) -> Value {
        self.iter().map(|(key, value)| (key.as_str(), value.to_json())).collect()
    }
}

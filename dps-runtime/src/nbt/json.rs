//! Conversions between JSON and NBT.

use serde_json::Value;

use super::{Compound, Nbt};
use crate::id::Name;

impl Nbt {
    /// Whole numbers become ints or longs, other numbers doubles, and booleans bytes. A key whose value is `null` is
    /// left out, and any other `null` becomes an empty compound.
    pub fn from_json(json: &Value) -> Nbt {
        match json {
            Value::Null => Compound::new().into(),
            Value::Bool(value) => (*value).into(),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => i32::try_from(whole).map_or(Nbt::Long(whole), Nbt::Int),
                None => number.as_f64().unwrap_or_default().into(),
            },
            Value::String(text) => text.as_str().into(),
            Value::Array(values) => values.iter().map(Nbt::from_json).collect(),
            Value::Object(members) => {
                let present = members.iter().filter(|(_, value)| !value.is_null());
                Nbt::Compound(
                    present.map(|(key, value)| (Name::new(key), Nbt::from_json(value))).collect(),
                )
            }
        }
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

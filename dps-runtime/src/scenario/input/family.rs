//! Declares an enum that JSON writes as an object with one key, as steps and assertions are.

use schemars::SchemaGenerator;
use serde::de::{Error, MapAccess};
use serde_json::{Map, Value};

use crate::wording::correction;

pub trait Family: Sized {
    const KEYS: &[&str];

    /// Reads the value of `key`. `None`, with nothing read, if it names no variant.
    fn read<'de, A: MapAccess<'de>>(key: &str, map: &mut A) -> Result<Option<Self>, A::Error>;

    /// The schema of each key's value.
    fn properties(generator: &mut SchemaGenerator) -> Map<String, Value>;
}

macro_rules! families {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[doc = $doc:literal])+ $variant:ident($type:ty) = $key:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, serde::Serialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $doc])+ #[serde(rename = $key)] $variant($type),)*
        }

        impl $name {
            /// The key that a manifest writes it with.
            pub fn key(&self) -> &'static str {
                match self { $(Self::$variant(_) => $key,)* }
            }
        }

        impl $crate::scenario::input::Family for $name {
            const KEYS: &[&str] = &[$($key),*];

            fn read<'de, A: serde::de::MapAccess<'de>>(
                key: &str,
                map: &mut A,
            ) -> Result<Option<Self>, A::Error> {
                match key {
                    $($key => map.next_value().map(|value| Some(Self::$variant(value))),)*
                    _ => Ok(None),
                }
            }

            fn properties(
                generator: &mut schemars::SchemaGenerator,
            ) -> serde_json::Map<String, serde_json::Value> {
                let mut properties = serde_json::Map::new();
                $(
                    let mut schema = generator.subschema_for::<$type>();
                    schema.insert("description".into(), concat!($($doc),+).trim().into());
                    properties.insert($key.into(), schema.into());
                )*
                properties
            }
        }
    };
}
pub(in crate::scenario) use families;

/// Reads the value of `key`, which must name a variant. `others` are the keys that may stand beside one.
pub fn read_family<'de, F: Family, A: MapAccess<'de>>(
    key: &str,
    others: &[&str],
    map: &mut A,
) -> Result<F, A::Error> {
    F::read(key, map)?
        .ok_or_else(|| A::Error::custom(unknown_key("key", key, &[F::KEYS, others].concat())))
}

/// The message for a `noun` that is not one of `known`, with the nearest, or else all of them.
pub fn unknown_key(noun: &str, written: &str, known: &[&str]) -> String {
    let hint = correction(written, known.iter().copied())
        .unwrap_or_else(|| format!("expected one of {}", known.join(", ")));
    format!("unknown {noun} `{written}`; {hint}")
}

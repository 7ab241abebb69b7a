//! Tests of a path in NBT, and the `storage` family.

use std::fmt::Display;

use regex_lite::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::compare::{Comparison, regex};
use super::{Check, State, Verdict};
use crate::game::Game;
use crate::nbt::{Compound, Nbt, Path};
use crate::scenario::error::Error;
use crate::scenario::input::{Data, records};
use crate::scenario::resolve;

records! {
    /// A test of one path in NBT. Of several matches, the first is tested.
    #[derive(Default)]
    pub struct DataCheck {
        optional {
            /// An NBT path. By default the root.
            path: String,
            /// The value: in Rust SNBT or JSON, in a manifest JSON.
            equals: Expected,
            /// The value as SNBT, whose types must match exactly.
            snbt: String,
            /// Whether there is a value.
            exists: bool,
            /// Whether there is no value.
            missing: bool,
            /// Part of the string, or of the value as JSON.
            contains: String,
            /// A regular expression that is found in that text.
            matches: String,
        }
    }

    /// A test of one path in a storage. Of several matches, the first is tested.
    pub struct Storage {
        required {
            /// The storage.
            id: String,
        }
        optional {
            /// An NBT path. By default the root.
            path: String,
            /// The value: in Rust SNBT or JSON, in a manifest JSON.
            equals: Expected,
            /// The value as SNBT, whose types must match exactly.
            snbt: String,
            /// Whether there is a value.
            exists: bool,
            /// Whether there is no value.
            missing: bool,
            /// Part of the string, or of the value as JSON.
            contains: String,
            /// A regular expression that is found in that text.
            matches: String,
        }
    }
}

/// A value that NBT should equal. A Rust string is SNBT; whatever a manifest writes is JSON.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Expected(#[schemars(with = "Value")] Data);

impl<T: Into<Data>> From<T> for Expected {
    fn from(value: T) -> Expected {
        Expected(value.into())
    }
}

impl<'de> Deserialize<'de> for Expected {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Expected::from)
    }
}

/// A [`DataCheck`] with its path, values and pattern parsed.
pub struct DataTest<'a> {
    check: &'a DataCheck,
    path: Option<Path>,
    exact: Vec<Nbt>,
    loose: Option<&'a Value>,
    exists: Option<bool>,
    regex: Option<Regex>,
}

impl<'a> DataTest<'a> {
    pub fn parse(check: &'a DataCheck, game: &Game) -> Result<DataTest<'a>, Error> {
        let (snbt, loose) = match &check.equals {
            Some(Expected(Data::Snbt(text))) => (Some(text), None),
            Some(Expected(Data::Json(json))) => (None, Some(json)),
            None => (None, None),
        };
        let exact = snbt.into_iter().chain(&check.snbt).map(|text| resolve::snbt(game, text));
        let path = check.path.as_deref().filter(|path| !matches!(*path, "" | "{}")).map(|path| {
            Path::parse_all(path, game.snbt())
                .map_err(|error| Error::input(format!("`{path}` is not an NBT path: {error}")))
        });
        let test = DataTest {
            check,
            path: path.transpose()?,
            exact: exact.collect::<Result<_, _>>()?,
            loose,
            exists: check.exists.or(check.missing.map(|missing| !missing)),
            regex: regex(check.matches.as_deref())?,
        };
        if test.exists.is_none() && !test.needs_value() {
            return Err(Error::input(
                "it tests nothing: give `equals`, `exists`, `missing`, `contains` or `matches`",
            ));
        }
        Ok(test)
    }

    pub fn parse_optional(
        check: Option<&'a DataCheck>,
        game: &Game,
    ) -> Result<Option<DataTest<'a>>, Error> {
        check.map(|check| DataTest::parse(check, game)).transpose()
    }

    fn needs_value(&self) -> bool {
        !self.exact.is_empty()
            || self.loose.is_some()
            || self.check.contains.is_some()
            || self.regex.is_some()
    }

    /// `field` says whose data `root` is. An empty root counts as no value.
    pub fn compare(&self, c: &mut Comparison, field: &str, root: &Compound) {
        let found = match &self.path {
            Some(path) => path.get(root).into_iter().next(),
            None => Some(Nbt::from(root.clone())),
        };
        let name = match &self.check.path {
            Some(path) if !field.is_empty() && !path.is_empty() => &format!("{field} {path}"),
            _ => field,
        };
        let shown: &dyn Display = found.as_ref().map_or(&"nothing", |found| found);
        if let Some(exists) = self.exists {
            let is_there = found.is_some() && (self.path.is_some() || !root.is_empty());
            c.expect(exists == is_there, name, &if exists { "a value" } else { "nothing" }, shown);
        }
        for expected in &self.exact {
            c.expect(found.as_ref() == Some(expected), name, expected, shown);
        }
        if let Some(expected) = self.loose {
            c.expect(
                found.as_ref().is_some_and(|found| equals_json(found, expected)),
                name,
                expected,
                shown,
            );
        }
        if self.check.contains.is_some() || self.regex.is_some() {
            self.compare_text(c, name, found.as_ref());
        }
    }

    fn compare_text(&self, c: &mut Comparison, name: &str, found: Option<&Nbt>) {
        let Some(found) = found else { return c.expect(false, name, &"a value", &"nothing") };
        let text = found.as_str().map_or_else(|| format!("{:#}", found.to_json()), str::to_owned);
        c.contains(name, self.check.contains.as_deref(), &text);
        c.matches(name, self.regex.as_ref(), &text);
    }
}

/// JSON has no number types, so any equal number will do, and booleans are bytes.
fn equals_json(nbt: &Nbt, json: &Value) -> bool {
    match (nbt, json) {
        (Nbt::Byte(byte), Value::Bool(flag)) => *byte == i8::from(*flag),
        (Nbt::Float(float), Value::Number(number)) => {
            number.as_f64().map(|number| number as f32) == Some(*float)
        }
        (Nbt::Long(long), Value::Number(number)) if number.is_i64() => {
            number.as_i64() == Some(*long)
        }
        (_, Value::Number(number)) => nbt.is_number() && nbt.as_f64() == number.as_f64(),
        (_, Value::String(text)) => nbt.as_str() == Some(text),
        (_, Value::Array(elements)) => {
            nbt.element_count() == Some(elements.len())
                && nbt.elements().zip(elements).all(|(nbt, json)| equals_json(&nbt, json))
        }
        (Nbt::Compound(compound), Value::Object(fields)) => {
            compound.len() == fields.len()
                && compound.iter().all(|(key, nbt)| {
                    fields.get(key.as_str()).is_some_and(|json| equals_json(nbt, json))
                })
        }
        _ => false,
    }
}

impl Check for Storage {
    fn check(&self, state: State<'_>) -> Verdict {
        let Storage { id, path, equals, snbt, exists, missing, contains, matches } = self.clone();
        let check = DataCheck { path, equals, snbt, exists, missing, contains, matches };
        let (world, id) = (state.world, resolve::id(&id)?);
        let test = DataTest::parse(&check, world.game)?;
        let mut c = Comparison::explaining();
        test.compare(&mut c, "", world.storage.get(id));
        let path = check.path.as_deref().unwrap_or_default();
        let separator = if path.is_empty() { "" } else { " " };
        c.verdict(format_args!("storage {id}{separator}{path}"))
    }
}

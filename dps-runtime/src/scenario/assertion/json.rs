//! Paths into JSON, and comparing it, for payloads and snapshots.

use serde_json::Value;

use super::compare::Comparison;
use crate::nbt::{Compound, Snbt};
use crate::scenario::error::Error;
use crate::syntax::{Parsed, Reader};

/// `a.b`, `a[0]`, `a[-1]`, `a[]`, `a[{k:1}]`, `a{k:1}` and `"quoted key"`, as in NBT.
pub struct JsonPath(Vec<Part>);

enum Part {
    Key(String),
    Index(i32),
    Elements,
    Matching(Value),
}

impl JsonPath {
    /// No path is the root.
    pub fn parse(text: Option<&str>) -> Result<JsonPath, Error> {
        let text = text.unwrap_or_default();
        let (mut reader, mut parts) = (Reader::new(text), Vec::new());
        while !reader.at_end() {
            read_part(&mut reader, &mut parts)
                .map_err(|error| Error::input(format!("`{text}` is not a path: {error}")))?;
            reader.eat(b'.');
        }
        Ok(JsonPath(parts))
    }

    /// The first value that the path leads to.
    pub fn find<'a>(&self, root: &'a Value) -> Option<&'a Value> {
        let step = |found: Vec<&'a Value>, part: &Part| {
            found.into_iter().flat_map(|value| part.follow(value)).collect()
        };
        self.0.iter().fold(vec![root], step).first().copied()
    }
}

fn read_part(reader: &mut Reader<'_>, parts: &mut Vec<Part>) -> Parsed<()> {
    let filter = |reader: &mut Reader<'_>| {
        Compound::parse(reader, Snbt::Modern).map(|nbt| Part::Matching(nbt.to_json()))
    };
    if reader.eat(b'[') {
        match reader.peek() {
            Some(b']') => parts.push(Part::Elements),
            Some(b'{') => parts.extend([Part::Elements, filter(reader)?]),
            _ => parts.push(Part::Index(reader.int()?)),
        }
        return reader.expect(b']');
    }
    parts.push(match reader.peek() {
        Some(b'{') => filter(reader)?,
        Some(b'"' | b'\'') => Part::Key(reader.string()?.into_owned()),
        _ => Part::Key(reader.take_while(|byte| !matches!(byte, b'.' | b'[' | b'{')).to_owned()),
    });
    Ok(())
}

impl Part {
    fn follow<'a>(&self, value: &'a Value) -> Vec<&'a Value> {
        let elements = value.as_array().map_or(&[][..], Vec::as_slice);
        let one = match self {
            Part::Elements => return elements.iter().collect(),
            Part::Key(key) => value.get(key),
            Part::Index(index @ 0..) => elements.get(*index as usize),
            Part::Index(index) => elements.iter().nth_back(index.unsigned_abs() as usize - 1),
            Part::Matching(pattern) => is_subset(pattern, value).then_some(value),
        };
        one.into_iter().collect()
    }
}

fn is_subset(pattern: &Value, value: &Value) -> bool {
    match (pattern, value) {
        (Value::Object(pattern), Value::Object(fields)) => pattern
            .iter()
            .all(|(key, pattern)| fields.get(key).is_some_and(|value| is_subset(pattern, value))),
        (Value::Array(pattern), Value::Array(elements)) if !pattern.is_empty() => {
            pattern.iter().all(|pattern| elements.iter().any(|value| is_subset(pattern, value)))
        }
        _ => are_equal(pattern, value),
    }
}

/// Numbers compare across types, and booleans equal the 1 and 0 that NBT keeps them as.
fn are_equal(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64() == b.as_f64()
        }
        (Value::Bool(flag), Value::Number(number)) | (Value::Number(number), Value::Bool(flag)) => {
            number.as_i64() == Some(i64::from(*flag))
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_equal(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len()
                && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| are_equal(a, b)))
        }
        _ => a == b,
    }
}

impl Comparison {
    pub fn json(&mut self, name: &str, expected: Option<&Value>, found: Option<&Value>) {
        match (expected, found) {
            (Some(expected), Some(found)) => {
                self.expect(are_equal(expected, found), name, expected, found)
            }
            (Some(expected), None) => self.expect(false, name, expected, &"nothing"),
            (None, _) => {}
        }
    }
}

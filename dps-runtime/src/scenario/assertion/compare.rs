//! Comparing what is expected with what is there, and saying how they differ.

use std::fmt::{Debug, Display};

use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Verdict;
use crate::scenario::error::Error;
use crate::scenario::input::Bounds;

/// How many candidates a message lists.
const CANDIDATES_SHOWN: usize = 3;
/// How many characters of a value a message shows.
const LONGEST_VALUE: usize = 200;

/// Counts the fields that differ. Each method does nothing if nothing is expected.
pub struct Comparison {
    misses: usize,
    /// `None` while only the count matters, so that passing formats nothing.
    notes: Option<Vec<String>>,
}

impl Comparison {
    pub fn counting() -> Comparison {
        Comparison { misses: 0, notes: None }
    }

    pub fn explaining() -> Comparison {
        Comparison { misses: 0, notes: Some(Vec::new()) }
    }

    /// Whether `compare` finds no difference.
    pub fn agrees(compare: impl FnOnce(&mut Comparison)) -> bool {
        let mut comparison = Comparison::counting();
        compare(&mut comparison);
        comparison.misses == 0
    }

    pub fn require(&mut self, holds: bool, note: impl FnOnce() -> String) {
        if !holds {
            self.misses += 1;
            if let Some(notes) = &mut self.notes {
                notes.push(note());
            }
        }
    }

    pub fn expect(&mut self, holds: bool, name: &str, expected: &dyn Display, found: &dyn Display) {
        self.require(holds, || {
            let separator = if name.is_empty() { "" } else { ": " };
            format!("{name}{separator}expected {}, found {}", brief(expected), brief(found))
        });
    }

    pub fn equal<T: PartialEq + Display>(&mut self, name: &str, expected: Option<T>, found: T) {
        if let Some(expected) = expected {
            self.expect(expected == found, name, &expected, &found);
        }
    }

    /// For a value that may be absent.
    pub fn optional<T: PartialEq + Display>(
        &mut self,
        name: &str,
        expected: Option<T>,
        found: Option<T>,
    ) {
        match (expected, found) {
            (Some(expected), None) => self.expect(false, name, &expected, &"none"),
            (expected, Some(found)) => self.equal(name, expected, found),
            (None, None) => {}
        }
    }

    pub fn text(&mut self, name: &str, expected: Option<&str>, found: &str) {
        if let Some(expected) = expected {
            self.expect(
                expected == found,
                name,
                &format_args!("{expected:?}"),
                &format_args!("{found:?}"),
            );
        }
    }

    pub fn contains(&mut self, name: &str, expected: Option<&str>, found: &str) {
        if let Some(part) = expected {
            let expected = format_args!("to contain {part:?}");
            self.expect(found.contains(part), name, &expected, &format_args!("{found:?}"));
        }
    }

    pub fn matches(&mut self, name: &str, expected: Option<&Regex>, found: &str) {
        if let Some(regex) = expected {
            let expected = format_args!("to match /{regex}/");
            self.expect(regex.is_match(found), name, &expected, &format_args!("{found:?}"));
        }
    }

    /// Either id may omit `minecraft:`.
    pub fn id(&mut self, name: &str, expected: Option<&str>, found: Option<&str>) {
        self.optional(name, expected.map(bare_id), found.map(bare_id));
    }

    pub fn bounds(&mut self, name: &str, expected: Option<Bounds>, found: i64) {
        if let Some(bounds) = expected {
            self.expect(bounds.contains(found), name, &bounds, &found);
        }
    }

    pub fn includes<T: PartialEq + Debug>(&mut self, name: &str, expected: Option<T>, found: &[T]) {
        if let Some(member) = expected {
            let expected = format_args!("to include {member:?}");
            self.expect(found.contains(&member), name, &expected, &format_args!("{found:?}"));
        }
    }

    /// One of `candidates` must agree, or none if `exists` is false. The differences of the nearest are noted.
    pub fn some<T>(
        &mut self,
        name: &str,
        exists: Option<bool>,
        candidates: &[T],
        compare: &dyn Fn(&mut Comparison, &T),
    ) {
        let is_there =
            candidates.iter().any(|candidate| Comparison::agrees(|c| compare(c, candidate)));
        self.require(is_there == exists.unwrap_or(true), || {
            match nearest(candidates, compare).first() {
                _ if is_there => format!("{name}: expected none, found one"),
                Some(candidate) => format!("{name} {}", differences(*candidate, compare)),
                None => format!("{name}: expected one, found none"),
            }
        });
    }

    pub fn verdict(self, subject: impl Display) -> Verdict {
        match self.misses {
            0 => Ok(()),
            _ => Err(Error::failed(format!(
                "{subject}: {}",
                self.notes.unwrap_or_default().join("; ")
            ))),
        }
    }
}

/// Checks that something is there, or is not, and if it is there compares it.
pub fn check_one<T>(
    subject: impl Display,
    exists: Option<bool>,
    found: Option<T>,
    compare: impl FnOnce(&mut Comparison, T),
) -> Verdict {
    let mut comparison = Comparison::explaining();
    match (exists.unwrap_or(true), found) {
        (true, Some(found)) => compare(&mut comparison, found),
        (true, None) => {
            comparison.require(false, || "expected it to exist, but it does not".into())
        }
        (false, found) => {
            comparison.require(found.is_none(), || "expected it not to exist, but it does".into())
        }
    }
    comparison.verdict(subject)
}

/// A search among candidates, which must find a number of them.
pub struct Search<'a, 'f, T> {
    pub candidates: &'a [T],
    pub compare: &'f dyn Fn(&mut Comparison, &T),
    /// What a message calls a candidate.
    pub label: &'f dyn Fn(&T) -> String,
}

impl<'a, T> Search<'a, '_, T> {
    fn matching(&self) -> Vec<&'a T> {
        let agrees = |candidate: &&T| Comparison::agrees(|c| (self.compare)(c, candidate));
        self.candidates.iter().filter(agrees).collect()
    }

    /// Without a `count`, at least one must match. Gives those that do.
    pub fn require(
        &self,
        count: Option<Bounds>,
        subject: impl FnOnce() -> String,
    ) -> Result<Vec<&'a T>, Error> {
        let (count, matching) = (count.unwrap_or((1..).into()), self.matching());
        if count.contains(matching.len() as i64) {
            return Ok(matching);
        }
        let error =
            Error::failed(format!("{}: expected {count}, found {}", subject(), matching.len()));
        Err(error.edit(|error| {
            error.notes = self.notes(&matching);
            if let (Some(closest), []) =
                (nearest(self.candidates, self.compare).first(), &matching[..])
            {
                error.evidence = differences(*closest, self.compare);
            }
        }))
    }

    fn notes(&self, matching: &[&T]) -> Vec<String> {
        let label = |candidate: &T| brief(&(self.label)(candidate));
        if !matching.is_empty() {
            return matching
                .iter()
                .take(CANDIDATES_SHOWN)
                .map(|found| format!("found: {}", label(found)))
                .collect();
        }
        let note = |candidate| {
            format!("nearest: {}\n  {}", label(candidate), differences(candidate, self.compare))
        };
        nearest(self.candidates, self.compare).into_iter().map(note).collect()
    }
}

fn nearest<'a, T>(candidates: &'a [T], compare: &dyn Fn(&mut Comparison, &T)) -> Vec<&'a T> {
    let mut ranked: Vec<&T> = candidates.iter().collect();
    ranked.sort_by_cached_key(|candidate| {
        let mut comparison = Comparison::counting();
        compare(&mut comparison, candidate);
        comparison.misses
    });
    ranked.truncate(CANDIDATES_SHOWN);
    ranked
}

fn differences<T>(candidate: &T, compare: &dyn Fn(&mut Comparison, &T)) -> String {
    let mut comparison = Comparison::explaining();
    compare(&mut comparison, candidate);
    comparison.notes.unwrap_or_default().join("; ")
}

/// The count that `exists` stands for, if no count is given.
pub fn count_or_exists(count: Option<Bounds>, exists: Option<bool>) -> Option<Bounds> {
    count.or((exists == Some(false)).then_some(Bounds::Exactly(0)))
}

/// `entity {type: "pig", tag: "marked"}`: an assertion's filters, without the fields in `tests`.
pub fn describe(noun: &str, assertion: &impl Serialize, tests: &[&str]) -> String {
    let Ok(Value::Object(fields)) = serde_json::to_value(assertion) else { return noun.to_owned() };
    let filters = fields.iter().filter(|(key, _)| !tests.contains(&key.as_str()));
    let filters: Vec<String> =
        filters.map(|(key, value)| format!("{key}: {}", show(key, value))).collect();
    if filters.is_empty() { noun.to_owned() } else { format!("{noun} {{{}}}", filters.join(", ")) }
}

/// Bounds read as they do in the rest of a message.
fn show(key: &str, value: &Value) -> String {
    match Bounds::deserialize(value) {
        Ok(bounds) if !key.ends_with("Equals") && value.get("min").is_some() => bounds.to_string(),
        _ => value.to_string(),
    }
}

pub fn regex(pattern: Option<&str>) -> Result<Option<Regex>, Error> {
    let compile = |pattern| {
        Regex::new(pattern).map_err(|error| {
            Error::input(format!("/{pattern}/ is not a regular expression: {error}"))
        })
    };
    pattern.map(compile).transpose()
}

pub fn bare_id(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

/// The start of a value that is too long to read.
pub fn brief(value: &dyn Display) -> String {
    let text = value.to_string();
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

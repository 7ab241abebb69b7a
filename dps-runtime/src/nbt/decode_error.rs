use std::fmt::{self, Write};
use std::ops::Range;

use super::Nbt;
use crate::id::{Name, nearest};
use crate::syntax::{Reader, SyntaxError};
use crate::wording::did_you_mean;

pub type Decoded<T> = Result<T, DecodeError>;

/// Data that the game would refuse, and the key that it is at.
#[derive(Debug, Clone, PartialEq)]
pub struct DecodeError {
    pub path: KeyPath,
    pub message: String,
    /// How to write it instead.
    pub help: Option<String>,
}

/// Prints as `pools[0].rolls`.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct KeyPath(Vec<Step>);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Step {
    Key(Name),
    Index(usize),
}

impl DecodeError {
    /// An error on the document as a whole.
    pub fn new(message: impl Into<String>) -> DecodeError {
        DecodeError { path: KeyPath::default(), message: message.into(), help: None }
    }

    pub(super) fn at(root: &Nbt, value: &Nbt, message: String) -> DecodeError {
        let mut steps = steps_back(root, value).unwrap_or_default();
        steps.reverse();
        DecodeError { path: KeyPath(steps), message, help: None }
    }

    #[must_use]
    pub fn help(self, help: impl Into<String>) -> DecodeError {
        DecodeError { help: Some(help.into()), ..self }
    }

    /// Adds "did you mean" if one of the candidates is close to what was written.
    #[must_use]
    pub fn suggest<'a>(
        self,
        written: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> DecodeError {
        match nearest(written, candidates) {
            Some(candidate) => self.help(did_you_mean(candidate)),
            None => self,
        }
    }

    /// The same error, on the part of a command that held the data.
    pub fn over(self, span: Range<usize>) -> SyntaxError {
        let error = SyntaxError::new(span, self.located_message());
        self.help.into_iter().fold(error, SyntaxError::help)
    }

    /// The message, after the key path if there is one.
    pub fn located_message(&self) -> String {
        match self.path.0.as_slice() {
            [] => self.message.clone(),
            _ => format!("in `{}`: {}", self.path, self.message),
        }
    }

    /// The bytes of the JSON source that are at fault: the key and a plain value, or the key and an opening bracket.
    pub fn span_in_json(&self, text: &str) -> Range<usize> {
        let mut reader = Reader::new(text);
        reader.eat_str("\u{feff}");
        reader.skip_whitespace();
        let mut start = reader.cursor();
        for &step in &self.path.0 {
            let mut inside = reader;
            let Some(member) = enter_json(&mut inside, step) else { break };
            (reader, start) = (inside, member);
        }
        if !(reader.eat(b'{') || reader.eat(b'[')) {
            skip_json(&mut reader);
        }
        start..reader.cursor()
    }
}

/// The steps from `wanted`, which is known by its address, back to `from`.
fn steps_back(from: &Nbt, wanted: &Nbt) -> Option<Vec<Step>> {
    let through = |step, child| {
        let mut steps = steps_back(child, wanted)?;
        steps.push(step);
        Some(steps)
    };
    match from {
        _ if std::ptr::eq(from, wanted) => Some(Vec::new()),
        Nbt::Compound(compound) => {
            compound.iter().find_map(|(key, child)| through(Step::Key(key), child))
        }
        Nbt::List(list) => {
            list.iter().enumerate().find_map(|(index, child)| through(Step::Index(index), child))
        }
        _ => None,
    }
}

/// Moves from the start of an object or array to one of its values, and gives the start of that member.
fn enter_json(reader: &mut Reader<'_>, step: Step) -> Option<usize> {
    let is_object = reader.next_char()? == '{';
    for index in 0.. {
        reader.skip_whitespace();
        let start = reader.cursor();
        let mut found = step == Step::Index(index);
        if is_object {
            skip_json(reader);
            let key: String = serde_json::from_str(reader.since(start)).ok()?;
            found = matches!(step, Step::Key(name) if name.as_str() == key);
            reader.take_while(|byte| byte.is_ascii_whitespace() || byte == b':');
        }
        if found {
            return Some(start);
        }
        skip_json(reader);
        reader.skip_whitespace();
        if !reader.eat(b',') {
            break;
        }
    }
    None
}

fn skip_json(reader: &mut Reader<'_>) {
    let mut values =
        serde_json::Deserializer::from_str(reader.remaining()).into_iter::<serde::de::IgnoredAny>();
    values.next();
    reader.seek(reader.cursor() + values.byte_offset());
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Key(key) => {
                    if position > 0 {
                        f.write_char('.')?;
                    }
                    f.write_str(key.as_str())?;
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.located_message())?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for DecodeError {}

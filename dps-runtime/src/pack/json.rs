//! A pack's text files, read as the game reads them.

use std::sync::Arc;

use super::problem::{Place, Problem};
use crate::game::{Capability, Game};
use crate::id::Name;
use crate::nbt::{DecodeError, Decoded, Nbt, Node};
use crate::syntax::JsonError;

/// A JSON file, kept with its text so that an error can point into it.
pub struct Document {
    file: Arc<str>,
    text: String,
    root: Nbt,
}

/// The game reads everything as UTF-8, and replaces what is not.
pub fn decode_text(file: &Arc<str>, bytes: Vec<u8>) -> Result<String, Box<Problem>> {
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        let problem =
            Problem::error(file.clone(), "this file is UTF-16, which the game cannot read");
        return Err(Box::new(problem.help("save it as UTF-8 without a byte-order mark")));
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

impl Document {
    pub fn parse(file: &Arc<str>, bytes: Vec<u8>, game: &Game) -> Result<Document, Box<Problem>> {
        let mut text = decode_text(file, bytes)?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        let mut json = serde_json::Deserializer::from_str(&text);
        // Older releases stop reading where the first value ends.
        let value = Nbt::read_json(&mut json).and_then(|value| {
            if game.has(Capability::StrictJson) { json.end().map(|()| value) } else { Ok(value) }
        });
        match value {
            Ok(root) => Ok(Document { file: file.clone(), root, text }),
            Err(error) => Err(Box::new(malformed(file, &text, &error))),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node::json_root(&self.root)
    }

    pub(super) fn set_flag(&mut self, key: &str) {
        if let Nbt::Compound(root) = &mut self.root {
            root.insert(Name::new(key), true);
        }
    }

    pub fn problem(&self, error: &DecodeError) -> Problem {
        Problem::in_json(&self.file, &self.text, error)
    }

    pub fn decode<T>(
        &self,
        decode: impl FnOnce(Node<'_>) -> Decoded<T>,
    ) -> Result<T, Box<Problem>> {
        decode(self.root()).map_err(|error| Box::new(self.problem(&error)))
    }
}

fn malformed(file: &Arc<str>, text: &str, error: &serde_json::Error) -> Problem {
    let JsonError { cause, help, line, column } = JsonError::new(text, error);
    let problem = Problem::error(file.clone(), format!("malformed JSON: {cause}"))
        .at(Place::in_line(error.line() as u32, line, column..column + 1));
    help.into_iter().fold(problem, Problem::help)
}

//! A macro line, split at its `$(name)`s.

use crate::id::Name;
use crate::syntax::{Parsed, SyntaxError};

pub struct Template {
    /// Each piece of text, and the index of the parameter that follows it.
    pieces: Box<[(Box<str>, usize)]>,
    tail: Box<str>,
}

impl Template {
    /// `line` starts with its `$`. New names are added to `parameters`.
    pub(super) fn parse(line: &str, parameters: &mut Vec<Name>) -> Parsed<Template> {
        let mut pieces = Vec::new();
        let mut cursor = 1;
        while let Some(open) = line[cursor..].find("$(").map(|offset| cursor + offset) {
            let Some(close) = line[open..].find(')').map(|offset| open + offset) else {
                return Err(SyntaxError::new(open..open + 2, "this `$(` is never closed"));
            };
            let name = &line[open + 2..close];
            if !name.chars().all(|character| character.is_alphanumeric() || character == '_') {
                let error =
                    SyntaxError::new(open..close + 1, "this is not the name of a macro argument");
                return Err(error.help("a name has only letters, digits and `_`"));
            }
            let name = Name::new(name);
            let index = parameters.iter().position(|known| *known == name).unwrap_or_else(|| {
                parameters.push(name);
                parameters.len() - 1
            });
            pieces.push((line[cursor..open].into(), index));
            cursor = close + 1;
        }
        if pieces.is_empty() {
            return Err(SyntaxError::new(0..1, "a macro line needs at least one `$(name)`")
                .help("remove the `$`"));
        }
        Ok(Template { pieces: pieces.into(), tail: line[cursor..].into() })
    }

    /// How many bytes every expansion starts with.
    pub fn constant_length(&self) -> usize {
        self.pieces.first().map_or(0, |(text, _)| text.len())
    }

    /// Appends the line, with the text that `argument` gives for each parameter's index.
    pub fn fill<'a>(&self, out: &mut String, argument: impl Fn(usize) -> &'a str) {
        for (text, parameter) in &self.pieces {
            out.push_str(text);
            out.push_str(argument(*parameter));
        }
        out.push_str(&self.tail);
    }
}

//! A macro line, split at its `$(name)`s.

use crate::id::Name;
use crate::syntax::{Parsed, SyntaxError};

pub struct Template {
    /// The text before the first argument.
    head: Box<str>,
    /// The index of each argument's parameter, and the text that follows it.
    pieces: Box<[(usize, Box<str>)]>,
}

/// A macro argument as a line shows it.
#[derive(Clone, Default)]
pub struct MacroArgument {
    pub text: String,
    /// Its value too, if that is an int.
    pub int: Option<i32>,
}

impl Template {
    /// `line` starts with its `$`. New names are added to `parameters`.
    pub(super) fn parse(line: &str, parameters: &mut Vec<Name>) -> Parsed<Template> {
        let (mut texts, mut indices) = (Vec::new(), Vec::new());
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
            texts.push(&line[cursor..open]);
            indices.push(index);
            cursor = close + 1;
        }
        if indices.is_empty() {
            return Err(SyntaxError::new(0..1, "a macro line needs at least one `$(name)`")
                .help("remove the `$`"));
        }
        texts.push(&line[cursor..]);
        let after = texts[1..].iter().map(|&text| text.into());
        Ok(Template { head: texts[0].into(), pieces: indices.into_iter().zip(after).collect() })
    }

    /// How many bytes every expansion starts with.
    pub fn constant_length(&self) -> usize {
        self.head.len()
    }

    /// The parameter, if the line ends with its only use of one.
    #[inline(always)]
    pub fn final_parameter(&self) -> Option<usize> {
        match &*self.pieces {
            [(parameter, after)] if after.is_empty() => Some(*parameter),
            _ => None,
        }
    }

    /// Makes `out` the line, given the text of each parameter.
    pub fn fill(&self, out: &mut String, arguments: &[MacroArgument]) {
        out.clear();
        out.push_str(&self.head);
        self.fill_after_constant(out, arguments);
    }

    #[inline(always)]
    pub fn fill_after_constant(&self, out: &mut String, arguments: &[MacroArgument]) {
        for (parameter, text) in &self.pieces {
            out.push_str(&arguments[*parameter].text);
            if !text.is_empty() {
                out.push_str(text);
            }
        }
    }
}

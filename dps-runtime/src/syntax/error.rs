use std::fmt;
use std::ops::{Deref, Range};

use crate::id::nearest;
use crate::wording::did_you_mean;

pub type Parsed<T> = Result<T, SyntaxError>;

/// Text that the game would refuse. Boxed, so that a parser's `Result` stays small.
#[derive(Debug, Clone, PartialEq)]
pub struct SyntaxError(Box<Details>);

#[derive(Debug, Clone, PartialEq)]
pub struct Details {
    pub message: String,
    /// Byte offsets into the text that was read.
    pub span: Range<usize>,
    /// How to write it instead.
    pub help: Option<String>,
}

impl SyntaxError {
    #[cold]
    pub fn new(span: Range<usize>, message: impl Into<String>) -> SyntaxError {
        SyntaxError(Box::new(Details { message: message.into(), span, help: None }))
    }

    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> SyntaxError {
        self.0.help = Some(help.into());
        self
    }

    /// Adds "did you mean" if one of the candidates is close to what was written.
    #[must_use]
    pub fn suggest<'a>(
        self,
        written: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> SyntaxError {
        match nearest(written, candidates) {
            Some(candidate) => self.help(did_you_mean(candidate)),
            None => self,
        }
    }

    /// Moves the span, for text that was read as part of a longer one.
    #[must_use]
    pub fn offset(mut self, by: usize) -> SyntaxError {
        self.0.span = self.span.start + by..self.span.end + by;
        self
    }
}

impl Deref for SyntaxError {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for SyntaxError {}

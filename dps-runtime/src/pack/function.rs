//! One function file, compiled.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::template::Template;
use crate::command::{Command, Parser, Symbols};
use crate::id::{Id, Name};
use crate::syntax::SyntaxError;

/// The game refuses a longer command.
pub const MAX_LINE_LENGTH: usize = 2_000_000;

static COMPILED: AtomicU64 = AtomicU64::new(0);

pub struct Function {
    pub id: Id,
    /// The path that messages show.
    pub file: Box<str>,
    pub text: Box<str>,
    pub permission: u8,
    /// No two compiled functions of a process share it.
    pub serial: u64,
    pub lines: Box<[Line]>,
    pub templates: Box<[Template]>,
    /// The names that its macro lines use.
    pub parameters: Box<[Name]>,
    /// Only messages need the text of each line, so it is cut out again when one does.
    sources: OnceLock<Box<[SourceLine<'static>]>>,
}

pub enum Line {
    Plain(Command),
    /// An index into the function's templates.
    Macro(usize),
}

/// A command as the game reads it: trimmed, and joined with its continuations.
#[derive(Debug, Clone)]
pub struct SourceLine<'a> {
    /// Of its first physical line, from 1.
    pub number: u32,
    pub text: Cow<'a, str>,
    /// It ends in `\` and no line follows.
    pub dangling: bool,
}

/// A line that the game would refuse. The error's span lies in `line.text`.
#[derive(Debug, Clone)]
pub struct LineError {
    pub line: SourceLine<'static>,
    pub error: SyntaxError,
}

/// A line of a function, for a message.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub function: Id,
    pub file: Box<str>,
    pub line: u32,
    pub command: Box<str>,
}

impl Function {
    /// Gives every line that the game would refuse, any one of which drops the function.
    pub fn compile(
        id: Id,
        file: Box<str>,
        text: Box<str>,
        symbols: Symbols<'_>,
        permission: u8,
    ) -> Result<Function, Vec<LineError>> {
        let (mut lines, mut templates, mut parameters, mut errors) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for line in source_lines(&text) {
            let compiled = line.check().and_then(|()| {
                if !line.text.starts_with('$') {
                    return Parser::new(&line.text, symbols, permission).command().map(Line::Plain);
                }
                templates.push(Template::parse(&line.text, &mut parameters)?);
                Ok(Line::Macro(templates.len() - 1))
            });
            match compiled {
                Ok(compiled) => lines.push(compiled),
                Err(error) => errors.push(LineError { line: line.into_owned(), error }),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let (lines, templates, parameters) = (lines.into(), templates.into(), parameters.into());
        let serial = COMPILED.fetch_add(1, Ordering::Relaxed);
        Ok(Function {
            id,
            serial,
            file,
            text,
            permission,
            lines,
            templates,
            parameters,
            sources: OnceLock::new(),
        })
    }

    /// The text of each of [`lines`](Self::lines).
    pub fn sources(&self) -> &[SourceLine<'static>] {
        self.sources.get_or_init(|| source_lines(&self.text).map(SourceLine::into_owned).collect())
    }

    pub fn location(&self, index: usize) -> Location {
        let source = &self.sources()[index];
        Location {
            function: self.id,
            file: self.file.clone(),
            line: source.number,
            command: source.text.as_ref().into(),
        }
    }
}

/// The commands of a file, without blank lines and comments. Joining comes first, so a comment can be continued too.
pub fn source_lines(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    let mut physical =
        physical_lines(text).map(|line| line.trim_matches(|character| character <= ' ')).zip(1..);
    let joined = std::iter::from_fn(move || {
        let (first, number) = physical.next()?;
        let mut line = SourceLine { number, text: first.into(), dangling: false };
        while !line.dangling && line.text.ends_with('\\') {
            match physical.next() {
                Some((next, _)) => {
                    let text = line.text.to_mut();
                    text.pop();
                    text.push_str(next);
                }
                None => line.dangling = true,
            }
        }
        Some(line)
    });
    joined.filter(|line| line.dangling || !(line.text.is_empty() || line.text.starts_with('#')))
}

/// The game ends a line at LF, CRLF or a lone CR.
pub fn physical_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (line, after) =
            rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        let found = (!rest.is_empty()).then_some(line);
        rest = after.strip_prefix("\r\n").or_else(|| after.get(1..)).unwrap_or_default();
        found
    })
}

impl SourceLine<'_> {
    /// What the game checks before it parses the line.
    pub fn check(&self) -> Result<(), SyntaxError> {
        let length = self.text.len();
        if self.dangling {
            Err(SyntaxError::new(
                length - 1..length,
                "the last line ends in `\\`, but no line follows",
            )
            .help("remove the `\\`"))
        } else if length > MAX_LINE_LENGTH && crate::nbt::utf16_len(&self.text) > MAX_LINE_LENGTH {
            Err(SyntaxError::new(
                0..0,
                format!(
                    "this command is longer than the game's limit of {MAX_LINE_LENGTH} characters"
                ),
            ))
        } else {
            Ok(())
        }
    }

    pub fn into_owned(self) -> SourceLine<'static> {
        SourceLine {
            number: self.number,
            text: self.text.into_owned().into(),
            dangling: self.dangling,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

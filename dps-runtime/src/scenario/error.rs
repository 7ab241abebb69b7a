//! Why a sandbox could not be made, or a step could not be taken.

use std::fmt;
use std::ops::Deref;
use std::path::Path;

use super::input::{choices, read_decoded};
use crate::failure::Failure;
use crate::observe::record::{Diagnostic, error_code, fault_code};
use crate::observe::stack::Origin;
use crate::pack::{LoadError, display_path};
use crate::syntax::SyntaxError;
use crate::vm::Fault;
use crate::wording::harmless;

choices! {
    /// The kind of a failure, as reports and exit codes tell them apart.
    pub enum ErrorCode {
        AssertionFailed = "ASSERTION_FAILED", InputFormat = "INPUT_FORMAT",
        UnsupportedFeature = "UNSUPPORTED_FEATURE", ResourceNotFound = "RESOURCE_NOT_FOUND",
        CommandError = "COMMAND_ERROR", ExecutionInterrupted = "EXECUTION_INTERRUPTED",
    }
}

impl ErrorCode {
    /// 1 for a failed assertion, 2 for bad input, and 3 for an error while running.
    pub fn exit_code(self) -> u8 {
        match self {
            ErrorCode::AssertionFailed => 1,
            ErrorCode::InputFormat => 2,
            _ => 3,
        }
    }
}

/// Bad input, a failed assertion, or an error in a command that the test itself issued.
#[derive(Clone, PartialEq)]
pub struct Error(Box<ErrorDetails>);

/// The fields of an [`Error`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ErrorDetails {
    /// Its kind.
    pub code: ErrorCode,
    /// What went wrong.
    pub message: String,
    /// The file at fault.
    pub file: Option<String>,
    /// The line in that file, from 1.
    pub line: Option<u32>,
    /// The command at fault.
    pub command: Option<String>,
    /// More lines about it, such as the nearest candidates.
    pub notes: Vec<String>,
    /// Whether the test cannot go on after it, as when it reached a limit.
    pub is_fatal: bool,
    /// The notes that would change if what the assertion reads did.
    pub(crate) evidence: String,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Error {
        Error(Box::new(ErrorDetails {
            code,
            message: message.into(),
            file: None,
            line: None,
            command: None,
            notes: Vec::new(),
            is_fatal: false,
            evidence: String::new(),
        }))
    }

    pub(crate) fn input(message: impl Into<String>) -> Error {
        Error::new(ErrorCode::InputFormat, message)
    }

    pub(crate) fn failed(message: impl Into<String>) -> Error {
        Error::new(ErrorCode::AssertionFailed, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Error {
        Error::new(ErrorCode::CommandError, message).edit(|error| error.is_fatal = true)
    }

    pub(crate) fn io(path: &Path, cause: &std::io::Error) -> Error {
        Error::input(format!("{}: {cause}", display_path(path)))
    }

    pub(crate) fn edit(mut self, change: impl FnOnce(&mut ErrorDetails)) -> Error {
        change(&mut self.0);
        self
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Error {
        self.edit(|error| error.notes.push(note.into()))
    }

    pub(crate) fn diagnostic(&self, version: &'static str) -> Diagnostic {
        let command = self.command.clone().unwrap_or_default();
        Diagnostic {
            version,
            code: self.code.as_str(),
            message: self.message.clone(),
            root: command.split(' ').next().unwrap_or_default().to_owned(),
            commands_executed: u64::from(self.command.is_some()),
            command,
            file: self.file.clone(),
            line: self.line,
            success: false,
        }
    }

    /// Says what the error is about, before its message.
    pub(crate) fn within(self, subject: impl fmt::Display) -> Error {
        self.edit(|error| error.message = format!("{subject}: {}", error.message))
    }

    pub(crate) fn at(self, path: &Path, line: Option<usize>) -> Error {
        self.edit(|error| {
            (error.file, error.line) = (Some(display_path(path)), line.map(|line| line as u32))
        })
    }

    /// Gives the error the test's own line, or if it has a place already, adds that line as a note.
    pub(crate) fn issued_at(self, origin: &Origin) -> Error {
        match &origin.file {
            Some(_) if self.file == origin.file && self.line == origin.line => self,
            Some(file) if self.file.is_some() => {
                self.note(format!("in the step at {}", place(file, origin.line)))
            }
            Some(_) => {
                self.edit(|error| (error.file, error.line) = (origin.file.clone(), origin.line))
            }
            None => self,
        }
    }
}

fn place(file: &str, line: Option<u32>) -> String {
    line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
}

impl Deref for Error {
    type Target = ErrorDetails;

    fn deref(&self) -> &ErrorDetails {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<String> = self.message.lines().map(str::to_owned).collect();
        let place = self.file.as_deref().map(|file| place(file, self.line));
        let source: Vec<&str> =
            [&place, &self.command].into_iter().flatten().map(String::as_str).collect();
        if !source.is_empty() {
            lines.push(format!(" --> {}", source.join("   ")));
        }
        lines.extend(self.notes.iter().flat_map(|note| note.lines()).map(str::to_owned));
        f.write_str(&lines.iter().map(|line| harmless(line)).collect::<Vec<_>>().join("\n"))
    }
}

/// As `Display`, since that is how a test that returns an error shows it.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<SyntaxError> for Error {
    fn from(error: SyntaxError) -> Error {
        Error::input(error.to_string())
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Error {
        Error::input(error.to_string())
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Error {
        Error::new(
            error_code(&failure).map_or(ErrorCode::CommandError, ErrorCode::from),
            failure.to_string(),
        )
    }
}

impl From<Fault> for Error {
    fn from(Fault { kind, message, location }: Fault) -> Error {
        Error::new(fault_code(kind).into(), message).edit(|error| {
            error.is_fatal = true;
            if let Some(at) = location {
                (error.file, error.line, error.command) =
                    (Some(at.file.into()), Some(at.line), Some(at.command.into()));
            }
        })
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, Error> {
    std::fs::File::open(path).and_then(read_decoded).map_err(|cause| Error::io(path, &cause))
}

//! What to load.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::game::Registry;
use crate::id::Id;

/// Everything that a program is made from, lowest first: the game jar, the packs, the inline sources.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Sources {
    pub game_jar: Option<PathBuf>,
    /// Folders and zips.
    pub packs: Vec<PathBuf>,
    pub inline: Vec<Inline>,
    pub limits: LoadLimits,
    /// Finds the branches of the packs' JSON in its text, for a report that would otherwise read it all again.
    pub locates_branches: bool,
}

/// One resource that belongs to no pack. A function given this way has the console's permission level.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Inline {
    pub registry: Registry,
    pub id: Id,
    pub content: Content,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Content {
    Text(String),
    File(PathBuf),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LoadLimits {
    /// The size of all files that are read from one pack, once unpacked.
    pub unpacked_bytes: u64,
    /// The number of lines in all functions together.
    pub lines: usize,
    /// The characters in one line of a function.
    pub line_length: usize,
}

impl Default for LoadLimits {
    fn default() -> LoadLimits {
        LoadLimits { unpacked_bytes: 256 << 20, lines: 3_000_000, line_length: usize::MAX }
    }
}

/// The input could not be read at all, so there is no program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LoadError(String);

impl LoadError {
    pub fn new(message: impl Into<String>) -> LoadError {
        LoadError(message.into())
    }

    pub fn reading(path: &Path, cause: impl fmt::Display) -> LoadError {
        LoadError(format!("cannot read `{}`: {cause}", display_path(path)))
    }

    /// An error in a search of `folder`.
    pub fn walking(folder: &Path, error: &walkdir::Error) -> LoadError {
        let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
        LoadError::reading(error.path().unwrap_or(folder), cause)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LoadError {}

/// A path as reports write it: with forward slashes, and no leading `./`.
pub fn display_path(path: &Path) -> String {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    match text.trim_start_matches("./").trim_end_matches('/') {
        "" => ".".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}

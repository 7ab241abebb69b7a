//! Which tests run, and how.

use std::path::PathBuf;
use std::str::FromStr;

use globset::{Glob, GlobMatcher};

use crate::game::{Game, UnknownRelease};
use crate::pack::{LoadError, LoadLimits};
use crate::vm::testing::Dialect;
use crate::vm::{Limits, UnsupportedMode};

/// A `None` leaves the choice to the test or the release.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub releases: Releases,
    pub filter: Filter,
    pub jobs: usize,
    pub seed: Option<i64>,
    pub dialect: Option<Dialect>,
    pub shared_world: bool,
    pub unsupported: Option<UnsupportedMode>,
    pub game_jar: Option<PathBuf>,
    pub allow_load_errors: bool,
    pub limits: Limits,
    pub max_ticks: Option<u64>,
    pub load_limits: LoadLimits,
}

impl Options {
    pub const DEFAULT_MAX_TICKS: u64 = 1_000_000;
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Releases {
    /// The default release if the packs allow it, else the newest that they allow.
    #[default]
    Preferred,
    /// Every release that the packs allow.
    Supported,
    Listed(Vec<&'static Game>),
}

impl FromStr for Releases {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Releases, UnknownRelease> {
        match text {
            "supported" => Ok(Releases::Supported),
            list => Game::select(list).map(Releases::Listed),
        }
    }
}

/// Chooses tests by name. An empty one takes them all.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    globs: Vec<GlobMatcher>,
    exact: Vec<String>,
}

impl Filter {
    pub fn new(globs: &[String], exact: &[String]) -> Result<Filter, LoadError> {
        let compile = |text: &String| Glob::new(text).map(|glob| glob.compile_matcher());
        let globs = globs.iter().map(compile).collect::<Result<_, _>>();
        Ok(Filter {
            globs: globs.map_err(|error| LoadError::new(error.to_string()))?,
            exact: exact.to_vec(),
        })
    }

    /// A glob may leave out the namespace, and an exact name may end in `@release`.
    pub fn takes(&self, name: &str, game: &Game) -> bool {
        let path = name.split_once(':').map_or(name, |(_, path)| path);
        let is_named =
            |exact: &String| exact == name || exact.rsplit_once('@') == Some((name, game.name()));
        self.is_empty()
            || self.globs.iter().any(|glob| glob.is_match(name) || glob.is_match(path))
            || self.exact.iter().any(is_named)
    }

    pub fn is_empty(&self) -> bool {
        self.globs.is_empty() && self.exact.is_empty()
    }

    /// The names and patterns, as they were given.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.exact.iter().map(String::as_str).chain(self.globs.iter().map(|it| it.glob().glob()))
    }
}

/// Hears how far a long job has got. `()` hears nothing.
pub trait Progress: Sync {
    fn expect(&self, _more: usize) {}
    fn advance(&self) {}
}

impl Progress for () {}

//! Which tests run, and how.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use globset::{Glob, GlobMatcher};

use crate::game::{Game, UnknownRelease};
use crate::pack::LoadError;
use crate::scenario::choices::Unsupported;
use crate::scenario::limits::chosen;
use crate::scenario::{Limits, Settings, Setup};
use crate::sim::Variation;
use crate::vm::testing::Dialect;
use crate::vm::{self, UnsupportedMode};

/// A `None` leaves the choice to the test or the release.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub releases: Releases,
    pub filter: Filter,
    pub jobs: usize,
    pub seed: Option<i64>,
    pub dialect: Option<Dialect>,
    pub shared_world: bool,
    /// A condition to run every test under.
    pub variation: Option<Variation>,
    /// Whether a test passes if it fails alone and the other tests of its batch make it pass.
    pub allows_leftovers: bool,
    pub unsupported: Option<UnsupportedMode>,
    pub game_jar: Option<PathBuf>,
    pub allow_load_errors: bool,
    pub limits: Limits,
}

impl Options {
    const DEFAULT_MAX_TICKS: u64 = 1_000_000;

    /// These options, with the settings for what they leave open.
    pub fn or(&self, settings: &Settings) -> Result<Options, LoadError> {
        let releases = match &self.releases {
            Releases::Preferred => parse_setting(&settings.version)?.unwrap_or_default(),
            chosen => chosen.clone(),
        };
        Ok(Options {
            releases,
            seed: self.seed.or(settings.seed),
            dialect: self.dialect.or(parse_setting(&settings.dialect)?),
            unsupported: self.unsupported.or(settings.unsupported.map(Unsupported::mode)),
            game_jar: self.game_jar.clone().or(settings.game_jar.clone()),
            allow_load_errors: self.allow_load_errors || settings.allow_load_errors,
            limits: self.limits.or(settings.limits),
            ..self.clone()
        })
    }

    /// The same options, for a scenario or a manifest.
    pub fn setup(&self) -> Setup {
        let mode = self.unsupported.map(|mode| mode.to_string());
        let setup = self.seed.into_iter().fold(Setup::new().limits(self.limits), Setup::seed);
        let setup = mode.as_deref().into_iter().fold(setup, Setup::unsupported);
        self.game_jar.iter().fold(setup, Setup::game_jar)
    }

    pub fn machine_limits(&self) -> vm::Limits {
        self.limits.of_machine()
    }

    pub fn max_ticks(&self) -> u64 {
        chosen(self.limits.max_ticks_per_run, Options::DEFAULT_MAX_TICKS)
    }
}

fn parse_setting<T: FromStr<Err: Display>>(text: &Option<String>) -> Result<Option<T>, LoadError> {
    let parsed = text.as_deref().map(str::parse).transpose();
    parsed.map_err(|error| LoadError::new(format!("in the project's settings: {error}")))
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
    fn expect_one_less(&self) {}
    fn advance(&self) {}
}

impl Progress for () {}

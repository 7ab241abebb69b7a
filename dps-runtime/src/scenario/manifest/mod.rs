//! Tests written as `.dps.json` files.

mod attempt;
mod conditions;
mod schema;
mod script;
pub(crate) mod search;
mod source;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::choices::Unsupported;
use super::coverage_rules::CoverageRules;
use super::error::Error;
use super::includes::Includes;
use super::input::{JsonFile, path_from};
use super::setup::tidied;
use super::{Assertion, Step};
use super::{Limits, Settings};
use crate::observe::stack::Origin;
use crate::pack::display_path;
pub use attempt::{Attempt, RunOptions};
use conditions::Conditions;
pub use schema::schema;
pub use search::find;
use source::{Packs, Source};

/// What the name of every manifest ends in.
pub const EXTENSION: &str = ".dps.json";

/// A manifest, merged with those that it includes.
///
/// ```no_run
/// use dps::manifest::{Manifest, RunOptions};
///
/// let manifest = Manifest::load("tests/shop.dps.json".as_ref())?;
/// for release in manifest.releases()? {
///     let attempt = manifest.attempt(release, &RunOptions::default());
///     assert!(attempt.report.passed(), "{}", attempt.report);
/// }
/// # Ok::<(), dps::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Manifest {
    path: PathBuf,
    versions: Option<Vec<String>>,
    packs: Packs,
    conditions: Conditions,
    unsupported: Option<Unsupported>,
    seed: Option<i64>,
    fail_on_missing_resources: Option<bool>,
    coverage: Option<CoverageRules>,
    fixtures: Vec<Placed<Step>>,
    steps: Vec<Placed<Step>>,
    assertions: Vec<Placed<Assertion>>,
    settings: OnceLock<Result<Settings, Error>>,
}

/// Part of a manifest, with what is needed to find its line if it fails.
#[derive(Debug)]
struct Placed<T> {
    value: T,
    /// `None` if it comes from the command line.
    file: Option<Arc<JsonFile>>,
    list: &'static str,
    index: Option<usize>,
}

impl<T> Placed<T> {
    fn origin(&self) -> Origin {
        let Some(file) = &self.file else { return Origin::default() };
        let line = file.line_of(self.list, self.index);
        Origin { file: Some(display_path(&file.path)), line: line.map(|line| line as u32) }
    }
}

impl Manifest {
    /// Reads a manifest and its includes. An unknown key is an error.
    pub fn load(path: &Path) -> Result<Manifest, Error> {
        Manifest::load_within(path, Limits::new())
    }

    /// The same, with limits that win over those of the project's settings.
    #[doc(hidden)]
    pub fn load_within(path: &Path, limits: Limits) -> Result<Manifest, Error> {
        let settings = Settings::discover(path.parent().unwrap_or(path))?;
        let mut manifest = Manifest::read(path, &mut Includes::new(&limits.or(settings.limits)))?;
        manifest.path = path.to_owned();
        manifest.settings = Ok(settings).into();
        for assertion in &mut manifest.assertions {
            if let Assertion::Recorded(recorded) = &mut assertion.value {
                recorded.owner = path.to_owned();
            }
        }
        Ok(manifest)
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its packs for one release, lowest first.
    pub fn packs(&self, release: &str) -> Vec<PathBuf> {
        self.packs.of(release).iter().map(|pack| tidied(pack)).collect()
    }

    /// Its fixtures, after those of its includes.
    pub fn fixtures(&self) -> impl Iterator<Item = &Step> {
        self.fixtures.iter().map(|step| &step.value)
    }

    /// Its steps, after those of its includes.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().map(|step| &step.value)
    }

    /// Those of its folder.
    pub(crate) fn settings(&self) -> Result<&Settings, Error> {
        let found = self.settings.get_or_init(|| Settings::discover(self.folder()));
        found.as_ref().map_err(Error::clone)
    }

    fn read(path: &Path, open: &mut Includes) -> Result<Manifest, Error> {
        let file = Arc::new(JsonFile::read(path)?);
        let source: Source = file.parse()?;
        let mut included = Manifest::default();
        for include in source.include.iter().flat_map(|paths| paths.iter()) {
            open.enter(path)?;
            let other = Manifest::read(&path_from(file.folder(), include), open);
            included = included.then(
                other.map_err(|error| error.note(format!("included by {}", display_path(path))))?,
            );
            open.leave();
        }
        let mut own = Manifest::from_source(source, &file)?;
        own.take_defaults(&mut included);
        own.append_to(&mut included);
        Ok(Manifest {
            packs: included.packs,
            fixtures: included.fixtures,
            steps: included.steps,
            assertions: included.assertions,
            ..own
        })
    }

    /// This manifest and then `next`, with this one's settings winning.
    fn then(mut self, mut next: Manifest) -> Manifest {
        self.take_defaults(&mut next);
        next.append_to(&mut self);
        self
    }

    fn take_defaults(&mut self, other: &mut Manifest) {
        self.versions = self.versions.take().or(other.versions.take());
        self.unsupported = self.unsupported.or(other.unsupported);
        self.conditions.include(&mut other.conditions);
        self.seed = self.seed.or(other.seed);
        self.fail_on_missing_resources =
            self.fail_on_missing_resources.or(other.fail_on_missing_resources);
        self.coverage = self.coverage.take().or(other.coverage.take());
    }

    /// Moves its lists to the end of those of `earlier`.
    fn append_to(&mut self, earlier: &mut Manifest) {
        earlier.packs.append(&mut self.packs);
        earlier.fixtures.append(&mut self.fixtures);
        earlier.steps.append(&mut self.steps);
        earlier.assertions.append(&mut self.assertions);
    }
}

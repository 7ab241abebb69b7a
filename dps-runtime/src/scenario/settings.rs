//! A project's defaults, from `dps.toml` or from `[package.metadata.dps]`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::choices::Unsupported;
use super::environment::{Environment, SELECTION};
use super::error::{Error, read_text};
use super::input::{Strings, explain_unknown, path_from, records};
use super::limits::Limits;
use crate::observe::coverage::Coverage;

records! {
    /// Which functions count towards coverage, and how much of them must run.
    #[derive(Default)]
    pub struct CoverageRules {
        optional {
            /// The lowest percentage of lines that passes.
            minimum_line | "minimum-line": f64,
            /// The lowest percentage of functions that passes.
            minimum_function | "minimum-function": f64,
            /// Globs of the function ids that count. By default all do.
            include: Strings,
            /// Globs of the function ids that do not count.
            exclude: Strings,
        }
    }
}

impl CoverageRules {
    /// Whether a function counts. In a glob, `*` is any run of characters and `?` is one.
    pub fn includes(&self, id: &str) -> bool {
        let any_matches =
            |globs: &Strings| globs.iter().any(|glob| glob_matches(glob.as_bytes(), id.as_bytes()));
        self.include.as_ref().is_none_or(any_matches)
            && !self.exclude.as_ref().is_some_and(any_matches)
    }

    /// A message for each threshold that `coverage` misses.
    pub fn shortfalls(&self, coverage: &Coverage) -> Vec<String> {
        let measures = [
            ("line", self.minimum_line, coverage.line_percentage),
            ("function", self.minimum_function, coverage.function_percentage),
        ];
        let shortfall = |(noun, minimum, found): (&str, Option<f64>, f64)| {
            let minimum = minimum.filter(|minimum| found < *minimum)?;
            Some(format!("{noun} coverage: expected at least {minimum}%, found {found:.2}%"))
        };
        measures.into_iter().filter_map(shortfall).collect()
    }

    /// Without the thresholds, which a project sets for all its tests together.
    pub(super) fn filters(&self) -> CoverageRules {
        CoverageRules { minimum_line: None, minimum_function: None, ..self.clone() }
    }

    /// Whether either minimum is set.
    pub fn has_threshold(&self) -> bool {
        self.minimum_line.or(self.minimum_function).is_some()
    }

    /// These rules on top of `base`: the higher thresholds, this `include` if there is one, and both `exclude`s.
    #[doc(hidden)]
    pub fn over(&self, base: &CoverageRules) -> CoverageRules {
        let higher = |a: Option<f64>, b| a.into_iter().chain(b).reduce(f64::max);
        let exclude =
            [&base.exclude, &self.exclude].into_iter().flatten().flat_map(|globs| globs.to_vec());
        CoverageRules {
            minimum_line: higher(self.minimum_line, base.minimum_line),
            minimum_function: higher(self.minimum_function, base.minimum_function),
            include: self.include.clone().or_else(|| base.include.clone()),
            exclude: Some(Strings::Many(exclude.collect())),
        }
    }
}

/// Goes back only to the latest `*`, so no glob takes more than quadratic time.
fn glob_matches(glob: &[u8], text: &[u8]) -> bool {
    let (mut g, mut t, mut retry) = (0, 0, None);
    while t < text.len() {
        match (glob.get(g), retry) {
            (Some(b'*'), _) => (g, retry) = (g + 1, Some((g + 1, t + 1))),
            (Some(&byte), _) if byte == b'?' || byte == text[t] => (g, t) = (g + 1, t + 1),
            (_, Some((after_star, next))) => {
                (g, t, retry) = (after_star, next, Some((after_star, next + 1)))
            }
            (_, None) => return false,
        }
    }
    glob[g..].iter().all(|&byte| byte == b'*')
}

/// The defaults of every test in a project. A test's own options win over them.
///
/// ```toml
/// version = "1.21.11"
/// packs = [".deps/library.zip"]
/// limits = { max-commands = 1_000_000 }
/// ```
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The release of tests that name none.
    pub version: Option<String>,
    /// Packs to load beneath those of each test.
    pub packs: Vec<PathBuf>,
    /// The world seed.
    pub seed: Option<i64>,
    /// What to do about commands that dps does not model.
    pub unsupported: Option<Unsupported>,
    /// Whether a file that the game would refuse is only a warning.
    pub allow_load_errors: bool,
    /// The game's own jar, for its loot tables, recipes and advancements.
    pub game_jar: Option<PathBuf>,
    /// The dialect of mcfunction tests: `packtest` or `ward`.
    pub dialect: Option<String>,
    /// Bounds that stop a runaway test.
    pub limits: Limits,
    /// Thresholds and filters of coverage.
    pub coverage: CoverageRules,
    /// Named sets of release, packs and fixture.
    pub environments: BTreeMap<String, Environment>,
    /// The environment that Rust tests and manifests run in. The variable `DPS_ENVIRONMENT` wins over it.
    pub environment: Option<String>,
}

#[derive(Deserialize)]
struct CargoFile {
    package: Option<CargoTable>,
    workspace: Option<CargoTable>,
}

#[derive(Deserialize)]
struct CargoTable {
    metadata: Option<CargoMetadata>,
}

#[derive(Deserialize)]
struct CargoMetadata {
    dps: Option<Settings>,
}

impl Settings {
    /// The settings in `folder` or the nearest folder above it that has any: those of `dps.toml`, or else
    /// `[package.metadata.dps]` or `[workspace.metadata.dps]` of `Cargo.toml`. Each folder is read once per process.
    pub fn discover(folder: &Path) -> Result<Settings, Error> {
        static FOUND: Mutex<BTreeMap<PathBuf, Settings>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(settings) = found.get(folder) {
            return Ok(settings.clone());
        }
        let start = std::path::absolute(Path::new(".").join(folder))
            .map_err(|error| Error::io(folder, &error))?;
        let nearest = start.ancestors().find_map(|folder| Settings::read(folder).transpose());
        let mut settings = nearest.transpose()?.unwrap_or_default();
        let selected = std::env::var(SELECTION).ok().filter(|name| !name.is_empty());
        settings.environment = selected.or(settings.environment);
        found.insert(folder.to_owned(), settings.clone());
        Ok(settings)
    }

    fn read(folder: &Path) -> Result<Option<Settings>, Error> {
        let (own, cargo) = (folder.join("dps.toml"), folder.join("Cargo.toml"));
        let settings = if own.is_file() {
            Some(read_toml::<Settings>(&own)?)
        } else if cargo.is_file() {
            let CargoFile { package, workspace } = read_toml(&cargo)?;
            [package, workspace].into_iter().find_map(|table| table?.metadata?.dps)
        } else {
            None
        };
        Ok(settings.map(|mut settings| {
            for path in settings.packs.iter_mut().chain(&mut settings.game_jar) {
                *path = path_from(folder, &path);
            }
            settings.environments.values_mut().for_each(|it| it.rebase(folder));
            settings
        }))
    }
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let text = read_text(path)?;
    toml::from_str(&text).map_err(|error| {
        let line = error
            .span()
            .map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1);
        Error::input(explain_unknown(error.message())).at(path, line)
    })
}

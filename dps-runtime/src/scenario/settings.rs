//! A project's defaults, from `dps.toml` or from `[package.metadata.dps]`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::choices::Unsupported;
use super::coverage_rules::CoverageRules;
use super::environment::{Environment, SELECTION};
use super::error::{Error, read_text};
use super::input::{explain_unknown, path_from};
use super::limits::Limits;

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

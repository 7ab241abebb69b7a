//! One manifest file, as it is written.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Conditions, Manifest, Placed};
use crate::scenario::choices::Unsupported;
use crate::scenario::coverage_rules::CoverageRules;
use crate::scenario::error::Error;
use crate::scenario::input::{JsonFile, Strings, path_from};
use crate::scenario::setup::release;
use crate::scenario::{Assertion, Fixture, Step};

const EVERY_RELEASE: &str = "default";

/// A test of datapacks: a world, steps, and assertions about what follows. Paths are relative to the file.
#[derive(Deserialize, JsonSchema)]
#[serde(
    rename_all = "camelCase",
    deny_unknown_fields,
    expecting = "a manifest, which is an object"
)]
#[schemars(title = "dps manifest")]
pub struct Source {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The release.
    version: Option<String>,
    /// Releases, each of which gets a run of its own.
    versions: Option<Vec<String>>,
    /// Folders or zips, lowest first. A map gives those of `default`, followed by the release's own.
    packs: Option<PackList>,
    /// Manifests whose packs, world, steps and assertions come before these.
    pub include: Option<Strings>,
    /// What to do about commands that dps does not model.
    unsupported: Option<Unsupported>,
    /// Capabilities such as `dialogs`, or `game_jar`. Without them the test is skipped.
    requires: Option<Strings>,
    /// The environments of the settings that it runs in. If another is selected, it is skipped.
    environments: Option<Strings>,
    /// The world seed.
    seed: Option<i64>,
    /// Whether naming a function or another resource that does not exist is a failure.
    fail_on_missing_resources: Option<bool>,
    /// Which functions count towards coverage, and how much of them must run.
    coverage: Option<CoverageRules>,
    /// The state to start from.
    world: Option<Box<Fixture>>,
    /// What happens, in order.
    #[serde(default)]
    steps: Vec<Step>,
    /// What must hold after the last step.
    #[serde(default)]
    assertions: Vec<Assertion>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of packs, or a map from releases to such lists")]
enum PackList {
    Shared(Vec<PathBuf>),
    ByRelease(BTreeMap<String, Vec<PathBuf>>),
}

/// The packs under `default` and under each release.
#[derive(Debug, Default)]
pub struct Packs(BTreeMap<String, Vec<PathBuf>>);

impl Packs {
    fn read(list: Option<PackList>, file: &JsonFile) -> Result<Packs, Error> {
        let mut packs = match list {
            Some(PackList::Shared(paths)) => BTreeMap::from([(EVERY_RELEASE.to_owned(), paths)]),
            Some(PackList::ByRelease(packs)) => packs,
            None => BTreeMap::new(),
        };
        for name in packs.keys().filter(|name| *name != EVERY_RELEASE) {
            release(name).map_err(|error| error.at(&file.path, file.line_of("packs", None)))?;
        }
        packs.values_mut().flatten().for_each(|path| *path = path_from(file.folder(), &path));
        Ok(Packs(packs))
    }

    pub fn append(&mut self, later: &mut Packs) {
        for (name, paths) in &mut later.0 {
            self.0.entry(name.clone()).or_default().append(paths);
        }
    }

    pub fn of(&self, release: &str) -> Vec<PathBuf> {
        [EVERY_RELEASE, release]
            .into_iter()
            .filter_map(|name| self.0.get(name))
            .flatten()
            .cloned()
            .collect()
    }
}

impl Manifest {
    /// A manifest with no file, whose packs are those of its [`RunOptions`](super::RunOptions).
    #[doc(hidden)]
    pub fn assemble(steps: Vec<Step>, assertions: Vec<Assertion>) -> Manifest {
        Manifest {
            steps: place(steps, "steps", None),
            assertions: place(assertions, "assertions", None),
            ..Manifest::default()
        }
    }

    pub(super) fn from_source(mut source: Source, file: &Arc<JsonFile>) -> Result<Manifest, Error> {
        let mut fixtures: Vec<Step> =
            source.world.map(|world| Step::world(*world)).into_iter().collect();
        fixtures.iter_mut().chain(&mut source.steps).for_each(|step| step.rebase(file.folder()));
        source.assertions.iter_mut().for_each(|assertion| assertion.rebase(file.folder()));
        let world = |value| Placed { value, file: Some(file.clone()), list: "world", index: None };
        Ok(Manifest {
            path: file.path.clone(),
            versions: versions(source.version, source.versions, file)?,
            packs: Packs::read(source.packs, file)?,
            unsupported: source.unsupported,
            conditions: Conditions {
                requires: source.requires.map(|names| names.to_vec()).unwrap_or_default(),
                environments: source.environments.map(|names| names.to_vec()).unwrap_or_default(),
            },
            seed: source.seed,
            fail_on_missing_resources: source.fail_on_missing_resources,
            coverage: source.coverage,
            fixtures: fixtures.into_iter().map(world).collect(),
            steps: place(source.steps, "steps", Some(file)),
            assertions: place(source.assertions, "assertions", Some(file)),
            settings: OnceLock::new(),
        })
    }
}

fn versions(
    one: Option<String>,
    many: Option<Vec<String>>,
    file: &JsonFile,
) -> Result<Option<Vec<String>>, Error> {
    let key = if many.is_some() { "versions" } else { "version" };
    let locate = |error: Error| error.at(&file.path, file.line_of(key, None));
    let names = match (one, many) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => {
            return Err(locate(Error::input("give `version` or `versions`, not both")));
        }
        (None, Some(names)) if names.is_empty() => {
            return Err(locate(Error::input("`versions` is empty")));
        }
        (one, many) => one.into_iter().chain(many.into_iter().flatten()).collect::<Vec<_>>(),
    };
    names.iter().try_for_each(|name| release(name).map(drop)).map_err(locate)?;
    Ok(Some(names))
}

fn place<T>(values: Vec<T>, list: &'static str, file: Option<&Arc<JsonFile>>) -> Vec<Placed<T>> {
    let place = |(index, value)| Placed { value, file: file.cloned(), list, index: Some(index) };
    values.into_iter().enumerate().map(place).collect()
}

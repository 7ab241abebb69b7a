//! Named environments, and what a test can require of the place where it runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::error::Error;
use super::input::path_from;
use super::input::unknown_key;
use super::settings::Settings;
use crate::game::{Capability, Game};
use crate::wording::suggestion;

/// The variable that selects an environment, over the setting `environment`.
pub(super) const SELECTION: &str = "DPS_ENVIRONMENT";
const GAME_JAR: &str = "game_jar";

/// A named set of release, packs and fixture, under `[environments.NAME]` in the [`Settings`].
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Environment {
    /// The release of tests that name none.
    pub version: Option<String>,
    /// Packs to load above those of the settings, and beneath those of each test.
    pub packs: Vec<PathBuf>,
    /// A JSON file with a fixture, which is applied before those of each test.
    pub fixture: Option<PathBuf>,
}

impl Environment {
    pub(super) fn rebase(&mut self, folder: &Path) {
        for path in self.packs.iter_mut().chain(&mut self.fixture) {
            *path = path_from(folder, &path);
        }
    }
}

impl Settings {
    /// The environment of that name, or else the selected one, or else an empty one.
    pub(super) fn environment_or_selected(&self, name: Option<&str>) -> Result<Environment, Error> {
        let Some(name) = name.or(self.environment.as_deref()) else {
            return Ok(Environment::default());
        };
        self.environments.get(name).cloned().ok_or_else(|| {
            let known: Vec<&str> = self.environments.keys().map(String::as_str).collect();
            Error::input(match known.is_empty() {
                true => format!("unknown environment `{name}`; define it under `[environments.{name}]` in the settings"),
                false => unknown_key("environment", name, &known),
            })
        })
    }

    /// Why a requirement is not met, if it is not. A misspelt one is an error.
    pub(super) fn unmet(&self, requirement: &str, game: &Game) -> Result<Option<String>, Error> {
        if requirement == GAME_JAR {
            let has_jar = self.game_jar.as_ref().is_some_and(|jar| jar.is_file());
            return Ok((!has_jar).then(|| {
                "requires a game jar; name one with `game-jar` in the settings".to_owned()
            }));
        }
        let known: BTreeMap<String, Capability> = Capability::named().collect();
        let capability = *known.get(requirement).ok_or_else(|| {
            let names = known.keys().map(String::as_str).chain([GAME_JAR]);
            let hint = suggestion(requirement, names);
            Error::input(format!("unknown requirement `{requirement}`{hint}"))
        })?;
        let since = capability.since();
        Ok((!game.has(capability))
            .then(|| format!("requires {requirement}, which came in {since}; this is {game}")))
    }
}

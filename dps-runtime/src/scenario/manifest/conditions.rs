//! `requires` and `environments`: where a manifest runs, and why it is skipped elsewhere.

use super::Manifest;
use crate::game::Game;
use crate::scenario::Setup;
use crate::scenario::error::Error;
use crate::scenario::settings::Settings;
use crate::scenario::setup::release;

#[derive(Debug, Default)]
pub struct Conditions {
    pub requires: Vec<String>,
    pub environments: Vec<String>,
}

impl Conditions {
    /// Every requirement counts, and the first list of environments.
    pub fn include(&mut self, other: &mut Conditions) {
        self.requires.append(&mut other.requires);
        if self.environments.is_empty() {
            self.environments = std::mem::take(&mut other.environments);
        }
    }

    fn allows_selection(&self, settings: &Settings) -> bool {
        let is_listed = |selected| self.environments.contains(selected);
        self.environments.is_empty() || settings.environment.as_ref().is_none_or(is_listed)
    }
}

impl Manifest {
    /// Each environment that it runs in, with that environment's release. `None` leaves the choice to the settings.
    pub(super) fn environments(
        &self,
        settings: &Settings,
    ) -> Result<Vec<(Option<&str>, &'static Game)>, Error> {
        let listed = &self.conditions.environments;
        let mut chosen = Vec::new();
        for name in listed {
            let game = Setup::new().environment(name).game(settings)?;
            chosen.extend(settings.environment.is_none().then_some((Some(name.as_str()), game)));
        }
        if chosen.is_empty() {
            chosen.push((None, Setup::new().game(settings)?));
        }
        Ok(chosen)
    }

    /// The environments to run it in on one release: those of that release, or all if it is not theirs to choose.
    pub(super) fn environments_on(&self, release: &str) -> Result<Vec<Option<&str>>, Error> {
        let all = self.environments(self.settings()?)?;
        let is_free = self.versions.is_some() || all.iter().all(|(_, game)| game.name() != release);
        Ok(all
            .into_iter()
            .filter(|(_, game)| is_free || game.name() == release)
            .map(|(name, _)| name)
            .collect())
    }

    /// Why it is skipped on a release, if it is.
    pub fn skip_reason(&self, version: &str, setup: &Setup) -> Result<Option<String>, Error> {
        let Conditions { requires, environments } = &self.conditions;
        let mut settings = self.settings()?.clone();
        settings.game_jar = setup.game_jar.clone().or(settings.game_jar);
        let unmet = requires.iter().map(|name| settings.unmet(name, release(version)?));
        let unmet = unmet.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().next();
        let elsewhere = (!self.conditions.allows_selection(&settings))
            .then(|| format!("it runs only in the environments {}", environments.join(", ")));
        Ok(elsewhere.or(unmet))
    }
}

//! Packs that are tested together, and the releases and settings that they are tested with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::mcfunction::Suite;
use super::options::{Options, Releases};
use crate::game::Game;
use crate::pack::{self, LoadError, Loaded, Sources, display_path};
use crate::scenario::Settings;
use crate::scenario::fragment::collector;

/// Packs that load together, lowest first.
#[derive(Debug, Clone, PartialEq)]
pub struct PackStack {
    pub packs: Vec<PathBuf>,
    /// How many of the lowest packs are there only for the others to use. Their own tests do not run.
    pub dependencies: usize,
}

impl PackStack {
    /// The packs whose tests run, as reports name them.
    pub fn subject(&self) -> String {
        let names: Vec<_> =
            self.packs[self.dependencies..].iter().map(|it| display_path(it)).collect();
        names.join(" + ")
    }

    /// The path at which [`discover`](super::discover) finds the tested packs again.
    pub fn root(&self) -> &Path {
        match &self.packs[self.dependencies..] {
            [first, _, ..] => first.parent().unwrap_or(first),
            _ => self.top(),
        }
    }

    fn top(&self) -> &Path {
        self.packs.last().map_or(Path::new("."), PathBuf::as_path)
    }

    /// Loads the packs for one release, and reads their mcfunction tests.
    pub fn open(&self, game: &'static Game, options: &Options) -> Result<Suite, LoadError> {
        let (stack, options) = self.with_settings(options)?;
        let sources = Sources {
            game_jar: options.game_jar.clone(),
            packs: stack.packs,
            inline: Vec::new(),
            limits: options.limits.of_loading(),
            locates_branches: collector::is_on(),
        };
        let first_tested = stack.dependencies + usize::from(options.game_jar.is_some());
        Ok(Suite::new(Arc::new(Loaded::new(game, &sources)?), first_tested, &options))
    }

    /// The project's settings add packs beneath these, and fill in what the options leave open.
    fn with_settings(&self, options: &Options) -> Result<(PackStack, Options), LoadError> {
        let settings = Settings::discover(folder_of(self.top()))
            .map_err(|it| LoadError::new(it.to_string()))?;
        let is_new = |pack: &&PathBuf| !self.packs.iter().any(|own| is_same(own, pack));
        let beneath: Vec<PathBuf> = settings.packs.iter().filter(is_new).cloned().collect();
        let dependencies = beneath.len() + self.dependencies;
        let stack = PackStack { packs: [beneath, self.packs.clone()].concat(), dependencies };
        Ok((stack, options.or(&settings)?))
    }

    /// The releases to run on, oldest first.
    pub fn releases(&self, options: &Options) -> Result<Vec<&'static Game>, LoadError> {
        let (stack, Options { releases: wanted, .. }) = self.with_settings(options)?;
        if let Releases::Listed(games) = wanted {
            return Ok(games);
        }
        let (allowed, default) = (stack.allowed_releases()?, Game::default_release());
        match (wanted, allowed.last()) {
            (Releases::Supported, Some(_)) => Ok(allowed),
            (Releases::Supported, None) => Err(LoadError::new(format!(
                "the `pack.mcmeta` of `{}` allows no release from {} to {}",
                self.subject(),
                Game::oldest(),
                Game::newest()
            ))),
            (_, Some(&newest)) if !allowed.contains(&default) => Ok(vec![newest]),
            _ => Ok(vec![default]),
        }
    }

    /// What all packs allow. A lower pack that agrees with the higher ones on nothing has no say: it gets a warning.
    fn allowed_releases(&self) -> Result<Vec<&'static Game>, LoadError> {
        let mut allowed = Vec::new();
        for pack in self.packs.iter().rev() {
            let own = pack::supported_releases(pack)?;
            if allowed.is_empty() {
                allowed = own;
            } else if own.iter().any(|game| allowed.contains(game)) {
                allowed.retain(|game| own.contains(game));
            }
        }
        Ok(allowed)
    }
}

/// A pack's own folder, or the one that its zip is in.
pub fn folder_of(pack: &Path) -> &Path {
    pack.parent().filter(|_| pack.is_file()).unwrap_or(pack)
}

pub fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

//! What a sandbox starts from: a release, packs, inline functions and options.

use std::path::{Component, Path, PathBuf};

use super::choices::Unsupported;
use super::error::Error;
use super::limits::Limits;
use super::session::Start;
use super::settings::Settings;
use super::{Fixture, Sandbox, Step, resolve};
use crate::game::{Game, Registry};
use crate::pack::{self, Content, Inline, Loaded, Sources};

/// The id of a function that is given without one.
pub const MAIN_FUNCTION: &str = "sandbox:main";
const DEFAULT_PLAYER: &str = "Steve";

/// Builds a [`Scenario`](super::Scenario) or a [`Sandbox`]. What is left out comes from the project's [`Settings`].
///
/// ```
/// use dps::prelude::*;
///
/// Setup::new()
///     .version("1.21.11")
///     .function("demo:main", "function demo:helper")
///     .function("demo:helper", "say hello")
///     .start()
///     .function("demo:main")
///     .assert_output_contains("hello");
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Setup {
    folder: PathBuf,
    version: Option<String>,
    environment: Option<String>,
    packs: Vec<PathBuf>,
    functions: Vec<(String, Content)>,
    fixture_files: Vec<PathBuf>,
    pub(super) game_jar: Option<PathBuf>,
    pub(super) seed: Option<i64>,
    pub(super) unsupported: Option<Unsupported>,
    allow_load_errors: Option<bool>,
    limits: Limits,
    player: DefaultPlayer,
    is_uncached: bool,
}

#[derive(Debug, Clone, Default)]
enum DefaultPlayer {
    #[default]
    Usual,
    Named(String),
    Nobody,
}

impl Setup {
    /// No packs, and every default.
    pub fn new() -> Setup {
        Setup::default()
    }

    /// The release, such as `"1.21.11"`. It is never guessed from `pack.mcmeta`.
    pub fn version(self, release: &str) -> Setup {
        Setup { version: Some(release.to_owned()), ..self }
    }

    /// One of the [`Environment`](super::Environment)s of the settings, in place of the selected one.
    pub fn environment(self, name: &str) -> Setup {
        Setup { environment: Some(name.to_owned()), ..self }
    }

    /// Adds a pack, a folder or a zip, above those added before.
    pub fn pack(mut self, path: impl Into<PathBuf>) -> Setup {
        self.packs.push(path.into());
        self
    }

    /// Adds packs, lowest first.
    pub fn packs(self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Setup {
        paths.into_iter().fold(self, Setup::pack)
    }

    /// Adds a function above the packs. It has the console's permission level.
    pub fn function(mut self, id: &str, text: &str) -> Setup {
        self.functions.push((id.to_owned(), Content::Text(text.to_owned())));
        self
    }

    /// Adds a function from a file.
    pub fn function_from(mut self, id: &str, path: impl Into<PathBuf>) -> Setup {
        self.functions.push((id.to_owned(), Content::File(path.into())));
        self
    }

    /// Adds the function `sandbox:main`.
    pub fn function_text(self, text: &str) -> Setup {
        self.function(MAIN_FUNCTION, text)
    }

    /// Adds the function `sandbox:main` from a file.
    pub fn function_file(self, path: impl Into<PathBuf>) -> Setup {
        self.function_from(MAIN_FUNCTION, path)
    }

    /// Adds a JSON file with a [`Fixture`] to start from.
    pub fn fixture_file(mut self, path: impl Into<PathBuf>) -> Setup {
        self.fixture_files.push(path.into());
        self
    }

    /// The game's own jar, for its loot tables, recipes and advancements.
    pub fn game_jar(self, path: impl Into<PathBuf>) -> Setup {
        Setup { game_jar: Some(path.into()), ..self }
    }

    /// The world seed. By default 0.
    pub fn seed(self, seed: i64) -> Setup {
        Setup { seed: Some(seed), ..self }
    }

    /// What to do about commands that dps does not model. By default, warn.
    #[track_caller]
    pub fn unsupported(self, mode: impl Into<Unsupported>) -> Setup {
        Setup { unsupported: Some(mode.into()), ..self }
    }

    /// Whether a file that the game would refuse is only a warning.
    pub fn allow_load_errors(self, allow: bool) -> Setup {
        Setup { allow_load_errors: Some(allow), ..self }
    }

    /// Sets the limits that `limits` gives, and keeps the others.
    pub fn limits(self, limits: Limits) -> Setup {
        Setup { limits: limits.or(self.limits), ..self }
    }

    /// The name of the player who is there from the start. By default `Steve`.
    pub fn player(self, name: &str) -> Setup {
        Setup { player: DefaultPlayer::Named(name.to_owned()), ..self }
    }

    /// Starts with no player.
    pub fn no_player(self) -> Setup {
        Setup { player: DefaultPlayer::Nobody, ..self }
    }

    /// The folder that relative paths and the search for settings start from. By default the current one.
    pub fn folder(self, folder: impl Into<PathBuf>) -> Setup {
        Setup { folder: folder.into(), ..self }
    }

    /// Reads the files as they are each time, and not once in the process.
    #[doc(hidden)]
    pub fn uncached(self) -> Setup {
        Setup { is_uncached: true, ..self }
    }

    /// Loads the packs and makes the world. A file that the game would refuse is an error.
    pub fn sandbox(&self) -> Result<Sandbox, Error> {
        let sandbox = self.open()?;
        sandbox.load_error().map_or(Ok(sandbox), Err)
    }

    /// The release that a sandbox would have.
    pub(super) fn game(&self, settings: &Settings) -> Result<&'static Game, Error> {
        let environment = settings.environment_or_selected(self.environment.as_deref())?;
        self.version
            .as_ref()
            .or(environment.version.as_ref())
            .or(settings.version.as_ref())
            .map_or(Ok(Game::default_release()), |name| release(name))
    }

    /// As [`Setup::sandbox`], but files that do not load are left to the caller.
    pub(super) fn open(&self) -> Result<Sandbox, Error> {
        self.open_with(&Settings::discover(&self.folder)?)
    }

    pub(super) fn open_with(&self, settings: &Settings) -> Result<Sandbox, Error> {
        let (game, sources) = (self.game(settings)?, self.sources(settings)?);
        let start = Start {
            loaded: match self.is_uncached {
                true => Loaded::new(game, &sources)?.into(),
                false => pack::load(game, &sources)?,
            },
            resumed: None,
            seed: self.seed.or(settings.seed).unwrap_or(0),
            unsupported: self.unsupported.or(settings.unsupported).unwrap_or(Unsupported::Warn),
            allow_load_errors: self.allow_load_errors.unwrap_or(settings.allow_load_errors),
            limits: self.limits.or(settings.limits),
            player: match &self.player {
                DefaultPlayer::Usual => Some(DEFAULT_PLAYER.to_owned()),
                DefaultPlayer::Named(name) => Some(name.clone()),
                DefaultPlayer::Nobody => None,
            },
        };
        let mut sandbox = Sandbox::new(start.on_trial())?;
        let shared = settings.environment_or_selected(self.environment.as_deref())?.fixture;
        for file in
            shared.into_iter().chain(self.fixture_files.iter().map(|it| self.folder.join(it)))
        {
            sandbox.apply(Step::world(Fixture::from_file(file)))?;
        }
        Ok(sandbox)
    }

    pub(super) fn first_function(&self) -> &str {
        self.functions.first().map_or(MAIN_FUNCTION, |(id, _)| id)
    }

    fn sources(&self, settings: &Settings) -> Result<Sources, Error> {
        let locate = |path: &PathBuf| tidied(&self.folder.join(path));
        let inline = self.functions.iter().map(|(id, content)| {
            let content = match content {
                Content::File(path) => Content::File(locate(path)),
                text => text.clone(),
            };
            Ok(Inline { registry: Registry::Function, id: resolve::id(id)?, content })
        });
        let environment = settings.environment_or_selected(self.environment.as_deref())?;
        let shared = settings.packs.iter().cloned().chain(environment.packs);
        Ok(Sources {
            game_jar: self.game_jar.as_ref().map(locate).or_else(|| settings.game_jar.clone()),
            packs: shared.chain(self.packs.iter().map(locate)).collect(),
            inline: inline.collect::<Result<_, Error>>()?,
            limits: self.limits.or(settings.limits).of_loading(),
            locates_branches: false,
        })
    }
}

pub(super) fn release(name: &str) -> Result<&'static Game, Error> {
    Game::named(name).map_err(|error| Error::input(error.to_string()))
}

/// One spelling for a path, so that tests in different folders share one load of a pack.
pub(super) fn tidied(path: &Path) -> PathBuf {
    let climbs = path.components().any(|part| part == Component::ParentDir);
    let real = climbs
        .then(|| path.canonicalize().ok())
        .flatten()
        .map(|real| Path::new(".").join(shortened(&real)));
    real.as_deref().unwrap_or(path).components().collect()
}

/// `path` as seen from the current folder, if it lies in it, so that messages stay short.
pub(super) fn shortened(path: &Path) -> PathBuf {
    let relative = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    relative.unwrap_or(path).to_owned()
}

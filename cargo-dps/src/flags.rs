//! The flags that the subcommands which work on one sandbox share.

use std::path::{Path, PathBuf};

use dps::internal::game::Game;
use dps::manifest::RunOptions;
use dps::{CoverageRules, Settings, Setup, Strings, Unsupported, Wanted};

use crate::exit::Result;
use crate::limit_flags::LimitFlags;

#[derive(clap::Args)]
pub struct VersionFlag {
    /// The release [default: the project's, or 26.2]
    #[arg(long, short, value_name = "V", value_parser = Game::named)]
    version: Option<&'static Game>,
}

#[derive(clap::Args)]
pub struct PackFlags {
    #[command(flatten)]
    pub version: VersionFlag,
    /// A folder or a zip; may be repeated, lowest first
    #[arg(long = "pack", short, value_name = "PATH")]
    pub packs: Vec<PathBuf>,
    #[command(flatten)]
    loading: LoadFlags,
}

#[derive(clap::Args)]
pub struct LoadFlags {
    /// What follows when a command needs something that dps does not model: `warn`, `ignore` or `error` [default: warn]
    #[arg(long, value_name = "MODE", value_parser = str::parse::<Unsupported>)]
    unsupported: Option<Unsupported>,
    /// Only warn about files that the game would refuse to load
    #[arg(long)]
    allow_load_errors: bool,
    /// A client or server jar, for the game's own loot tables, recipes and advancements
    #[arg(long, value_name = "FILE")]
    game_jar: Option<PathBuf>,
}

/// What `run` and `check` hold a run to.
#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The world seed [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// Fail on what dps does not model, on missing resources, and on commands that name something unknown
    #[arg(long)]
    strict: bool,
    /// Fail if a pack names a resource that none defines
    #[arg(long)]
    fail_on_missing_resources: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
    #[command(flatten)]
    coverage: CoverageFlags,
}

#[derive(clap::Args)]
pub struct CoverageFlags {
    /// Fail if fewer of the lines ran
    #[arg(long, value_name = "PERCENT", value_parser = percentage, aliases = ["min-line-coverage", "min-coverage"])]
    minimum_line_coverage: Option<f64>,
    /// Fail if fewer of the functions ran
    #[arg(long, value_name = "PERCENT", value_parser = percentage, alias = "min-function-coverage")]
    minimum_function_coverage: Option<f64>,
    #[command(flatten)]
    globs: CoverageGlobs,
}

#[derive(clap::Args)]
pub struct CoverageGlobs {
    /// Count only the functions whose id matches; may be repeated
    #[arg(long, value_name = "GLOB", alias = "include")]
    coverage_include: Vec<String>,
    /// Leave out the functions whose id matches; may be repeated
    #[arg(long, value_name = "GLOB", alias = "exclude")]
    coverage_exclude: Vec<String>,
}

impl VersionFlag {
    pub fn game(&self) -> Result<&'static Game> {
        self.version.map_or_else(|| project_release(Path::new("")), Ok)
    }
}

impl PackFlags {
    pub fn setup(&self) -> Result<Setup> {
        Ok(self.loading.setup().version(self.version.game()?.name()).packs(&self.packs))
    }
}

impl LoadFlags {
    pub fn setup(&self) -> Setup {
        let setup = self.unsupported.into_iter().fold(Setup::new(), Setup::unsupported);
        let setup = self.game_jar.iter().fold(setup, Setup::game_jar);
        if self.allow_load_errors { setup.allow_load_errors(true) } else { setup }
    }
}

impl RuleFlags {
    pub fn options(&self, setup: Setup, record: Wanted) -> RunOptions {
        let LimitFlags(limits) = self.limits;
        // Outputs that nobody records cannot be counted.
        let outputs = record.outputs || limits.max_output_events.is_some();
        RunOptions {
            setup: self.seed.into_iter().fold(setup.limits(limits), Setup::seed),
            strict: self.strict,
            fail_on_missing_resources: self.fail_on_missing_resources,
            coverage: self.coverage.rules(),
            record: Wanted { outputs, ..record },
        }
    }
}

impl CoverageFlags {
    pub fn rules(&self) -> CoverageRules {
        let mut rules = self.globs.rules();
        rules.minimum_line = self.minimum_line_coverage;
        rules.minimum_function = self.minimum_function_coverage;
        rules
    }
}

impl CoverageGlobs {
    pub fn rules(&self) -> CoverageRules {
        let globs = |globs: &[String]| (!globs.is_empty()).then(|| Strings::Many(globs.to_vec()));
        let mut rules = CoverageRules::new();
        rules.include = globs(&self.coverage_include);
        rules.exclude = globs(&self.coverage_exclude);
        rules
    }
}

/// The release that the settings for `folder` name, or the default one.
pub fn project_release(folder: &Path) -> Result<&'static Game> {
    let name = Settings::discover(folder)?.version;
    Ok(name.map_or(Ok(Game::default_release()), |name| Game::named(&name))?)
}

pub fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..=100.0).contains(number));
    number.ok_or("write a number from 0 to 100")
}

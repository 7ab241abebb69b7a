//! The flags that every subcommand that runs tests shares.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use dps::Settings;
use dps::internal::pack;
use dps::internal::sim::Variation;
use dps::internal::suite::{self, Filter, Options, Plan, Releases};
use dps::internal::vm::UnsupportedMode;
use dps::internal::vm::testing::Dialect;

use crate::exit::Result;
use crate::limit_flags::LimitFlags;

#[derive(clap::Args)]
pub struct Selection {
    /// Packs to stack in this order, manifests, or folders to search for both [default: .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A release, a list, a range (1.21.5..26.2), `all` or `supported` [default: 26.2 if the packs allow it, else the
    /// newest that they allow]
    #[arg(long, short, value_name = "V")]
    pub version: Option<Releases>,
    /// Run only the tests whose id matches; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub filter: Vec<String>,
    /// Run only the test with this id; may be repeated
    #[arg(long, value_name = "NAME")]
    pub exact: Vec<String>,
    /// How many threads load packs and run tests [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// Seeds the world and the place where tests run [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// `packtest` or `ward` [default: packtest up to 26.1.2, ward from 26.2]
    #[arg(long)]
    pub dialect: Option<Dialect>,
    /// Run all tests in one world, tick by tick, as a server does
    #[arg(long)]
    pub shared_world: bool,
    /// Run under one of the conditions that `--shake` tries, such as `reload` or `place=0,0`
    #[arg(long, value_name = "CONDITION", conflicts_with = "shared_world")]
    pub under: Option<Variation>,
    /// Fail a test that passes only after other tests, in place of warning about it
    #[arg(long, conflicts_with = "shared_world")]
    pub isolated: bool,
    /// What follows when a test needs something that dps does not model: `warn`, `ignore` or `error` [default: warn]
    #[arg(long, value_name = "MODE")]
    pub unsupported: Option<UnsupportedMode>,
    /// A client or server jar, for the game's own loot tables, recipes, advancements and translations
    #[arg(long, value_name = "FILE")]
    pub game_jar: Option<PathBuf>,
    /// Report files that the game would refuse as warnings
    #[arg(long)]
    pub allow_load_errors: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl Selection {
    pub fn plan(&self) -> Result<Plan> {
        let here = [PathBuf::from(".")];
        Ok(suite::discover(if self.paths.is_empty() { &here } else { &self.paths })?)
    }

    /// Those of the first path.
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings::discover(self.paths.first().map_or(Path::new(""), PathBuf::as_path))?)
    }

    /// It also holds the whole process to `--jobs`.
    pub fn options(&self) -> Result<Options> {
        self.jobs.into_iter().for_each(pack::set_threads);
        Ok(Options {
            releases: self.version.clone().unwrap_or_default(),
            filter: Filter::new(&self.filter, &self.exact)?,
            jobs: self.jobs.map_or_else(pack::available_threads, NonZero::get),
            seed: self.seed,
            dialect: self.dialect,
            shared_world: self.shared_world,
            variation: self.under.clone(),
            allows_leftovers: !self.isolated && self.under.is_none(),
            unsupported: self.unsupported,
            game_jar: self.game_jar.clone(),
            allow_load_errors: self.allow_load_errors,
            limits: self.limits.0,
        })
    }

    /// The paths and the flags that decide how a test runs, to run one again.
    pub fn rerun_arguments(&self) -> Vec<String> {
        let mut arguments: Vec<_> =
            self.paths.iter().map(|path| pack::display_path(path)).collect();
        let flags = [
            ("--seed", self.seed.map(|seed| seed.to_string())),
            ("--dialect", self.dialect.map(|dialect| dialect.to_string())),
            ("--unsupported", self.unsupported.map(|mode| mode.to_string())),
            ("--under", self.under.as_ref().map(Variation::to_string)),
            ("--game-jar", self.game_jar.as_deref().map(pack::display_path)),
        ];
        for (flag, value) in flags {
            arguments.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]));
        }
        arguments.extend(self.limits.arguments());
        arguments.extend(self.shared_world.then(|| "--shared-world".to_owned()));
        arguments
    }
}

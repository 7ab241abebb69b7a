//! `cargo dps lint`

use std::path::PathBuf;

use dps::internal::pack::Problem;
use dps::internal::suite::{self, Options, Releases, Report, Run};

use crate::exit::{Exit, Result};
use crate::render::{Annotations, Findings};
use crate::{lint, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Packs to stack in this order, or folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// A release, a list, a range (1.21.5..26.2), `all` or `supported` [default: 26.2 if the packs allow it, else the
    /// newest that they allow]
    #[arg(long, short, value_name = "V")]
    version: Option<Releases>,
    /// A client or server jar, for the game's own tags and files
    #[arg(long, value_name = "FILE")]
    game_jar: Option<PathBuf>,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    strict: bool,
    /// Also print annotations for GitHub Actions
    #[arg(long)]
    github: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let report = self.report()?;
        terminal::print(Findings(&report));
        if self.github {
            terminal::print(Annotations(&report));
        }
        let tally = report.tally();
        Ok(match (tally.load_errors, tally.warnings) {
            (1.., _) => Exit::LoadError,
            (0, 1..) if self.strict => Exit::Failed,
            _ => Exit::Passed,
        })
    }

    fn report(&self) -> Result<Report> {
        let stacks = suite::discover(&self.paths)?.stacks;
        if stacks.is_empty() {
            return Err("no pack found: a pack is a folder or a zip with `pack.mcmeta`".into());
        }
        let releases = self.version.clone().unwrap_or_default();
        let options = Options { releases, game_jar: self.game_jar.clone(), ..Options::default() };
        let mut report = Report::default();
        for stack in &stacks {
            for game in stack.releases(&options)? {
                let suite = stack.open(game, &options)?;
                let mut problems = [suite.problems, lint::warnings(&suite.loaded)].concat();
                Problem::sort(&mut problems);
                report.runs.push(Run::new(stack.subject(), game, problems, Vec::new()));
            }
        }
        Ok(report)
    }
}

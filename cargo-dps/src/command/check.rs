//! `cargo dps check`

use std::path::{Path, PathBuf};

use dps::internal::pack::{available_threads, display_path, map_in_order};
use dps::manifest::{self, Manifest, RunOptions};
use dps::{Error, Report, Setup};

use crate::exit::{Exit, Result};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Manifests, or folders to search for `*.dps.json`
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only warn about files that the game would refuse to load
    #[arg(long)]
    allow_load_errors: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let paths = manifest::find(&self.paths)?;
        let setup = if self.allow_load_errors {
            Setup::new().allow_load_errors(true)
        } else {
            Setup::new()
        };
        let options = RunOptions { setup, ..RunOptions::default() };
        let outcomes = map_in_order(&paths, available_threads(), |path| check(path, &options));
        let (mut text, mut worst) = (String::new(), 0);
        for (path, outcome) in paths.iter().zip(outcomes) {
            let (code, details) = match outcome {
                Ok(reports) => {
                    (reports.iter().map(Report::exit_code).max().unwrap_or(0), describe(&reports))
                }
                Err(error) => (
                    error.code.exit_code(),
                    format!("\n  {}\n", error.to_string().replace('\n', "\n  ")),
                ),
            };
            text += &format!(
                "{} {}{details}",
                if code == 0 { "PASS" } else { "FAIL" },
                display_path(path)
            );
            worst = worst.max(code);
        }
        terminal::print(text);
        Ok(match worst {
            0 => Exit::Passed,
            1 => Exit::Failed,
            2 => Exit::BadInput,
            _ => Exit::LoadError,
        })
    }
}

fn check(path: &Path, options: &RunOptions) -> std::result::Result<Vec<Report>, Error> {
    let manifest = Manifest::load(path)?;
    Ok(manifest
        .releases()?
        .into_iter()
        .map(|release| manifest.attempt(release, options).report)
        .collect())
}

/// What follows a manifest's path.
fn describe(reports: &[Report]) -> String {
    if let [report] = reports {
        return format!("\n{report}");
    }
    let releases: Vec<&str> = reports.iter().map(|report| report.version).collect();
    let details = reports.iter().filter(|report| !report.passed() || !report.warnings.is_empty());
    let details: String =
        details.map(|report| format!("  [{}]\n{report}", report.version)).collect();
    format!(" [{}]\n{details}", releases.join(", "))
}

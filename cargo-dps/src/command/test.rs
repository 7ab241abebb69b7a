//! `cargo dps test`

use std::path::PathBuf;

use dps::internal::suite::{self, Report};

use crate::exit::{Exit, Result};
use crate::progress::Progress;
use crate::render::{Annotations, Console, junit};
use crate::selection::Selection;
use crate::{files, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also print annotations for GitHub Actions
    #[arg(long)]
    github: bool,
    /// Leave out the tests that passed
    #[arg(long, short)]
    quiet: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let (plan, options) = (self.selection.plan()?, self.selection.options()?);
        let report = suite::run(&plan, &options, &Progress::new("tests"))?;
        let rerun = self.selection.rerun_arguments();
        terminal::print(Console { report: &report, rerun: &rerun, quiet: self.quiet });
        if self.github {
            terminal::print(Annotations(&report));
        }
        if let Some(path) = &self.junit {
            files::write_whole(path, junit(&report)?)?;
        }
        exit_of(&report)
    }
}

pub fn exit_of(report: &Report) -> Result {
    let tally = report.tally();
    if tally.load_errors > 0 {
        Ok(Exit::LoadError)
    } else if report.runs.iter().any(|run| run.has_bad_input) {
        Ok(Exit::BadInput)
    } else if tally.failed > 0 {
        Ok(Exit::Failed)
    } else if tally.passed + tally.skipped == 0 {
        Err(report.why_empty().into())
    } else {
        Ok(Exit::Passed)
    }
}

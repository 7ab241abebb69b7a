//! `cargo dps test`

use std::path::PathBuf;

use dps::internal::suite::{self, Report};

use crate::exit::{Exit, Result};
use crate::progress::Progress;
use crate::project::Project;
use crate::render::{Annotations, Console, junit_with_rust};
use crate::rust_tests::RustTests;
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
    /// In a Cargo project, leave out the Rust tests
    #[arg(long)]
    no_rust: bool,
}

impl Args {
    pub fn run(mut self) -> Result {
        let project = if self.no_rust { None } else { Project::tested(&mut self.selection.paths)? };
        let (plan, options) = (self.selection.plan()?, self.selection.options()?);
        let report = suite::run(&plan, &options, &Progress::new("tests"))?;
        let rust = project.map(|project| RustTests::run(&project, &options.filter, &[]));
        let rust = rust.transpose()?.unwrap_or_default();
        let rerun = self.selection.rerun_arguments();
        let has_only_rust = rust.have_run() && report.results().next().is_none();
        if !has_only_rust || !report.problems().is_empty() {
            terminal::print(Console { report: &report, rerun: &rerun, quiet: self.quiet });
        }
        terminal::print(&rust);
        if self.github {
            terminal::print(Annotations(&report));
        }
        if let Some(path) = &self.junit {
            files::write_whole(path, junit_with_rust(&report, &rust)?)?;
        }
        match exit_of(&report) {
            Err(_) if has_only_rust => Ok(rust.exit()),
            Ok(Exit::Passed) => Ok(rust.exit()),
            other => other,
        }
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

//! `cargo dps test`

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use dps::internal::suite::{self, Cases, Report};
use dps::{CoverageRules, Settings};

use crate::coverage::{Collection, Measured};
use crate::exit::{Exit, Result};
use crate::progress::Progress;
use crate::project::Project;
use crate::render::{Annotations, Console, RustAnnotations, junit_with_rust};
use crate::rust_tests::RustTests;
use crate::selection::Selection;
use crate::{files, html, terminal, unknown};

pub const EXAMPLES: &str = "Examples:
  cargo dps test
  cargo dps test my-pack --version 1.21.5..26.2 --filter 'shop:*'
  cargo dps test --junit build/junit.xml --github";

#[derive(clap::Args)]
#[group(id = "tests")]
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
    /// List the commands that named an unknown objective, function or the like
    #[arg(long)]
    list_unknown: bool,
    /// In a Cargo project, leave out the Rust tests
    #[arg(long)]
    no_rust: bool,
    /// Write an HTML report of the tests and their coverage
    #[arg(long, value_name = "DIR")]
    pub html: Option<PathBuf>,
}

impl Args {
    pub fn run(mut self) -> Result {
        let Some(folder) = self.html.clone() else {
            let (report, rust) = self.execute(&[])?;
            return self.conclude(&report, &rust);
        };
        let (exit, measured) = self.measure(&self.settings()?.coverage)?;
        html::write(&folder, &measured, &[])?;
        exit
    }

    /// Those of the first path.
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings::discover(
            self.selection.paths.first().map_or(Path::new(""), PathBuf::as_path),
        )?)
    }

    /// Runs the tests with coverage on. Gives how they ended, and what they covered even if that was badly.
    pub fn measure(&mut self, rules: &CoverageRules) -> Result<(Result, Measured)> {
        let collection = Collection::start()?;
        let (report, rust) = self.execute(&[collection.variable()])?;
        let exit = self.conclude(&report, &rust);
        let mut measured = collection.finish(rules)?;
        measured.add_results(&report, &rust);
        Ok((exit, measured))
    }

    /// The variables are for the Rust tests.
    fn execute(&mut self, variables: &[(&str, &OsStr)]) -> Result<(Report, RustTests)> {
        let project = if self.no_rust { None } else { Project::tested(&mut self.selection.paths)? };
        let (plan, options) = (self.selection.plan()?, self.selection.options()?);
        let report = suite::run(&plan, &options, &Progress::new("tests"))?;
        let rust = project.map(|project| RustTests::run(&project, &options.filter, variables));
        Ok((report, rust.transpose()?.unwrap_or_default()))
    }

    /// Prints the results, and writes their reports.
    fn conclude(&self, report: &Report, rust: &RustTests) -> Result {
        let rerun = self.selection.rerun_arguments();
        let has_only_rust = rust.have_run() && report.results().next().is_none();
        if !has_only_rust || !report.problems().is_empty() {
            terminal::print(Console { report, rerun: &rerun, quiet: self.quiet });
        }
        terminal::print(rust);
        terminal::print(if self.list_unknown {
            let cases = Cases::open(&self.selection.plan()?, &self.selection.options()?)?;
            unknown::list(&cases.unknown_names())
        } else {
            unknown::tally(report)
        });
        if self.github {
            terminal::print(format_args!("{}{}", Annotations(report), RustAnnotations(rust)));
        }
        if let Some(path) = &self.junit {
            files::write_whole(path, junit_with_rust(report, rust)?)?;
        }
        match exit_of(report) {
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

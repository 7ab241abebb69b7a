//! `cargo dps test`

use std::ffi::OsStr;
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use dps::internal::scenario::shake::{self, Shaker};
use dps::internal::suite::{self, Cases, Report};
use dps::{CoverageRules, Limits};

use crate::coverage::{Collection, Measured};
use crate::exit::{Exit, Result};
use crate::progress::Progress;
use crate::project::Project;
use crate::render::{Annotations, Console, RustAnnotations, junit_with_rust};
use crate::rust_tests::RustTests;
use crate::selection::Selection;
use crate::shake::Shown;
use crate::{files, html, terminal, unknown, watch};

pub const EXAMPLES: &str = "Examples:
  cargo dps test
  cargo dps test my-pack --version 1.21.5..26.2 --filter 'shop:*'
  cargo dps test --shake 20
  cargo dps test --junit build/junit.xml --github";

#[derive(clap::Args)]
#[group(id = "tests")]
pub struct Args {
    #[command(flatten)]
    pub selection: Selection,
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

/// The other ways to run the same tests.
#[derive(clap::Args)]
pub struct Modes {
    #[command(flatten)]
    tests: Args,
    /// Run each test N more times, under conditions that should not matter
    #[arg(long, value_name = "N", conflicts_with_all = ["shared_world", "under", "html"],
          value_parser = clap::value_parser!(u16).range(1..))]
    shake: Option<u16>,
    /// Make the Nether and the End two of those conditions
    #[arg(long, requires = "shake")]
    shake_dimensions: bool,
    /// Run the tests again after each save, first those that reach it
    #[arg(long, conflicts_with_all = ["shake", "shared_world", "html", "junit", "github"])]
    watch: bool,
}

impl Modes {
    pub fn run(mut self) -> Result {
        if self.watch {
            let project = self.tests.project()?;
            return watch::run(&self.tests.selection, project, self.tests.quiet);
        }
        let Some(runs) = self.shake else { return self.tests.run() };
        let seed = self.tests.selection.seed.unwrap_or_default();
        self.tests.shake(Shaker {
            runs: runs.into(),
            seed,
            tries_dimensions: self.shake_dimensions,
        })
    }
}

impl Args {
    pub fn run(mut self) -> Result {
        let Some(folder) = self.html.clone() else {
            let (report, rust) = self.execute(&[])?;
            // The end of the process frees it sooner.
            return self.conclude(&ManuallyDrop::new(report), &rust);
        };
        let (exit, measured) = self.measure(&self.selection.settings()?.coverage)?;
        html::write(&folder, &measured, &[])?;
        exit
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

    fn shake(mut self, shaker: Shaker) -> Result {
        let runs = shaker.runs.to_string();
        let (mut report, rust) = self.execute(&[(shake::VARIABLE, runs.as_ref())])?;
        self.show(&report, &rust)?;
        let cases = self.cases()?;
        let findings = crate::shake::run(&cases, shaker, &Progress::new("tests shaken"));
        terminal::print(Shown {
            findings: &findings,
            rerun: &self.selection.rerun_arguments(),
            has_manifests: !cases.manifests.is_empty(),
            has_rust_tests: rust.have_run(),
        });
        report.runs.extend(findings.into_runs());
        self.write_reports(&report, &rust)
    }

    fn cases(&self) -> Result<Cases> {
        Ok(Cases::open(&self.selection.plan()?, &self.selection.options()?)?)
    }

    fn project(&mut self) -> Result<Option<Project>> {
        if self.no_rust { Ok(None) } else { Project::tested(&mut self.selection.paths) }
    }

    /// The variables are for the Rust tests.
    fn execute(&mut self, variables: &[(&str, &OsStr)]) -> Result<(Report, RustTests)> {
        let project = self.project()?;
        let (plan, options) = (self.selection.plan()?, self.selection.options()?);
        let report = suite::run(&plan, &options, &Progress::new("tests"))?;
        let rust = project
            .map(|project| RustTests::run(&project, &options, variables, self.junit.is_some()));
        Ok((report, rust.transpose()?.unwrap_or_default()))
    }

    /// Prints the results, and writes their reports.
    fn conclude(&self, report: &Report, rust: &RustTests) -> Result {
        self.show(report, rust)?;
        self.write_reports(report, rust)
    }

    fn show(&self, report: &Report, rust: &RustTests) -> Result<()> {
        let rerun = self.selection.rerun_arguments();
        if !has_only_rust(report, rust) || !report.problems().is_empty() {
            terminal::print(Console { report, rerun: &rerun, quiet: self.quiet });
        }
        terminal::print(rust);
        if rust.have_run() {
            self.warn_of_flags_that_miss_rust();
        }
        terminal::print(if self.list_unknown {
            unknown::list(&self.cases()?.unknown_names())
        } else {
            unknown::tally(report)
        });
        Ok(())
    }

    fn warn_of_flags_that_miss_rust(&self) {
        let Selection { version, seed, unsupported, game_jar, limits, .. } = &self.selection;
        let flags = [
            ("`--version`", version.is_some()),
            ("`--seed`", seed.is_some()),
            ("`--unsupported`", unsupported.is_some()),
            ("`--game-jar`", game_jar.is_some()),
            ("the limits", limits.0 != Limits::new()),
        ];
        let given: Vec<_> = flags.iter().filter(|(_, is_given)| *is_given).map(|it| it.0).collect();
        if !given.is_empty() {
            terminal::warning(&format!(
                "{} did not reach the Rust tests, which follow their own options and the settings",
                given.join(", ")
            ));
        }
    }

    /// Gives how the run ended.
    fn write_reports(&self, report: &Report, rust: &RustTests) -> Result {
        if self.github {
            terminal::print(format_args!("{}{}", Annotations(report), RustAnnotations(rust)));
        }
        if let Some(path) = &self.junit {
            files::write_whole(path, junit_with_rust(report, rust)?)?;
        }
        match exit_of(report) {
            Err(_) if has_only_rust(report, rust) => Ok(rust.exit()),
            Ok(Exit::Passed) => Ok(rust.exit()),
            other => other,
        }
    }
}

fn has_only_rust(report: &Report, rust: &RustTests) -> bool {
    rust.have_run() && report.results().next().is_none()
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

//! `cargo dps mutate`

use std::path::PathBuf;

use dps::CoverageRules;
use dps::internal::suite::Cases;
use dps::internal::wording::count;

use crate::exit::{Exit, Result};
use crate::flags::{CoverageGlobs, percentage};
use crate::mutate::{self, Panel, Report};
use crate::progress::Progress;
use crate::project::Project;
use crate::render::Console;
use crate::selection::Selection;
use crate::terminal::{self, BAD};
use crate::{coverage, files, html};

const EXAMPLES: &str = "Examples:
  cargo dps mutate
  cargo dps mutate packs/shop --coverage-include 'shop:buy/*' --html report
  cargo dps mutate --quiet --json mutants.json --minimum-score 80";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("under", |it| it.hide(true)), mut_arg("shared_world", |it| it.hide(true)))]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    globs: CoverageGlobs,
    /// Write every mutant and what came of it as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write the HTML report, with each survivor under its line
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    /// Fail if fewer of the reached mutants are killed
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    minimum_score: Option<f64>,
    /// Leave out the survivors
    #[arg(long, short)]
    quiet: bool,
    /// In a Cargo project, leave out the Rust tests
    #[arg(long)]
    no_rust: bool,
}

impl Args {
    pub fn run(mut self) -> Result {
        if self.selection.shared_world || self.selection.under.is_some() {
            return Err("`mutate` takes neither `--shared-world` nor `--under`".into());
        }
        let project = if self.no_rust { None } else { Project::tested(&mut self.selection.paths)? };
        let rules = self.globs.rules().over(&self.selection.settings()?.coverage);
        let cases = Cases::open(&self.selection.plan()?, &self.selection.options()?)?;
        if has_load_errors(&cases) {
            return Ok(Exit::LoadError);
        }
        let panel = Panel::new(&cases, project.as_ref())?;
        if !panel.failing.is_empty() {
            let (tests, names) = (count(panel.failing.len(), "test"), panel.failing.join(", "));
            terminal::warning(&format!(
                "{tests} failed with no mutant, and cannot judge one: {names}"
            ));
        } else if panel.fragments.is_empty() {
            return Err(cases.why_empty().into());
        }
        let report =
            mutate::judge_all(&panel, &rules, cases.options.jobs, &Progress::new("mutants"));
        if report.mutants.is_empty() && panel.failing.is_empty() {
            return Err("no function to mutate: check the include and exclude globs".into());
        }
        report.survivors().filter(|_| !self.quiet).for_each(terminal::print);
        terminal::print(report.summary());
        let is_low = self.minimum_score.filter(|minimum| report.score.unwrap_or(0.0) < *minimum);
        if let Some(minimum) = is_low {
            terminal::print(format_args!("{BAD}FAIL{BAD:#} the score is below {minimum}%\n"));
        }
        let has_failed = is_low.is_some() || !panel.failing.is_empty();
        self.write_reports(&report, panel, &rules)?;
        Ok(if has_failed { Exit::Failed } else { Exit::Passed })
    }

    fn write_reports(
        &self,
        report: &Report,
        panel: Panel<'_>,
        rules: &CoverageRules,
    ) -> Result<()> {
        if let Some(path) = &self.json {
            files::write_json(path, report)?;
        }
        let Some(folder) = &self.html else { return Ok(()) };
        let survivors = report.survivors().map(|it| html::Survivor {
            file: it.file.clone(),
            line: it.line,
            change: it.change.clone(),
            mutated: it.mutated.clone(),
        });
        let measured = coverage::merge(panel.fragments, rules);
        html::write(folder, &measured, &survivors.collect::<Vec<_>>()).map(drop)
    }
}

/// Shows them, if so.
fn has_load_errors(cases: &Cases) -> bool {
    let report = cases.run(&|_| false);
    let has_errors = report.tally().load_errors > 0;
    if has_errors {
        terminal::print(Console { report: &report, rerun: &[], quiet: true });
    }
    has_errors
}

//! `cargo dps coverage`

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use askama::Template;
use dps::internal::pack::display_path;

use super::test;
use crate::coverage::cobertura::Cobertura;
use crate::coverage::lcov::Lcov;
use crate::coverage::table::Table;
use crate::coverage::{self, Measured};
use crate::exit::{Exit, Result};
use crate::flags::CoverageFlags;
use crate::terminal::{self, BAD};
use crate::{files, html};

const EXAMPLES: &str = "Examples:
  cargo dps coverage --open
  cargo dps coverage packs/shop --lcov lcov.info --minimum-line-coverage 90
  DPS_FRAGMENTS=$PWD/fragments cargo nextest run --partition hash:1/2
  cargo dps coverage --merge fragments --html report";

/// Where `--open` puts the pages if `--html` does not say.
const DEFAULT_PAGES: &str = "target/dps/html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    tests: test::Args,
    #[command(flatten, next_help_heading = "Coverage")]
    rules: CoverageFlags,
    /// Write the coverage of functions and lines as JSON
    #[arg(long, value_name = "FILE")]
    coverage_file: Option<PathBuf>,
    /// Write an LCOV tracefile
    #[arg(long, value_name = "FILE")]
    lcov: Option<PathBuf>,
    /// Write Cobertura XML
    #[arg(long, value_name = "FILE")]
    cobertura: Option<PathBuf>,
    /// Show the HTML report in a browser [default folder: target/dps/html]
    #[arg(long)]
    open: bool,
    /// Run nothing, and report on the fragments that earlier runs left under this folder; may be repeated
    #[arg(long, value_name = "DIR", conflicts_with_all = ["paths", "filter", "exact", "junit"])]
    merge: Vec<PathBuf>,
}

impl Args {
    pub fn run(mut self) -> Result {
        let rules = self.rules.rules().over(&self.tests.selection.settings()?.coverage);
        let (exit, measured) = if self.merge.is_empty() {
            self.tests.measure(&rules)?
        } else {
            (Ok(Exit::Passed), coverage::merge_folders(&self.merge, &rules)?)
        };
        // The end of the process frees it sooner.
        let measured = ManuallyDrop::new(measured);
        terminal::print(Table(&measured));
        self.write_reports(&measured)?;
        let has_threshold = rules.has_threshold();
        if has_threshold && measured.files.is_empty() {
            return Err(
                "no function counts towards the threshold: check the include and exclude globs"
                    .into(),
            );
        }
        let shortfalls =
            if has_threshold { rules.shortfalls(&measured.of_functions()) } else { Vec::new() };
        for shortfall in &shortfalls {
            terminal::print(format_args!("{BAD}FAIL{BAD:#} {shortfall}\n"));
        }
        exit.map(
            |exit| if exit == Exit::Passed && !shortfalls.is_empty() { Exit::Failed } else { exit },
        )
    }

    fn write_reports(&self, measured: &Measured) -> Result<()> {
        if let Some(path) = &self.coverage_file {
            files::write_json(path, &measured.of_functions())?;
        }
        if let Some(path) = &self.lcov {
            files::write_whole(path, Lcov(measured).to_string())?;
        }
        if let Some(path) = &self.cobertura {
            files::write_whole(path, Cobertura::new(measured).render()?)?;
        }
        let Some(folder) = self.tests.html.clone().or(self.open.then(|| DEFAULT_PAGES.into()))
        else {
            return Ok(());
        };
        let index = html::write(&folder, measured, &[])?;
        if self.open
            && let Err(error) = open::that_detached(&index)
        {
            terminal::warning(&format!("cannot open `{}`: {error}", display_path(&index)));
        }
        Ok(())
    }
}

//! `cargo dps profile`

use std::path::PathBuf;

use askama::Template;
use dps::Step;
use dps::internal::observe::profile::Metric;
use dps::internal::pack::Problem;
use dps::internal::scenario::Steps;
use dps::internal::suite::{Cases, Starts};
use dps::internal::wording::count;

use crate::exit::{Exit, Result};
use crate::files;
use crate::profile::{self, Flame, Survey, Tables};
use crate::selection::Selection;
use crate::terminal::print;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// In place of the tests, run the load and this many ticks with one player
    #[arg(long, value_name = "N", conflicts_with_all = ["filter", "exact"])]
    ticks: Option<u32>,
    /// What ranks the rows, and gives the flame graph its widths
    #[arg(long, value_name = "COUNT", default_value = "commands")]
    by: Count,
    /// How many rows each table has
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Write a flame graph as SVG
    #[arg(long, value_name = "FILE")]
    flame: Option<PathBuf>,
    /// Write every count as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Count {
    Commands,
    Forks,
    Scanned,
    Nbt,
    Macros,
}

impl Args {
    pub fn run(self) -> Result {
        if self.selection.shared_world {
            return Err(
                "each test is profiled in a world of its own; leave out `--shared-world`".into()
            );
        }
        let cases = Cases::open(&self.selection.plan()?, &self.selection.options()?)?;
        let problems = cases.suites.iter().flat_map(|suite| &suite.problems);
        let refused: Vec<_> = problems.filter(|problem| problem.is_error()).collect();
        if !refused.is_empty() {
            refused.into_iter().for_each(|it| print(format_args!("{}\n\n", Problem::styled(it))));
            return Ok(Exit::LoadError);
        }
        let (survey, subject) = match self.ticks {
            Some(ticks) => {
                (self.idle(&cases, ticks)?, format!("the load and {}", count(ticks, "tick")))
            }
            None => (of_tests(&cases)?, count(cases.tests().len(), "test")),
        };
        let metric = self.by.metric();
        print(format_args!("{subject}, by {}\n\n", metric.noun()));
        print(Tables { survey: &survey, metric, rows: self.top });
        if let Some(path) = &self.flame {
            files::write_whole(path, Flame::new(&survey, metric).render()?)?;
        }
        if let Some(path) = &self.json {
            files::write_json(path, &profile::json(&survey))?;
        }
        Ok(Exit::Passed)
    }

    /// What the packs cost while nobody does anything.
    fn idle(&self, cases: &Cases, ticks: u32) -> Result<Survey> {
        if cases.suites.is_empty() {
            return Err("no pack found".into());
        }
        let (plan, options) = (self.selection.plan()?, self.selection.options()?);
        let mut survey = Survey::default();
        for stack in &plan.stacks {
            for game in stack.releases(&options)? {
                let setup = options.setup().allow_load_errors(true).version(game.name());
                let mut sandbox = setup.packs(&stack.packs).sandbox()?;
                sandbox.apply(Step::load())?;
                sandbox.apply(Step::ticks(ticks))?;
                survey.add(&stack.subject(), &Steps::all(&sandbox));
            }
        }
        Ok(survey)
    }
}

fn of_tests(cases: &Cases) -> Result<Survey> {
    if cases.tests().is_empty() {
        return Err(
            format!("{}\n`--ticks N` profiles a pack without tests", cases.why_empty()).into()
        );
    }
    let mut survey = Survey::default();
    cases.visit(Starts::Once, |case| survey.add(case.name, case.replay))?;
    Ok(survey)
}

impl Count {
    fn metric(self) -> Metric {
        match self {
            Count::Commands => Metric::Commands,
            Count::Forks => Metric::Forks,
            Count::Scanned => Metric::EntitiesScanned,
            Count::Nbt => Metric::NbtAccesses,
            Count::Macros => Metric::MacroParses,
        }
    }
}

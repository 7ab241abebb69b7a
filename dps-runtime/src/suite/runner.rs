//! Runs everything in a plan.

use std::sync::Arc;

use super::discover::{PackStack, Plan};
use super::mcfunction::Suite;
use super::options::{Filter, Options, Progress};
use super::report::{Report, Run};
use crate::game::Game;
use crate::id::nearest;
use crate::pack::{Kind, LoadError, Loaded, Severity};

pub fn run(plan: &Plan, options: &Options, progress: &dyn Progress) -> Result<Report, LoadError> {
    let (mut runs, mut names) = (Vec::new(), Vec::new());
    for stack in &plan.stacks {
        for game in stack.releases(&options.releases)? {
            let suite = stack.open(game, options)?;
            names.extend(suite.loaded.active(Kind::Test).map(|test| test.id.to_string()));
            let results = suite.run_all(progress);
            runs.push(Run { subject: stack.subject(), game, problems: suite.problems, results });
        }
    }
    if options.allow_load_errors {
        let problems = runs.iter_mut().flat_map(|run| &mut run.problems);
        problems.for_each(|problem| problem.severity = Severity::Warning);
    }
    let is_empty = runs.iter().all(|run| run.results.is_empty());
    let unmatched = (is_empty && !names.is_empty() && !options.filter.is_empty())
        .then(|| unmatched(&options.filter, &names));
    Ok(Report { runs, unmatched })
}

impl PackStack {
    /// Loads the packs for one release, and reads their mcfunction tests.
    pub fn open(&self, game: &'static Game, options: &Options) -> Result<Suite, LoadError> {
        let loaded = Loaded::new(game, &self.sources(options))?;
        let first_tested = self.dependencies + usize::from(options.game_jar.is_some());
        Ok(Suite::new(Arc::new(loaded), first_tested, options))
    }
}

fn unmatched(filter: &Filter, names: &[String]) -> String {
    let message =
        format!("no test matches `{}`", filter.texts().collect::<Vec<_>>().join("` or `"));
    match filter.texts().find_map(|text| nearest(text, names.iter().map(String::as_str))) {
        Some(near) => format!("{message}; did you mean `{near}`?"),
        None => message,
    }
}

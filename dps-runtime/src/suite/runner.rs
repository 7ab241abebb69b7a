//! Runs everything in a plan.

use super::discover::Plan;
use super::manifest::ManifestTest;
use super::options::{Filter, Options, Progress};
use super::report::{Report, Run};
use crate::id::nearest;
use crate::pack::{Kind, LoadError, display_path, map_in_order};

pub fn run(plan: &Plan, options: &Options, progress: &dyn Progress) -> Result<Report, LoadError> {
    let mut runs = Vec::new();
    let mut names: Vec<String> = plan.manifests.iter().map(|path| display_path(path)).collect();
    for stack in &plan.stacks {
        for game in stack.releases(options)? {
            let suite = stack.open(game, options)?;
            names.extend(suite.loaded.active(Kind::Test).map(|test| test.id.to_string()));
            let results = suite.run_all(progress);
            let run = Run::new(stack.subject(), game, suite.problems, results);
            runs.push(Run { unknown_names: suite.unknown_names.into_inner(), ..run });
        }
    }
    runs.extend(run_manifests(plan, options, progress));
    let is_empty = runs.iter().all(|run| run.results.is_empty());
    let unmatched = (is_empty && !names.is_empty() && !options.filter.is_empty())
        .then(|| unmatched(&options.filter, &names));
    Ok(Report { runs, unmatched })
}

/// One run for each release.
fn run_manifests(plan: &Plan, options: &Options, progress: &dyn Progress) -> Vec<Run> {
    let tests =
        map_in_order(&plan.manifests, options.jobs, |path| ManifestTest::read(path, options));
    let all = tests.iter().flat_map(|test| test.releases.iter().map(move |game| (test, *game)));
    let chosen: Vec<_> =
        all.filter(|(test, game)| options.filter.takes(&test.name, game)).collect();
    progress.expect(chosen.len());
    let singles = map_in_order(&chosen, options.jobs, |(test, game)| {
        let run = test.run(game, options);
        progress.advance();
        run
    });
    Run::by_release(singles)
}

pub(super) fn unmatched(filter: &Filter, names: &[String]) -> String {
    let message =
        format!("no test matches `{}`", filter.texts().collect::<Vec<_>>().join("` or `"));
    match filter.texts().find_map(|text| meant_by(text, names)) {
        Some(near) => format!("{message}; did you mean `{near}`?"),
        None => message,
    }
}

/// The name that `text` is a misspelling of, with or without its namespace, or else the shortest that it is a part of.
fn meant_by<'a>(text: &str, names: &'a [String]) -> Option<&'a str> {
    let names = || names.iter().map(String::as_str);
    let paths = names().filter_map(|name| Some(name.split_once(':')?.1));
    nearest(text, names()).or_else(|| {
        let part = nearest(text, paths).unwrap_or(text);
        names().filter(|name| name.contains(part)).min_by_key(|name| name.len())
    })
}

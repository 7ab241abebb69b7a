//! Runs everything in a plan.

use std::mem::{self, ManuallyDrop};
use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use super::discover::Plan;
use super::manifest::ManifestTest;
use super::options::{Filter, Options, Progress};
use super::report::{Report, Run};
use crate::id::{Id, nearest};
use crate::pack::{Kind, LoadError, display_path, map_in_order};
use crate::wording::did_you_mean;

/// For the one run of a process. The last packs stay in memory, since its end frees them in a fraction of the time.
pub fn run(plan: &Plan, options: &Options, progress: &dyn Progress) -> Result<Report, LoadError> {
    let (mut runs, mut ids, mut open) = (Vec::new(), Vec::new(), ManuallyDrop::new(None));
    for stack in &plan.stacks {
        for game in stack.releases(options)? {
            // Two large libraries are never in memory at once.
            *open = None;
            let suite = open.insert(stack.open(game, options)?);
            ids.extend(suite.loaded.active(Kind::Test).map(|test| test.id));
            let results = suite.run_all(progress);
            let run = Run::new(stack.subject(), game, mem::take(&mut suite.problems), results);
            runs.push(Run { unknown_names: suite.unknown_names.load(Ordering::Relaxed), ..run });
        }
    }
    runs.extend(run_manifests(plan, options, progress));
    if options.filter.is_empty() || runs.iter().any(|run| !run.results.is_empty()) {
        return Ok(Report { runs, unmatched: None });
    }
    let manifests = plan.manifests.iter().map(|path| display_path(path));
    let names: Vec<_> = manifests.chain(ids.iter().map(Id::to_string)).collect();
    Ok(Report { runs, unmatched: (!names.is_empty()).then(|| unmatched(&options.filter, &names)) })
}

type Runs = SmallVec<[Run; 1]>;

/// A manifest that has been read.
enum Stage {
    Done(Runs),
    /// Its releases are yet to be spread over the threads.
    Waiting(Box<ManifestTest>),
}

/// One run for each release. Most manifests have one, and are read, run and freed while they are in a core's cache.
fn run_manifests(plan: &Plan, options: &Options, progress: &dyn Progress) -> Vec<Run> {
    let run_on = |test: &ManifestTest, game| {
        let run = test.run(game, options);
        progress.advance();
        run
    };
    progress.expect(plan.manifests.len());
    let stages = map_in_order(&plan.manifests, options.jobs, |path| {
        let mut test = ManifestTest::read(path, options);
        test.releases.retain(|game| options.filter.takes(&test.name, game));
        match test.releases.len() {
            0 => progress.expect_one_less(),
            1 => {}
            several => progress.expect(several - 1),
        }
        if test.releases.len() > 1 && options.jobs > 1 {
            return Stage::Waiting(Box::new(test));
        }
        Stage::Done(test.releases.iter().map(|game| run_on(&test, game)).collect())
    });

    let mut waiting = Vec::new();
    for stage in &stages {
        if let Stage::Waiting(test) = stage {
            waiting.extend(test.releases.iter().map(|game| (test, *game)));
        }
    }
    let mut later =
        map_in_order(&waiting, options.jobs, |(test, game)| run_on(test, game)).into_iter();
    Run::by_release(stages.into_iter().flat_map(|stage| match stage {
        Stage::Done(runs) => runs,
        Stage::Waiting(test) => later.by_ref().take(test.releases.len()).collect(),
    }))
}

pub(super) fn unmatched(filter: &Filter, names: &[String]) -> String {
    let message =
        format!("no test matches `{}`", filter.texts().collect::<Vec<_>>().join("` or `"));
    match filter.texts().find_map(|text| meant_by(text, names)) {
        Some(near) => format!("{message}; {}", did_you_mean(near)),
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

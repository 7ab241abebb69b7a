//! Runs everything in a plan.

use std::mem::{self, ManuallyDrop};
use std::sync::atomic::Ordering;

use smallvec::{SmallVec, smallvec};

use super::discover::Plan;
use super::manifest::ManifestTest;
use super::options::{Filter, Options, Progress};
use super::report::{Report, Run};
use crate::id::{Id, nearest};
use crate::pack::{Kind, LoadError, display_path, map_in_order};

/// The last packs stay in memory: the end of the process frees them in a fraction of the time.
pub fn run(plan: &Plan, options: &Options, progress: &dyn Progress) -> Result<Report, LoadError> {
    let (mut runs, mut ids, mut latest) = (Vec::new(), Vec::new(), ManuallyDrop::new(None));

    for stack in &plan.stacks {
        for game in stack.releases(options)? {
            *latest = None;
            let suite = latest.insert(stack.open(game, options)?);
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

/// A manifest after its first turn on a thread.
enum Begun {
    Done(Run),
    /// Its releases are yet to be spread over the threads.
    Waiting(Box<ManifestTest>),
}

/// One run for each release. Most manifests have one, and are read, run and freed while they are in a core's cache.
fn run_manifests(plan: &Plan, options: &Options, progress: &dyn Progress) -> Vec<Run> {
    progress.expect(plan.manifests.len());
    let begun = map_in_order(&plan.manifests, options.jobs, |path| {
        let mut test = ManifestTest::read(path, options);
        test.releases.retain(|game| options.filter.takes(&test.name, game));
        let begun = match test.releases[..] {
            [game] => Begun::Done(test.run(game, options)),
            _ => Begun::Waiting(Box::new(test)),
        };
        progress.advance();
        begun
    });

    let mut waiting = Vec::new();
    for manifest in &begun {
        if let Begun::Waiting(test) = manifest {
            waiting.extend(test.releases.iter().map(|game| (test, *game)));
        }
    }
    progress.expect(waiting.len());
    let later = map_in_order(&waiting, options.jobs, |(test, game)| {
        let run = test.run(game, options);
        progress.advance();
        run
    });

    let mut later = later.into_iter();
    Run::by_release(begun.into_iter().flat_map(|manifest| -> SmallVec<[Run; 1]> {
        match manifest {
            Begun::Done(run) => smallvec![run],
            Begun::Waiting(test) => later.by_ref().take(test.releases.len()).collect(),
        }
    }))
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

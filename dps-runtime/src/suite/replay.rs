//! The tests of a plan, kept open to be run many times, or for a debugger or a profiler to watch.

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;

use super::discover::Plan;
use super::manifest::ManifestTest;
use super::mcfunction::{StartReplay, Suite, Test, TestReplay};
use super::options::Options;
use super::report::{Report, Run};
use super::runner::unmatched;
use crate::game::Game;
use crate::observe::Replayable;
use crate::observe::explain::{Cause, Explainer, Remark};
use crate::pack::{Kind, LoadError, map_in_order};
use crate::scenario::manifest::Attempt;
use crate::scenario::script::Script;
use crate::scenario::{Error, Steps};

/// The tests that the options choose, loaded.
pub struct Cases {
    pub suites: Vec<Suite>,
    /// For each suite, the name of its packs.
    subjects: Vec<String>,
    /// Each once for every release that it runs on.
    pub manifests: Vec<(Arc<ManifestTest>, &'static Game)>,
    pub options: Options,
    /// Those of the tests that were not chosen too.
    names: Vec<String>,
}

/// One test, or the load and the setup that several share.
pub struct Case<'a> {
    pub name: &'a str,
    pub replay: &'a dyn Replayable,
}

/// How the load and the setup of mcfunction tests are replayed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starts {
    /// As a case of their own.
    Once,
    WithEachTest,
}

impl Cases {
    pub fn open(plan: &Plan, options: &Options) -> Result<Cases, LoadError> {
        let (mut suites, mut subjects) = (Vec::new(), Vec::new());
        let (mut manifests, mut names) = (Vec::new(), Vec::new());
        for stack in &plan.stacks {
            for game in stack.releases(options)? {
                let suite = stack.open(game, options)?;
                names.extend(suite.loaded.active(Kind::Test).map(|test| test.id.to_string()));
                suites.push(suite);
                subjects.push(stack.subject());
            }
        }
        for path in &plan.manifests {
            let test = Arc::new(ManifestTest::read(path, options));
            let chosen = test.releases.iter().filter(|game| options.filter.takes(&test.name, game));
            manifests.extend(chosen.map(|game| (test.clone(), *game)));
            names.push(test.name.clone());
        }
        Ok(Cases { suites, subjects, manifests, options: options.clone(), names })
    }

    /// The same tests after these files were saved. `None` unless [`Loaded::refreshed`](crate::pack::Loaded::refreshed) is enough.
    pub fn refreshed(&self, changed: &[PathBuf]) -> Option<Cases> {
        let reopen =
            |suite: &Suite| Some(suite.reopen(suite.loaded.refreshed(changed)?.into(), |_| {}));
        Some(Cases {
            suites: self.suites.iter().map(reopen).collect::<Option<_>>()?,
            subjects: self.subjects.clone(),
            manifests: self.manifests.clone(),
            options: self.options.clone(),
            names: self.names.clone(),
        })
    }

    /// Runs the tests for whose names `is_wanted` holds when their turn comes.
    pub fn run(&self, is_wanted: &(dyn Fn(&str) -> bool + Sync)) -> Report {
        let jobs = self.options.jobs;
        let suites = self.suites.iter().zip(&self.subjects).map(|(suite, subject)| {
            let verdict = |test: &Test| is_wanted(test.id.as_str()).then(|| suite.verdict(test));
            let results = map_in_order(&suite.tests, jobs, verdict).into_iter().flatten().collect();
            Run::new(subject.clone(), suite.loaded.program.game(), suite.problems.clone(), results)
        });
        let mut runs: Vec<Run> = suites.collect();
        let singles = map_in_order(&self.manifests, jobs, |(test, game)| {
            is_wanted(&test.name).then(|| test.run(game, &self.options))
        });
        runs.extend(Run::by_release(singles.into_iter().flatten()));
        Report { runs, unmatched: None }
    }

    /// The manifests that are not skipped, each with its script unless a step fails.
    pub fn scripts(&self) -> Vec<(&ManifestTest, Option<Script>)> {
        let manifests: Vec<_> =
            self.manifests.iter().filter(|(it, game)| !it.is_skipped(game)).collect();
        map_in_order(&manifests, self.options.jobs, |&(test, game)| {
            (&**test, test.script(game, &self.options))
        })
    }

    /// Each test with its release.
    pub fn tests(&self) -> Vec<(&str, &'static Game)> {
        let functions = self.suites.iter().flat_map(|suite| {
            suite.tests.iter().map(|test| (test.id.as_str(), suite.loaded.program.game()))
        });
        functions.chain(self.manifests.iter().map(|(test, game)| (&*test.name, *game))).collect()
    }

    /// What to tell the user if there is no test.
    pub fn why_empty(&self) -> String {
        let filter = &self.options.filter;
        let unmatched = (!filter.is_empty()).then(|| unmatched(filter, &self.names));
        Report { runs: Vec::new(), unmatched }.why_empty()
    }

    /// Fails at a manifest that cannot start.
    pub fn visit(&self, starts: Starts, mut visit: impl FnMut(Case<'_>)) -> Result<(), Error> {
        for suite in self.suites.iter().filter(|suite| !suite.tests.is_empty()) {
            let from_start = starts == Starts::WithEachTest;
            if !from_start {
                let name = "the load and the setup";
                visit(Case { name, replay: &StartReplay(suite) });
            }
            for test in &suite.tests {
                let replay = &TestReplay { suite, test, from_start };
                visit(Case { name: test.id.as_str(), replay });
            }
        }
        for (test, game) in &self.manifests {
            let Attempt { sandbox, mut report, .. } = test.attempt(game, &self.options)?;
            match sandbox {
                Some(sandbox) => {
                    let replay = &Steps::until_failure(&sandbox, &report);
                    visit(Case { name: &test.name, replay });
                }
                None => report.failures.pop().map_or(Ok(()), Err)?,
            }
        }
        Ok(())
    }

    /// Each line that names something unknown when it runs, with how often it does.
    pub fn unknown_names(&self) -> Vec<Remark> {
        let mut lines = IndexMap::<(String, String), Remark>::new();
        // A manifest that cannot start runs no command, and has failed for that.
        _ = self.visit(Starts::Once, |case| {
            let failures = case.replay.watched_by(Explainer::default()).finish().failures;
            for remark in failures.into_iter().filter(|it| it.cause == Cause::UnknownName) {
                let (key, times) =
                    ((remark.at.place.clone(), remark.gist().to_owned()), remark.times);
                lines.entry(key).and_modify(|known| known.times += times).or_insert(remark);
            }
        });
        lines.into_values().collect()
    }
}

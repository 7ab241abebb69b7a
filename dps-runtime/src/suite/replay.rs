//! The tests of a plan, each in a form that a debugger or a profiler can watch.

use indexmap::IndexMap;

use super::discover::Plan;
use super::manifest::ManifestTest;
use super::mcfunction::{StartReplay, Suite, TestReplay};
use super::options::Options;
use super::report::Report;
use super::runner::unmatched;
use crate::game::Game;
use crate::observe::Replayable;
use crate::observe::explain::{Cause, Explainer, Remark};
use crate::pack::{Kind, LoadError};
use crate::scenario::manifest::Attempt;
use crate::scenario::{Error, Steps};

/// The tests that the options choose, loaded.
pub struct Cases {
    pub suites: Vec<Suite>,
    manifests: Vec<(ManifestTest, &'static Game)>,
    options: Options,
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
        let (mut suites, mut manifests, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for stack in &plan.stacks {
            for game in stack.releases(options)? {
                let suite = stack.open(game, options)?;
                names.extend(suite.loaded.active(Kind::Test).map(|test| test.id.to_string()));
                suites.push(suite);
            }
        }
        for path in &plan.manifests {
            let read = || ManifestTest::read(path, options);
            let ManifestTest { name, releases, .. } = read();
            let chosen = releases.into_iter().filter(|game| options.filter.takes(&name, game));
            manifests.extend(chosen.map(|game| (read(), game)));
            names.push(name);
        }
        Ok(Cases { suites, manifests, options: options.clone(), names })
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

//! Manifests as tests.

use std::collections::BTreeMap;
use std::path::Path;

use super::options::{Options, Releases};
use super::report::{Run, TestResult, Verdict};
use crate::game::Game;
use crate::pack::{Problem, catch_panic, display_path};
use crate::scenario::fragment::TestRecord;
use crate::scenario::manifest::{Attempt, Manifest, RunOptions};
use crate::scenario::script::Script;
use crate::scenario::{self, Error, ErrorCode, Setup};
use crate::sim::Variation;
use crate::vm::testing::TestFailure;

const SUBJECT: &str = "manifests";

/// A manifest that cannot be read is still a test, which fails.
pub struct ManifestTest {
    pub name: String,
    pub releases: Vec<&'static Game>,
    manifest: Result<Manifest, Error>,
}

impl ManifestTest {
    /// It runs on its own releases unless some are listed.
    pub fn read(path: &Path, options: &Options) -> ManifestTest {
        let read = Manifest::load_within(path, options.limits)
            .and_then(|manifest| Ok((manifest.releases()?, manifest)));
        let releases = match (&options.releases, &read) {
            (Releases::Listed(games), _) => games.clone(),
            (_, Ok((names, _))) => names.iter().filter_map(|name| Game::get(name)).collect(),
            (_, Err(_)) => vec![Game::default_release()],
        };
        ManifestTest {
            name: display_path(path),
            releases,
            manifest: read.map(|(_, manifest)| manifest),
        }
    }

    /// Whether its `requires` or `environments` rule it out on a release.
    pub fn is_skipped(&self, game: &Game) -> bool {
        let reason = |manifest: &Manifest| manifest.skip_reason(game.name(), &Setup::new()).ok()?;
        self.manifest.as_ref().ok().and_then(reason).is_some()
    }

    /// `None` if it could not be read.
    pub fn manifest(&self) -> Option<&Manifest> {
        self.manifest.as_ref().ok()
    }

    /// `None` if it could not be read, or a step fails.
    pub(super) fn script(&self, game: &Game, options: &Options) -> Option<Script> {
        self.manifest()?.script(game.name(), &run_options(options)).ok()
    }

    pub(super) fn attempt(&self, game: &Game, options: &Options) -> Result<Attempt, Error> {
        Ok(start(self.manifest.as_ref().map_err(Error::clone)?, game, options))
    }

    /// A run of this one test.
    pub fn run(&self, game: &'static Game, options: &Options) -> Run {
        match &self.manifest {
            Ok(manifest) => {
                catch_panic(|| attempt(manifest, game, options)).unwrap_or_else(|panic| {
                    let verdict = Verdict::Failed(Box::new(TestFailure::new(panic)));
                    Run::of_manifest(game, result(&self.name, verdict))
                })
            }
            Err(error) => Run::of_unreadable(&self.name, game, error),
        }
    }
}

/// The packs' problems are reported once for the run, and not in every test.
fn run_options(options: &Options) -> RunOptions {
    RunOptions { setup: options.setup().allow_load_errors(true), ..RunOptions::default() }
}

fn start(manifest: &Manifest, game: &Game, options: &Options) -> Attempt {
    let (release, run_options) = (game.name(), run_options(options));
    let varied =
        options.variation.as_ref().and_then(|it| manifest.attempt_under(it, release, &run_options));
    varied.unwrap_or_else(|| manifest.attempt(release, &run_options))
}

fn attempt(manifest: &Manifest, game: &'static Game, options: &Options) -> Run {
    let mut attempt = start(manifest, game, options);
    let mut run = Run::of_attempt(manifest.path(), &attempt);
    if options.variation.as_ref().is_some_and(Variation::needs_area) {
        run.problems.push(Problem::warning(display_path(manifest.path()), Variation::NO_AREA));
    }
    if let Some(sandbox) = &mut attempt.sandbox {
        let file = Some(display_path(manifest.path()));
        sandbox.account_as(TestRecord { file, ..run.results[0].record() });
    }
    if options.allow_load_errors
        || manifest.settings().is_ok_and(|settings| settings.allow_load_errors)
    {
        run.problems.iter_mut().for_each(Problem::allow);
    }
    run
}

impl Run {
    pub fn of_attempt(path: &Path, attempt: &Attempt) -> Run {
        let name = display_path(path);
        let scenario::Report { version, failures, evidence, .. } = &attempt.report;
        let result = match failures.split_first() {
            None => {
                let skipped = |reason| Verdict::Skipped(Box::new(TestFailure::new(reason)));
                result(&name, attempt.skipped.as_ref().map_or(Verdict::Passed, skipped))
            }
            Some((first, others)) => {
                let evidence =
                    evidence.lines().map(|line| line.strip_prefix("  ").unwrap_or(line).to_owned());
                failed(&name, first, others.iter().map(Error::to_string).chain(evidence).collect())
            }
        };
        let mut run =
            Run::of_manifest(Game::get(version).unwrap_or(Game::default_release()), result);
        run.has_bad_input = failures.iter().any(|error| error.code == ErrorCode::InputFormat);
        if let Some(sandbox) = &attempt.sandbox {
            run.results[0].artifacts = sandbox.artifacts().clone();
            run.problems = sandbox.problems().to_vec();
            run.unknown_names = sandbox.unknown_names();
            let what =
                |notice: &String| notice.trim_start_matches("dps does not model ").to_owned();
            run.results[0].unsupported = sandbox.unsupported().iter().map(what).collect();
        }
        run
    }

    pub fn of_unreadable(name: &str, game: &'static Game, error: &Error) -> Run {
        Run { has_bad_input: true, ..Run::of_manifest(game, failed(name, error, Vec::new())) }
    }

    /// Joins the runs of single manifests into one for each release.
    pub fn by_release(singles: impl IntoIterator<Item = Run>) -> Vec<Run> {
        let mut runs = BTreeMap::<_, Run>::new();
        for Run { game, mut problems, results, has_bad_input, unknown_names, .. } in singles {
            let empty = || Run::new(SUBJECT.to_owned(), game, Vec::new(), Vec::new());
            let run = runs.entry(game.data_version()).or_insert_with(empty);
            problems.retain(|problem| !run.problems.contains(problem));
            run.problems.extend(problems);
            run.results.extend(results);
            run.has_bad_input |= has_bad_input;
            run.unknown_names += unknown_names;
        }
        runs.into_values().collect()
    }

    fn of_manifest(game: &'static Game, result: TestResult) -> Run {
        Run::new(SUBJECT.to_owned(), game, Vec::new(), vec![result])
    }
}

fn failed(name: &str, error: &Error, further: Vec<String>) -> TestResult {
    let notes = error.notes.iter().chain(&further).flat_map(|note| note.lines());
    let notes = notes.map(str::to_owned).collect();
    let failure = TestFailure { line: error.line, notes, ..TestFailure::new(&error.message) };
    TestResult {
        file: error.file.as_deref().unwrap_or(name).into(),
        failed_command: error.command.clone(),
        ..result(name, Verdict::Failed(Box::new(failure)))
    }
}

fn result(name: &str, verdict: Verdict) -> TestResult {
    TestResult {
        name: name.to_owned(),
        group: SUBJECT.to_owned(),
        file: name.into(),
        verdict,
        warning: None,
        failed_command: None,
        logs: Vec::new(),
        unsupported: Vec::new(),
        changes: None,
        artifacts: Default::default(),
    }
}

//! Manifests as tests.

use std::path::Path;

use super::options::{Options, Releases};
use super::report::{Run, TestResult, Verdict};
use crate::game::Game;
use crate::pack::{Problem, catch_panic, display_path};
use crate::scenario::manifest::{Manifest, RunOptions};
use crate::scenario::{self, Error, ErrorCode, Settings};
use crate::vm::testing::TestFailure;

pub const SUBJECT: &str = "manifests";

/// A manifest that cannot be read is still a test, which fails.
pub struct ManifestTest {
    pub name: String,
    pub releases: Vec<&'static Game>,
    manifest: Result<Manifest, Error>,
}

impl ManifestTest {
    /// It runs on its own releases unless some are listed.
    pub fn read(path: &Path, wanted: &Releases) -> ManifestTest {
        let read = Manifest::load(path).and_then(|manifest| Ok((manifest.releases()?, manifest)));
        let releases = match (wanted, &read) {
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

    /// A run of this one test.
    pub fn run(&self, game: &'static Game, options: &Options) -> Run {
        let mut run = Run::new(SUBJECT.to_owned(), game, Vec::new(), Vec::new());
        let result = match &self.manifest {
            Ok(manifest) => catch_panic(|| self.attempt(manifest, options, &mut run))
                .unwrap_or_else(|panic| {
                    self.result(Verdict::Failed(Box::new(TestFailure::new(panic))))
                }),
            Err(error) => {
                run.has_bad_input = true;
                self.failed(error, Vec::new())
            }
        };
        run.results.push(result);
        run
    }

    fn attempt(&self, manifest: &Manifest, options: &Options, run: &mut Run) -> TestResult {
        // The packs' problems are reported once for the run, and not in every test.
        let setup = options.setup().allow_load_errors(true);
        let attempt =
            manifest.attempt(run.game.name(), &RunOptions { setup, ..RunOptions::default() });
        let scenario::Report { failures, evidence, .. } = &attempt.report;
        run.has_bad_input = failures.iter().any(|error| error.code == ErrorCode::InputFormat);
        let mut result = match failures.split_first() {
            None => self.result(Verdict::Passed),
            Some((first, others)) => {
                let evidence =
                    evidence.lines().map(|line| line.strip_prefix("  ").unwrap_or(line).to_owned());
                self.failed(first, others.iter().map(Error::to_string).chain(evidence).collect())
            }
        };
        if let Some(sandbox) = &attempt.sandbox {
            run.problems = sandbox.problems().to_vec();
            let unsupported = sandbox.unsupported();
            let what =
                |notice: &String| notice.trim_start_matches("dps does not model ").to_owned();
            result.unsupported = unsupported.iter().map(what).collect();
        }
        let settings = Settings::discover(manifest.path().parent().unwrap_or(Path::new("")));
        if options.allow_load_errors || settings.is_ok_and(|settings| settings.allow_load_errors) {
            run.problems.iter_mut().for_each(Problem::allow);
        }
        result
    }

    fn failed(&self, error: &Error, further: Vec<String>) -> TestResult {
        let notes = error.notes.iter().chain(&further).flat_map(|note| note.lines());
        let notes = notes.map(str::to_owned).collect();
        let failure = TestFailure { line: error.line, notes, ..TestFailure::new(&error.message) };
        TestResult {
            file: error.file.as_ref().unwrap_or(&self.name).as_str().into(),
            failed_command: error.command.clone(),
            ..self.result(Verdict::Failed(Box::new(failure)))
        }
    }

    fn result(&self, verdict: Verdict) -> TestResult {
        TestResult {
            name: self.name.clone(),
            group: SUBJECT.to_owned(),
            file: self.name.as_str().into(),
            verdict,
            failed_command: None,
            logs: Vec::new(),
            unsupported: Vec::new(),
            changes: None,
        }
    }
}

//! One test on several releases, chosen at run time.

use std::path::PathBuf;

use super::{Scenario, message};
use crate::game::Game;
use crate::scenario::Setup;
use crate::scenario::report::Report;

/// The same test on several releases. `#[dps_test(versions = ...)]` does this with a test for each.
///
/// ```
/// use dps::prelude::*;
///
/// Setup::new().function_text("say hello").matrix("1.20.4, 26.1..26.2").run(|t| {
///     t.run().assert_output_contains("hello");
/// });
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Matrix(Vec<Setup>);

impl Scenario {
    /// A matrix in which each release has packs of its own.
    pub fn matrix<'a, P: IntoIterator<Item = impl Into<PathBuf>>>(
        packs: impl IntoIterator<Item = (&'a str, P)>,
    ) -> Matrix {
        Matrix(
            packs
                .into_iter()
                .map(|(release, packs)| Setup::new().version(release).packs(packs))
                .collect(),
        )
    }
}

impl Setup {
    /// This setup on `"all"` releases, or on releases and ranges with commas between them. Panics on an unknown one.
    #[track_caller]
    pub fn matrix(self, releases: &str) -> Matrix {
        match Game::select(releases) {
            Ok(games) => {
                Matrix(games.iter().map(|game| self.clone().version(game.name())).collect())
            }
            Err(error) => panic!("{error}"),
        }
    }
}

impl Matrix {
    /// Changes the setup of every release, as in `.with(|setup| setup.seed(7))`.
    pub fn with(self, change: impl Fn(Setup) -> Setup) -> Matrix {
        Matrix(self.0.into_iter().map(change).collect())
    }

    /// Runs `test` on every release, and then panics with the failures of all of them.
    #[track_caller]
    pub fn run(&self, test: impl FnMut(&mut Scenario)) {
        assert!(!self.0.is_empty(), "the matrix has no release");
        let failed: Vec<String> =
            self.reports(test).iter().filter(|report| !report.passed()).map(message).collect();
        assert!(failed.is_empty(), "{}", failed.join("\n"));
    }

    /// Runs `test` on every release, and gives the report of each.
    #[track_caller]
    pub fn reports(&self, mut test: impl FnMut(&mut Scenario)) -> Vec<Report> {
        let mut reports = Vec::new();
        for setup in &self.0 {
            let mut scenario = setup.start();
            test(&mut scenario);
            reports.push(scenario.report());
        }
        reports
    }
}

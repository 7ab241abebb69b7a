//! Running a manifest on one release.

use std::path::Path;

use super::{Manifest, missing_references};
use crate::game::Game;
use crate::observe::Wanted;
use crate::scenario::choices::Unsupported;
use crate::scenario::error::{Error, ErrorCode};
use crate::scenario::report::{Finding, Report};
use crate::scenario::sandbox::union;
use crate::scenario::settings::{CoverageRules, Settings};
use crate::scenario::setup::release;
use crate::scenario::{Sandbox, Setup};

/// What the command line adds to a manifest.
#[derive(Debug, Clone, Default)]
pub struct RunOptions {
    /// Limits, a game jar and the like. Its seed wins over the manifest's, and its `unsupported` mode does not.
    pub setup: Setup,
    /// Makes these fail: what dps does not model, missing resources, and a function's command that names something
    /// unknown.
    pub strict: bool,
    /// Whether missing resources fail a manifest that does not say.
    pub fail_on_missing_resources: bool,
    /// Rules of coverage, beneath the manifest's.
    pub coverage: CoverageRules,
    /// What to record from the start, beyond what the manifest needs.
    pub record: Wanted,
}

/// One run of a manifest.
#[non_exhaustive]
pub struct Attempt {
    /// What came of it.
    pub report: Report,
    /// The rules of coverage that applied.
    pub coverage: CoverageRules,
    /// The sandbox as the run left it, unless it could not be made.
    pub sandbox: Option<Sandbox>,
}

impl Manifest {
    /// The releases that it runs on, each once.
    pub fn releases(&self) -> Result<Vec<&'static str>, Error> {
        let Some(names) = &self.versions else {
            return Ok(vec![Setup::new().game(&Settings::discover(self.folder())?)?.name()]);
        };
        let distinct =
            names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name));
        distinct.map(|(_, name)| release(name).map(Game::name)).collect()
    }

    /// Applies the fixtures, takes the steps until one fails, and evaluates every assertion.
    pub fn attempt(&self, release: &'static str, options: &RunOptions) -> Attempt {
        self.attempt_with(release, options, |_| {})
    }

    /// The same, and `prepare` sees the sandbox before its first step, such as to add listeners.
    pub fn attempt_with(
        &self,
        release: &'static str,
        options: &RunOptions,
        prepare: impl FnOnce(&mut Sandbox),
    ) -> Attempt {
        match self.open(release, options) {
            Ok((mut sandbox, coverage)) => {
                prepare(&mut sandbox);
                let findings = self.run(&mut sandbox, &coverage, options);
                Attempt {
                    report: Report::new(&sandbox, &findings),
                    coverage,
                    sandbox: Some(sandbox),
                }
            }
            Err(error) => {
                let is_placed = error.file.is_some() || !self.has_file();
                let error = if is_placed { error } else { error.at(&self.path, None) };
                Attempt {
                    report: Report::of_error(release, error),
                    coverage: options.coverage.clone(),
                    sandbox: None,
                }
            }
        }
    }

    /// Runs it in a sandbox that exists already, whatever release and packs it names.
    #[doc(hidden)]
    pub fn failures_in(&self, sandbox: &mut Sandbox, options: &RunOptions) -> Vec<Error> {
        let findings = self.run(sandbox, &self.coverage.clone().unwrap_or_default(), options);
        findings.into_iter().map(|finding| finding.error).collect()
    }

    fn has_file(&self) -> bool {
        !self.path.as_os_str().is_empty()
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    fn open(&self, release: &str, options: &RunOptions) -> Result<(Sandbox, CoverageRules), Error> {
        let (settings, packs) = (Settings::discover(self.folder())?, self.packs.of(release));
        if packs.is_empty() && settings.packs.is_empty() && self.has_file() {
            return Err(Error::input(format!("`packs` names no pack for {release}")));
        }
        let mut setup = options.setup.clone().version(release).packs(packs);
        setup.seed = setup.seed.or(self.seed);
        setup.unsupported =
            options.strict.then_some(Unsupported::Error).or(self.unsupported).or(setup.unsupported);
        let mut sandbox = setup.open_with(&settings)?;

        let coverage = options.coverage.over(&settings.coverage.filters());
        let coverage = self.coverage.as_ref().map_or(coverage.clone(), |own| own.over(&coverage));
        let assertions = self.assertions.iter().map(|assertion| assertion.value.needs());
        let for_coverage = Wanted { coverage: coverage.has_threshold(), ..Wanted::default() };
        sandbox.record(
            self.steps()
                .map(|step| step.needs())
                .chain(assertions)
                .fold(union(options.record, for_coverage), union),
        );
        Ok((sandbox, coverage))
    }

    fn run(
        &self,
        sandbox: &mut Sandbox,
        coverage: &CoverageRules,
        options: &RunOptions,
    ) -> Vec<Finding> {
        let finding = |error| Finding { error, cause: None };
        let mut findings: Vec<Finding> = sandbox.load_error().into_iter().map(finding).collect();
        for step in self.fixtures.iter().chain(&self.steps) {
            if let Err(error) = sandbox.apply(step.value.clone()) {
                findings.push(finding(error.issued_at(&step.origin())));
                return findings;
            }
        }
        for (index, placed) in self.assertions.iter().enumerate() {
            if let Err(error) = sandbox.check(&placed.value) {
                let error = error.within(format_args!(
                    "assertion {} (/assertions/{index}/{})",
                    index + 1,
                    placed.value.key()
                ));
                let cause = Some((placed.value.clone(), sandbox.history.len()));
                findings.push(Finding { error: error.issued_at(&placed.origin()), cause });
            }
        }
        findings.extend(self.policy_failures(sandbox, coverage, options).into_iter().map(finding));
        findings
    }

    fn policy_failures(
        &self,
        sandbox: &mut Sandbox,
        coverage: &CoverageRules,
        options: &RunOptions,
    ) -> Vec<Error> {
        let mut failures = Vec::new();
        if coverage.has_threshold() {
            failures.extend(
                coverage.shortfalls(&sandbox.coverage_of(coverage)).into_iter().map(Error::failed),
            );
        }
        if options.strict
            || self.fail_on_missing_resources.unwrap_or(options.fail_on_missing_resources)
        {
            failures.extend(
                missing_references(sandbox.session.program())
                    .iter()
                    .map(|missing| missing.to_error()),
            );
        }
        if options.strict && sandbox.suspect_commands() > 0 {
            let message = "a command named something unknown, lost a macro or ran out of budget, which `--strict` forbids";
            failures.push(Error::new(ErrorCode::CommandError, message));
        }
        failures
    }
}

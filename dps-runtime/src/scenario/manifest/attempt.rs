//! Running a manifest on one release.

use std::collections::BTreeSet;
use std::path::Path;

use super::Manifest;
use crate::game::Game;
use crate::observe::Wanted;
use crate::pack::MissingReference;
use crate::scenario::choices::Unsupported;
use crate::scenario::coverage_rules::CoverageRules;
use crate::scenario::error::{Error, ErrorCode};
use crate::scenario::report::{Finding, Report};
use crate::scenario::sandbox::union;
use crate::scenario::setup::release;
use crate::scenario::{Action, Sandbox, Setup};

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
    /// Why it did not run, if `requires` or `environments` skipped it.
    pub skipped: Option<String>,
}

impl Attempt {
    fn unrun(report: Report, options: &RunOptions) -> Attempt {
        Attempt { report, coverage: options.coverage.clone(), sandbox: None, skipped: None }
    }
}

impl Manifest {
    /// The releases that it runs on, each once.
    pub fn releases(&self) -> Result<Vec<&'static str>, Error> {
        let Some(names) = &self.versions else {
            let environments = self.environments(self.settings()?)?;
            let games: BTreeSet<&Game> = environments.into_iter().map(|(_, game)| game).collect();
            return Ok(games.into_iter().map(Game::name).collect());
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
        prepare: impl FnMut(&mut Sandbox),
    ) -> Attempt {
        self.attempt_in_each_environment(release, options, prepare).unwrap_or_else(|error| {
            let is_placed = error.file.is_some() || !self.has_file();
            let error = if is_placed { error } else { error.at(&self.path, None) };
            Attempt::unrun(Report::of_error(release, error), options)
        })
    }

    /// Gives the first attempt that fails, or else the last.
    fn attempt_in_each_environment(
        &self,
        release: &'static str,
        options: &RunOptions,
        mut prepare: impl FnMut(&mut Sandbox),
    ) -> Result<Attempt, Error> {
        let environments = self.environments_on(release)?;
        let mut attempt = Attempt::unrun(Report::empty(release), options);
        attempt.skipped = self.skip_reason(release, &options.setup)?;
        for environment in environments {
            if attempt.skipped.is_some() || !attempt.report.passed() {
                break;
            }
            let (mut sandbox, coverage) = self.open(release, environment, options)?;
            prepare(&mut sandbox);
            let mut findings = self.run(&mut sandbox, &coverage, options);
            if let Some(first) = findings.first_mut() {
                sandbox.capture_failure(&first.error);
                let note = environment.map(|name| format!("in the environment `{name}`"));
                first.error = first.error.clone().edit(|error| error.notes.extend(note));
            }
            let report = Report::new(&sandbox, &findings);
            attempt = Attempt { report, coverage, sandbox: Some(sandbox), skipped: None };
        }
        Ok(attempt)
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

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub(super) fn open(
        &self,
        release: &str,
        environment: Option<&str>,
        options: &RunOptions,
    ) -> Result<(Sandbox, CoverageRules), Error> {
        let (settings, packs) = (self.settings()?, self.packs.of(release));
        let shared = settings.environment_or_selected(environment)?.packs;
        if packs.is_empty() && settings.packs.is_empty() && shared.is_empty() && self.has_file() {
            return Err(Error::input(format!("`packs` names no pack for {release}")));
        }
        let mut setup = options.setup.clone().version(release).packs(packs);
        setup = environment.into_iter().fold(setup, Setup::environment);
        setup.seed = setup.seed.or(self.seed);
        setup.unsupported =
            options.strict.then_some(Unsupported::Error).or(self.unsupported).or(setup.unsupported);
        let mut sandbox = setup.open_with(settings)?;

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
        let mut findings: Vec<Finding> =
            sandbox.load_error().into_iter().map(Finding::from).collect();
        let mut steps = self.fixtures.iter().chain(&self.steps);
        while let Some(step) = steps.next() {
            if let Err(error) = sandbox.apply(step.value.clone()) {
                let cause = match &step.value.action {
                    Action::Wait(wait) => Some((wait.until.clone(), sandbox.history.len())),
                    _ => None,
                };
                findings.push(Finding { error: error.issued_at(&step.origin()), cause });
                for name in steps.filter_map(|step| step.value.name.as_deref()) {
                    sandbox.skip_step(name, "an earlier step failed");
                }
                return findings;
            }
        }
        findings.extend(self.evaluate(sandbox));
        findings.extend(
            self.policy_failures(sandbox, coverage, options).into_iter().map(Finding::from),
        );
        findings
    }

    /// Where steps have names, the assertions are one more, so that a failure is always in a step.
    fn evaluate(&self, sandbox: &mut Sandbox) -> Vec<Finding> {
        let is_step = !self.assertions.is_empty() && self.steps().any(|step| step.name.is_some());
        let open = is_step.then(|| sandbox.begin_step("assertions"));
        let mut findings = Vec::new();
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
        if let Some(open) = open {
            sandbox.end_step(open, findings.first().map(|finding| &finding.error));
        }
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
            failures.extend(sandbox.loaded().missing_references().iter().map(missing_error));
        }
        if options.strict && sandbox.suspect_commands() > 0 {
            let message = "a command named something unknown, lost a macro or ran out of budget, which `--strict` forbids";
            failures.push(Error::new(ErrorCode::CommandError, message));
        }
        failures
    }
}

fn missing_error(MissingReference { file, line, command, kind, id }: &MissingReference) -> Error {
    Error::failed(format!("missing {kind} `{id}`")).edit(|error| {
        (error.file, error.line, error.command) = (Some(file.clone()), *line, command.clone());
    })
}

//! `cargo dps check`

use std::path::{Path, PathBuf};

use dps::internal::game::Game;
use dps::internal::pack::{Problem, available_threads, display_path, map_in_order};
use dps::internal::suite::{self, Run};
use dps::internal::wording::harmless;
use dps::manifest::{self, Attempt, Manifest, RunOptions};
use dps::record::Coverage;
use dps::{Error, Report, Sandbox};

use crate::artifact::report::{AttemptCoverage, Evidence, ManifestCoverage, ManifestReport};
use crate::artifact::{ArtifactFlags, Streams, resources};
use crate::exit::{Exit, Result};
use crate::files::ArrayDraft;
use crate::flags::{LoadFlags, RuleFlags};
use crate::render::{Annotations, junit, records};
use crate::terminal::{BAD, CAUTION, GOOD};
use crate::{files, terminal};

const EXAMPLES: &str = "Examples:
  cargo dps check tests
  cargo dps check tests --strict --min-coverage 90 --report-file build/report.json";

/// How many manifests wait with their evidence to be written.
const HELD_PER_THREAD: usize = 8;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Manifests, or folders to search for `*.dps.json`
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Stop after the first manifest that fails
    #[arg(long)]
    fail_fast: bool,
    /// Print the resources and the outputs of each manifest
    #[arg(long)]
    verbose: bool,
    /// Changes nothing: a manifest that does not fit the schema is always an error
    #[arg(long)]
    validate_schema: bool,
    /// Print the whole state of a manifest that fails
    #[arg(long)]
    snapshot_on_fail: bool,
    /// Print all that a failing manifest changed
    #[arg(long)]
    snapshot_diff_on_fail: bool,
    #[command(flatten)]
    loading: LoadFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    artifacts: ArtifactFlags,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also print annotations for GitHub Actions
    #[arg(long)]
    github: bool,
}

/// What came of one manifest.
struct Checked {
    path: String,
    unreadable: Option<Error>,
    attempts: Vec<Attempted>,
}

/// What came of one manifest on one release. It holds only what the flags ask for.
struct Attempted {
    report: Report,
    skipped: Option<String>,
    packs: Vec<String>,
    details: String,
    coverage: Option<Coverage>,
    evidence: Option<Box<Evidence>>,
    run: Option<Run>,
}

impl Args {
    pub fn run(self) -> Result {
        let (paths, streams) = (manifest::find(&self.paths)?, self.artifacts.streams()?);
        let mut kept = self.artifacts.kept();
        kept.outputs |= self.verbose;
        let options = self.rules.options(self.loading.setup(), kept);
        let mut reports = self.artifacts.report_file.as_deref().map(ArrayDraft::new);
        let mut coverages = self.artifacts.coverage_file.as_deref().map(ArrayDraft::new);
        let at_once = if self.fail_fast || streams.are_in_use() {
            1
        } else if reports.is_some() || coverages.is_some() {
            HELD_PER_THREAD * available_threads()
        } else {
            paths.len()
        };
        let mut all = Vec::new();
        for batch in paths.chunks(at_once) {
            let checked = map_in_order(batch, available_threads(), |path| {
                let checked = self.check(path, &options, &streams);
                (checked.describe(), checked)
            });
            let (text, checked): (String, Vec<_>) = checked.into_iter().unzip();
            terminal::print(text);
            for mut checked in checked {
                reports.iter_mut().for_each(|file| file.push(&checked.report()));
                coverages.iter_mut().for_each(|file| file.push(&checked.coverage()));
                checked.forget_evidence();
                all.push(checked);
            }
            if self.fail_fast && all.last().is_some_and(|last| last.exit_code() > 0) {
                break;
            }
        }
        terminal::print(summary(&all));
        streams.finish()?;
        reports.into_iter().chain(coverages).try_for_each(ArrayDraft::finish)?;
        self.write_for_ci(&all)?;
        Ok(Exit::of_code(all.iter().map(Checked::exit_code).max().unwrap_or(0)))
    }

    fn check(&self, path: &Path, options: &RunOptions, streams: &Streams) -> Checked {
        let attempts = Manifest::load_within(path, self.rules.limits.0).and_then(|manifest| {
            let attempt = |release| {
                let attempt = manifest.attempt_with(release, options, |sandbox| {
                    sandbox.stream(|it| streams.listen_to(it))
                });
                attempt.sandbox.iter().for_each(|sandbox| streams.add_events(sandbox));
                self.keep(&manifest, attempt)
            };
            Ok(manifest.releases()?.into_iter().map(attempt).collect())
        });
        let unreadable = attempts.as_ref().err().cloned();
        Checked { path: display_path(path), unreadable, attempts: attempts.unwrap_or_default() }
    }

    fn keep(&self, manifest: &Manifest, mut attempt: Attempt) -> Attempted {
        let flags = &self.artifacts;
        let (mut details, mut coverage) = (String::new(), None);
        if let Some(sandbox) = &mut attempt.sandbox {
            if flags.coverage || flags.coverage_file.is_some() {
                coverage = Some(sandbox.coverage_of(&attempt.coverage));
            }
            details = self.details(sandbox, attempt.report.passed());
            details.extend(coverage.iter().filter(|_| flags.coverage).map(records::coverage_line));
            details.extend(records::idle_threshold_line(sandbox, &attempt.coverage));
            if flags.report_file.is_some() {
                attempt.report.failures.extend(sandbox.snapshot().err());
            }
        }
        let is_for_ci = self.junit.is_some() || self.github;
        Attempted {
            packs: manifest
                .packs(attempt.report.version)
                .iter()
                .map(|it| display_path(it))
                .collect(),
            details,
            coverage: coverage.filter(|_| flags.coverage_file.is_some()),
            run: is_for_ci.then(|| as_run(manifest, &attempt)),
            evidence: flags.report_file.is_some().then(|| Box::new(Evidence::of(&mut attempt))),
            skipped: attempt.skipped,
            report: attempt.report,
        }
    }

    fn details(&self, sandbox: &mut Sandbox, has_passed: bool) -> String {
        let mut text = String::new();
        if self.verbose {
            text += &records::resource_lines(&resources::summary(sandbox.loaded()));
            text.extend(sandbox.outputs().iter().map(|output| records::output_line(output)));
        }
        if self.snapshot_diff_on_fail && !has_passed {
            text += &records::difference_lines(&sandbox.snapshot_diffs());
        }
        if self.snapshot_on_fail && !has_passed {
            text += &sandbox
                .snapshot()
                .map_or_else(|it| records::error_lines(&it), |it| format!("{it:#}\n"));
        }
        text
    }

    fn write_for_ci(&self, all: &[Checked]) -> Result<()> {
        let runs = Run::by_release(all.iter().flat_map(Checked::runs));
        let report = suite::Report { runs, ..suite::Report::default() };
        if self.github {
            terminal::print(Annotations(&report));
        }
        self.junit.iter().try_for_each(|path| files::write_whole(path, junit(&report)?))
    }
}

/// For JUnit and annotations, in which a file that is allowed not to load is no error.
fn as_run(manifest: &Manifest, attempt: &Attempt) -> Run {
    let mut run = Run::of_attempt(manifest.path(), attempt);
    if attempt.sandbox.as_ref().is_some_and(Sandbox::allows_load_errors) {
        run.problems.iter_mut().for_each(Problem::allow);
    }
    run
}

fn summary(all: &[Checked]) -> String {
    let failed = all.iter().filter(|checked| checked.exit_code() > 0).count();
    let skipped = all.iter().filter(|checked| checked.skipped().is_some()).count();
    let (passed, style) = (all.len() - failed - skipped, if failed == 0 { GOOD } else { BAD });
    let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
    format!("\n{style}{passed} passed, {failed} failed{skipped}{style:#}\n")
}

impl Checked {
    fn exit_code(&self) -> u8 {
        let attempts = self.attempts.iter().map(|attempt| attempt.report.exit_code());
        attempts.chain(self.unreadable.iter().map(|it| it.code.exit_code())).max().unwrap_or(0)
    }

    fn forget_evidence(&mut self) {
        for attempt in &mut self.attempts {
            (attempt.evidence, attempt.coverage) = (None, None);
        }
    }

    /// Why it ran on no release.
    fn skipped(&self) -> Option<&str> {
        let has_run = self.attempts.iter().any(|it| it.skipped.is_none());
        self.attempts.first().filter(|_| !has_run)?.skipped.as_deref()
    }

    fn describe(&self) -> String {
        let (word, style) = match self.exit_code() {
            0 if self.skipped().is_some() => ("SKIP", CAUTION),
            0 => ("PASS", GOOD),
            _ => ("FAIL", BAD),
        };
        let mut text = format!("{style}{word}{style:#} {}", harmless(&self.path));
        let has_several = self.attempts.len() > 1;
        if has_several {
            let releases: Vec<&str> = self.attempts.iter().map(|it| it.report.version).collect();
            text += &format!(" [{}]", releases.join(", "));
        }
        text.push('\n');
        text.extend(self.unreadable.iter().map(records::failure_entry));
        for Attempted { report, details, skipped, .. } in &self.attempts {
            let skipped = skipped.as_ref().map(|reason| format!("skipped: {reason}"));
            let details = skipped.as_ref().unwrap_or(details);
            let own = records::failure_list(report) + &records::indented(details, "  ");
            if has_several && !own.is_empty() {
                text += &format!("  [{}]\n", report.version);
            }
            text += &own;
        }
        text
    }

    fn report(&self) -> ManifestReport<'_> {
        let attempts = self.attempts.iter().filter_map(|attempt| {
            Some(
                attempt.evidence.as_ref()?.attempt_report(&attempt.packs, &attempt.report.failures),
            )
        });
        ManifestReport::new(
            &self.path,
            self.unreadable.as_ref(),
            self.skipped(),
            attempts.collect(),
        )
    }

    fn coverage(&self) -> ManifestCoverage<'_> {
        let attempts =
            self.attempts.iter().map(|Attempted { report, coverage, skipped, .. }| {
                let passed = report.passed() && skipped.is_none();
                AttemptCoverage { version: report.version, passed, coverage: coverage.as_ref() }
            });
        let passed = self.exit_code() == 0 && self.skipped().is_none();
        ManifestCoverage { path: &self.path, passed, attempts: attempts.collect() }
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        let unreadable = |error| Run::of_unreadable(&self.path, Game::default_release(), error);
        let attempts = self.attempts.iter().filter_map(|attempt| attempt.run.clone());
        attempts.chain(self.unreadable.iter().map(unreadable))
    }
}

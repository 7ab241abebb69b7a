//! The verdict of a test, and the evidence that replays give for its failures.

use std::fmt;

use super::assertion::{Assertion, brief, trace_summary};
use super::error::{Error, ErrorCode};
use super::replay::Steps;
use super::sandbox::TRACES;
use super::step::Action;
use super::{Sandbox, snapshot};
use crate::id::id;
use crate::observe;
use crate::observe::explain::{Cause, Explainer, Explanation, Remark};
use crate::wording::harmless;

/// Each explanation is a replay, so only the first failures get one.
const EXPLAINED_FAILURES: usize = 5;
/// A test of more commands is not replayed to explain it, and one of more than the second is not traced.
pub(super) const MOST_COMMANDS_EXPLAINED: u64 = 5_000_000;
const MOST_COMMANDS_TRACED: u64 = 50_000;
const CHANGES_SHOWN: usize = 8;
const TRACES_SHOWN: usize = 5;

/// A failure as it was met, before anything is replayed.
pub(super) struct Finding {
    pub error: Error,
    /// The assertion that failed, and how many steps came before it.
    pub cause: Option<(Assertion, usize)>,
}

impl From<Error> for Finding {
    fn from(error: Error) -> Finding {
        Finding { error, cause: None }
    }
}

impl Finding {
    /// Whether it is the error of the step that issued this command.
    fn tells_of(&self, failed: &Remark) -> bool {
        let is_same_command =
            self.error.command.as_deref().unwrap_or_default() == failed.at.command;
        self.cause.is_none() && is_same_command && self.error.message.starts_with(failed.gist())
    }
}

/// What came of one test on one release. `Display` gives the message that a failing test shows.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The release.
    pub version: &'static str,
    /// Every failed assertion and step, in order. The notes of each say which line last wrote the value.
    pub failures: Vec<Error>,
    /// What is doubtful in the packs, and what commands needed that dps does not model.
    pub warnings: Vec<String>,
    /// If the test failed: the commands that failed on the way, the changes of state, and the last commands.
    pub evidence: String,
    /// That of the first failure.
    pub(super) cause: Option<(Assertion, usize)>,
}

impl Report {
    /// Whether nothing failed. Warnings do not count.
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// 0 if it passed, and otherwise the highest [`ErrorCode::exit_code`] of its failures.
    pub fn exit_code(&self) -> u8 {
        self.failures.iter().map(|failure| ErrorCode::exit_code(failure.code)).max().unwrap_or(0)
    }

    /// The report of a test that could not start.
    pub(super) fn of_error(version: &'static str, error: Error) -> Report {
        Report { failures: vec![error], ..Report::empty(version) }
    }

    pub(super) fn empty(version: &'static str) -> Report {
        Report {
            version,
            failures: Vec::new(),
            warnings: Vec::new(),
            evidence: String::new(),
            cause: None,
        }
    }

    pub(super) fn new(sandbox: &Sandbox, findings: &[Finding]) -> Report {
        let is_short = sandbox.commands_run() <= MOST_COMMANDS_EXPLAINED;
        // An explanation checks the assertion after every command.
        let is_light = |assertion: &Assertion| {
            let weight = assertion.weight(sandbox.session.state());
            sandbox.commands_run().saturating_mul(weight) <= MOST_COMMANDS_EXPLAINED
        };
        let explained = |(index, finding): (usize, &Finding)| match &finding.cause {
            Some((assertion, steps)) if index < EXPLAINED_FAILURES && is_light(assertion) => {
                explain(sandbox, &finding.error, assertion, *steps)
            }
            _ => finding.error.clone(),
        };
        Report {
            version: sandbox.version(),
            failures: findings.iter().enumerate().map(explained).collect(),
            warnings: sandbox.warnings(),
            cause: findings.first().and_then(|finding| finding.cause.clone()),
            // What ran says nothing about a file that did not load.
            evidence: if findings.len() <= sandbox.load_error().iter().count() {
                String::new()
            } else {
                evidence(sandbox, findings, is_short)
            },
        }
    }
}

/// Whole lines, indented to stand under a heading.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for failure in &self.failures {
            failure.to_string().lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        self.evidence.lines().try_for_each(|line| writeln!(f, "{}", harmless(line)))?;
        self.warnings.iter().try_for_each(|warning| writeln!(f, "  warning: {}", harmless(warning)))
    }
}

fn explain(sandbox: &Sandbox, error: &Error, assertion: &Assertion, steps: usize) -> Error {
    let Some(probe) = assertion.probe().filter(|_| error.code == ErrorCode::AssertionFailed) else {
        return error.clone();
    };
    // The commands that failed are listed once, for the whole test.
    let Explanation { writer, stopped, .. } = watch(sandbox, Explainer::of(probe), steps);
    let notes = Explanation { writer, stopped, ..Explanation::default() }.notes();
    error.clone().edit(|error| error.notes.extend(notes))
}

fn watch(sandbox: &Sandbox, explainer: Explainer, steps: usize) -> Explanation {
    let explainer = Steps::first(steps, sandbox).watched_by(explainer);
    explainer.finish().locate(&sandbox.session.start.loaded)
}

impl Sandbox {
    /// How many commands have named something unknown.
    pub(crate) fn unknown_names(&self) -> u64 {
        self.session.machine.unknown_names
    }

    /// How many lines named something unknown, lost a macro or ran out of budget. It takes a replay.
    pub(super) fn suspect_commands(&self) -> usize {
        let failures = watch(self, Explainer::default(), self.history.len()).failures;
        failures.iter().filter(|failed| failed.cause != Cause::Ordinary).count()
    }
}

/// Of the test up to its last failure, since a clean-up may follow that.
fn evidence(sandbox: &Sandbox, findings: &[Finding], is_short: bool) -> String {
    let last_cause = findings.last().and_then(|finding| finding.cause.as_ref());
    let cut =
        last_cause.map(|(_, steps)| *steps).filter(|it| is_short && *it < sandbox.history.len());
    let steps = cut.unwrap_or(sandbox.history.len());
    let mut causes = findings.iter().filter_map(|finding| finding.cause.as_ref());
    let are_all_probed = causes.all(|(assertion, _)| assertion.probe().is_some());
    let failed_commands = match is_short {
        true => {
            let mut explanation = watch(sandbox, Explainer::default(), steps);
            // A probe has already picked out the trigger that matters.
            explanation.missed.retain(|_| !are_all_probed);
            explanation.failures.retain(|failed| !findings.iter().any(|it| it.tells_of(failed)));
            explanation.to_string()
        }
        false => format!(
            "  it ran over {MOST_COMMANDS_EXPLAINED} commands, too many to replay for an explanation\n"
        ),
    };
    let earlier = cut.map(|steps| sandbox.replay(steps, |_| {}));
    let world = &earlier.as_ref().unwrap_or(&sandbox.session).world;
    let changes = snapshot::changes(&sandbox.baseline(), &observe::snapshot(world));
    let mut shown: Vec<String> =
        changes.iter().take(CHANGES_SHOWN).map(|change| brief(change)).collect();
    if changes.len() > CHANGES_SHOWN {
        shown.push(format!("... and {} more", changes.len() - CHANGES_SHOWN));
    }
    section("steps", &sandbox.artifacts.step_lines(false))
        + &failed_commands
        + missing_load(sandbox)
        + &section("changed since the start", &shown)
        + &section("last commands", &last_commands(sandbox, steps))
}

/// A server always runs the load tag, so it is easy to forget that a scenario does not.
fn missing_load(sandbox: &Sandbox) -> &'static str {
    let has_load = sandbox.session.program.tagged(id!("load")).next().is_some();
    if has_load && sandbox.history.iter().all(|step| step.action != Action::Load(true)) {
        "  the test has no `load` step, which is what runs `#minecraft:load`\n"
    } else {
        ""
    }
}

fn last_commands(sandbox: &Sandbox, steps: usize) -> Vec<String> {
    if sandbox.commands_run() > MOST_COMMANDS_TRACED {
        return Vec::new();
    }
    let session = sandbox.replay(steps, |session| session.record(TRACES));
    let traces = session.recorder().map_or(&[][..], |recorder| &recorder.traces);
    traces[traces.len().saturating_sub(TRACES_SHOWN)..]
        .iter()
        .map(|trace| brief(&trace_summary(trace)))
        .collect()
}

fn section(title: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        String::new()
    } else {
        format!("  {title}:\n    {}\n", lines.join("\n    "))
    }
}

//! The combined reports. They borrow their records, so a large one is written without being built twice.

use std::sync::Arc;

use dps::manifest::Attempt;
use dps::record::{Coverage, Diagnostic, Difference, EventTrace, Output, Trace};
use dps::{Error, ErrorCode, Sandbox};
use serde::Serialize;
use serde_json::Value;

use super::{TraceFilter, resources};

/// What a sandbox leaves behind. It is empty if the sandbox could not be made.
#[derive(Default)]
pub struct Evidence {
    version: &'static str,
    /// Why the manifest did not run.
    skipped: Option<String>,
    game_time: i64,
    commands: u64,
    entities: usize,
    outputs: Vec<Arc<Output>>,
    traces: Vec<Trace>,
    event_traces: Vec<EventTrace>,
    /// The errors of steps that allow failure.
    allowed_errors: Vec<Diagnostic>,
    /// `None` if it is over the limit.
    state: Option<Value>,
    differences: Vec<Difference>,
    resources: Option<Value>,
    coverage: Option<Coverage>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot<'a> {
    #[serde(flatten)]
    state: &'a Value,
    outputs: &'a [Arc<Output>],
    traces: &'a [Trace],
    player_event_traces: &'a [EventTrace],
    version: &'static str,
}

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct Records<'a> {
    output_count: usize,
    trace_count: usize,
    diagnostic_count: usize,
    event_trace_count: usize,
    outputs: Vec<&'a Output>,
    traces: Vec<&'a Trace>,
    diagnostics: Vec<Diagnostic>,
    event_traces: Vec<&'a EventTrace>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outcome<'a> {
    #[serde(flatten)]
    records: Records<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshot: Option<Snapshot<'a>>,
    snapshot_diffs: &'a [Difference],
    #[serde(skip_serializing_if = "Option::is_none")]
    resources: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<&'a Coverage>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunReport<'a> {
    version: &'static str,
    passed: bool,
    game_time: i64,
    commands: u64,
    entities: usize,
    assertion_failures: Vec<String>,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Serialize)]
pub struct AttemptReport<'a> {
    version: &'static str,
    packs: &'a [String],
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<&'a str>,
    messages: Vec<String>,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Serialize)]
pub struct ManifestReport<'a> {
    path: &'a str,
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<&'a str>,
    messages: Vec<String>,
    #[serde(flatten)]
    records: Records<'a>,
    attempts: Vec<AttemptReport<'a>>,
}

#[derive(Serialize)]
pub struct ManifestCoverage<'a> {
    pub path: &'a str,
    pub passed: bool,
    pub attempts: Vec<AttemptCoverage<'a>>,
}

#[derive(Serialize)]
pub struct AttemptCoverage<'a> {
    pub version: &'static str,
    pub passed: bool,
    pub coverage: Option<&'a Coverage>,
}

impl Evidence {
    /// Takes the traces out of the sandbox.
    pub fn of(attempt: &mut Attempt) -> Evidence {
        let Some(sandbox) = &mut attempt.sandbox else {
            return Evidence {
                version: attempt.report.version,
                skipped: attempt.skipped.clone(),
                ..Evidence::default()
            };
        };
        Evidence {
            commands: sandbox.commands_run(),
            entities: sandbox.world().entities.all().len(),
            allowed_errors: sandbox.allowed_errors(),
            differences: sandbox.snapshot_diffs(),
            resources: Some(resources::summary(sandbox.loaded())),
            coverage: Some(sandbox.coverage_of(&attempt.coverage)),
            ..Evidence::of_snapshot(sandbox)
        }
    }

    /// Only what [`Evidence::snapshot`] needs.
    pub fn of_snapshot(sandbox: &mut Sandbox) -> Evidence {
        let mut state = sandbox.snapshot().ok();
        // It goes after the records.
        state.as_mut().and_then(Value::as_object_mut).map(|keys| keys.shift_remove("version"));
        Evidence {
            version: sandbox.version(),
            game_time: sandbox.game_time(),
            traces: sandbox.take_traces(),
            outputs: sandbox.outputs().to_vec(),
            event_traces: sandbox.event_traces().to_vec(),
            state,
            ..Evidence::default()
        }
    }

    pub fn snapshot(&self) -> Option<Snapshot<'_>> {
        Some(Snapshot {
            state: self.state.as_ref()?,
            outputs: &self.outputs,
            traces: &self.traces,
            player_event_traces: &self.event_traces,
            version: self.version,
        })
    }

    pub fn run_report(&self, failures: &[Error], filters: &[TraceFilter]) -> RunReport<'_> {
        RunReport {
            version: self.version,
            passed: failures.is_empty(),
            game_time: self.game_time,
            commands: self.commands,
            entities: self.entities,
            assertion_failures: failures.iter().map(message).collect(),
            outcome: self.outcome(filters),
        }
    }

    pub fn attempt_report<'a>(
        &'a self,
        packs: &'a [String],
        failures: &[Error],
    ) -> AttemptReport<'a> {
        AttemptReport {
            version: self.version,
            packs,
            passed: failures.is_empty() && self.skipped.is_none(),
            skipped: self.skipped.as_deref(),
            messages: failures.iter().map(message).collect(),
            outcome: self.outcome(&[]),
        }
    }

    fn outcome(&self, filters: &[TraceFilter]) -> Outcome<'_> {
        Outcome {
            records: self.records(filters),
            snapshot: self.snapshot(),
            snapshot_diffs: &self.differences,
            resources: self.resources.as_ref(),
            coverage: self.coverage.as_ref(),
        }
    }

    fn records(&self, filters: &[TraceFilter]) -> Records<'_> {
        let traces: Vec<&Trace> =
            self.traces.iter().filter(|trace| TraceFilter::all_match(filters, trace)).collect();
        let mut diagnostics: Vec<Diagnostic> =
            traces.iter().filter_map(|trace| trace.diagnostic(self.version)).collect();
        if filters.is_empty() {
            // A command that does not parse leaves no trace.
            let is_traced =
                |error: &&Diagnostic| diagnostics.iter().any(|it| it.command == error.command);
            let untraced: Vec<_> =
                self.allowed_errors.iter().filter(|it| !is_traced(it)).cloned().collect();
            diagnostics.extend(untraced);
        }
        let outputs = self.outputs.iter().map(Arc::as_ref).collect();
        let event_traces = self.event_traces.iter().collect();
        Records { outputs, traces, diagnostics, event_traces, ..Records::default() }.counted()
    }
}

impl Records<'_> {
    fn counted(self) -> Self {
        Records {
            output_count: self.outputs.len(),
            trace_count: self.traces.len(),
            diagnostic_count: self.diagnostics.len(),
            event_trace_count: self.event_traces.len(),
            ..self
        }
    }
}

impl<'a> ManifestReport<'a> {
    /// `unreadable` is why the manifest has no attempts, and `skipped` why none of them ran.
    pub fn new(
        path: &'a str,
        unreadable: Option<&Error>,
        skipped: Option<&'a str>,
        attempts: Vec<AttemptReport<'a>>,
    ) -> Self {
        let mut messages: Vec<String> = unreadable.into_iter().map(message).collect();
        let mut all = Records::default();
        for AttemptReport { version, messages: own, outcome, .. } in &attempts {
            let prefix = if attempts.len() > 1 { format!("[{version}] ") } else { String::new() };
            messages.extend(own.iter().map(|message| format!("{prefix}{message}")));
            all.outputs.extend(&outcome.records.outputs);
            all.traces.extend(&outcome.records.traces);
            all.diagnostics.extend_from_slice(&outcome.records.diagnostics);
            all.event_traces.extend(&outcome.records.event_traces);
        }
        ManifestReport {
            path,
            passed: messages.is_empty() && skipped.is_none(),
            skipped,
            messages,
            records: all.counted(),
            attempts,
        }
    }
}

/// A failed assertion is one line. Any other failure has its code, its place and its notes.
fn message(error: &Error) -> String {
    match error.code {
        ErrorCode::AssertionFailed => error.message.clone(),
        code => format!("{code}: {error}"),
    }
}

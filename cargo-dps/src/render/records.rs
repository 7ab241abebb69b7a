//! A sandbox's records, for a person. Each function gives whole lines, in which a pack's text stays text.

use dps::internal::wording::harmless;
use dps::record::{self, Coverage, Difference, EventTrace, Output, Trace};
use dps::{CoverageRules, Error, ErrorCode, Report, Sandbox};
use serde_json::Value;

pub fn output_line(output: &Output) -> String {
    let Output { tick, channel, command, targets, text, .. } = output;
    let targets = if targets.is_empty() { "-".to_owned() } else { targets.join(",") };
    line(&format!("[{tick}] {channel} {command} -> {targets} {text}"))
}

pub fn trace_line(trace: &Trace) -> String {
    let Trace { tick, command, source, .. } = trace;
    let status = trace.error_code.unwrap_or(if trace.success { "ok" } else { "false" });
    let number = source.line.map(|line| format!(":{line}")).unwrap_or_default();
    let error = trace.error_message.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
    let file = source.file.as_deref().unwrap_or_default();
    line(&format!("[{tick}] trace {status} {command}  ({file}{number}){error}"))
}

/// The criteria that an event met, and why it missed the others.
pub fn event_lines(event: &EventTrace) -> String {
    let met = event.advancements.iter().map(|it| {
        let done = if it.completed { ", which completes it" } else { "" };
        format!("met {} {}{done}", it.id, it.criterion)
    });
    let missed = event.advancement_failures.iter();
    let missed = missed.map(|it| format!("missed {} {}: {}", it.id, it.criterion, it.reason));
    let text: String = met.chain(missed).map(|text| line(&text)).collect();
    if text.is_empty() { line("no criterion listens to this event") } else { text }
}

pub fn difference_lines(differences: &[Difference]) -> String {
    indented(&record::render(differences), "")
}

pub fn coverage_line(coverage: &Coverage) -> String {
    let Coverage { covered_lines, total_lines, covered_functions, total_functions, .. } = coverage;
    format!(
        "coverage: lines {covered_lines}/{total_lines} ({:.2}%), functions {covered_functions}/{total_functions} ({:.2}%)\n",
        coverage.line_percentage, coverage.function_percentage
    )
}

/// 0 of 0 is 100%, so a misspelt glob meets any threshold.
pub fn idle_threshold_line(sandbox: &mut Sandbox, rules: &CoverageRules) -> Option<&'static str> {
    (rules.has_threshold() && sandbox.coverage_of(rules).total_functions == 0).then_some(
        "warning: no function counts towards the threshold: check the include and exclude globs\n",
    )
}

pub fn resource_lines(summary: &Value) -> String {
    let counts = summary.as_object().into_iter().flatten().filter(|(_, count)| count.is_number());
    let counts: Vec<String> = counts.map(|(key, count)| format!("{key}={count}")).collect();
    let list = |key: &str| summary[key].as_array().into_iter().flatten();
    let text = |entry: &Value, key: &str| entry[key].as_str().unwrap_or_default().to_owned();
    let describe = |word: &str, entry: &Value, place: &str| {
        line(&format!(
            "{word} {} {} ({})",
            text(entry, "type"),
            text(entry, "id"),
            text(entry, place)
        ))
    };
    let overridden = list("overlays").filter(|entry| entry["active"] == false);
    let overridden = overridden.map(|entry| describe("overridden", entry, "file"));
    let missing = list("missingReferences").map(|entry| describe("missing", entry, "source"));
    format!("resources: {}\n{}", counts.join(" "), overridden.chain(missing).collect::<String>())
}

/// `CODE: message`, then its place and notes.
pub fn error_lines(error: &Error) -> String {
    indented(&format!("{}: {error}", error.code), "")
}

/// Each failure as an entry of a list, then the evidence and the warnings.
pub fn failure_list(report: &Report) -> String {
    report.failures.iter().map(failure_entry).collect::<String>() + &evidence_lines(report)
}

pub fn failure_entry(error: &Error) -> String {
    let is_assertion = error.code == ErrorCode::AssertionFailed;
    let text = if is_assertion { error.to_string() } else { error_lines(error) };
    indented(&text, "    ").replacen("    ", "  - ", 1)
}

fn evidence_lines(report: &Report) -> String {
    let mut rest = report.clone();
    rest.failures.clear();
    indented(&rest.to_string(), "")
}

pub fn indented(text: &str, indent: &str) -> String {
    text.lines().map(|text| format!("{indent}{}", line(text))).collect()
}

pub fn line(text: &str) -> String {
    // GitHub Actions would obey such a line.
    let guard = if text.trim_start().starts_with("::") { "\\" } else { "" };
    format!("{guard}{}\n", harmless(text))
}

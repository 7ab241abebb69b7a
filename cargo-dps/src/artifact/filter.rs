//! `--trace-filter`

use std::str::FromStr;

use dps::record::{Output, Trace};
use serde_json::Value;

use crate::shorthand::value;

/// `KEY=VALUE`, or text to find anywhere in a trace.
#[derive(Debug, Clone)]
pub struct TraceFilter {
    test: Test,
    wanted: String,
}

type Test = fn(&Trace, &str) -> bool;

impl TraceFilter {
    pub fn all_match(filters: &[TraceFilter], trace: &Trace) -> bool {
        filters.iter().all(|filter| (filter.test)(trace, &filter.wanted))
    }
}

impl FromStr for TraceFilter {
    type Err = String;

    fn from_str(text: &str) -> Result<TraceFilter, String> {
        let keyed = text.split_once('=').and_then(|(key, rest)| Some((key, test_of(key)?, rest)));
        let (key, test, wanted) = keyed.unwrap_or(("", anywhere, text));
        match (key, wanted.parse::<bool>(), wanted.parse::<usize>()) {
            ("success", Err(_), _) => Err("write `success=true` or `success=false`".to_owned()),
            ("outputs", Err(_), Err(_)) => Err("`outputs` takes a count, `true` or `false`".into()),
            _ => Ok(TraceFilter { test, wanted: wanted.to_owned() }),
        }
    }
}

fn test_of(key: &str) -> Option<Test> {
    Some(match key {
        "root" => |trace, root| trace.root == root,
        "command" => |trace, command| trace.command == command,
        "contains" => |trace, text| trace.command.contains(text) || message(trace, text),
        "function" => function,
        "file" | "source" => file,
        "selector" | "target" => target,
        "success" => |trace, flag| flag.parse() == Ok(trace.success),
        "error" | "diagnostic" => error,
        "error-code" | "diagnostic-code" => {
            |trace, code| trace.error_code.is_some_and(|own| own.eq_ignore_ascii_case(code))
        }
        "error-message" | "diagnostic-message" => message,
        "outputs" | "output" => output,
        "output-channel" => |trace, channel| any_output(trace, |it| it.channel == channel),
        "output-payload" => payload,
        "diff" | "path" | "state" => |trace, text| difference(trace, "", text),
        "score" | "scores" => |trace, text| difference(trace, "/scores", text),
        "storage" => |trace, text| difference(trace, "/storage", text),
        _ => return None,
    })
}

fn anywhere(trace: &Trace, text: &str) -> bool {
    target(trace, text)
        || function(trace, text)
        || file(trace, text)
        || error_text(trace, text)
        || output_text(trace, text)
        || difference(trace, "", text)
}

fn function(trace: &Trace, text: &str) -> bool {
    trace.source.function_stack.iter().any(|frame| frame.id.contains(text))
}

fn file(trace: &Trace, text: &str) -> bool {
    trace.source.file.as_ref().is_some_and(|file| file.contains(text))
}

fn message(trace: &Trace, text: &str) -> bool {
    trace.error_message.as_ref().is_some_and(|message| message.contains(text))
}

fn target(trace: &Trace, text: &str) -> bool {
    trace.command.contains(text)
        || trace.executor.contains(text)
        || any_output(trace, |output| concerns(output, text))
}

fn error(trace: &Trace, text: &str) -> bool {
    text.parse::<bool>()
        .map_or_else(|_| error_text(trace, text), |flag| trace.error_code.is_some() == flag)
}

fn error_text(trace: &Trace, text: &str) -> bool {
    trace.error_code.is_some_and(|code| {
        code.contains(&text.to_uppercase()) || message(trace, text) || trace.command.contains(text)
    })
}

fn output(trace: &Trace, text: &str) -> bool {
    match (text.parse::<bool>(), text.parse::<usize>()) {
        (Ok(flag), _) => flag == (trace.outputs > 0),
        (_, Ok(count)) => count == trace.outputs,
        _ => output_text(trace, text),
    }
}

fn output_text(trace: &Trace, text: &str) -> bool {
    any_output(trace, |it| it.text.contains(text) || it.channel == text || concerns(it, text))
}

fn concerns(output: &Output, text: &str) -> bool {
    output.targets.iter().any(|target| target.contains(text))
        || output.payload.as_ref().is_some_and(|payload| payload.to_string().contains(text))
}

/// `PATH` or `PATH=VALUE`.
fn payload(trace: &Trace, text: &str) -> bool {
    let (path, wanted) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(value(b))));
    let pointer = format!("/{}", path.replace(['.', '['], "/").replace(']', ""));
    any_output(trace, |output| {
        let found = output.payload.as_ref().and_then(|payload| payload.pointer(&pointer));
        found.is_some_and(|found| wanted.as_ref().is_none_or(|wanted| is_same(found, wanted)))
    })
}

/// `10` is `10.0`.
fn is_same(a: &Value, b: &Value) -> bool {
    a == b || (a.is_f64() || b.is_f64()) && a.as_f64() == b.as_f64()
}

fn any_output(trace: &Trace, test: impl Fn(&Output) -> bool) -> bool {
    trace.output_events.iter().any(|output| test(output))
}

fn difference(trace: &Trace, under: &str, text: &str) -> bool {
    let mut entries = trace.snapshot_diffs.iter().filter(|entry| entry.path.starts_with(under));
    entries.any(|entry| entry.to_string().contains(text))
}

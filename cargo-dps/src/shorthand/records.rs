//! Shorthand for what a run leaves behind: outputs, traces and diagnostics.

use serde_json::{Value, json};

use super::Form;
use super::text::{Ending, at_suffix, counted, ending, maybe_counted, numbers, value, with};

const SEGMENT: &str = ":TEXT[|color=COLOR][|bold=BOOL]...[@TARGET]";

pub const FORMS: &[Form] = &[
    ("trace", ":ROOT=N` or `trace:TEXT", trace),
    ("trace-output", ":TEXT[@TARGET]", trace_output),
    ("event-trace", ":PLAYER:TYPE[@X,Y,Z][=N]", event_trace),
    ("diagnostic", "=N`, `diagnostic:CODE[:TEXT][=N]` or `diagnostic:TEXT", diagnostic),
    ("warning", "=N` or `warning:TEXT", |text| warning(None, text)),
    ("unsupported", "=N` or `unsupported:TEXT", |text| warning(Some("unsupported"), text)),
    ("output", ":TEXT", |text| output("contains", text)),
    ("output-exact", ":TEXT", |text| output("text", text)),
    ("output-matches", ":REGEX", |text| output("matches", text)),
    ("output-normalized", ":TEXT", |text| output("normalizedContains", text)),
    ("output-normalized-exact", ":TEXT", |text| output("normalizedText", text)),
    ("output-normalized-matches", ":REGEX", |text| output("normalizedMatches", text)),
    ("output-count", ":TEXT=N", output_count),
    ("output-order", ":N:TEXT", output_order),
    ("output-command", ":COMMAND[=N|?|!]", |text| output_field("command", text)),
    ("output-channel", ":CHANNEL[=N|?|!]", |text| output_field("channel", text)),
    ("output-target", ":TARGET[=N|?|!]", |text| output_field("target", text)),
    ("output-payload", ":COMMAND:PATH[=JSON]", output_payload),
    ("output-segment", SEGMENT, |text| segment("contains", text)),
    ("output-segment-exact", SEGMENT, |text| segment("text", text)),
    ("output-segment-matches", SEGMENT, |text| segment("matches", text)),
];

fn filled(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

fn trace(text: &str) -> Option<Value> {
    Some(match counted(text).filter(|(root, _)| !root.contains(' ')) {
        Some((root, count)) => json!({"trace": {"root": filled(root), "count": count}}),
        None => json!({"trace": {"contains": filled(text)?}}),
    })
}

fn trace_output(text: &str) -> Option<Value> {
    let (text, target) = at_suffix(text);
    Some(json!({"trace": {"outputContains": filled(text)?, "outputTarget": target}}))
}

fn event_trace(text: &str) -> Option<Value> {
    let (subject, count) = maybe_counted(text);
    let (event, pos) = at_suffix(subject);
    let (player, kind) = event.split_once(':')?;
    let [x, y, z] = match pos {
        Some(pos) => numbers(pos)?.map(Some),
        None => [None; 3],
    };
    Some(json!({"eventTrace": {
        "player": player, "type": kind, "blockX": x, "blockY": y, "blockZ": z, "count": count,
    }}))
}

fn diagnostic(text: &str) -> Option<Value> {
    let (subject, count) = maybe_counted(filled(text)?);
    let (code, rest) = subject.split_once(':').unwrap_or((subject, ""));
    let is_code = code.to_uppercase().parse::<dps::ErrorCode>().is_ok();
    Some(match is_code || subject.is_empty() {
        true => {
            json!({"diagnostic": {"code": filled(code), "contains": filled(rest), "count": count}})
        }
        false => json!({"diagnostic": {"contains": text}}),
    })
}

fn warning(command: Option<&str>, text: &str) -> Option<Value> {
    let (contains, count) = match text.strip_prefix('=') {
        Some(count) => (None, Some(count.parse::<i64>().ok()?)),
        None => (Some(filled(text)?), None),
    };
    Some(
        json!({"output": {"channel": "warning", "command": command, "contains": contains, "count": count}}),
    )
}

fn output(test: &str, text: &str) -> Option<Value> {
    Some(json!({"output": {test: filled(text)?}}))
}

fn output_count(text: &str) -> Option<Value> {
    let (text, count) = counted(text)?;
    Some(json!({"output": {"contains": text, "count": count}}))
}

fn output_order(text: &str) -> Option<Value> {
    let (order, text) = text.split_once(':')?;
    Some(json!({"output": {"order": order.parse::<i64>().ok()?, "contains": text}}))
}

fn output_field(field: &str, text: &str) -> Option<Value> {
    let (wanted, ending) = ending(text);
    let count = match ending {
        Ending::Equals(count) => Some(count.parse::<i64>().ok()?),
        Ending::Exists(false) => Some(0),
        Ending::Exists(true) | Ending::Nothing => None,
    };
    Some(json!({"output": {field: filled(wanted)?, "count": count}}))
}

fn output_payload(text: &str) -> Option<Value> {
    let (subject, ending) = ending(text);
    let (command, path) = subject.split_once(':')?;
    let equals = match ending {
        Ending::Equals(text) => Some(value(text)),
        Ending::Exists(false) => return None,
        Ending::Exists(true) | Ending::Nothing => None,
    };
    Some(json!({"output": {"command": command, "payloadPath": path, "payloadEquals": equals}}))
}

fn segment(test: &str, text: &str) -> Option<Value> {
    let (mut text, target) = at_suffix(text);
    let mut fields = json!({});
    // From the end, since a regular expression has bars of its own.
    while let Some((rest, style)) = text.rsplit_once('|')
        && let Some((key, setting)) = style.split_once('=')
    {
        (text, fields) = (rest, with(fields, key, setting));
    }
    fields[test] = filled(text)?.into();
    Some(json!({"output": {"segment": fields, "target": target}}))
}

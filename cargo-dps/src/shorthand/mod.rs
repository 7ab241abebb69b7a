//! Assertions and events as they are written on a command line, or in the files that it names.

mod records;
mod state;
mod text;

use std::path::Path;

use dps::internal::id::nearest;
use dps::internal::pack::display_path;
use dps::internal::pack::function::physical_lines;
use dps::internal::scenario::explain_unknown;
use dps::internal::wording::did_you_mean;
use dps::{Assertion, PlayerEvent};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::exit::Result;
use crate::files;
pub use text::value;

/// One kind of shorthand: its first word, how it is written, and what turns the rest into a manifest's assertion.
type Form = (&'static str, &'static str, fn(&str) -> Option<Value>);

/// Reads shorthand such as `score:#a:n>=3`, or an assertion in JSON.
pub fn assertion(text: &str) -> Result<Assertion, String> {
    let text = text.trim();
    from_json(if text.starts_with('{') { parse_json(text)? } else { expand(text)? })
}

/// Reads `player NAME TYPE [ID] [DETAIL]`, or an event in JSON.
pub fn event(text: &str) -> Result<PlayerEvent, String> {
    if text.trim_start().starts_with('{') { from_json(parse_json(text)?) } else { text.parse() }
}

fn expand(text: &str) -> Result<Value, String> {
    let (word, rest) = text.split_at(text.find([':', '=']).unwrap_or(text.len()));
    let forms = || state::FORMS.iter().chain(records::FORMS);
    let Some((_, usage, read)) = forms().find(|(name, ..)| *name == word) else {
        let hint = match nearest(word, forms().map(|(name, ..)| *name)) {
            Some(near) => did_you_mean(near),
            None => "write one such as `score:TARGET:OBJECTIVE=3` or `output:TEXT`".to_owned(),
        };
        return Err(format!("`{word}` is not a kind of assertion; {hint}"));
    };
    read(rest.strip_prefix(':').unwrap_or(rest)).ok_or_else(|| format!("write `{word}{usage}`"))
}

fn parse_json(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

pub fn from_json<T: DeserializeOwned>(json: Value) -> Result<T, String> {
    serde_json::from_value(json).map_err(|error| explain_unknown(&error.to_string()))
}

/// A file holds one entry in JSON, a list, a list under `key`, or one entry to a line among `#` comments.
pub fn read_list<T: DeserializeOwned>(
    path: &Path,
    key: &str,
    read_line: fn(&str) -> Result<T, String>,
) -> Result<Vec<T>> {
    let (text, name) = (files::read_text(path)?, display_path(path));
    let entries: Result<Vec<T>, String> = match serde_json::from_str::<Value>(&text) {
        Ok(mut json) => {
            let list = json.get_mut(key).map(Value::take).unwrap_or(json);
            let entries = if let Value::Array(entries) = list { entries } else { vec![list] };
            let entries: Result<_, _> = entries.into_iter().map(from_json).collect();
            entries.map_err(|error| format!("{name}: {error}"))
        }
        Err(error) if matches!(text.split_whitespace().next(), Some("[" | "{")) => {
            Err(format!("{name}: {error}"))
        }
        Err(_) => (1..)
            .zip(physical_lines(&text).map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .map(|(at, line)| read_line(line).map_err(|error| format!("{name}:{at}: {error}")))
            .collect(),
    };
    Ok(entries?)
}

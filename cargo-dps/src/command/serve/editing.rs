//! The methods that an editor calls while someone types. None of them changes the world.

use dps::Sandbox;
use dps::internal::command::table;
use dps::internal::id::Id;
use dps::internal::pack::Kind;
use dps::internal::world::source::CONSOLE_LEVEL;
use serde_json::{Value, json};

use super::Refusal;
use super::params::Params;
use crate::command::commands::behavior_name;
use crate::exit::Result;
use crate::shell::complete::{Suggestion, Vocabulary};

pub fn check(sandbox: &Sandbox, command: &str) -> Value {
    let command = command.trim().trim_start_matches('/');
    let is_blank = command.is_empty() || command.starts_with('#');
    match sandbox.loaded().program.parse(command, CONSOLE_LEVEL) {
        Err(error) if !is_blank => {
            json!({"valid": false, "severity": "error", "code": "INPUT_FORMAT", "message": error.to_string()})
        }
        _ => json!({"valid": true, "severity": "ok", "message": "the game accepts it"}),
    }
}

pub fn check_all(sandbox: &Sandbox, params: Params<'_>) -> Result<Value> {
    let commands: Vec<String> = params.require("commands")?;
    Ok(json!({"checks": commands.iter().map(|command| check(sandbox, command)).collect::<Value>()}))
}

/// Positions count UTF-16 units, as editors do.
pub fn completions(sandbox: &Sandbox, params: Params<'_>) -> Result<Value> {
    let buffer: String = params.require("buffer")?;
    let cursor = params.get("cursor")?.unwrap_or(usize::MAX);
    let line = String::from_utf16_lossy(&buffer.encode_utf16().take(cursor).collect::<Vec<_>>());
    let completion =
        Vocabulary { program: &sandbox.loaded().program, world: sandbox.world() }.complete(&line);
    let [start, end] = [&line[..completion.start], &line].map(|text| text.encode_utf16().count());
    let suggestions = completion.suggestions.iter().map(|Suggestion { value, group }| {
        let command = table::find(value).filter(|_| *group == "commands");
        json!({
            "value": value, "description": command.map_or(*group, |it| it.summary), "group": group,
            "appendSpace": true, "start": start, "end": end,
            "behavior": command.map_or("modeled", |it| behavior_name(it.behavior)),
        })
    });
    let hint = match &completion.suggestions[..] {
        [only] => format!("[{}]", only.value),
        _ => completion.arguments.join(" | "),
    };
    Ok(
        json!({"suggestions": suggestions.collect::<Value>(), "inlineHint": hint, "multilineHints": completion.arguments}),
    )
}

pub fn function_source(sandbox: &Sandbox, params: Params<'_>) -> Result<Value> {
    let (id, loaded) = (params.require::<String>("id")?, sandbox.loaded());
    let missing = || Refusal::new("RESOURCE_NOT_FOUND", format!("unknown function `{id}`"));
    let resource =
        Id::parse(&id).and_then(|id| loaded.find(Kind::FUNCTION, id)).ok_or_else(missing)?;
    let text = loaded.text(resource).map_err(|problem| problem.message)?;
    Ok(json!({"id": resource.id.as_str(), "file": &*resource.file, "source": text}))
}

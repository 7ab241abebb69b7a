//! A whole profile, for other tools.

use dps::internal::observe::profile::{Costs, Metric};
use serde_json::{Value, json};

use super::Survey;

const KEYS: [&str; Metric::ALL.len()] =
    ["commands", "forks", "entitiesScanned", "nbtAccesses", "macroParses"];

pub fn json(survey: &Survey) -> Value {
    let functions = survey.profile.functions.iter().map(|((id, file), function)| {
        let lines = function.lines.iter();
        let lines = lines.map(|(at, costs)| json!({"line": at.line, "own": counts(*costs)}));
        json!({
            "id": id.as_str(), "file": file, "calls": function.calls, "own": counts(function.own()),
            "total": counts(function.total), "lines": lines.collect::<Value>(),
        })
    });
    let ticks = survey.ticks();
    let ticks =
        ticks.map(|(run, tick, all)| json!({"run": run, "tick": tick, "total": counts(all)}));
    json!({
        "total": counts(survey.profile.total),
        "functions": functions.collect::<Value>(),
        "ticks": ticks.collect::<Value>(),
    })
}

fn counts(costs: Costs) -> Value {
    KEYS.into_iter().zip(Metric::ALL).map(|(key, metric)| (key, costs[metric])).collect()
}

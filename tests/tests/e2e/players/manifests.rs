//! Players and waiting as data.

use crate::support::{Output, Project};

fn check(steps: &str, assertions: &str) -> Output {
    let project = Project::new("--- pack/pack.mcmeta");
    let manifest =
        format!(r#"{{"packs": ["pack"], "steps": [{steps}], "assertions": [{assertions}]}}"#);
    project.write("it.dps.json", manifest);
    project.run("check it.dps.json")
}

#[test]
fn actions_with_and_without_arguments() {
    check(
        r#"{"command": "setblock 1 0 0 barrel"},
           {"play": {"player": "Alex", "actions": [
               "join", {"op": true}, {"chat": "/give @s apple 3"}, {"give": {"item": "bread"}},
               {"useBlock": {"pos": [1, 0, 0]}}, {"shiftClick": {"item": "apple"}}, "closeGui"]}},
           {"sleep": "2s"}"#,
        r#"{"carried": {"player": "Alex", "id": "apple", "count": 0}},
           {"carried": {"player": "Alex", "id": "bread"}},
           {"received": {"player": "Steve", "text": {"matches": "^Alex joined"}, "count": 1}},
           {"world": {"gameTime": 40}}"#,
    )
    .exits(0);
}

#[test]
fn a_timeout_is_a_failed_assertion() {
    let wait =
        r#"{"wait": {"until": {"carried": {"player": "Steve", "id": "apple"}}, "timeout": "1s"}}"#;
    check(wait, "")
        .exits(1)
        .says("timed out after 20 ticks: apple carried by Steve: expected at least 1, found 0")
        .says("carries: nothing");
}

#[test]
fn mistakes_are_bad_input() {
    check(r#"{"sleep": "soon"}"#, "").exits(2).says("`soon` is not a length of time");
    check(r#"{"play": {"player": "Alex", "actions": ["jumb"]}}"#, "").exits(2).says("jumb");
    check(r#"{"wait": {"until": {"output": {"contains": "hi"}}}}"#, "")
        .exits(2)
        .says("`wait` cannot watch `output`; for chat, use `received`");
}

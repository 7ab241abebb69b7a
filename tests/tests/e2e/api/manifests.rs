//! Reading and running `.dps.json` files.

use dps::manifest::{self, Manifest, RunOptions};
use serde_json::{Value, json};

use crate::support::Project;

/// A pack with the function `a:f`, and these JSON files.
fn project(files: &[(&str, Value)]) -> Project {
    let project = Project::pack(
        "--- data/a/function/f.mcfunction\nsay from f\n--- data/a/function/g.mcfunction\nfunction a:gone",
    );
    for (path, content) in files {
        project.write(path, format!("{content:#}"));
    }
    project
}

fn single(mut manifest: Value) -> Project {
    manifest["packs"] = json!(["."]);
    project(&[("t.dps.json", manifest)])
}

#[test]
fn a_failure_names_the_assertion_and_its_line() {
    let project =
        single(json!({"assertions": [{"world": {"time": 0}}, {"world": {"gameTime": 3}}]}));
    project
        .run("check .")
        .exits(1)
        .says("assertion 2 (/assertions/1/world): world: gameTime: expected 3, found 0")
        .says("t.dps.json:8");
}

#[test]
fn mistakes_are_bad_input_with_a_line() {
    let cases = [
        (json!({"assertion": []}), "unknown key `assertion`; did you mean `assertions`?", 2),
        (json!({"steps": [{"tick": 1}]}), "did you mean `ticks`?", 4),
        (json!({"assertions": [{"scor": {}}]}), "did you mean `score`?", 4),
        (json!({"assertions": [{"output": {"contans": "x"}}]}), "did you mean `contains`?", 5),
        (json!({"assertions": [{"world": {}, "output": {}}]}), "an assertion has one key", 5),
        (json!({"world": {"weather": "rainy"}}), "did you mean `rain`?", 4),
        (json!({"version": "26.9"}), "26.9", 2),
        (json!({"versions": ["26.2"], "version": "26.2"}), "not both", 2),
        (json!({"steps": [{"command": "sya hi"}]}), "sya hi", 3),
    ];
    for (manifest, message, line) in cases {
        single(manifest).run("check .").exits(2).says(message).says(&format!("t.dps.json:{line}"));
    }
}

#[test]
fn includes_come_first_and_the_includer_wins() {
    let say = |text: &str| json!([{"command": format!("say {text}")}]);
    let order = |text: &str, order: u32| json!({"output": {"rawText": text, "order": order}});
    let assertions = json!([order("one", 1), order("two", 2), order("own", 3), {"world": {"seed": 1, "gameTime": 7}}]);
    project(&[
        ("base/one.json", json!({"packs": [".."], "seed": 1, "version": "1.21", "steps": say("one"), "world": {"extends": "f.json"}})),
        ("base/f.json", json!({"gameTime": 7})),
        ("base/two.json", json!({"seed": 2, "steps": say("two")})),
        ("t.dps.json", json!({"$schema": "x", "include": ["base/one.json", "base/two.json"], "versions": ["26.1", "26.2", "26.1"], "steps": say("own"), "assertions": assertions})),
    ])
    .run("check .").exits(0).says("t.dps.json [26.1, 26.2]");
}

#[test]
fn cycles_are_errors() {
    project(&[("t.dps.json", json!({"include": "./t.dps.json"}))])
        .run("check .")
        .exits(2)
        .says("includes itself");
    let files = [
        ("t.dps.json", json!({"packs": ["."], "world": {"extends": "f.json"}})),
        ("f.json", json!({"fixture": "f.json"})),
    ];
    project(&files).run("check .").exits(2).says("includes itself");
}

#[test]
fn an_error_stops_only_its_own_manifest_unless_it_is_allowed() {
    let step = |allow: bool| json!([{"commands": ["function a:nope", "say skipped"], "allowFailure": allow}, {"function": "a:f"}]);
    let assertions = json!([{"diagnostic": {"step": 1, "root": "function", "count": 1}}, {"output": {"command": "say", "count": 1}}]);
    project(&[
        ("a.dps.json", json!({"packs": ["."], "steps": step(false)})),
        ("b.dps.json", json!({"packs": ["."], "steps": step(true), "assertions": assertions})),
    ])
    .run("check .")
    .exits(3)
    .says("FAIL a.dps.json")
    .says("PASS b.dps.json");
}

#[test]
fn steps_capture_and_reset() {
    let project = single(json!({
        "steps": [
            {"load": false}, {"block": {"pos": [0, 0, 0], "id": "stone"}}, {"function": "a:f"},
            {"snapshot": "out/state.json"}, {"trace": {"file": "out/trace.jsonl"}}, {"reset": true}, {"snapshot": true},
        ],
        "assertions": [{"block": {"pos": [0, 0, 0], "exists": false}}, {"output": {"count": 1}}, {"output": {"command": "manifest snapshot"}}],
    }));
    project.run("check t.dps.json").exits(0);
    assert!(project.read("out/state.json").contains("minecraft:stone"));
    assert_eq!(project.read("out/trace.jsonl").lines().count(), 1);
}

#[test]
fn coverage_and_missing_resources_can_fail_a_manifest() {
    let covering =
        |rules| single(json!({"steps": [{"function": "a:f"}], "coverage": rules})).run("check .");
    covering(json!({"minimumLine": 100}))
        .exits(1)
        .says("line coverage: expected at least 100%, found 50.00%");
    covering(json!({"minimumLine": 100, "include": "a:*", "exclude": ["?:g"]})).exits(0);
    single(json!({"failOnMissingResources": true}))
        .run("check .")
        .exits(1)
        .says("missing function `a:gone`")
        .says("g.mcfunction:1");
}

#[test]
fn strict_fails_on_an_unknown_name_inside_a_function() {
    let project = single(json!({"steps": [{"function": "a:g"}]}));
    project.write("data/a/function/g.mcfunction", "scoreboard players set a nope 1");
    let manifest = Manifest::load(&project.path().join("t.dps.json")).unwrap();
    let passes = |strict| {
        manifest.attempt("26.2", &RunOptions { strict, ..RunOptions::default() }).report.passed()
    };
    assert_eq!((passes(false), passes(true)), (true, false));
}

#[test]
fn the_schema_has_every_spelling_and_no_other_key() {
    let schema = manifest::schema();
    let fixture = &schema["$defs"]["Fixture"];
    assert_eq!(fixture["properties"]["time"], fixture["properties"]["dayTime"]);
    assert_eq!(fixture["additionalProperties"], false);
    assert!(schema["$defs"]["PlayerEvent"]["properties"]["mouseButton"].is_object());
    assert!(schema["$defs"]["Assertion"]["properties"]["snapshotDiff"].is_object());
}

//! The files that `run` writes, and the filters of its traces.

use std::fs;

use serde_json::{Value, json};

use super::{demo, each, list, parse};
use crate::support::Project;

const ALL_FILES: &str = "--snapshot-file out/snapshot.json --snapshot-diff-file out/diff.json \
    --trace-file out/trace.jsonl --event-trace-file out/events.jsonl --outputs-file out/outputs.jsonl \
    --coverage-file out/coverage.json --report-file out/report.json";

const WORK: &str = "run -p pack --load -f demo:main --event 'player Steve item_consumed bread'";

fn files_in(project: &Project, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project.path().join(folder)).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_report_holds_what_the_separate_files_do() {
    let project = demo("");
    project.dps(&format!("{WORK} {ALL_FILES}")).exits(0);
    let report = project.json("out/report.json");
    assert_eq!(report["snapshot"], project.json("out/snapshot.json"));
    assert_eq!(report["snapshotDiffs"], project.json("out/diff.json"));
    assert_eq!(report["coverage"], project.json("out/coverage.json"));
    assert_eq!(list(&report["traces"]), project.json_lines("out/trace.jsonl"));
    assert_eq!(list(&report["outputs"]), project.json_lines("out/outputs.jsonl"));
    assert_eq!(list(&report["eventTraces"]), project.json_lines("out/events.jsonl"));

    assert_eq!((&report["passed"], &report["commands"]), (&json!(true), &json!(5)));
    assert_eq!(report["snapshot"]["storage"], json!({"demo:state": {"phase": 2}}));
    assert_eq!(report["coverage"]["coveredLines"], 5);
    assert_eq!(each(list(&report["outputs"]), "command"), json!(["data modify", "tellraw"]));
    assert_eq!(report["eventTraces"][0]["advancementFailures"][0]["criterion"], "eat");
    let roots = ["scoreboard", "data", "execute", "scoreboard", "function"];
    assert_eq!(each(list(&report["traces"]), "root"), json!(roots));
    let stack = list(&report["traces"][3]["source"]["functionStack"]);
    assert_eq!(each(stack, "id"), json!(["demo:main", "demo:typo"]));
    assert_eq!(report["diagnostics"][0]["file"], "pack/data/demo/function/typo.mcfunction");
    let added = json!({"path": "/storage/demo:state", "kind": "added", "after": {"phase": 2}});
    assert!(list(&report["snapshotDiffs"]).contains(&added));
}

#[test]
fn the_same_run_gives_the_same_bytes() {
    let project = demo("");
    let run = || {
        project.dps(&format!("{WORK} -c 'summon pig' --report-file report.json")).exits(0);
        project.read("report.json")
    };
    assert_eq!(run(), run());
}

#[test]
fn a_failed_run_writes_every_file() {
    for (failure, code) in
        [("--assert output:nothing", 1), ("-c nope", 2), ("-c 'function a:b'", 3)]
    {
        let project = demo("");
        project.dps(&format!("{WORK} {ALL_FILES} {failure}")).exits(code);
        assert_eq!(files_in(&project, "out").len(), 7);
        let report = project.json("out/report.json");
        assert_eq!(
            (&report["passed"], list(&report["assertionFailures"]).len()),
            (&json!(false), 1)
        );
        assert_eq!(report["snapshot"]["storage"]["demo:state"]["phase"], 2);
    }
}

#[test]
fn a_run_that_cannot_start_still_has_a_report() {
    let project = demo("--- out/report.json\n{\"passed\": true}");
    project.dps(&format!("run -p missing {ALL_FILES}")).exits(2);
    let report = project.json("out/report.json");
    assert_eq!(report["passed"], false);
    assert!(report["assertionFailures"].to_string().contains("cannot read `missing`"));
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_old_ones_and_no_draft() {
    let project = demo("--- out/trace.jsonl\nold\n--- out/blocked\n");
    project
        .dps(
            "run -c 'say hi' --trace-file out/trace.jsonl --outputs-file out/blocked/outputs.jsonl",
        )
        .exits(2)
        .says("cannot write `out/blocked/outputs.jsonl`");
    assert_eq!(project.read("out/trace.jsonl"), "old\n");
    assert_eq!(files_in(&project, "out"), ["blocked", "trace.jsonl"]);
}

#[test]
fn the_console_shows_state_changes_and_traces() {
    let project = demo("");
    project
        .dps("run -p pack -f demo:main --trace --snapshot-diff")
        .says("trace RESOURCE_NOT_FOUND scoreboard players add #runs m 1  (pack/data/demo/function/typo.mcfunction:1)")
        .says("+ /storage/demo:state = {\"phase\":2}");
    project.dps("run --snapshot-diff").says("<no snapshot changes>");
    let output = project.dps("run --ticks 3 --snapshot");
    assert_eq!(parse(output.stdout.split_once("\nOK ").unwrap().0)["gameTime"], 3);
}

#[test]
fn every_filter_must_match_a_trace() {
    let project = demo("");
    let (load, data, execute, typo, call, set) = (0, 1, 2, 3, 4, 5);
    let run =
        "run -p pack --load -f demo:main -c 'scoreboard players set #a n 4' --trace-file t.jsonl";
    project.dps(run).exits(0);
    let all = project.json_lines("t.jsonl");
    let cases: &[(&str, &[usize])] = &[
        ("root=scoreboard", &[load, typo, set]),
        ("root=scoreboard --trace-filter success=true", &[load, set]),
        ("'command=function demo:typo'", &[call]),
        ("'contains=unknown objective'", &[typo]),
        ("function=demo:typ", &[typo]),
        ("file=main.mcf", &[data, execute, call]),
        ("'source=<arg'", &[set]),
        ("target=Steve", &[execute]),
        ("error=true", &[typo]),
        ("diagnostic=objective", &[typo]),
        ("error-code=resource_not_found", &[typo]),
        ("error-message=unknown", &[typo]),
        ("outputs=1", &[data, execute]),
        ("output=false", &[load, typo, call, set]),
        ("output=ready", &[execute]),
        ("output-channel=data", &[data]),
        ("output-payload=details.path", &[data]),
        ("output-payload=results[0].after.phase=2.0", &[data]),
        ("output-payload=color=red", &[]),
        ("path=/objectives/n", &[load]),
        ("score=#a", &[set]),
        ("storage=phase", &[data]),
        ("storage=#a", &[]),
        ("green", &[execute]),
    ];
    for (filter, kept) in cases {
        project.dps(&format!("{run} --trace-filter {filter}")).exits(0);
        let expected = each(kept.iter().map(|&index| &all[index]), "command");
        assert_eq!(each(&project.json_lines("t.jsonl"), "command"), expected, "{filter}");
    }
    project.dps("run --trace-filter success=maybe").exits(2).says("`success=true`");
}

#[test]
fn filters_narrow_the_report_but_not_the_assertions() {
    let project = demo("");
    let flags = "--trace-filter root=data --assert trace:execute=1 --report-file report.json";
    project.dps(&format!("{WORK} {flags}")).exits(0);
    let report = project.json("report.json");
    assert_eq!(each(list(&report["traces"]), "root"), json!(["data"]));
    assert_eq!((&report["commands"], &report["diagnosticCount"]), (&json!(5), &json!(0)));
}

#[test]
fn a_trace_shows_only_the_part_of_a_storage_that_changed() {
    let project = demo("");
    let cases = [
        ("modify storage a:b list append value 4", json!([["list/3", null, 4]])),
        ("modify storage a:b list prepend value 0", json!([["list/0", null, 0]])),
        ("remove storage a:b list[1]", json!([["list/1", 1, null]])),
        ("remove storage a:b list[9]", json!([])),
        ("modify storage a:b list[-1] set value 5", json!([["list/3", 4, 5]])),
        (
            "modify storage a:b ints insert 1 from storage a:b ints[]",
            json!([["ints/1", null, 7], ["ints/2", null, 8]]),
        ),
        ("modify storage a:b rows[{id: 2}].on set value 1", json!([["rows/1/on", null, 1]])),
        ("modify storage a:b rows[0] merge value {id: 3}", json!([["rows/0/id", 1, 3]])),
        ("modify storage a:b new.list append value 1", json!([["new", null, {"list": [1]}]])),
        ("remove storage a:b new.list", json!([["new/list", [1], null]])),
        ("merge storage a:b {new: {k: 1}}", json!([["new/k", null, 1]])),
    ];
    let commands: String = cases.iter().map(|(command, _)| format!("data {command}\n")).collect();
    project.write("commands.txt", commands);
    let storage = "{list: [1, 2, 3], ints: [I; 7, 8], rows: [{id: 1}, {id: 2}]}";
    project.write("world.json", json!({"storage": {"a:b": storage}}).to_string());
    project.dps("run --world world.json --command-file commands.txt --trace-file t.jsonl").exits(0);
    let traces = project.json_lines("t.jsonl");
    assert_eq!(traces.len(), cases.len());
    for (trace, (command, expected)) in traces.iter().zip(cases) {
        let entry = |it: &Value| {
            let path = it["path"].as_str().unwrap().strip_prefix("/storage/a:b/");
            json!([path, it["before"], it["after"]])
        };
        let found: Value = list(&trace["snapshotDiffs"]).iter().map(entry).collect();
        assert_eq!(found, expected, "{command}");
    }
}

#[test]
fn recursion_does_not_make_a_trace_file_quadratic() {
    let project = demo(
        "
        --- pack/data/demo/function/deep.mcfunction
        scoreboard players remove #left n 1
        data modify storage demo:state list append value 1
        execute if score #left n matches 1.. run function demo:deep
        ",
    );
    let size = |depth| {
        let start = format!("-c 'scoreboard players set #left n {depth}' -c 'function demo:deep'");
        project.dps(&format!("run -p pack --load {start} --trace-file t.jsonl")).exits(0);
        project.read("t.jsonl").len()
    };
    let (short, long) = (size(60), size(120));
    assert!(long < short * 5 / 2, "{short} bytes, then {long}");
    assert_eq!(project.json_lines("t.jsonl").last().unwrap()["truncated"], true);
}

#[test]
fn streaming_the_traces_changes_no_verdict() {
    let project = demo("--- other.txt");
    for flags in ["", "--trace-file trace.jsonl"] {
        let run = |count| {
            project.dps(&format!("run -p pack -f demo:typo --assert diagnostic={count} {flags}"))
        };
        run(1).exits(0);
        run(0).exits(1);
    }
}

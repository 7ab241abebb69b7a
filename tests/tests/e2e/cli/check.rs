//! `check`: many manifests, their reports, and what it gives a CI system.

use serde_json::json;

use super::{demo, each, list};
use crate::support::{Output, Project};

const CASES: &str = r##"
    --- cases/a.dps.json
    {
        "versions": ["26.1", "26.2"], "packs": ["../pack"], "steps": [{"load": true}, {"function": "demo:main"}],
        "assertions": [{"output": {"text": "ready"}}]
    }
    --- cases/b.dps.json
    {
        "packs": ["../pack"], "steps": [{"load": true}, {"ticks": 2}],
        "assertions": [{"score": {"target": "#ticks", "objective": "n", "equals": 3}}]
    }
    --- cases/deep/c.dps.json
    {"packs": ["../../pack"], "steps": [{"event": {"player": "Alex", "type": "item_consumed", "item": "apple"}}]}
"##;

fn verdicts(output: &Output) -> Vec<&str> {
    output
        .stdout
        .lines()
        .filter(|line| line.starts_with("PASS") || line.starts_with("FAIL"))
        .collect()
}

#[test]
fn manifests_run_in_order_and_a_failure_stops_them_only_when_asked() {
    let project = demo(CASES);
    let all = [
        "PASS cases/a.dps.json [26.1, 26.2]",
        "FAIL cases/b.dps.json",
        "PASS cases/deep/c.dps.json",
    ];
    let output = project.dps("check cases --validate-schema");
    output.exits(1).says("  - assertion 1 (/assertions/0/score)").says("2 passed, 1 failed");
    assert_eq!(verdicts(&output), all);
    assert_eq!(verdicts(project.dps("check cases --fail-fast").exits(1)), all[..2]);
    project.dps("check cases/deep cases/a.dps.json").exits(0).says("2 passed, 0 failed");
}

#[test]
fn a_skipped_manifest_does_not_count_as_passed() {
    let project = demo("--- a.dps.json\n{\"packs\": [\"pack\"], \"requires\": [\"game_jar\"]}");
    project.dps("check .").exits(0).says("SKIP a.dps.json").says("0 passed, 0 failed, 1 skipped");
}

#[test]
fn finding_nothing_is_bad_input() {
    let project = demo("");
    project.dps("check pack").exits(2).says("found no `*.dps.json` file in pack");
    project.dps("check missing").exits(2).says("cannot read `missing`");
}

#[test]
fn more_is_printed_on_request() {
    let project = demo(CASES);
    project.dps("check cases").never_says("resources:").never_says("/objectiveDetails");
    project.dps("check cases --verbose").says("resources: functions=4").says("-> Steve ready");
    project.dps("check cases --snapshot-diff-on-fail").says("+ /objectiveDetails/0");
    project.dps("check cases --snapshot-on-fail").says("\"gameTime\": 2");
    project.dps("check cases/deep --snapshot-on-fail").never_says("gameTime");
    project.dps("check cases --trace --trace-filter root=data").says("trace ok data modify");
}

#[test]
fn reports_cover_every_manifest_even_one_that_is_malformed() {
    let project = demo(CASES);
    project.write("cases/broken.dps.json", "{\n\"stpes\": []}");
    project
        .dps(
            "check cases --report-file out/report.json --coverage-file out/coverage.json \
             --trace-file out/trace.jsonl --trace-filter root=data \
             --outputs-file out/outputs.jsonl --event-trace-file out/events.jsonl",
        )
        .exits(2);
    let (report, coverage) = (project.json("out/report.json"), project.json("out/coverage.json"));
    assert_eq!(each(list(&report), "passed"), json!([true, false, false, true]));
    assert_eq!(each(list(&coverage), "passed"), each(list(&report), "passed"));
    assert_eq!(each(list(&report[0]["attempts"]), "version"), json!(["26.1", "26.2"]));
    assert_eq!(report[0]["attempts"][0]["packs"], json!(["pack"]));
    assert_eq!((&report[0]["traceCount"], &report[0]["outputCount"]), (&json!(10), &json!(4)));
    assert_eq!(report[1]["attempts"][0]["snapshot"]["scores"]["n"]["#ticks"], 2);
    assert!(report[2]["messages"][0].as_str().unwrap().contains("did you mean `steps`?"));
    assert_eq!(coverage[1]["attempts"][0]["coverage"]["coveredFunctions"], 2);
    let counts = ["trace", "outputs", "events"]
        .map(|it| project.json_lines(&format!("out/{it}.jsonl")).len());
    assert_eq!(counts, [2, 4, 1]);
}

#[test]
fn the_reports_of_many_manifests_are_whole_and_in_order() {
    let project = demo("--- other.txt");
    let paths: Vec<_> = (100..400).map(|number| format!("cases/{number}.dps.json")).collect();
    paths.iter().for_each(|path| project.write(path, r#"{"packs": ["../pack"]}"#));
    project.dps("check cases --report-file report.json --coverage-file coverage.json").exits(0);
    for file in ["report.json", "coverage.json"] {
        assert_eq!(each(list(&project.json(file)), "path"), json!(paths));
        assert_eq!(project.read(file), format!("{:#}\n", project.json(file)));
    }
    if cfg!(unix) {
        let printed = project.dps("check cases --report-file /dev/stdout").exits(0).text();
        assert!(printed.ends_with(&project.read("report.json")), "the report is in one piece");
    }
}

#[test]
fn a_missed_threshold_fails_and_still_writes_the_coverage() {
    let project = demo(CASES);
    let check =
        |flags| project.dps(&format!("check cases/a.dps.json --coverage-file c.json {flags}"));
    check("--coverage --minimum-line-coverage 85").exits(1).says("lines 5/6");
    assert_eq!(project.json("c.json")[0]["attempts"][1]["coverage"]["totalLines"], 6);
    check("--minimum-line-coverage 85 --coverage-exclude demo:tick").exits(0);
}

#[test]
fn the_seed_and_strictness_override_the_manifest() {
    let project = demo(
        r#"
        --- a.dps.json
        {
            "packs": ["pack"], "seed": 4, "unsupported": "ignore", "steps": [{"command": "locate biome plains"}],
            "assertions": [{"world": {"seed": 4}}]
        }
        "#,
    );
    project.dps("check . --unsupported error").exits(0);
    project.dps("check . --seed 5").exits(1).says("expected 4, found 5");
    project.dps("check . --strict").exits(3).says("UNSUPPORTED_FEATURE");
}

#[test]
fn junit_and_annotations_keep_markup_as_text() {
    let project = demo(
        r#"
        --- a&b,c.dps.json
        {
            "packs": ["pack"], "steps": [{"command": "tellraw @a \"\\u001b[31m\\n::error::chat\""}],
            "assertions": [
                {"output": {"text": "<b>100%</b>]]>"}}
            ]
        }
        --- ok.dps.json
        {"packs": ["pack"]}
        "#,
    );
    let output = project.dps("check . --junit out/junit.xml --github --verbose --color always");
    output.exits(1).says("<b>100%25</b>").never_says("\u{1b}[31m\n");
    let commands: Vec<_> = output.stdout.lines().filter(|it| it.trim().starts_with("::")).collect();
    let [annotation] = commands[..] else { panic!("{commands:?}") };
    assert!(annotation.starts_with("::error file=a&b%2Cc.dps.json,line=4,title="), "{annotation}");

    let xml = project.read("out/junit.xml");
    assert!(xml.contains(r#"tests="2" skipped="0" failures="1" errors="0""#), "{xml}");
    assert!(xml.contains(r#"<testcase name="a&amp;b,c.dps.json""#), "{xml}");
    assert!(
        xml.contains("&lt;b&gt;100%") && !xml.contains("<b>") && !xml.contains('\u{1b}'),
        "{xml}"
    );
}

#[test]
fn annotations_name_files_from_the_root_of_the_repository() {
    let project = demo(CASES);
    let mut command = project.command("check b.dps.json --github");
    command.current_dir(project.path().join("cases")).env("GITHUB_WORKSPACE", project.path());
    Output::of(&mut command).says("::error file=cases/b.dps.json,line=3,");
}

#[test]
fn each_refused_criterion_is_an_error_unless_load_errors_are_allowed() {
    let project = Project::pack(
        r#"
        --- data/a/advancement/keys.json
        {"criteria": {
            "key": {"trigger": "key_input"},
            "mouse": {"trigger": "mouse_input"}
        }}
        --- a.dps.json
        {"packs": ["."]}
        "#,
    );
    project
        .dps("check . --github")
        .exits(3)
        .says("::error file=data/a/advancement/keys.json,line=2,")
        .says("::error file=data/a/advancement/keys.json,line=3,");
    let output = project.dps("check . --github --junit junit.xml --allow-load-errors");
    output.exits(0).says("::warning file=data/a/advancement/keys.json").never_says("::error");
    assert!(project.read("junit.xml").contains(r#"failures="0" errors="0""#));
}

#[test]
fn a_threshold_that_no_function_counts_towards_says_so() {
    let project = demo(CASES);
    for command in ["check cases/a.dps.json", "run -p pack --load"] {
        let with =
            |glob| project.dps(&format!("{command} --min-coverage 1 --coverage-include {glob}"));
        with("dmeo:*").exits(0).says("warning: no function counts");
        with("demo:*").exits(0).never_says("no function counts");
    }
}

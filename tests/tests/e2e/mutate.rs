//! `cargo dps mutate`

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use dps::prelude::*;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{Output, Project, cargo_dps, own_test, repository};

const GATE: &str = r#"
    --- data/minecraft/tags/function/load.json
    {"values": ["demo:load"]}
    --- data/demo/function/load.mcfunction
    scoreboard objectives add n dummy
    --- data/demo/function/gate.mcfunction
    # Adults may enter.
    execute if score #age n matches 18.. run return 1
    return fail
    --- data/demo/function/unused.mcfunction
    say nobody calls this
"#;

const TESTS: &str = "
    --- data/demo/test/adult.mcfunction
    scoreboard players set #age n 18
    assert result 1 run function demo:gate
    --- data/demo/test/child.mcfunction
    scoreboard players set #age n 5
    assert not function demo:gate
";

fn gate() -> Project {
    let project = Project::pack(GATE);
    project.add(TESTS);
    project
}

fn mutate(project: &Project, arguments: &str) -> Value {
    project.run(&format!("mutate --json out.json {arguments}")).exits(0);
    serde_json::from_str(&project.read("out.json")).unwrap()
}

/// One line for each mutant, with these of its fields.
fn listing(report: &Value, fields: &[&str]) -> Vec<String> {
    let line = |mutant: &Value| {
        let texts = fields.iter().map(|field| mutant[field].as_str().unwrap_or("-"));
        texts.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    report["mutants"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn survivors_show_as_diffs_with_a_score() {
    let alone = gate().run("mutate --jobs 1");
    insta::assert_snapshot!(alone.exits(0).text());
    assert_eq!(gate().run("mutate --jobs 4").text(), alone.text());
}

#[test]
fn json_lists_every_mutant() {
    let report = mutate(&gate(), "");
    let totals = ["killed", "survived", "unreached"].map(|key| report[key].as_u64().unwrap());
    assert_eq!(totals, [5, 2, 1]);
    assert_eq!(report["mutants"].as_array().unwrap().len(), 8);
    let survivor = json!({
        "function": "demo:gate", "file": "data/demo/function/gate.mcfunction", "line": 2,
        "kind": "range", "change": "`18..` to `17..`",
        "original": "execute if score #age n matches 18.. run return 1",
        "mutated": "execute if score #age n matches 17.. run return 1",
        "status": "survived", "testsRun": 2, "killedBy": null,
    });
    assert_eq!(report["mutants"][1], survivor);
    assert_eq!(report["mutants"][2]["killedBy"], "demo:adult");
    let dropped_return = &report["mutants"][5];
    assert_eq!((&dropped_return["line"], &dropped_return["testsRun"]), (&json!(3), &json!(1)));
}

#[test]
fn each_kind_of_change_is_made_and_only_if_it_parses() {
    let project = Project::pack(
        r#"
        --- data/demo/test/nothing.mcfunction
        succeed
        --- data/demo/function/all.mcfunction
        execute unless score a n < b n run scoreboard players operation a n *= b n
        execute as @e[type=pig,scores={n=1..3},limit=1] run tag @s add seen
        execute store result score a n if score b n matches 2147483647
        data modify storage a:b list append value {on: 1b, speed: 0.50f, name: "if 1"}
        tp @s ~ ~1 ~
        $scoreboard players add @s[tag=$(tag)] n 2
        tellraw @a[tag=x] {text: "if 1 < 2", extra: ["é"]}
        "#,
    );
    insta::assert_snapshot!(listing(&mutate(&project, ""), &["kind", "mutated"]).join("\n"));
}

#[test]
fn a_runaway_mutant_is_killed() {
    let project = Project::pack(
        "
        --- data/demo/function/count.mcfunction
        scoreboard players remove #left n 1
        execute if score #left n matches 1.. run function demo:count
        --- data/demo/test/asserts_nothing_about_it.mcfunction
        scoreboard objectives add n dummy
        scoreboard players set #left n 3
        function demo:count
        ",
    );
    // In this dialect, a test goes on after the game has cut off a loop.
    let mutants = listing(&mutate(&project, "--dialect packtest"), &["status", "change"]);
    assert_eq!(
        mutants[..3],
        ["killed  `remove` to `add`", "survived  `1` to `2`", "killed  line dropped"]
    );
}

#[test]
fn globs_and_filters_narrow_the_work() {
    let project = gate();
    let functions = |arguments| {
        let mut functions = listing(&mutate(&project, arguments), &["function"]);
        functions.dedup();
        functions
    };
    assert_eq!(functions("--coverage-include demo:g*"), ["demo:gate"]);
    assert_eq!(functions("--exclude demo:g* --exclude *:load"), ["demo:unused"]);
    assert_eq!(mutate(&project, "--filter adult")["unreached"], 2);
    project.run("mutate --include other:*").exits(2).says("no function to mutate");
}

const MANIFEST: &str = r##"
    --- adult.dps.json
    {
      "packs": ["."],
      "steps": [
        {"load": true},
        {"command": "scoreboard players set #age n 18"},
        {"command": "execute store result score #in n run function demo:gate"},
        {"snapshot": "state.json"}
      ],
      "assertions": [{"score": {"target": "#in", "objective": "n", "equals": 1}}]
    }
"##;

#[test]
fn manifests_judge_too() {
    let project = Project::pack(GATE);
    project.add(MANIFEST);
    let report = mutate(&project, "--include demo:gate");
    let expected = ["killed", "survived", "killed", "killed", "killed", "unreached"];
    assert_eq!(listing(&report, &["status"]), expected);
    assert!(report["mutants"][0]["killedBy"].as_str().unwrap().ends_with("adult.dps.json"));
}

#[test]
fn the_pack_is_never_written() {
    let project = gate();
    project.add(MANIFEST);
    let test = "# @snapshot\nexecute store result score #in n run function demo:gate";
    project.write("data/demo/test/recorded.mcfunction", test);
    let files = || -> BTreeMap<PathBuf, _> {
        let entries = WalkDir::new(project.path()).into_iter().map(Result::unwrap);
        entries
            .map(|it| (it.path().to_owned(), it.metadata().unwrap().modified().unwrap()))
            .collect()
    };
    let before = files();
    project.run("mutate").exits(0).says("killed");
    assert_eq!(files(), before);
}

#[test]
fn survivors_show_in_the_html_report() {
    let project = gate();
    project.run("mutate --quiet --html report").exits(0).never_says("SURVIVED");
    let index = project.read("report/index.html");
    assert!(index.contains("2 survived mutation") && index.contains("demo:adult"), "{index}");
    let mut pages = project.read_all("report/pages");
    assert!(pages.any(|page| page.contains("matches 17.. run return 1")));
}

#[test]
fn the_exit_status_tells_what_went_wrong() {
    let project = gate();
    project.run("mutate --minimum-score 70").exits(0);
    project.run("mutate --minimum-score 80").exits(1).says("the score is below 80%");
    project.write("data/demo/test/broken.mcfunction", "function demo:gate\nfail");
    project.run("mutate").exits(1).says("cannot judge one: demo:broken").says("2 survived");
    project.write("data/demo/function/unused.mcfunction", "sya hello");
    project.run("mutate").exits(3).says("unused.mcfunction");
    Project::pack(GATE).run("mutate").exits(2).says("no test found");
}

#[dps_test(function = "say hello")]
fn a_rust_test_that_greets(t: &mut Scenario) {
    t.run().assert_output_contains("hello");
}

#[test]
fn a_rust_test_runs_the_mutant_that_it_is_given() {
    let folder = Project::new("");
    let run = |original| {
        let edit = json!({"function": "sandbox:main", "original": original, "mutated": "say bye"});
        folder.write("mutant.json", json!({"max_commands": 100, "edit": edit}).to_string());
        let mut test = own_test("mutate::a_rust_test_that_greets");
        Output::of(test.env("DPS_MUTANT", folder.path().join("mutant.json")))
    };
    run("say hello").exits(101).says("bye");
    run("say another pack's").exits(0).says("1 passed");
}

#[test]
#[ignore = "builds a Cargo project"]
fn rust_tests_judge_too() {
    let project = Project::new(
        r##"
        --- src/lib.rs
        use dps::prelude::*;

        #[dps_test(packs = "pack")]
        fn adults_enter(t: &mut Scenario) {
            t.load().command("scoreboard players set #age n 18");
            t.command("execute store result score #in n run function demo:gate");
            assert_eq!(t.score("#in", "n"), Some(1));
        }
        --- pack/pack.mcmeta
        "##,
    );
    project.add(&GATE.replace("--- ", "--- pack/"));
    let library = json!(repository().join("dps-runtime"));
    let package = "[package]\nname = \"gate\"\nedition = \"2024\"\n[workspace]";
    // The same profile as here, so that what is built already is used.
    let profile = "[profile.dev]\ndebug = false";
    project.write(
        "Cargo.toml",
        format!("{package}\n{profile}\n[dependencies]\ndps-runtime.path = {library}"),
    );
    fs::copy(repository().join("Cargo.lock"), project.path().join("Cargo.lock")).unwrap();
    let mut mutate = cargo_dps(project.path());
    mutate.arg("mutate").env("CARGO_TARGET_DIR", repository().join("target"));
    Output::of(&mut mutate).exits(0).says("5 killed, 1 survived, 2 unreached");
}

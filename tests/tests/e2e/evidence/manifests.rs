//! The same things as data.

use serde_json::{Value, json};

use super::PACK;
use crate::support::{Output, Project, cargo_dps, repository};

/// A folder with this manifest of the pack, as `t.dps.json`.
pub fn project(mut manifest: Value) -> Project {
    manifest["packs"] = json!([repository().join("tests").join(PACK)]);
    Project::new(&format!("--- t.dps.json\n{manifest:#}"))
}

pub fn broken_step() -> Project {
    project(json!({"steps": [
        {"name": "Load", "load": true},
        {"ticks": 1},
        {"name": "Ask", "play": {"player": "Steve", "actions": [{"chat": "/trigger reward"}]}},
        {"attach": {"name": "a <note>", "text": "<b>bold</b> & \u{1b}[31m"}},
        {"name": "Wait for the <emerald>", "wait": {"until": {"carried": {"player": "Steve", "id": "emerald"}}}},
        {"name": "Clean up", "command": "clear Steve"},
    ]}))
}

#[test]
fn spies_mocks_transactions_and_checkpoints_are_steps() {
    let purchase = json!({"command": "execute as Steve run function reward:purchase"});
    project(json!({
        "steps": [
            {"load": true},
            {"mock": {"function": "bank:withdraw", "body": "return 1"}},
            {"spy": "bank:withdraw"},
            {"checkpoint": "empty"}, purchase, {"rollback": "empty"}, purchase,
            {"detach": "bank:withdraw"}, purchase,
            {"unmock": "bank:withdraw"}, purchase,
            {"transaction": {"name": "both", "steps": [{"command": "clear Steve"}, {"command": "kill x y"}]}, "allowFailure": true},
        ],
        "assertions": [
            {"called": {"function": "bank:withdraw", "executor": "Steve", "count": 2, "arguments": [{"path": "amount", "equals": 5}]}},
            {"carried": {"player": "Steve", "id": "emerald", "count": 2}},
            {"diagnostic": {"contains": "transaction `both` was undone"}},
        ],
    }))
    .run("check .")
    .exits(0);
}

#[test]
fn a_failure_shows_which_step_broke() {
    broken_step()
        .run("test .")
        .exits(1)
        .says("passed  Ask (0 ticks)")
        .says("failed  Wait for the <emerald> (100 ticks)")
        .says("skipped Clean up (an earlier step failed)");
    project(json!({"steps": [{"name": "Wait", "ticks": 2}], "assertions": [{"world": {"gameTime": 3}}]}))
        .run("check .")
        .exits(1)
        .says("passed  Wait (2 ticks)")
        .says("failed  assertions (0 ticks)");
}

#[test]
fn junit_has_the_steps_and_the_attachments() {
    let project = broken_step();
    project.run("test . --junit junit.xml").exits(1);
    let xml = project.read("junit.xml");
    for part in [
        "failed  Wait for the &lt;emerald&gt; (100 ticks)",
        "&lt;b&gt;bold&lt;/b&gt; &amp; \\u{1b}[31m",
        "attached inventory of Steve (json, tick 101):",
        "[to Steve] Enjoy your reward",
        r#"<property name="attachment" value="data:image/svg+xml;"#,
    ] {
        assert!(xml.contains(part), "`{part}` is missing from:\n{xml}");
    }
    project.run("test . --junit again.xml");
    assert_eq!(project.read("again.xml"), xml);
}

#[test]
fn mistakes_are_bad_input() {
    let cases = [
        (json!({"steps": [{"spy": "reward:gone"}]}), "cannot spy on `reward:gone`"),
        (
            json!({"assertions": [{"called": {"function": "reward:grant"}}]}),
            "there is no spy on `reward:grant`",
        ),
        (json!({"steps": [{"attach": {"name": "empty"}}]}), "attachment `empty`: give one of"),
        (json!({"requires": "dialog"}), "unknown requirement `dialog`; did you mean `dialogs`?"),
        (json!({"environments": "old"}), "define it under `[environments.old]`"),
    ];
    for (manifest, message) in cases {
        project(manifest).run("check .").exits(2).says(message).says("t.dps.json");
    }
}

#[test]
fn an_unmet_requirement_is_a_skip_with_its_reason() {
    let project = project(json!({"requires": "game_jar", "steps": [{"command": "fail"}]}));
    project.run("test . --junit junit.xml").exits(0).says("SKIP").says("requires a game jar");
    assert!(project.read("junit.xml").contains("<skipped message=\"requires a game jar"));
    let output = project.run("check . --report-file report.json --coverage-file coverage.json");
    output.exits(0).says("SKIP").says("requires a game jar").says("0 passed, 0 failed, 1 skipped");
    let report: Value = project.read("report.json").parse().unwrap();
    let coverage: Value = project.read("coverage.json").parse().unwrap();
    for place in ["/0", "/0/attempts/0"] {
        let (entry, covered) = (report.pointer(place).unwrap(), coverage.pointer(place).unwrap());
        assert!(entry["skipped"].as_str().unwrap().starts_with("requires a game jar"));
        assert_eq!([&entry["passed"], &covered["passed"]], [false, false]);
    }
}

#[test]
fn environments_give_the_release_the_packs_and_the_fixture() {
    let project = Project::new(
        r##"--- dps.toml
        [environments]
        old = { version = "1.21", packs = ["pack"], fixture = "round.json" }
        new = { version = "26.2", packs = ["pack"] }
        other = { packs = ["pack"] }
        --- pack/pack.mcmeta
        --- round.json
        {"scores": [{"target": "#round", "objective": "game", "value": 3}]}
        --- t.dps.json
        {"environments": ["old", "new"], "assertions": [{"scoreboardObjective": {"name": "game"}}]}"##,
    );
    let in_environment = |name| {
        Output::of(
            cargo_dps(project.path()).args(["test", "t.dps.json"]).env("DPS_ENVIRONMENT", name),
        )
    };
    in_environment("").exits(1).says("1 passed, 1 failed").says("in the environment `new`");
    in_environment("old").exits(0).says("1 passed");
    in_environment("other").exits(0).says("it runs only in the environments old, new");
    in_environment("olde").exits(2).says("did you mean `old`?");
}

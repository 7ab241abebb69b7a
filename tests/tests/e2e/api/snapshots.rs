//! Snapshot files.

use dps::prelude::*;

use crate::support::{Output, Project, cargo_dps};

#[dps_test(packs = "tests/e2e/api/pack", player = None)]
fn variants(t: &mut Scenario) {
    t.load()
        .function("demo:main")
        .assert_outputs_snapshot("outputs")
        .assert_path_snapshot("scores", "scores")
        .assert_world_snapshot("world");
}

#[test]
fn a_scenario_made_by_hand_has_snapshots_too() {
    Scenario::empty().command("setblock 1 2 3 oak_log").assert_snapshot("by_hand");
}

fn check(project: &Project, update: &str) -> Output {
    let mut command = cargo_dps(project.path());
    command
        .env("INSTA_UPDATE", update)
        .env_remove("INSTA_FORCE_PASS")
        .env_remove("INSTA_SNAPSHOT_REFERENCES_FILE");
    Output::of(command.args(["check", "."]))
}

#[test]
fn a_manifest_snapshot_waits_for_review() {
    let project = Project::pack(
        r#"
        --- data/a/function/f.mcfunction
        data merge storage a:b {n:1}
        --- t.dps.json
        {"packs": ["."], "steps": [{"function": "a:f"}], "assertions": [{"matchesSnapshot": {"name": "s"}}]}"#,
    );
    let accepted = project.path().join("snapshots/t__s@26.2.snap");
    let pending = accepted.with_extension("snap.new");
    check(&project, "no").exits(1).says("has not been accepted");
    assert!(!pending.exists());
    check(&project, "new").exits(1);
    std::fs::rename(&pending, &accepted).unwrap();
    check(&project, "new").exits(0);

    project.write("data/a/function/f.mcfunction", "data merge storage a:b {n:2}");
    check(&project, "new").exits(1).says("-+ /storage/a:b/n = 1").says("++ /storage/a:b/n = 2");
    check(&project, "always").exits(0);
    check(&project, "no").exits(0);
    assert!(!pending.exists());
}

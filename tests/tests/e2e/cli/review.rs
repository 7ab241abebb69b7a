//! `review`, `accept` and `reject` in a folder with no Cargo project.

use crate::support::{Output, Project};

const FUNCTION: &str = "data/a/function/f.mcfunction";
const OF_TEST: &str = "snapshots/a__t__changes@26.2.snap";
const OF_MANIFEST: &str = "tests/snapshots/m__end@26.2.snap";

/// A pack whose two snapshots wait for review.
fn reviewed_pack() -> Project {
    let project = Project::pack(
        r#"
        --- data/a/function/f.mcfunction
        data merge storage a:s {n: 1}
        --- data/a/test/t.mcfunction
        # @snapshot
        function a:f
        --- tests/m.dps.json
        {"packs": [".."], "steps": [{"function": "a:f"}], "assertions": [{"matchesSnapshot": {"name": "end"}}]}
        "#,
    );
    project.dps("test").exits(1).says("0 passed, 2 failed").says("cargo dps review");
    project
}

fn is_pending(project: &Project, snapshot: &str) -> bool {
    project.has(&format!("{snapshot}.new"))
}

#[test]
fn a_change_fails_until_it_is_accepted() {
    let project = reviewed_pack();
    project.dps("accept").exits(0).says(OF_TEST).says(OF_MANIFEST);
    project.dps("test").exits(0);

    project.write(FUNCTION, "data merge storage a:s {n: 2}");
    project.dps("test").exits(1).says("-+ /storage/a:s/n = 1").says("++ /storage/a:s/n = 2");
    project.dps("accept").exits(0);
    project.dps("test").exits(0).says("2 passed");
    project.dps("accept").exits(0).says("no snapshot is waiting");
}

#[test]
fn rejecting_keeps_the_accepted_snapshot() {
    let project = reviewed_pack();
    project.dps("accept").exits(0);
    let accepted = project.read(OF_MANIFEST);
    project.write(FUNCTION, "data merge storage a:s {n: 2}");
    project.dps("test").exits(1);
    project.dps("reject tests").exits(0).says(&format!("rejected {OF_MANIFEST}"));
    assert_eq!(project.read(OF_MANIFEST), accepted);
    assert!(is_pending(&project, OF_TEST) && !is_pending(&project, OF_MANIFEST));
    project.dps("reject missing").exits(2).says("cannot read `missing`");
}

#[test]
fn a_review_shows_each_difference_and_asks() {
    let project = reviewed_pack();
    project.feed("review", "").exits(0).says("++ /storage/a:s/n = 1").says("2 snapshots left");
    project.feed("review", "what\ns\na\n").exits(0).says("1 snapshot left");
    assert!(is_pending(&project, OF_TEST) && project.has(OF_MANIFEST));
    project.feed("review", "r\n").exits(0);
    assert!(!is_pending(&project, OF_TEST) && !project.has(OF_TEST));
}

#[test]
fn nothing_waits_for_review_in_ci() {
    let project = reviewed_pack();
    project.dps("reject").exits(0);
    Output::of(project.command("test").env("CI", "true")).exits(1);
    project.dps("accept").says("no snapshot is waiting");
}

#[test]
fn a_file_from_insta_loses_its_line_number() {
    let project = Project::new("");
    project.write("a.snap.new", "---\nsource: a.rs\nassertion_line: 7\n---\nassertion_line: 8\n");
    project.dps("accept").exits(0);
    assert_eq!(project.read("a.snap"), "---\nsource: a.rs\n---\nassertion_line: 8\n");
}

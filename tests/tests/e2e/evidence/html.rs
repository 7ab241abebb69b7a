//! Steps and attachments on a test's page of the HTML report.

use super::manifests::broken_step;
use super::runner;
use crate::support::{Output, Project, cargo_dps, repository};

/// The page of the test that failed, from its steps on.
fn steps_on_page(project: &Project) -> String {
    let mut pages = project.read_all("html/pages");
    pages.find_map(|page| Some(page.split_once("<h2>Steps</h2>")?.1.to_owned())).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in:\n{text}")).1
    });
}

const THE_BROKEN_STEP: [&str; 8] = [
    ">failed</span> <b>Wait for the &#60;emerald&#62;</b>",
    "timed out after",
    "screenshot of Steve <small>at the failure",
    "<img alt=\"screenshot of Steve\" src=\"data:image/svg+xml",
    "inventory of Steve",
    "minecraft:diamond",
    "[to Steve] Enjoy your reward",
    "<b>Clean up</b>",
];

#[test]
fn a_manifest_shows_the_step_that_broke_with_its_state() {
    let project = broken_step();
    project.run("test . --html html").exits(1);
    let page = steps_on_page(&project);
    assert_in_order(&page, &THE_BROKEN_STEP);
    assert_in_order(&page, &["an earlier step failed", "&#60;b&#62;bold"]);
    assert!(!page.contains("<svg"));
}

#[test]
fn so_does_a_rust_test() {
    let project = Project::new("");
    let (fragments, html) = (project.path().join("fragments"), project.path().join("html"));
    Output::of(runner("steps::waits_for_the_wrong_item").env("DPS_FRAGMENTS", &fragments)).exits(0);
    let mut merge = cargo_dps(repository());
    Output::of(merge.args(["coverage", "--merge"]).arg(fragments).arg("--html").arg(html)).exits(0);
    let page = steps_on_page(&project);
    assert_in_order(&page, &THE_BROKEN_STEP);
    assert_eq!(page.matches("class=\"reason\"").count(), 1);
}

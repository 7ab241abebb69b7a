//! Coverage from other processes and machines.

use std::fs;

use dps::prelude::*;

use super::{bank, records};
use crate::support::{Output, Project, cargo_dps, own_test, repository};

const VARIABLE: &str = "DPS_FRAGMENTS";

/// Runs some tests of `machine`, and leaves their fragments in a folder of `collector`.
fn shard(machine: &Project, filter: &str, collector: &Project, folder: &str) {
    let mut command = cargo_dps(machine.path());
    command.args(["test", "--filter", filter]).env(VARIABLE, collector.path().join(folder));
    Output::of(&mut command).exits(0);
}

#[test]
fn shards_from_other_checkouts_merge_into_one_whole_run() {
    let (here, elsewhere) = (bank(), bank());
    let drain = "data/bank/function/drain.mcfunction";
    elsewhere.write(drain, here.read(drain).replace('\n', "\r\n"));
    shard(&bank(), "bank:drains", &here, "shards/1");
    shard(&elsewhere, "bank:pays", &here, "shards/2");
    shard(&elsewhere, "*.dps.json", &here, "shards/2");

    let reports = |arguments: &str| {
        let lcov = here.lcov(&format!("--html html --cobertura coverage.xml {arguments}"));
        let pages = ["html/index.html".to_owned(), here.page("bank-drain-")];
        (lcov, here.read("coverage.xml"), pages.map(|page| here.read(&page)))
    };
    let whole = reports("");
    assert_eq!(reports("--merge shards"), whole);
    assert_eq!(reports("--merge shards/2 --merge shards/1 --merge shards"), whole);
    assert_ne!(reports("--merge shards/1"), whole);
}

#[test]
fn a_merge_loads_the_packs_within_the_limits_of_the_run() {
    let project = bank();
    project.write("data/bank/function/long.mcfunction", format!("say {}", "a".repeat(200)));
    project.write("dps.toml", "allow-load-errors = true\nlimits = { max-line-length = 150 }");
    shard(&project, "*", &project, "out");
    assert_eq!(project.lcov("--merge out"), project.lcov(""));
}

#[test]
fn running_a_test_again_replaces_its_fragment() {
    let project = bank();
    shard(&project, "bank:drains", &project, "out");
    shard(&project, "bank:drains", &project, "out");
    assert_eq!(records(&project.lcov("--merge out"), "drain.mcfunction", "DA"), "2,3 4,3");
}

#[test]
fn fragments_of_an_earlier_pack_are_left_out() {
    let edits: [(&str, &[u8]); 2] = [
        ("data/bank/function/unused.mcfunction", b"say changed"),
        ("data/bank/structure/vault.nbt", b"\xff\x02"),
    ];
    for (file, content) in edits {
        let project = bank();
        project.write("dps.toml", "allow-load-errors = true");
        project.write("data/bank/structure/vault.nbt", b"\xff\x01");
        shard(&project, "bank:drains", &project, "out/old");
        project.write(file, content);
        project.run("coverage --merge out").exits(2).says("has changed").says("no fragment");

        shard(&project, "bank:pays", &project, "out/new");
        project.run("coverage --merge out --lcov lcov.info").exits(0).says("stale fragment");
        let lcov = project.read("lcov.info");
        assert_eq!(records(&lcov, "drain.mcfunction", "DA"), "2,0 4,0");
        assert_eq!(records(&lcov, "pay.mcfunction", "FNDA"), "2,bank:pay");
    }
}

#[test]
fn the_fragment_of_a_test_that_is_gone_is_left_out() {
    let project = bank();
    shard(&project, "*", &project, "out");
    fs::remove_file(project.path().join("one_coin.dps.json")).unwrap();
    project.run("coverage --merge out").says("1 stale fragment left out: `one_coin.dps.json`");
    assert_eq!(records(&project.lcov("--merge out"), "drain.mcfunction", "DA"), "2,3 4,3");
}

#[test]
fn a_fragment_from_another_version_is_stale_and_a_broken_one_is_an_error() {
    let project = bank();
    shard(&project, "bank:drains", &project, "out");
    project.write("out/old.fragment.json", r#"{"format": 0, "dps": "0.0.1"}"#);
    project.run("coverage --merge out").exits(0).says("written by dps 0.0.1");
    project.write("out/cut.fragment.json", "{");
    project.run("coverage --merge out").exits(2).says("out/cut.fragment.json");
    project.run("coverage --merge nowhere").exits(2).says("nowhere");
}

#[dps_test(packs = "../examples/shop")]
fn two_paydays(t: &mut Scenario) {
    t.load().function("shop:payday").function("shop:payday").assert_score("Steve", "coins", 4);
    // This replays the steps, which must not count them again.
    assert!(!t.traces().is_empty());
}

#[test]
fn rust_tests_merge_with_the_other_kinds() {
    let out = Project::new("");
    let mut rust = own_test("coverage::fragments::two_paydays");
    rust.env(VARIABLE, out.path());
    Output::of(&mut rust).exits(0).says("1 passed");
    let mut others = cargo_dps(repository());
    others.args(["test", "examples/shop", "--exact", "shop:payday"]).env(VARIABLE, out.path());
    Output::of(&mut others).exits(0);

    let mut merge = cargo_dps(repository());
    merge.args(["coverage", "--merge"]).arg(out.path()).arg("--html").arg(out.path().join("html"));
    Output::of(merge.arg("--lcov").arg(out.path().join("lcov.info"))).exits(0).never_says("stale");
    let lcov = out.read("lcov.info");
    assert_eq!(records(&lcov, "function/payday.mcfunction", "FNDA"), "3,shop:payday");
    assert!(out.read("html/index.html").contains("coverage::fragments::two_paydays"));
}

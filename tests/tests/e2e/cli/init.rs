//! `init`, and `test` in a Cargo project.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use walkdir::WalkDir;

use super::demo;
use crate::support::{Output, Project};

/// The library is only a name here, so that nothing large is built.
const CRATE: &str = r#"
    --- library/Cargo.toml
    [package]
    name = "dps-runtime"
    --- library/src/lib.rs
    --- mine/Cargo.toml
    # A comment that must stay.
    [package]
    name = "mine"
    edition = "2024"
    [workspace]
    --- mine/src/lib.rs
"#;

fn contents(project: &Project) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(project.path()).into_iter().map(|entry| entry.unwrap().into_path());
    files.filter_map(|path| fs::read(&path).ok().map(|bytes| (path, bytes))).collect()
}

#[test]
fn a_new_pack_passes_its_first_test() {
    let project = Project::new("");
    for (folder, flag, release) in [("new", "", "26.2"), ("old", "-v 1.20.4", "1.20.4")] {
        project.dps(&format!("init {folder} {flag}")).exits(0).says("created");
        let output = project.dps(&format!("test {folder}"));
        output.exits(0).says(&format!("[{release}]\nPASS {folder}:first")).never_says("warning");
    }
}

#[test]
fn the_first_test_goes_in_the_largest_namespace() {
    let project = Project::pack(
        "--- data/load/function/a.mcfunction\n--- data/mine/function/a.mcfunction\n--- data/mine/function/b.mcfunction",
    );
    project.dps("init").exits(0).says("created data/mine/test/first.mcfunction");
}

#[test]
fn nothing_is_overwritten() {
    let project = demo(
        "--- pack/data/demo/test/first.mcfunction\nfail mine\n--- pack/dps.toml\n# Mine.\n--- a.zip\n",
    );
    let before = contents(&project);
    project.dps("init pack").exits(0).says("kept pack/data/demo/test/first.mcfunction");
    project.dps("init a.zip").exits(2).says("name a folder");
    assert_eq!(contents(&project), before);
}

#[test]
fn the_settings_of_a_folder_above_are_not_hidden() {
    let project = Project::new("--- dps.toml\nversion = \"1.20.6\"");
    project.dps("init packs/a").exits(0);
    assert!(!project.has("packs/a/dps.toml"));
    project.dps("test").exits(0).says("[1.20.6]").never_says("warning");
}

#[test]
fn a_crate_gets_tests_a_harness_and_the_profile_once() {
    let project = Project::new(CRATE);
    let (before, manifest) = (contents(&project), project.read("mine/Cargo.toml"));
    project.dps("init mine").exits(2).says("--library-path");
    assert_eq!(contents(&project), before);

    project.dps("init mine --library-path library").exits(0);
    let added = r#"
[[test]]
name = "datapacks"
harness = false

[dev-dependencies.dps-runtime]
path = "../library"

[package.metadata.dps]
version = "26.2"

[profile.dev.package.dps-runtime]
opt-level = 3
"#;
    assert_eq!(project.read("mine/Cargo.toml"), manifest + added);
    assert_eq!(project.read("mine/tests/datapacks.rs"), "dps::harness!(\"pack\");\n");
    assert!(project.read("mine/tests/first.rs").contains("#[dps_test(packs = \"pack\")]"));
    project.dps("test mine --no-rust").exits(0).says("1 passed");

    let once = contents(&project);
    project.dps("init mine").exits(0).never_says("created").never_says("added");
    assert_eq!(contents(&project), once);
}

#[test]
#[ignore = "builds a crate with cargo"]
fn rust_tests_run_beside_the_others() {
    let project = Project::new(CRATE);
    project.dps("init mine --library-path library").exits(0);
    project.write("mine/tests/datapacks.rs", "fn main() {}");
    project.write(
        "mine/tests/first.rs",
        "#[test]\nfn good() {}\n#[test]\nfn bad() {\npanic!(\"<no>\")\n}",
    );
    let test = |flags| {
        let mut command = project.command(&format!("test mine {flags}"));
        Output::of(command.env("CARGO_TARGET_DIR", project.path().join("target")))
    };
    test("--junit junit.xml --github")
        .exits(1)
        .says("PASS pack:first")
        .says("Rust tests: 1 passed, 1 failed")
        .says("::error file=mine/tests/first.rs,line=5,title=bad failed::<no>");
    let xml = project.read("junit.xml");
    assert!(
        xml.contains(r#"tests="3" skipped="0" failures="1""#) && xml.contains("&lt;no&gt;"),
        "{xml}"
    );
    test("--exact good").exits(0).says("Rust tests: 1 passed, 0 failed").never_says("not reach");
    test("--exact good --version 26.2 --seed 1")
        .says("`--version`, `--seed` did not reach the Rust");
    test("--exact nothing").exits(2).says("no test matches");
    let talkative =
        "#[test]\nfn a() {\nprintln!(\"a step\")\n}\n#[test]\n#[ignore = \"no jar\"]\nfn b() {}";
    project.write("mine/tests/first.rs", talkative);
    test("--junit junit.xml").exits(0).says("1 passed; 0 failed; 1 ignored").never_says("a step");
    let xml = project.read("junit.xml");
    assert!(xml.contains("<system-out>a step<") && xml.contains("<skipped>no jar<"), "{xml}");
    project.write("mine/tests/first.rs", "not Rust");
    test("").exits(1).says("they did not build");
}

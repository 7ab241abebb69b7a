//! The examples in `README.md` and `docs/`.
//!
//! In a `sh` block, the lines that start with `cargo dps` or `cd` run, beside a copy of `examples/`. Each must exit with
//! 0, or as a final `# exits N` says. A `json` block must parse, and as a manifest if it looks like one.

use std::fs;
use std::path::{Path, PathBuf};

use dps::manifest::Manifest;
use serde_json::Value;

use crate::support::{Output, Project, repository};

/// Each with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([repository().join("README.md")]);
    let pages = pages.filter(|path| path.extension().is_some_and(|it| it == "md") && path.exists());
    pages
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n")))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("\n```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn with_examples() -> Project {
    let project = Project::new("");
    project.copy(&repository().join("examples"), "examples");
    project
}

/// Gives how many commands ran.
fn run_block(project: &Project, page: &Path, block: &str) -> usize {
    let (mut folder, mut count) = (project.path().to_owned(), 0);
    for line in block.replace("\\\n", "").lines() {
        if let Some(next) = line.strip_prefix("cd ") {
            folder.extend(shlex::split(next).unwrap());
        } else if let Some(arguments) = line.strip_prefix("cargo dps ") {
            let code = line.rsplit_once("# exits ").map_or(0, |(_, code)| code.parse().unwrap());
            let output = Output::of(project.command(arguments).current_dir(&folder));
            assert_eq!(output.code, code, "{}: {line}\n{}", page.display(), output.text());
            count += 1;
        }
    }
    count
}

#[test]
fn shell_examples_run() {
    let mut count = 0;
    for (page, text) in pages() {
        let project = with_examples();
        count += blocks(&text, "sh").iter().map(|it| run_block(&project, &page, it)).sum::<usize>();
    }
    assert!(count > 0);
}

#[test]
fn json_examples_parse() {
    let (project, mut count) = (Project::new(""), 0);
    for (page, text) in pages() {
        for block in blocks(&text, "json") {
            let json = serde_json::from_str::<Value>(block);
            let json = json.unwrap_or_else(|error| panic!("{}: {error}\n{block}", page.display()));
            if ["packs", "steps", "assertions", "world"].iter().any(|key| json.get(key).is_some()) {
                project.write("example.dps.json", block);
                if let Err(error) = Manifest::load(&project.path().join("example.dps.json")) {
                    panic!("{}: {error}\n{block}", page.display());
                }
                count += 1;
            }
        }
    }
    assert!(count > 0);
}

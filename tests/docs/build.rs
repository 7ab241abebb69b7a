//! Turns each `rust` block of the README and of `docs/` into a module of tests. Doc tests would not do: they compile a
//! `#[dps_test]` function and never run it.
//!
//! A block with no function is the body of a test, in which `t` is an empty scenario; `rust,no_run` only compiles it.
//! Paths start from this folder, but `examples/` is the repository's. Every line keeps its number, so an error in
//! `players.md.rs` is on that line of the page.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ROOT: &str = "../..";
const SNAPSHOTS: &str = "snapshots";

fn main() -> io::Result<()> {
    let (root, out) = (Path::new(ROOT), PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    let mut pages = files(&root.join("docs"))?;
    pages.extend(Some(watched(root.join("README.md"))).filter(|readme| readme.is_file()));

    let mut index = String::new();
    for page in pages.iter().filter(|page| page.extension().is_some_and(|it| it == "md")) {
        let name = page.file_stem().unwrap_or_default().to_string_lossy();
        let (module, file) = (identifier(&name), out.join(format!("{name}.md.rs")));
        fs::write(&file, tests_of(&fs::read_to_string(page)?))?;
        // As in doc tests, an example may name a value only to show it.
        index += &format!("#[allow(unused)] mod r#{module} {{ include!({file:?}); }}\n");
    }
    // A test looks for its snapshots beside its source.
    fs::create_dir_all(out.join(SNAPSHOTS))?;
    for snapshot in files(Path::new(SNAPSHOTS))? {
        fs::copy(&snapshot, out.join(&snapshot))?;
    }
    fs::write(out.join("pages.rs"), index)
}

fn watched(path: PathBuf) -> PathBuf {
    println!("cargo::rerun-if-changed={}", path.display());
    path
}

fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(watched(folder.to_owned()))?.map(|entry| Ok(entry?.path())).collect()
}

fn tests_of(page: &str) -> String {
    let (mut lines, mut code) = (page.lines(), String::new());
    let (mut section, mut count) = ("intro".to_owned(), 0);
    while let Some(line) = lines.next() {
        if line.starts_with("##") {
            (section, count) = (identifier(line), 0);
        }
        let Some(language) = line.trim_start().strip_prefix("```") else {
            code.push('\n');
            continue;
        };
        let block: Vec<&str> = lines.by_ref().take_while(|line| line.trim() != "```").collect();
        if language.starts_with("rust") {
            count += 1;
            code += &module(&format!("{section}_{count}"), &block, language == "rust,no_run");
        } else {
            code += &"\n".repeat(block.len() + 2);
        }
    }
    code
}

/// It has as many lines as the block with its fences.
fn module(name: &str, block: &[&str], is_only_compiled: bool) -> String {
    let body = block.join("\n").replace("\"examples/", &format!("\"{ROOT}/examples/"));
    let has_items = block.iter().any(|line| line.starts_with("fn ") || line.starts_with("mod "));
    let (open, close) = match (has_items, is_only_compiled) {
        (true, _) => ("", ""),
        (false, true) => ("fn example(t: &mut Scenario) {", "}"),
        (false, false) => ("#[dps_test] fn example(t: &mut Scenario) {", "}"),
    };
    format!("mod in_{name} {{ use dps::prelude::*; {open}\n{body}\n{close} }}\n")
}

fn identifier(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

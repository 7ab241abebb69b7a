//! A module of the library imports only from its own row and those above it.

use std::fs;

use walkdir::WalkDir;

use crate::support::repository;

const ROWS: &[&[&str]] = &[
    &["id", "syntax", "wording", "failure", "nbt"],
    &["game"],
    &["world"],
    &["logic"],
    &["command"],
    &["pack", "save"],
    &["vm", "sim"],
    &["observe"],
    &["scenario"],
    &["suite"],
];

fn row_of(module: &str) -> Option<usize> {
    ROWS.iter().position(|row| row.contains(&module))
}

/// The top-level names after each `crate::`, also inside `crate::{...}`.
fn imports(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let heads = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => group.split(',').collect(),
        None => vec![path],
    });
    heads
        .filter_map(|head| head.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .collect()
}

#[test]
fn modules_import_only_from_the_rows_above() {
    let root = repository().join("dps-runtime/src");
    let mut wrong = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name().into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&root).unwrap();
        if !entry.file_type().is_file() || path.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        let top = path.with_extension("");
        let module = top.iter().next().unwrap().to_str().unwrap();
        if ["lib", "prelude"].contains(&module) {
            continue;
        }
        let row = row_of(module).unwrap_or_else(|| panic!("`{module}` is in no row"));
        let source = fs::read_to_string(entry.path()).unwrap();
        let below = imports(&source).into_iter().filter(|import| row_of(import) > Some(row));
        wrong.extend(below.map(|import| format!("{} imports `{import}`", path.display())));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn imports_are_found_in_every_form() {
    let source = "use crate::vm::Vm;\nuse crate::{sim, pack::Program};\n// crate::suite\nlet a = crate::id::name!(\"\");";
    assert_eq!(imports(source), ["vm", "sim", "pack", "id"]);
}

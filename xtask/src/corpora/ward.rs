//! Ward's own suite, in which `expected.toml` says what must pass, fail and not load.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};

use super::Runner;

pub const ARCHIVE: &str = "ward-1.5.0.zip";

pub fn check(runner: &Runner<'_>) -> Result<()> {
    let mut archive = zip::ZipArchive::new(File::open(runner.folder.join(ARCHIVE))?)?;
    let expected: Table = io::read_to_string(archive.by_name("expected.toml")?)?.parse()?;
    let (code, output) = runner.test(ARCHIVE, "--version 26.3")?;
    ensure!(code == Some(3), "the exit status is {code:?}, not that of a load error");
    for (key, word) in [("passed", "PASS "), ("failed", "FAIL "), ("skipped", "SKIP ")] {
        let found = output.lines().filter_map(|line| line.strip_prefix(word)?.split(' ').next());
        same(key, &names(&expected[key]), &found.collect())?;
    }
    for (test, failure) in expected["failed"].as_table().into_iter().flatten() {
        check_place(&output, test, failure).with_context(|| test.clone())?;
    }
    check_load_errors(&output, &expected["diagnostics"])
}

/// The entries of a list, or the keys of a table.
fn names(value: &Value) -> BTreeSet<&str> {
    let listed = value.as_array().into_iter().flatten().filter_map(Value::as_str);
    listed.chain(value.as_table().into_iter().flat_map(Table::keys).map(String::as_str)).collect()
}

fn same(what: &str, expected: &BTreeSet<&str>, found: &BTreeSet<&str>) -> Result<()> {
    let different: Vec<_> = expected.symmetric_difference(found).collect();
    ensure!(different.is_empty(), "{what}: dps and expected.toml disagree on {different:?}");
    Ok(())
}

/// dps words its messages itself, so only the line and the tick are compared.
fn check_place(output: &str, test: &str, failure: &Value) -> Result<()> {
    let Some((line, tick)) = failure.get("line").zip(failure.get("tick")) else { return Ok(()) };
    let path = test.split_once(':').map_or(test, |(_, path)| path);
    let place = format!("/test/{path}.mcfunction:{line}, at tick {tick}\n");
    ensure!(output.contains(&place), "it did not fail on line {line} at tick {tick}");
    Ok(())
}

/// Each id is that of a refused file, or the missing thing that an error names.
fn check_load_errors(output: &str, diagnostics: &Value) -> Result<()> {
    let errors: Vec<_> = output.split("\n\n").filter(|text| text.starts_with("error")).collect();
    let mut explained = BTreeSet::new();
    for (kind, ids) in diagnostics.as_table().into_iter().flatten() {
        let folder = kind.split_once(':').map_or(kind.as_str(), |(_, folder)| folder);
        for id in names(ids) {
            let file = format!("data/{}.", id.replace(':', &format!("/{folder}/")));
            let error = errors.iter().find(|error| error.contains(&file));
            let error = error.or_else(|| errors.iter().find(|it| it.contains(&format!("`{id}`"))));
            explained.insert(*error.with_context(|| format!("no load error for {kind} {id}"))?);
        }
    }
    same("load errors", &explained, &errors.into_iter().collect())
}

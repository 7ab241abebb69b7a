//! Reads vanilla-mcdoc's Python modules, which define one constant for each of the game's data files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::edition::Edition;
use super::expression::Expression;
use super::sources::{Sources, read};

/// Every definition under a folder such as `tags/block`, by the path of its id.
pub fn definitions(
    sources: &Sources,
    edition: &Edition,
    folder: &str,
) -> Result<BTreeMap<String, Expression>> {
    let mut found = BTreeMap::new();
    let folder = sources.path(edition.mcdoc(), &format!("vanilla/data/{folder}"))?;
    if folder.exists() {
        collect(&folder, "", &mut found)?;
    }
    Ok(found)
}

fn collect(folder: &Path, prefix: &str, found: &mut BTreeMap<String, Expression>) -> Result<()> {
    let text = read(&folder.join("__init__.py"))?;
    for (start, _) in text.match_indices('\n') {
        let line = &text[start + 1..];
        if line.starts_with(|first: char| first.is_ascii_uppercase())
            && let Some((name, value)) = line.split_once(" = ")
        {
            let value = Expression::parse(value).with_context(|| format!("in {name}"))?;
            found.insert(format!("{prefix}{}", name.to_lowercase()), value);
        }
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{}/", entry.file_name().display()), found)?;
        }
    }
    Ok(())
}

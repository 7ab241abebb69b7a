//! The coverage of a whole run: collected from every kind of test, merged by file, and written out.

pub mod cobertura;
pub mod conditions;
mod inventory;
pub mod lcov;
mod merge;
pub mod model;
pub mod table;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use dps::CoverageRules;
use dps::internal::pack::display_path;
use dps::internal::scenario::fragment::file::{Folder, Rejection, SUFFIX};
use dps::internal::scenario::fragment::{Fragment, collector};
use dps::internal::wording::count;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::exit::Result;
use crate::terminal;
pub use merge::merge;
pub use model::Measured;

/// Collects from the tests that run in this process, and from those that are given its variable.
pub struct Collection(TempDir);

impl Collection {
    pub fn start() -> Result<Collection> {
        collector::start();
        Ok(Collection(TempDir::new()?))
    }

    pub fn variable(&self) -> (&'static str, &OsStr) {
        (collector::VARIABLE, self.0.path().as_os_str())
    }

    pub fn finish(self, rules: &CoverageRules) -> Result<Measured> {
        let mut fragments = collector::finish();
        fragments.extend(read_fragments(&[self.0.path().to_owned()])?);
        Ok(merge(fragments, rules))
    }
}

/// What earlier runs left in these folders.
pub fn merge_folders(folders: &[PathBuf], rules: &CoverageRules) -> Result<Measured> {
    let fragments = read_fragments(folders)?;
    if fragments.is_empty() {
        let variable = collector::VARIABLE;
        return Err(format!(
            "no fragment to merge: run the tests with `{variable}` set to a folder"
        )
        .into());
    }
    Ok(merge(fragments, rules))
}

/// Warns of the stale ones. Files of one name are of the same test, or of a setup that each shard ran, and count once.
pub fn read_fragments(folders: &[PathBuf]) -> Result<Vec<Fragment>> {
    let (mut fragments, mut stale) = (BTreeMap::new(), BTreeMap::<String, usize>::new());
    for path in folders {
        let mut folder = Folder::new(path.clone());
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.ends_with(SUFFIX) || fragments.contains_key(&name) {
                continue;
            }
            match folder.read(entry.path()) {
                Ok(fragment) => drop(fragments.insert(name, fragment)),
                Err(Rejection::Stale(reason)) => *stale.entry(reason).or_default() += 1,
                Err(Rejection::Unreadable(reason)) => {
                    return Err(unreadable(entry.path(), &reason).into());
                }
            }
        }
    }
    for (reason, number) in stale {
        terminal::warning(&format!("{} left out: {reason}", count(number, "stale fragment")));
    }
    Ok(fragments.into_values().collect())
}

fn unreadable(path: &Path, reason: &str) -> String {
    format!("cannot read the fragment `{}`: {reason}", display_path(path))
}

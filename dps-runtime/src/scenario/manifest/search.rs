//! Finding manifests in folders.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::EXTENSION;
use crate::pack::{LoadError, display_path, is_litter};
use crate::scenario::error::Error;

/// Each path that is a file, and the manifests anywhere under each folder, sorted. Finding none is an error.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut found = Vec::new();
    for path in paths {
        for entry in sorted_walk(path) {
            let entry = entry.map_err(|error| LoadError::walking(path, &error))?;
            if (entry.depth() == 0 || is_manifest(&entry)) && is_file(&entry) {
                found.push(entry.into_path());
            }
        }
    }
    if found.is_empty() {
        let places: Vec<String> = paths.iter().map(|path| display_path(path)).collect();
        return Err(Error::input(format!("found no `*{EXTENSION}` file in {}", places.join(", "))));
    }
    Ok(found)
}

/// In the order of names. Siblings share the rest of their paths, and whole paths are cheaper to compare.
pub fn sorted_walk(folder: &Path) -> walkdir::IntoIter {
    WalkDir::new(folder).sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str())).into_iter()
}

pub fn is_manifest(entry: &DirEntry) -> bool {
    has_suffix(entry.path(), EXTENSION)
        && !is_litter(&entry.file_name().to_string_lossy())
        && !entry.file_type().is_dir()
}

/// In any case of letters.
pub fn has_suffix(path: &Path, suffix: &str) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes[bytes.len().saturating_sub(suffix.len())..].eq_ignore_ascii_case(suffix.as_bytes())
}

/// Only a link needs a second look at the disk.
fn is_file(entry: &DirEntry) -> bool {
    entry.file_type().is_file() || entry.file_type().is_symlink() && entry.path().is_file()
}

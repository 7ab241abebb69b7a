//! From the paths that a user names to the packs and manifests that run.

use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::stack::{PackStack, is_same};
use crate::pack::{self, LoadError, display_path};
use crate::scenario::manifest;

#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub stacks: Vec<PackStack>,
    pub manifests: Vec<PathBuf>,
}

/// Named packs are one stack. Each pack found in another folder is a stack of its own on top of them, and so is each
/// folder called `datapacks`.
pub fn discover(paths: &[PathBuf]) -> Result<Plan, LoadError> {
    let (mut named, mut found, mut manifests) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        let is_folder =
            fs::metadata(path).map_err(|error| LoadError::reading(path, error))?.is_dir();
        if let Some(pack) = pack_around(path) {
            let (path, pack) = (display_path(path), display_path(&pack));
            return Err(LoadError::new(format!(
                "`{path}` is only a part of the pack `{pack}`; name the pack, and choose tests with `--filter`"
            )));
        }
        if !is_folder {
            if has_suffix(path, ".json") { &mut manifests } else { &mut named }.push(path.clone());
            continue;
        }
        if pack::is_pack(path) {
            named.push(path.clone());
        } else {
            find_packs(path, &mut found)?;
        }
        find_manifests(path, &mut manifests)?;
    }
    let mut seen = FxHashSet::default();
    manifests.retain(|path| seen.insert(path.clone()));
    let is_named = |pack: &PathBuf| named.iter().any(|other| is_same(pack, other));
    found.iter_mut().for_each(|packs| packs.retain(|pack| !is_named(pack)));
    let on_top = found.into_iter().filter(|packs| !packs.is_empty()).map(|packs| PackStack {
        packs: [named.clone(), packs].concat(),
        dependencies: named.len(),
    });
    let base = (!named.is_empty()).then(|| PackStack { packs: named.clone(), dependencies: 0 });
    Ok(Plan { stacks: base.into_iter().chain(on_top).collect(), manifests })
}

/// The pack in whose `data` a path lies, unless the path leads to manifests, which run by themselves.
fn pack_around(path: &Path) -> Option<PathBuf> {
    let absolute = path.canonicalize().ok().filter(|_| !is_pack(path))?;
    let data = absolute.ancestors().filter(|folder| folder.ends_with("data"));
    let pack = data.filter_map(Path::parent).find(|folder| is_pack(folder))?;
    let mut files = WalkDir::new(path).into_iter().flatten();
    let has_manifest =
        has_suffix(path, ".json") || files.any(|it| has_suffix(it.path(), manifest::EXTENSION));
    (!has_manifest).then(|| pack.to_owned())
}

fn find_packs(folder: &Path, found: &mut Vec<Vec<PathBuf>>) -> Result<(), LoadError> {
    let mut walk = search(folder).filter_entry(is_searched);
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| LoadError::walking(folder, &error))?;
        // Most entries are plain files, which need no second look at the disk.
        if entry.file_type().is_file() && !has_suffix(entry.path(), ".zip") {
            continue;
        }
        if is_pack(entry.path()) {
            found.push(vec![entry.path().to_owned()]);
        } else if entry.path().is_dir() && is_world_folder(entry.path()) {
            found.push(packs_of_world(entry.path())?);
        } else {
            continue;
        }
        if entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
    }
    Ok(())
}

fn packs_of_world(folder: &Path) -> Result<Vec<PathBuf>, LoadError> {
    let entries = fs::read_dir(folder).map_err(|error| LoadError::reading(folder, error))?;
    let mut packs: Vec<_> =
        entries.flatten().map(|it| it.path()).filter(|it| is_pack(it)).collect();
    packs.sort();
    Ok(packs)
}

fn find_manifests(folder: &Path, found: &mut Vec<PathBuf>) -> Result<(), LoadError> {
    for entry in search(folder).filter_entry(is_searched) {
        let path = entry.map_err(|error| LoadError::walking(folder, &error))?.into_path();
        if has_suffix(&path, manifest::EXTENSION) {
            found.push(path);
        }
    }
    Ok(())
}

/// In the order of names. Siblings share the rest of their paths, and whole paths are cheaper to compare.
fn search(folder: &Path) -> walkdir::IntoIter {
    WalkDir::new(folder).sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str())).into_iter()
}

/// Hidden folders and build output are not.
pub fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "__MACOSX")
}

fn is_pack(path: &Path) -> bool {
    (has_suffix(path, ".zip") || path.is_dir()) && pack::is_pack(path)
}

fn is_world_folder(folder: &Path) -> bool {
    std::path::absolute(folder).is_ok_and(|folder| folder.ends_with("datapacks"))
}

fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.as_os_str().to_ascii_lowercase().as_encoded_bytes().ends_with(suffix.as_bytes())
}

//! From the paths that a user names to the packs and manifests that run.

use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::stack::{PackStack, is_same};
use crate::pack::{self, LoadError, display_path};
use crate::scenario::manifest::search::{has_suffix, is_manifest, sorted_walk};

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
        let is_named_pack = pack::is_pack(path);
        named.extend(is_named_pack.then(|| path.clone()));
        search(path, is_named_pack, &mut found, &mut manifests)?;
    }
    if paths.len() > 1 {
        let mut seen = FxHashSet::default();
        manifests.retain(|path| seen.insert(path.clone()));
    }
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
    let absolute = path.canonicalize().ok()?;
    let data = absolute.ancestors().filter(|folder| folder.ends_with("data"));
    let pack = data.filter_map(Path::parent).find(|folder| is_pack(folder))?;
    let mut files = WalkDir::new(path).into_iter().flatten();
    let runs_alone = is_pack(path) || has_suffix(path, ".json") || files.any(|it| is_manifest(&it));
    (!runs_alone).then(|| pack.to_owned())
}

/// Finds packs and manifests in one walk. Within a pack it looks only for manifests.
fn search(
    folder: &Path,
    is_named_pack: bool,
    stacks: &mut Vec<Vec<PathBuf>>,
    manifests: &mut Vec<PathBuf>,
) -> Result<(), LoadError> {
    let mut depth_of_pack = is_named_pack.then_some(0);
    for entry in sorted_walk(folder).filter_entry(is_searched) {
        let entry = entry.map_err(|error| LoadError::walking(folder, &error))?;
        depth_of_pack = depth_of_pack.filter(|depth| is_named_pack || entry.depth() > *depth);
        if is_manifest(&entry) {
            manifests.push(entry.into_path());
        } else if depth_of_pack.is_none()
            && let Some(packs) = packs_at(&entry)?
        {
            stacks.push(packs);
            depth_of_pack = Some(entry.depth());
        }
    }
    Ok(())
}

fn packs_at(entry: &DirEntry) -> Result<Option<Vec<PathBuf>>, LoadError> {
    let path = entry.path();
    // Most entries are plain files, which need no second look at the disk.
    if entry.file_type().is_file() && !has_suffix(path, ".zip") {
        Ok(None)
    } else if is_pack(path) {
        Ok(Some(vec![path.to_owned()]))
    } else {
        (path.is_dir() && is_world_folder(path)).then(|| packs_of_world(path)).transpose()
    }
}

fn packs_of_world(folder: &Path) -> Result<Vec<PathBuf>, LoadError> {
    let entries = fs::read_dir(folder).map_err(|error| LoadError::reading(folder, error))?;
    let mut packs: Vec<_> =
        entries.flatten().map(|it| it.path()).filter(|it| is_pack(it)).collect();
    packs.sort();
    Ok(packs)
}

/// Hidden folders and build output are not.
pub fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    entry.depth() == 0
        || !(name.as_encoded_bytes().starts_with(b".") || name == "target" || name == "__MACOSX")
}

fn is_pack(path: &Path) -> bool {
    (has_suffix(path, ".zip") || path.is_dir()) && pack::is_pack(path)
}

fn is_world_folder(folder: &Path) -> bool {
    std::path::absolute(folder).is_ok_and(|folder| folder.ends_with("datapacks"))
}

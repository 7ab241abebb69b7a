//! From the paths that a user names to the packs and manifests that run.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::options::{Options, Releases};
use crate::game::Game;
use crate::pack::{self, LoadError, Sources, display_path};

const MANIFEST_SUFFIX: &str = ".dps.json";

#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub stacks: Vec<PackStack>,
    pub manifests: Vec<PathBuf>,
}

/// Packs that load together, lowest first.
#[derive(Debug, Clone, PartialEq)]
pub struct PackStack {
    pub packs: Vec<PathBuf>,
    /// How many of the lowest packs are there only for the others to use. Their own tests do not run.
    pub dependencies: usize,
}

/// Named packs are one stack. Each pack found in another folder is a stack of its own on top of them, and so is each
/// folder called `datapacks`.
pub fn discover(paths: &[PathBuf]) -> Result<Plan, LoadError> {
    let (mut named, mut found, mut manifests) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        if !fs::metadata(path).map_err(|error| LoadError::reading(path, error))?.is_dir() {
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
    let is_named = |pack: &PathBuf| named.iter().any(|other| is_same(pack, other));
    found.iter_mut().for_each(|packs| packs.retain(|pack| !is_named(pack)));
    let on_top = found.into_iter().filter(|packs| !packs.is_empty()).map(|packs| PackStack {
        packs: [named.clone(), packs].concat(),
        dependencies: named.len(),
    });
    let base = (!named.is_empty()).then(|| PackStack { packs: named.clone(), dependencies: 0 });
    Ok(Plan { stacks: base.into_iter().chain(on_top).collect(), manifests })
}

fn find_packs(folder: &Path, found: &mut Vec<Vec<PathBuf>>) -> Result<(), LoadError> {
    let mut walk = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched);
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| LoadError::reading(folder, error))?;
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
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched) {
        let path = entry.map_err(|error| LoadError::reading(folder, error))?.into_path();
        if has_suffix(&path, MANIFEST_SUFFIX) && !found.contains(&path) {
            found.push(path);
        }
    }
    Ok(())
}

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "__MACOSX")
}

fn is_pack(path: &Path) -> bool {
    (has_suffix(path, ".zip") || path.is_dir()) && pack::is_pack(path)
}

fn is_world_folder(folder: &Path) -> bool {
    std::path::absolute(folder).is_ok_and(|folder| folder.ends_with("datapacks"))
}

fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(suffix.as_bytes())
}

impl PackStack {
    /// The packs whose tests run, as reports name them.
    pub fn subject(&self) -> String {
        let names: Vec<_> =
            self.packs[self.dependencies..].iter().map(|it| display_path(it)).collect();
        names.join(" + ")
    }

    pub fn sources(&self, options: &Options) -> Sources {
        Sources {
            game_jar: options.game_jar.clone(),
            packs: self.packs.clone(),
            inline: Vec::new(),
            limits: options.load_limits,
        }
    }

    /// The releases to run on, oldest first.
    pub fn releases(&self, wanted: &Releases) -> Result<Vec<&'static Game>, LoadError> {
        if let Releases::Listed(games) = wanted {
            return Ok(games.clone());
        }
        let (allowed, default) = (self.allowed_releases()?, Game::default_release());
        match (wanted, allowed.last()) {
            (Releases::Supported, Some(_)) => Ok(allowed),
            (Releases::Supported, None) => Err(LoadError::new(format!(
                "the `pack.mcmeta` of `{}` allows no release from {} to {}",
                self.subject(),
                Game::oldest(),
                Game::newest()
            ))),
            (_, Some(&newest)) if !allowed.contains(&default) => Ok(vec![newest]),
            _ => Ok(vec![default]),
        }
    }

    /// What all packs allow. A lower pack that agrees with the higher ones on nothing has no say: it gets a warning.
    fn allowed_releases(&self) -> Result<Vec<&'static Game>, LoadError> {
        let mut allowed = Vec::new();
        for pack in self.packs.iter().rev() {
            let own = pack::supported_releases(pack)?;
            if allowed.is_empty() {
                allowed = own;
            } else if own.iter().any(|game| allowed.contains(game)) {
                allowed.retain(|game| own.contains(game));
            }
        }
        Ok(allowed)
    }
}

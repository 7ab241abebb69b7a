//! Why the game passes over a file that its author most likely meant it to read.

use rustc_hash::FxHashSet;

use super::archive::Archive;
use super::meta;
use super::problem::Problem;
use super::resource::{Folders, Kind, Resource};
use crate::game::{Capability, Game};
use crate::id::Id;

/// A file under `data/` that defines nothing.
pub struct Stray<'a> {
    /// From the root of the pack.
    pub full_path: &'a str,
    pub namespace: &'a str,
    /// From the namespace on.
    pub path: &'a str,
}

/// What archivers and file managers leave behind.
pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._"))
}

pub fn missing_meta(archive: &Archive) -> Problem {
    let name = archive.name.as_str();
    let inner = archive.zip_names().filter(|path| !is_litter(path)).find_map(|path| {
        path.strip_suffix(meta::FILE).filter(|folder| folder.ends_with('/')).map(str::to_owned)
    });
    match inner {
        Some(folder) => Problem::warning(
            name,
            format!("the game ignores this zip, because the pack is inside `{folder}`"),
        )
        .help("zip the contents of that folder, so that `pack.mcmeta` is at the top"),
        None => {
            let message = "this is not a pack: it has no file `pack.mcmeta` at the top";
            let near = archive.top_names().into_iter().find(|name| meta::is_meant_as_file(name));
            let help =
                near.filter(|name| name != meta::FILE).map(|name| format!("rename `{name}`"));
            Problem { help, ..Problem::error(name, message) }
        }
    }
}

/// Servers tell `Data` from `data`, even if the author's disk does not.
pub fn upper_case(archive: &Archive) -> Vec<Problem> {
    let is_miscased = |name: &str, right| name != right && name.eq_ignore_ascii_case(right);
    let folders = archive.top_names().into_iter().filter(|name| is_miscased(name, "data"));
    let folders = folders.map(|name| {
        Problem::warning(archive.file(&name), "the game ignores this folder")
            .help("rename it `data`")
    });
    let ending = archive.name.rsplit_once('.').filter(|(_, ending)| is_miscased(ending, "zip"));
    let ending = ending.map(|(_, ending)| {
        let message = format!("the game does not find a pack whose name ends in `.{ending}`");
        Problem::warning(archive.name.as_str(), message).help("end it in `.zip`")
    });
    folders.chain(ending).collect()
}

pub fn backslashes(archive: &Archive) -> Option<Problem> {
    let path = archive.zip_names().find(|path| path.starts_with("data\\"))?;
    let message = format!("the game ignores zip entries named with backslashes, such as `{path}`");
    Some(Problem::warning(archive.name.as_str(), message).help("zip it with another tool"))
}

pub fn link(archive: &Archive, path: &str) -> Problem {
    Problem::warning(archive.file(path), "this symbolic link is not followed").help(
        "the game refuses links in a pack unless they are allowed one by one; copy the files in",
    )
}

/// `own` is what the same pack does define.
pub fn explain(
    archive: &Archive,
    game: &Game,
    strays: &[Stray<'_>],
    own: &[Resource],
) -> Vec<Problem> {
    if strays.is_empty() {
        return Vec::new();
    }
    let is_singular = game.has(Capability::SingularFolders);
    let other_era = if is_singular { Game::oldest() } else { Game::newest() };
    let (folders, other_folders) = (Folders::of(game), Folders::of(other_era));
    let defined: FxHashSet<(Kind, Id)> = own.iter().map(|it| (it.kind, it.id)).collect();
    let mut told = FxHashSet::default();
    let mut problems = Vec::new();
    for stray in strays {
        match other_folders.identify(stray.namespace, stray.path) {
            // A pack for both eras has each file twice.
            Some(resource) if defined.contains(&resource) => {}
            Some((kind, _)) if told.insert((stray.namespace, kind)) => {
                problems.push(wrong_folder(archive, game, stray, kind, &kind.folder(other_era)));
            }
            Some(_) => {}
            None => problems.extend(wrong_name(archive, &folders, stray)),
        }
    }
    problems
}

fn wrong_folder(
    archive: &Archive,
    game: &Game,
    stray: &Stray<'_>,
    kind: Kind,
    folder: &str,
) -> Problem {
    let namespace = &stray.full_path[..stray.full_path.len() - stray.path.len()];
    let change = Capability::SingularFolders;
    let when = if game.has(change) { "from" } else { "before" };
    let message = format!("the game ignores `{folder}/` {when} {}", change.since());
    Problem::warning(archive.file(&[namespace, folder].concat()), message)
        .help(format!("rename it `{}/`", kind.folder(game)))
}

fn wrong_name(archive: &Archive, folders: &Folders, stray: &Stray<'_>) -> Option<Problem> {
    let warning = |why: &str| {
        Problem::warning(
            archive.file(stray.full_path),
            format!("the game ignores this file: {why}"),
        )
    };
    let lower = stray.path.to_lowercase();
    let Some((kind, inside)) = folders.find(&lower) else {
        let is_function = lower.ends_with(Kind::FUNCTION.extension());
        return is_function.then(|| warning("it is not in a folder of functions or tests"));
    };
    let extension = kind.extension();
    if !inside.ends_with(extension) {
        let is_near = inside.contains(extension) || inside.ends_with(".mcfunctions");
        return is_near.then(|| warning(&format!("its name does not end in `{extension}`")));
    }
    Some(match folders.identify(&stray.namespace.to_lowercase(), &lower) {
        Some((_, id)) => warning("its path has upper-case letters")
            .help(format!("write it in lower case, and it is the {kind} `{id}`")),
        None => warning("its path has a character that ids do not allow")
            .help("use only a-z, 0-9, `_`, `-` and `.`"),
    })
}

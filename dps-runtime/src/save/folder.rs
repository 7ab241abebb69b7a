//! Where a save keeps things. The layout changed in 26.1, and the files that exist tell which one it has.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Imported, in_file};
use crate::id::Id;
use crate::nbt::{Nbt, binary};

pub struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn open(path: &Path) -> Imported<SaveFolder> {
        fs::read_dir(path).map_err(|error| format!("cannot read the save: {error}"))?;
        Ok(SaveFolder(path.to_owned()))
    }

    /// A dimension's folder of region files: `region` or `entities`.
    pub(super) fn regions(&self, dimension: Id, kind: &str) -> PathBuf {
        let namespaced =
            self.0.join("dimensions").join(dimension.namespace()).join(dimension.path()).join(kind);
        let old = match dimension.vanilla_path() {
            Some("overworld") => self.0.clone(),
            Some("the_nether") => self.0.join("DIM-1"),
            Some("the_end") => self.0.join("DIM1"),
            _ => return namespaced,
        };
        newer_or(namespaced, old.join(kind))
    }

    pub(super) fn scoreboard(&self) -> PathBuf {
        let data = self.0.join("data");
        newer_or(data.join("minecraft").join("scoreboard.dat"), data.join("scoreboard.dat"))
    }

    /// Each namespace that has command storage, with its file. Sorted.
    pub(super) fn storages(&self) -> Imported<Vec<(String, PathBuf)>> {
        let data = self.0.join("data");
        let mut found = Vec::new();
        for entry in fs::read_dir(&data).map_err(|error| in_file(&data, error))? {
            let entry = entry.map_err(|error| in_file(&data, error))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let old = name.strip_prefix("command_storage_").and_then(|it| it.strip_suffix(".dat"));
            let namespaced = entry.path().join("command_storage.dat");
            match old {
                Some(namespace) => found.push((namespace.to_owned(), entry.path())),
                None if namespaced.exists() => found.push((name, namespaced)),
                None => {}
            }
        }
        found.sort();
        Ok(found)
    }

    /// The file that a structure block saved under this name.
    pub fn structure(&self, id: Id) -> PathBuf {
        let namespace = self.0.join("generated").join(id.namespace());
        let file = format!("{}.nbt", id.path());
        newer_or(namespace.join("structure").join(&file), namespace.join("structures").join(&file))
    }
}

fn newer_or(newer: PathBuf, older: PathBuf) -> PathBuf {
    if newer.exists() { newer } else { older }
}

/// Reads a gzipped NBT file, and names it in any error of `import`.
pub(super) fn with_file(path: &Path, import: impl FnOnce(Nbt) -> Imported) -> Imported {
    let root = fs::read(path).and_then(|bytes| binary::from_gzip(&bytes));
    let root = root.map_err(|error| in_file(path, error))?;
    import(Nbt::Compound(root)).map_err(|error| in_file(path, error))
}

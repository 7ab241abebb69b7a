//! The Cargo project that a folder is in.

use std::path::{self, Path, PathBuf};

use cargo_metadata::{MetadataCommand, Package};
use dps::internal::pack::is_pack;

use crate::exit::Result;
use crate::files;

pub const MANIFEST: &str = "Cargo.toml";
pub const LIBRARY: &str = "dps-runtime";

pub struct Project {
    /// The folder of the nearest `Cargo.toml`.
    pub folder: PathBuf,
    pub workspace: PathBuf,
    /// The packages in and under `folder`.
    pub packages: Vec<Package>,
}

impl Project {
    /// `None` outside a Cargo project, and in a pack that only lies within one.
    pub fn find(folder: &Path) -> Result<Option<Project>> {
        let start = path::absolute(folder)?;
        let nearest = start.ancestors().find(|it| it.join(MANIFEST).is_file() || is_pack(it));
        let Some(folder) = nearest.filter(|it| it.join(MANIFEST).is_file()) else {
            return Ok(None);
        };
        let metadata = MetadataCommand::new().current_dir(folder).no_deps().exec();
        let metadata =
            metadata.map_err(|error| format!("cannot read the Cargo project: {error}"))?;
        let (folder, mut packages) = (folder.canonicalize()?, metadata.packages);
        packages.retain(|package| {
            package.manifest_path.canonicalize().is_ok_and(|path| path.starts_with(&folder))
        });
        Ok(Some(Project { folder, workspace: metadata.workspace_root.into(), packages }))
    }

    /// The project whose Rust tests belong to a run of these paths: of none, or of the project's own folder.
    /// If there is no path, that folder becomes the path.
    pub fn tested(paths: &mut Vec<PathBuf>) -> Result<Option<Project>> {
        let project = match &paths[..] {
            [] => Project::find(Path::new("."))?,
            [folder] if folder.join(MANIFEST).is_file() => Project::find(folder)?,
            _ => None,
        };
        let project = project.filter(|project| project.users().next().is_some());
        if let Some(project) = project.as_ref().filter(|_| paths.is_empty()) {
            // Reports then name short paths.
            paths.push(files::relative(&project.folder, Path::new("."))?);
        }
        Ok(project)
    }

    /// The packages that depend on dps.
    pub fn users(&self) -> impl Iterator<Item = &Package> {
        let uses_dps =
            |package: &&Package| package.dependencies.iter().any(|it| it.name == LIBRARY);
        self.packages.iter().filter(uses_dps)
    }
}

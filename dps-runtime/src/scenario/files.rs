//! Writing a file so that an interrupt or a full disk leaves the old one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempPath;

/// A new file beside `path`, to take its place once it is whole. A device or a pipe is opened itself.
pub fn open_draft(path: &Path) -> io::Result<(File, Option<TempPath>)> {
    if fs::metadata(path).is_ok_and(|file| !file.is_file()) {
        return Ok((File::create(path)?, None));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made like any other file, and not private as temporary files are.
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let (file, temporary) = file.into_parts();
    Ok((file, Some(temporary)))
}

/// Writes the whole file, and the folders above it, or leaves the old one.
pub fn write_whole(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let (mut file, temporary) = open_draft(path)?;
    file.write_all(content.as_ref())?;
    drop(file);
    temporary.map_or(Ok(()), |temporary| Ok(temporary.persist(path)?))
}

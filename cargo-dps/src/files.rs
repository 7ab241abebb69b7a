//! Writing reports.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::exit::Result;

/// Writes the whole file or leaves the old one, whatever happens on the way.
pub fn write_whole(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    replace(path, content.as_ref())
        .map_err(|error| format!("cannot write `{}`: {error}", path.display()).into())
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as standard output, is written to and not replaced.
    if fs::metadata(path).is_ok_and(|file| !file.is_file()) {
        return fs::write(path, content);
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made like any other file, and not private as temporary files are.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content)?;
    file.persist(path)?;
    Ok(())
}

//! Text and paths in dps's own files, which may come from any system.

use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

/// UTF-8, or what its byte-order mark says: PowerShell writes UTF-16.
pub fn read_decoded(mut source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, encoding, true) => {
            let line = text.split('\n').take_while(|line| !line.contains('\u{fffd}')).count() + 1;
            let message = format!("line {line} is not {}; save the file as UTF-8", encoding.name());
            Err(io::Error::new(io::ErrorKind::InvalidData, message))
        }
    }
}

/// A path that a file in `folder` names, with either kind of slash.
pub fn path_from(folder: &Path, written: impl AsRef<Path>) -> PathBuf {
    folder.join(written.as_ref().to_string_lossy().replace('\\', MAIN_SEPARATOR_STR))
}

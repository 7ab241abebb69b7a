//! Bounds on files that name other files.

use std::path::{Path, PathBuf};

use super::Limits;
use super::error::Error;

/// Files that each name the next one twice are shallow, and yet take for ever to read.
const FILES_PER_LEVEL: usize = 100;

/// The files that are being read, one inside the other.
pub(super) struct Includes {
    open: Vec<PathBuf>,
    entered: usize,
    max_depth: usize,
}

impl Includes {
    pub fn new(limits: &Limits) -> Includes {
        Includes { open: Vec::new(), entered: 0, max_depth: limits.include_depth() }
    }

    /// Fails if `path` is already open, or is one file too many.
    pub fn enter(&mut self, path: &Path) -> Result<(), Error> {
        let real = path.canonicalize().map_err(|cause| Error::io(path, &cause))?;
        let (depth, files) = (self.max_depth, self.max_depth.saturating_mul(FILES_PER_LEVEL));
        let refusal = if self.open.contains(&real) {
            "the file includes itself, directly or through others".to_owned()
        } else if self.open.len() == depth {
            format!("files include each other more than {depth} deep (`max-include-depth`)")
        } else if self.entered == files {
            format!(
                "more than {files} files are included, {FILES_PER_LEVEL} for each level of `max-include-depth`"
            )
        } else {
            self.open.push(real);
            self.entered += 1;
            return Ok(());
        };
        Err(Error::input(refusal).at(path, None))
    }

    pub fn leave(&mut self) {
        self.open.pop();
    }
}

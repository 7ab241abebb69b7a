//! Reading the files that flags name, and writing reports.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::{iter, mem};

use dps::internal::pack::LoadError;
use dps::internal::scenario::files::open_draft;
use dps::internal::scenario::read_decoded;
use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter};
use serde_json::{Serializer, Value};
use tempfile::{SpooledData, SpooledTempFile, TempPath};

use crate::exit::Result;

/// A file that is being written. The old one stays until [`Draft::finish`], whatever happens on the way.
pub struct Draft {
    path: PathBuf,
    file: BufWriter<File>,
    /// `None` for a device or a pipe, such as standard output, which is written to and not replaced.
    temporary: Option<TempPath>,
    failure: Option<io::Error>,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Draft> {
        let (file, temporary) = open_draft(path).map_err(|error| unwritable(path, &error))?;
        Ok(Draft { path: path.to_owned(), file: BufWriter::new(file), temporary, failure: None })
    }

    /// An error waits for [`Draft::finish`].
    pub fn write(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.file).err();
        }
    }

    pub fn json_line(&mut self, value: &impl Serialize) {
        self.write(|file| {
            serde_json::to_writer(&mut *file, value)?;
            writeln!(file)
        });
    }

    pub fn finish(mut self) -> Result<()> {
        self.write(Write::flush);
        let Draft { path, file, temporary, failure } = self;
        drop(file);
        let result = match (failure, temporary) {
            (Some(error), _) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            (None, Some(temporary)) => temporary.persist(&path).map_err(io::Error::from),
            _ => Ok(()),
        };
        Ok(result.map_err(|error| unwritable(&path, &error))?)
    }
}

/// A JSON array whose items come one at a time. They wait elsewhere, so the file is not touched until
/// [`ArrayDraft::finish`], and then reads as if [`write_json`] had written it.
pub struct ArrayDraft {
    path: PathBuf,
    spool: BufWriter<SpooledTempFile>,
    formatter: PrettyFormatter<'static>,
    is_empty: bool,
    outcome: io::Result<()>,
}

impl ArrayDraft {
    const BYTES_IN_MEMORY: usize = 1 << 20;
    const BYTES_PER_WRITE: usize = 256 << 10;

    pub fn new(path: &Path) -> ArrayDraft {
        let spool = SpooledTempFile::new(ArrayDraft::BYTES_IN_MEMORY);
        let mut spool = BufWriter::with_capacity(ArrayDraft::BYTES_PER_WRITE, spool);
        let mut formatter = PrettyFormatter::new();
        let outcome = formatter.begin_array(&mut spool);
        ArrayDraft { path: path.to_owned(), spool, formatter, is_empty: true, outcome }
    }

    /// An error waits for [`ArrayDraft::finish`].
    pub fn push(&mut self, item: &impl Serialize) {
        if self.outcome.is_ok() {
            self.outcome = self.try_push(item);
        }
    }

    fn try_push(&mut self, item: &impl Serialize) -> io::Result<()> {
        self.formatter.begin_array_value(&mut self.spool, mem::take(&mut self.is_empty))?;
        item.serialize(&mut Serializer::with_formatter(&mut self.spool, self.formatter.clone()))?;
        self.formatter.end_array_value(&mut self.spool)
    }

    pub fn finish(mut self) -> Result<()> {
        let mut draft = Draft::new(&self.path)?;
        draft.write(|file| {
            self.outcome?;
            self.spool.rewind()?;
            // From one file to another, the system does the copying.
            match self.spool.into_inner()?.into_inner() {
                SpooledData::InMemory(bytes) => file.write_all(bytes.get_ref())?,
                SpooledData::OnDisk(mut spool) => _ = io::copy(&mut spool, file)?,
            }
            self.formatter.end_array(file)?;
            writeln!(file)
        });
        draft.finish()
    }
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("cannot write `{}`: {error}", path.display())
}

/// Writes the whole file or leaves the old one.
pub fn write_whole(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write(|file| file.write_all(content.as_ref()));
    draft.finish()
}

/// The same, for JSON indented by two spaces.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write(|file| {
        serde_json::to_writer_pretty(&mut *file, value)?;
        writeln!(file)
    });
    draft.finish()
}

/// The way from the folder `base` to `path`, which both exist. It is absolute if they are on different drives.
pub fn relative(path: &Path, base: &Path) -> Result<PathBuf> {
    let real = |path: &Path| path.canonicalize().map_err(|error| LoadError::reading(path, error));
    let (path, base) = (real(path)?, real(base)?);
    let common = base.ancestors().enumerate().find_map(|(climbs, ancestor)| {
        let up: PathBuf = iter::repeat_n("..", climbs).collect();
        Some(Path::new(".").join(up).join(path.strip_prefix(ancestor).ok()?))
    });
    Ok(common.unwrap_or(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    let text = File::open(path).and_then(read_decoded);
    Ok(text.map_err(|error| format!("cannot read `{}`: {error}", path.display()))?)
}

pub fn read_json(path: &Path) -> Result<Value> {
    let json = serde_json::from_str(&read_text(path)?);
    Ok(json.map_err(|error| format!("{}: {error}", path.display()))?)
}

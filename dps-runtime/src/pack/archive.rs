//! The files of one pack, in a folder or a zip.
//!
//! Only files that a listing found are ever opened, and a listing follows no links, so nothing that a pack says can
//! lead outside it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::sources::{LoadError, display_path};

type Zip = ZipArchive<Cursor<ZipBytes>>;

/// An `Arc<[u8]>` would have to copy them first.
#[derive(Clone)]
struct ZipBytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for ZipBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

pub struct Archive {
    pub path: PathBuf,
    /// The path, as reports write it.
    pub name: String,
    zip: Option<Zip>,
    limit: u64,
    unpacked: AtomicU64,
}

/// A file that a listing found.
pub struct Entry {
    /// From the pack's root, with forward slashes.
    pub path: String,
    pub is_link: bool,
}

impl Archive {
    pub fn open(path: &Path, limit: u64) -> Result<Archive, LoadError> {
        let metadata = fs::metadata(path).map_err(|error| LoadError::reading(path, error))?;
        let zip = match metadata.is_dir() {
            true => None,
            false => {
                let bytes = fs::read(path).map_err(|error| LoadError::reading(path, error))?;
                Some(open_zip(path, bytes)?)
            }
        };
        let name = display_path(path);
        Ok(Archive { path: path.to_owned(), name, zip, limit, unpacked: AtomicU64::new(0) })
    }

    /// Opens a game jar. A server jar is only a launcher, with the game's own jar inside.
    pub fn open_jar(path: &Path, limit: u64) -> Result<Archive, LoadError> {
        let mut archive = Archive::open(path, limit)?;
        let nested = archive.list(&["META-INF"])?.into_iter().find(|entry| {
            entry.path.starts_with("META-INF/versions/") && entry.path.ends_with(".jar")
        });
        if let Some(nested) = nested {
            archive.zip = Some(open_zip(path, archive.read(&nested.path)?)?);
        }
        Ok(archive)
    }

    /// How reports write one of its files.
    pub fn file(&self, path: &str) -> Arc<str> {
        if self.name == "." { path.into() } else { [&self.name, "/", path].concat().into() }
    }

    /// The files in these folders of the root, in order of their paths.
    pub fn list(&self, folders: &[&str]) -> Result<Vec<Entry>, LoadError> {
        let mut entries = match &self.zip {
            Some(_) => {
                let is_wanted = |path: &str| {
                    path.split_once('/').is_some_and(|(top, _)| folders.contains(&top))
                };
                let wanted = self.zip_names().filter(|path| is_wanted(path));
                wanted.map(|path| Entry { path, is_link: false }).collect()
            }
            None => self.walk(folders).map_err(|error| LoadError::reading(&self.path, error))?,
        };
        entries.sort_unstable_by(|a, b| a.path.cmp(&b.path));
        Ok(entries)
    }

    /// The files of a zip, as it names them. A folder has none.
    pub fn zip_names(&self) -> impl Iterator<Item = String> {
        let names = self.zip.iter().flat_map(Zip::file_names).flatten();
        names.filter(|name| !name.ends_with('/')).map(String::from)
    }

    /// The files and folders at the top, in order.
    pub fn top_names(&self) -> BTreeSet<String> {
        let in_zip = self.zip_names().filter_map(|path| path.split('/').next().map(str::to_owned));
        let in_folder = fs::read_dir(&self.path).into_iter().flatten().flatten();
        in_zip
            .chain(in_folder.map(|entry| entry.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn walk(&self, folders: &[&str]) -> Result<Vec<Entry>, walkdir::Error> {
        let walk = WalkDir::new(&self.path).min_depth(1).into_iter().filter_entry(|entry| {
            entry.depth() > 1 || folders.iter().any(|folder| entry.file_name() == *folder)
        });
        let mut entries = Vec::new();
        for entry in walk {
            let entry = entry?;
            let is_link = entry.file_type().is_symlink();
            if is_link || entry.file_type().is_file() {
                entries.push(Entry { path: path_within(&entry), is_link });
            }
        }
        Ok(entries)
    }

    /// Reads a file whose name dps chose, such as `pack.mcmeta`, if it is there and is no link.
    pub fn read_if_present(&self, path: &'static str) -> Result<Option<Vec<u8>>, LoadError> {
        let is_present = match &self.zip {
            Some(zip) => zip.index_for_name(path).is_some(),
            None => fs::symlink_metadata(self.path.join(path)).is_ok_and(|file| file.is_file()),
        };
        is_present.then(|| self.read(path)).transpose()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, LoadError> {
        let bytes = match &self.zip {
            Some(zip) => zip.clone().by_name(path).map_err(io::Error::from).and_then(|entry| {
                let size = entry.size();
                self.read_within_limit(entry, size)
            }),
            None => File::open(self.path.join(path))
                .and_then(|file| self.read_within_limit(&file, file.metadata()?.len())),
        };
        let bytes = bytes.map_err(|error| LoadError::reading(&self.path.join(path), error))?;
        bytes.ok_or_else(|| {
            LoadError::new(format!(
                "`{}` unpacks to more than the limit of {} bytes; raise it with `--max-unpacked-bytes`",
                self.name, self.limit
            ))
        })
    }

    /// Starts the count toward the limit again, for a pack whose files are read anew.
    pub fn forget_reads(&self) {
        self.unpacked.store(0, Ordering::Relaxed);
    }

    /// Reads no more than the stated size, whatever the data holds. `None` once the pack is over its limit.
    fn read_within_limit(&self, source: impl Read, size: u64) -> io::Result<Option<Vec<u8>>> {
        if size > self.limit || self.unpacked.fetch_add(size, Ordering::Relaxed) > self.limit - size
        {
            return Ok(None);
        }
        let mut bytes = Vec::with_capacity(size as usize + 1);
        if source.take(size + 1).read_to_end(&mut bytes)? as u64 > size {
            return Err(io::Error::other("it is longer than its stated size"));
        }
        Ok(Some(bytes))
    }
}

/// Counting separators is far cheaper than `relative_path`, which compares every part with the root's.
fn path_within(entry: &DirEntry) -> String {
    let path = entry.path().to_string_lossy();
    let root = path.rmatch_indices(is_separator).nth(entry.depth() - 1);
    path[root.map_or(0, |(end, _)| end + 1)..].replace(MAIN_SEPARATOR, "/")
}

fn open_zip(path: &Path, bytes: Vec<u8>) -> Result<Zip, LoadError> {
    ZipArchive::new(Cursor::new(ZipBytes(bytes.into()))).map_err(|error| {
        LoadError::reading(path, format_args!("it is neither a folder nor a zip ({error})"))
    })
}

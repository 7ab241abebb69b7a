//! Fragments as files, which carry coverage from one process or machine to another.
//!
//! A file names its packs from the root of the project, and holds a digest of them and of its test's file. It counts
//! only where all of these are as they were.

use std::hash::Hasher;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use super::{Fragment, TestRecord};
use crate::game::Game;
use crate::observe::counter::Counts;
use crate::pack::{self, LoadLimits, Loaded, Sources, display_path};
use crate::scenario::files::write_whole;

pub const SUFFIX: &str = ".fragment.json";
/// Raise it whenever the shape or the meaning of the file changes.
const FORMAT: u32 = 1;
const WRITER: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize, PartialEq)]
struct Header {
    format: u32,
    dps: String,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    packs: Packs,
    limits: LoadLimits,
    digest: u64,
    test: TestRecord,
    /// Of the test's file, unless that is in a zip.
    test_digest: Option<u64>,
    counts: Counts,
}

#[derive(Serialize, Deserialize)]
struct Packs {
    release: String,
    game_jar: Option<String>,
    paths: Vec<String>,
}

pub enum Rejection {
    /// It no longer describes the project, for this reason.
    Stale(String),
    Unreadable(String),
}

pub struct Folder {
    path: PathBuf,
    root: Root,
    digests: Vec<(Arc<Loaded>, u64)>,
}

/// The Cargo workspace that the current folder is in, or else that folder.
struct Root {
    absolute: PathBuf,
    from_here: PathBuf,
}

impl Folder {
    pub fn new(path: PathBuf) -> Folder {
        Folder { path, root: Root::find(), digests: Vec::new() }
    }

    /// The file's name follows from the test, so a later run replaces it, and copies from several shards are one.
    pub fn write(&mut self, Fragment { loaded, mut test, counts }: Fragment) -> Result<(), String> {
        let test_digest = test.file.as_deref().and_then(file_digest);
        test.file = test.file.map(|file| self.root.portable(Path::new(&file)));
        let packs = self.packs(&loaded);
        let identity = serde_json::json!([&packs, &test.name, &test.part]).to_string();
        let name = format!("{:016x}{SUFFIX}", XxHash64::oneshot(0, identity.as_bytes()));
        let (header, digest) = (Header::own(), self.digest(&loaded));
        let file =
            File { header, packs, limits: loaded.limits(), digest, test, test_digest, counts };
        let json = serde_json::to_vec(&file).map_err(io::Error::from);
        json.and_then(|json| write_whole(&self.path.join(name), json)).map_err(|error| {
            format!("cannot write coverage to `{}`: {error}", display_path(&self.path))
        })
    }

    /// Loads the packs that the file names.
    pub fn read(&mut self, path: &Path) -> Result<Fragment, Rejection> {
        let unreadable = |error: &dyn std::error::Error| Rejection::Unreadable(error.to_string());
        let bytes = fs::read(path).map_err(|error| unreadable(&error))?;
        let header: Header = serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))?;
        if header != Header::own() {
            let Header { format, dps } = header;
            return Err(Rejection::Stale(format!("written by dps {dps}, in format {format}")));
        }
        let mut file: File = serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))?;
        let loaded = self.load(&file.packs, file.limits).map_err(Rejection::Stale)?;
        if self.digest(&loaded) != file.digest {
            let packs = file.packs.paths.join("` or `");
            return Err(Rejection::Stale(format!("`{packs}` has changed")));
        }
        file.test.file = file.test.file.map(|file| display_path(&self.root.local(&file)));
        match &file.test.file {
            Some(path) if file_digest(path) != file.test_digest => {
                Err(Rejection::Stale(format!("`{path}` has changed")))
            }
            _ => Ok(Fragment { loaded, test: file.test, counts: file.counts }),
        }
    }

    fn packs(&self, loaded: &Loaded) -> Packs {
        let has_jar = loaded.resources().first().is_some_and(|it| loaded.is_from_jar(it));
        let mut paths = loaded.packs().map(|path| self.root.portable(path));
        let game_jar = has_jar.then(|| paths.next()).flatten();
        Packs { release: loaded.program.game().name().to_owned(), game_jar, paths: paths.collect() }
    }

    fn load(&self, packs: &Packs, limits: LoadLimits) -> Result<Arc<Loaded>, String> {
        let game = Game::named(&packs.release).map_err(|error| error.to_string())?;
        let sources = Sources {
            game_jar: packs.game_jar.as_ref().map(|path| self.root.local(path)),
            packs: packs.paths.iter().map(|path| self.root.local(path)).collect(),
            limits,
            locates_branches: true,
            ..Sources::default()
        };
        pack::load(game, &sources).map_err(|error| error.to_string())
    }

    /// Of every file in the packs, since a change to any one can change what the others do.
    fn digest(&mut self, loaded: &Arc<Loaded>) -> u64 {
        if let Some((_, digest)) = self.digests.iter().find(|(own, _)| Arc::ptr_eq(own, loaded)) {
            return *digest;
        }
        let files =
            loaded.resources().iter().filter(|it| it.pack.is_some() && !loaded.is_from_jar(it));
        let digests =
            files.map(|it| digest([it.path.as_bytes(), &loaded.bytes(it).unwrap_or_default()]));
        let digest = digests.fold(0, u64::wrapping_add);
        self.digests.push((loaded.clone(), digest));
        digest
    }
}

impl Header {
    fn own() -> Header {
        Header { format: FORMAT, dps: WRITER.to_owned() }
    }
}

impl Root {
    fn find() -> Root {
        let here = env::current_dir().unwrap_or_default();
        let depth = here.ancestors().position(|it| it.join("Cargo.lock").is_file()).unwrap_or(0);
        let absolute = here.ancestors().nth(depth).unwrap_or(&here).to_owned();
        Root { absolute, from_here: std::iter::repeat_n("..", depth).collect() }
    }

    fn portable(&self, path: &Path) -> String {
        let absolute = path::absolute(path).unwrap_or_default();
        display_path(absolute.strip_prefix(&self.absolute).unwrap_or(&absolute))
    }

    fn local(&self, portable: &str) -> PathBuf {
        self.from_here.join(portable)
    }
}

fn file_digest(path: &str) -> Option<u64> {
    fs::read(path).ok().map(|bytes| digest([&bytes]))
}

/// Line endings do not count, since they differ between checkouts.
fn digest<const N: usize>(contents: [&[u8]; N]) -> u64 {
    let mut hasher = XxHash64::with_seed(0);
    for line in contents.into_iter().flat_map(|content| content.split(|byte| *byte == b'\n')) {
        hasher.write(line.strip_suffix(b"\r").unwrap_or(line));
        hasher.write(b"\n");
    }
    hasher.finish()
}

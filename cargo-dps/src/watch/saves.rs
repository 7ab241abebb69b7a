//! Hears which files were saved.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::exit::Result;

/// One save is several events, which come closer together than this.
const QUIET: Duration = Duration::from_millis(8);
const EXTENSIONS: &[&str] = &["mcfunction", "json", "mcmeta", "nbt", "zip", "toml", "rs", "snap"];

pub struct Saves {
    watcher: RecommendedWatcher,
    paths: Receiver<PathBuf>,
    is_pending: Arc<AtomicBool>,
    roots: BTreeSet<PathBuf>,
    /// A hash of each file as it was last saved. A test that writes the same file again then starts no further run.
    contents: HashMap<PathBuf, u64>,
    hasher: RandomState,
}

impl Saves {
    pub fn new() -> Result<Saves> {
        let (sender, paths) = mpsc::channel();
        let is_pending = Arc::new(AtomicBool::new(false));
        let flag = is_pending.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let paths = event.into_iter().filter(|it| !it.kind.is_access()).flat_map(|it| it.paths);
            for path in paths {
                let is_function = path.extension().is_some_and(|it| it == "mcfunction");
                flag.fetch_or(is_function, Ordering::Relaxed);
                sender.send(path).ok();
            }
        })?;
        let (roots, contents, hasher) = Default::default();
        Ok(Saves { watcher, paths, is_pending, roots, contents, hasher })
    }

    /// Editors replace a file, so it is its folder that is watched.
    pub fn watch(&mut self, path: &Path) -> Result<()> {
        let Ok(path) = path.canonicalize() else { return Ok(()) };
        if self.roots.iter().any(|root| path.starts_with(root)) {
            return Ok(());
        }
        match path.parent().filter(|_| path.is_file()) {
            Some(folder) => self.watcher.watch(folder, RecursiveMode::NonRecursive)?,
            None => self.watcher.watch(&path, RecursiveMode::Recursive)?,
        }
        self.roots.insert(path);
        Ok(())
    }

    /// Set from the moment that a function is saved until [`next`](Self::next) gives it.
    pub fn pending(&self) -> Arc<AtomicBool> {
        self.is_pending.clone()
    }

    /// Waits for the next save, and gives its canonical paths. After a run that was cut short, there may be none.
    pub fn next(&mut self) -> Result<Vec<PathBuf>> {
        loop {
            let mut paths = BTreeSet::from([self.paths.recv()?]);
            paths.extend(std::iter::from_fn(|| self.paths.recv_timeout(QUIET).ok()));
            let was_pending = self.is_pending.swap(false, Ordering::Relaxed);
            paths.retain(|path| self.matters(path) && self.is_new(path));
            if was_pending || !paths.is_empty() {
                return Ok(paths.into_iter().collect());
            }
        }
    }

    /// A folder matters too, and one that is gone looks like a file with no extension.
    fn matters(&self, path: &Path) -> bool {
        let inside = self.roots.iter().rev().find_map(|root| path.strip_prefix(root).ok());
        let is_hidden = |part: &std::ffi::OsStr| part.as_encoded_bytes().starts_with(b".");
        inside.is_some_and(|inside| !inside.starts_with("target") && !inside.iter().any(is_hidden))
            && (path.is_dir()
                || path.extension().is_none_or(|it| EXTENSIONS.iter().any(|known| it == *known)))
    }

    fn is_new(&mut self, path: &Path) -> bool {
        let hash = self.hasher.hash_one((path.is_dir(), fs::read(path).ok()));
        self.contents.insert(path.to_owned(), hash) != Some(hash)
    }
}

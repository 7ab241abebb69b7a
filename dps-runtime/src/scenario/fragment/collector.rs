//! Where the tests of this process leave what they covered. Nothing is counted unless someone collects.

use std::collections::BTreeMap;
use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use super::file::Folder;
use super::{Fragment, TestRecord};
use crate::observe::counter::Counter;
use crate::pack::Loaded;
use crate::wording::harmless;

/// Names a folder in which every test of the process leaves a file.
pub const VARIABLE: &str = "DPS_FRAGMENTS";

enum Destination {
    Nowhere,
    Memory(Vec<Fragment>),
    Folder(Folder),
}

/// Every test asks, so the answer takes no lock.
static IS_ON: LazyLock<AtomicBool> = LazyLock::new(|| named_folder().is_some().into());

fn named_folder() -> Option<PathBuf> {
    env::var_os(VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn destination() -> MutexGuard<'static, Destination> {
    static DESTINATION: LazyLock<Mutex<Destination>> = LazyLock::new(|| {
        Mutex::new(
            named_folder().map(Folder::new).map_or(Destination::Nowhere, Destination::Folder),
        )
    });
    DESTINATION.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_on() -> bool {
    IS_ON.load(Ordering::Relaxed)
}

/// Keeps fragments in memory until [`finish`].
pub fn start() {
    *destination() = Destination::Memory(Vec::new());
    IS_ON.store(true, Ordering::Relaxed);
}

/// Stops collecting.
pub fn finish() -> Vec<Fragment> {
    IS_ON.store(false, Ordering::Relaxed);
    match std::mem::replace(&mut *destination(), Destination::Nowhere) {
        Destination::Memory(fragments) => fragments,
        _ => Vec::new(),
    }
}

/// It never panics, since a test may be unwinding.
pub fn submit(loaded: &Arc<Loaded>, test: TestRecord, counter: Counter) {
    let fragment = Fragment { loaded: loaded.clone(), test, counts: counter.into_counts(loaded) };
    match &mut *destination() {
        Destination::Nowhere => {}
        Destination::Memory(fragments) => fragments.push(fragment),
        Destination::Folder(folder) => {
            if let Err(error) = folder.write(fragment) {
                _ = writeln!(io::stderr(), "warning: {}", harmless(&error));
            }
        }
    }
}

/// How many sandboxes a test of this name has had before.
pub(super) fn next_part(test: &str) -> usize {
    static PARTS: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());
    let mut parts = PARTS.lock().unwrap_or_else(PoisonError::into_inner);
    *parts.entry(test.to_owned()).and_modify(|part| *part += 1).or_default()
}

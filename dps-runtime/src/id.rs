//! Interned names and namespaced ids: pointer-sized, and compared without reading their text.

use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use compact_str::CompactString;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A string that the process holds once. It hashes and sorts by its text, so no order depends on which thread met it first.
#[derive(Clone, Copy)]
pub struct Name(&'static Entry);

struct Entry {
    hash: u64,
    text: CompactString,
}

const SHARDS: usize = 32;
static NAMES: [Mutex<HashTable<Name>>; SHARDS] = [const { Mutex::new(HashTable::new()) }; SHARDS];

thread_local! {
    /// Spares a lock for the names that this thread keeps meeting.
    static RECENT: [Cell<Option<Name>>; 1024] = const { [const { Cell::new(None) }; 1024] };
}

impl Name {
    pub fn new(text: &str) -> Name {
        let hash = FxBuildHasher.hash_one(text);
        RECENT.with(|recent| {
            let place = &recent[hash as usize % recent.len()];
            let known = place.get().filter(|name| name.0.hash == hash && name.as_str() == text);
            known.unwrap_or_else(|| {
                let name = Name::intern(text, hash);
                place.set(Some(name));
                name
            })
        })
    }

    #[inline(never)]
    fn intern(text: &str, hash: u64) -> Name {
        let shard = &NAMES[(hash >> 32) as usize % SHARDS];
        let mut names = shard.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(name) = names.find(hash, |name| name.as_str() == text) {
            return *name;
        }
        let name = Name(Box::leak(Box::new(Entry { hash, text: text.into() })));
        names.insert_unique(hash, name, |name| name.0.hash);
        name
    }

    pub fn as_str(self) -> &'static str {
        &self.0.text
    }
}

/// The [`Name`] of a literal, interned on first use.
macro_rules! name {
    ($text:literal) => {{
        static NAME: std::sync::LazyLock<$crate::id::Name> =
            std::sync::LazyLock::new(|| $crate::id::Name::new($text));
        *NAME
    }};
}
pub(crate) use name;

/// The [`Id`] of a literal in the `minecraft` namespace, interned on first use.
macro_rules! id {
    ($path:literal) => {{
        static ID: std::sync::LazyLock<$crate::id::Id> =
            std::sync::LazyLock::new(|| $crate::id::Id::vanilla($path));
        *ID
    }};
}
pub(crate) use id;

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Name) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Name) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Name {
        Name::new(text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// A valid `namespace:path`, always held with its namespace.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
pub struct Id(Name);

impl Id {
    /// Reads `path` or `namespace:path`. `None` if it has a character that the game refuses.
    pub fn parse(text: &str) -> Option<Id> {
        let is_path = |path: &str| path.bytes().all(is_path_byte);
        match text.bytes().position(|byte| !is_namespace_byte(byte)) {
            Some(colon) if text.as_bytes()[colon] == b':' => {
                let path = &text[colon + 1..];
                is_path(path)
                    .then(|| if colon == 0 { Id::vanilla(path) } else { Id(Name::new(text)) })
            }
            _ => is_path(text).then(|| Id::vanilla(text)),
        }
    }

    /// From `namespace:path` that is known to be valid.
    pub fn qualified(text: &str) -> Id {
        Id(Name::new(text))
    }

    /// An id in the `minecraft` namespace, from a path that is known to be valid.
    pub fn vanilla(path: &str) -> Id {
        let mut text = CompactString::const_new("minecraft:");
        text.push_str(path);
        Id(Name::new(&text))
    }

    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }

    pub fn name(self) -> Name {
        self.0
    }

    pub fn namespace(self) -> &'static str {
        self.as_str().split_once(':').map_or("", |(namespace, _)| namespace)
    }

    pub fn path(self) -> &'static str {
        self.as_str().split_once(':').map_or("", |(_, path)| path)
    }

    /// The path, if the namespace is `minecraft`. Made for `match`.
    pub fn vanilla_path(self) -> Option<&'static str> {
        self.as_str().strip_prefix("minecraft:")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[inline(always)]
pub fn is_namespace_byte(byte: u8) -> bool {
    const SET: ByteSet = ByteSet::of(b"abcdefghijklmnopqrstuvwxyz0123456789_-.");
    SET.has(byte)
}

#[inline(always)]
pub fn is_path_byte(byte: u8) -> bool {
    const SET: ByteSet = ByteSet::of(b"abcdefghijklmnopqrstuvwxyz0123456789_-./");
    SET.has(byte)
}

/// One look-up for each byte, where a chain of comparisons would take several.
pub struct ByteSet([bool; 256]);

impl ByteSet {
    pub const fn of(mut members: &[u8]) -> ByteSet {
        let mut set = [false; 256];
        while let [member, rest @ ..] = members {
            set[*member as usize] = true;
            members = rest;
        }
        ByteSet(set)
    }

    #[inline(always)]
    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }
}

/// The candidate that `wanted` is most likely a misspelling of.
pub fn nearest<'a>(wanted: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let bare = |text: &str| text.strip_prefix("minecraft:").unwrap_or(text).to_lowercase();
    let wanted = bare(wanted);
    let tolerance = (wanted.len() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .map(|candidate| (bare(candidate), candidate))
        .filter(|(text, _)| text.len().abs_diff(wanted.len()) <= tolerance)
        .map(|(text, candidate)| (strsim::osa_distance(&wanted, &text), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

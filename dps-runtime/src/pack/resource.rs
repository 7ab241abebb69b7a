//! What each file of a pack is to the game.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::game::{Capability, Game, Registry};
use crate::id::Id;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Entry(Registry),
    Tag(Registry),
    /// An mcfunction test.
    Test,
}

/// One file that defines something.
#[derive(Debug, Clone, PartialEq)]
pub struct Resource {
    pub kind: Kind,
    pub id: Id,
    /// As reports write it.
    pub file: Arc<str>,
    /// From the root of its pack. Empty for an inline source.
    pub path: String,
    /// Its place in [`Loaded::packs`](super::Loaded::packs). An inline source has none.
    pub pack: Option<usize>,
    /// Whether a higher pack or overlay replaces or hides it.
    pub overridden: bool,
}

impl Kind {
    pub const FUNCTION: Kind = Kind::Entry(Registry::Function);

    fn all() -> impl Iterator<Item = Kind> {
        let registries = || Registry::ALL.iter().copied();
        let entries = registries().filter(|registry| registry.is_open()).map(Kind::Entry);
        entries.chain([Kind::Test]).chain(registries().map(Kind::Tag))
    }

    /// Its folder under `data/<namespace>/`.
    pub fn folder(self, game: &Game) -> String {
        match self {
            Kind::Entry(registry) => registry.folder(game).to_owned(),
            Kind::Tag(registry) => ["tags/", registry.tag_folder(game)].concat(),
            Kind::Test if game.has(Capability::SingularFolders) => "test".to_owned(),
            Kind::Test => "tests".to_owned(),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Kind::FUNCTION | Kind::Test => ".mcfunction",
            Kind::Entry(Registry::StructureTemplate) => ".nbt",
            _ => ".json",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Entry(registry) => f.write_str(&registry.noun()),
            Kind::Tag(registry) => write!(f, "{} tag", registry.noun()),
            Kind::Test => f.write_str("test"),
        }
    }
}

/// The folders that one release reads.
pub struct Folders(FxHashMap<String, Kind>);

impl Folders {
    pub fn of(game: &Game) -> Folders {
        Folders(Kind::all().map(|kind| (kind.folder(game), kind)).collect())
    }

    /// The kind of the file at this path under a namespace, and its path inside that kind's folder.
    pub fn find<'a>(&self, path: &'a str) -> Option<(Kind, &'a str)> {
        let mut slashes = memchr::memchr_iter(b'/', path.as_bytes());
        slashes.find_map(|end| Some((*self.0.get(&path[..end])?, &path[end + 1..])))
    }

    pub fn identify(&self, namespace: &str, path: &str) -> Option<(Kind, Id)> {
        let (kind, inside) = self.find(path)?;
        Some((kind, Id::parse(&[namespace, ":", inside.strip_suffix(kind.extension())?].concat())?))
    }
}

/// Splits `data/<namespace>/<path>`.
pub fn split_data_path(path: &str) -> Option<(&str, &str)> {
    path.strip_prefix("data/")?.split_once('/')
}

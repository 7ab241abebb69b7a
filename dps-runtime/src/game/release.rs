//! The releases, and choosing among them.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::Capability;
use super::bundle::Tables;
use crate::nbt::Snbt;

/// The version of the datapack format. Before 1.21.9 the minor part is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackFormat {
    pub major: u32,
    pub minor: u32,
}

impl fmt::Display for PackFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.minor {
            0 => write!(f, "{}", self.major),
            minor => write!(f, "{}.{minor}", self.major),
        }
    }
}

/// One release of the game. Releases compare by age.
pub struct Game {
    name: &'static str,
    ordinal: usize,
    data_version: i32,
    pack_format: PackFormat,
    pub(super) tables: Tables,
}

macro_rules! releases {
    (default $default:literal; $($name:literal, $data_version:literal, ($major:literal, $minor:literal);)*) => {
        /// Hands the list of releases to the macro that writes a test for each.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! __with_releases {
            ($capabilities:tt $test:tt) => {
                $crate::__private::expand_test! { [$($name)*] $default $capabilities $test }
            };
        }

        const DEFAULT: usize = ordinal($default);
        const NAMES: &[&str] = &[$($name),*];
        static GAMES: [Game; NAMES.len()] = [$(Game {
            name: $name,
            ordinal: ordinal($name),
            data_version: $data_version,
            pack_format: PackFormat { major: $major, minor: $minor },
            tables: Tables::new(),
        }),*];
    };
}

// Name, data version and pack format, oldest first.
releases! {
    default "26.2";
    "1.20.4", 3700, (26, 0);
    "1.20.5", 3837, (41, 0);
    "1.20.6", 3839, (41, 0);
    "1.21", 3953, (48, 0);
    "1.21.1", 3955, (48, 0);
    "1.21.2", 4080, (57, 0);
    "1.21.3", 4082, (57, 0);
    "1.21.4", 4189, (61, 0);
    "1.21.5", 4325, (71, 0);
    "1.21.6", 4435, (80, 0);
    "1.21.7", 4438, (81, 0);
    "1.21.8", 4440, (81, 0);
    "1.21.9", 4554, (88, 0);
    "1.21.10", 4556, (88, 0);
    "1.21.11", 4671, (94, 1);
    "26.1", 4786, (101, 1);
    "26.1.1", 4788, (101, 1);
    "26.1.2", 4790, (101, 1);
    "26.2", 4903, (107, 1);
    "26.3", 5023, (121, 0);
}

/// The place of a release in the list. In a constant, a misspelt name does not compile.
pub(super) const fn ordinal(name: &str) -> usize {
    let mut index = 0;
    while !NAMES[index].eq_ignore_ascii_case(name) {
        index += 1;
    }
    index
}

impl Game {
    pub fn get(release: &str) -> Option<&'static Game> {
        GAMES.iter().find(|game| game.name == release)
    }

    pub fn default_release() -> &'static Game {
        &GAMES[DEFAULT]
    }

    pub fn oldest() -> &'static Game {
        &GAMES[0]
    }

    pub fn newest() -> &'static Game {
        &GAMES[GAMES.len() - 1]
    }

    /// Every release, oldest first.
    pub fn all() -> &'static [Game] {
        &GAMES
    }

    /// Like [`Game::get`], with an error to show.
    pub fn named(release: &str) -> Result<&'static Game, UnknownRelease> {
        Game::get(release).ok_or_else(|| UnknownRelease::Name(release.to_owned()))
    }

    /// Reads `all`, or releases and inclusive ranges (`1.21.5..26.2`, `26.1..`) with commas between them.
    /// The result is oldest first, without repeats.
    pub fn select(list: &str) -> Result<Vec<&'static Game>, UnknownRelease> {
        let mut games = Vec::new();
        for part in list.split(',') {
            games.extend(Game::range(part.trim())?);
        }
        games.sort();
        games.dedup();
        Ok(games)
    }

    fn range(text: &str) -> Result<&'static [Game], UnknownRelease> {
        let end = |name: &str, open| if name.is_empty() { Ok(open) } else { Game::named(name) };
        let (first, last) = match text.split_once("..") {
            Some((first, last)) => (end(first, Game::oldest())?, end(last, Game::newest())?),
            None if text == "all" => (Game::oldest(), Game::newest()),
            None => (Game::named(text)?, Game::named(text)?),
        };
        if first > last {
            return Err(UnknownRelease::Backwards(first.name, last.name));
        }
        Ok(&GAMES[first.ordinal..=last.ordinal])
    }

    /// The newest release that is no newer than a save's `DataVersion`.
    pub fn of_data_version(data_version: i32) -> Option<&'static Game> {
        GAMES.iter().rfind(|game| game.data_version <= data_version)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn data_version(&self) -> i32 {
        self.data_version
    }

    /// The version of Java that the release needs.
    pub fn java_major(&self) -> u32 {
        match self.ordinal {
            own if own >= const { ordinal("26.1") } => 25,
            own if own >= const { ordinal("1.20.5") } => 21,
            _ => 17,
        }
    }

    pub fn pack_format(&self) -> PackFormat {
        self.pack_format
    }

    #[inline]
    pub fn has(&self, capability: Capability) -> bool {
        self.ordinal >= capability.first_release()
    }

    pub fn snbt(&self) -> Snbt {
        if self.has(Capability::ModernSnbt) { Snbt::Modern } else { Snbt::Legacy }
    }

    pub(super) fn earlier(&self) -> &'static [Game] {
        &GAMES[..self.ordinal]
    }

    pub(super) fn later(&self) -> &'static [Game] {
        &GAMES[self.ordinal + 1..]
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.ordinal == other.ordinal
    }
}

impl Eq for Game {}

impl Ord for Game {
    fn cmp(&self, other: &Game) -> Ordering {
        self.ordinal.cmp(&other.ordinal)
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.ordinal.hash(state);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// Text that names no release.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum UnknownRelease {
    Name(String),
    Backwards(&'static str, &'static str),
}

impl fmt::Display for UnknownRelease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            UnknownRelease::Name(name) => {
                write!(f, "unknown release `{name}`; the releases are {}", NAMES.join(", "))
            }
            UnknownRelease::Backwards(first, last) => {
                write!(f, "the range `{first}..{last}` runs backwards; write `{last}..{first}`")
            }
        }
    }
}

impl std::error::Error for UnknownRelease {}

//! What outlasts a single command: settings, counts and the macro cache.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::macros::MacroCache;
use super::testing::TestState;
use crate::command::Command;
use crate::nbt::Str;
use crate::pack::Location;
use crate::syntax::Parsed;

#[derive(Clone, Default)]
pub struct Machine {
    pub limits: Limits,
    pub unsupported: UnsupportedMode,
    /// Lines reached so far, whatever their conditions.
    pub commands: u64,
    /// Commands run for one context among several. They count toward the limit on commands too.
    pub forked: u64,
    /// Commands that failed with an error.
    pub errors: u64,
    /// Those among them that named something unknown.
    pub unknown_names: u64,
    /// What was not modelled, once for each line, in the `Warn` mode.
    pub notices: Vec<Notice>,
    pub test: TestState,
    pub(super) macros: MacroCache,
    /// What the commands of command blocks parsed to.
    pub block_commands: FxHashMap<Str, Arc<Parsed<Command>>>,
    /// How many chains are under way, one inside the other.
    pub(super) nesting: u32,
}

/// What stops a runaway test. These are dps's own, far above the game's limit on one chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub commands: u64,
    pub function_depth: usize,
}

/// What to do when a command needs something that dps does not model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum UnsupportedMode {
    /// Go on, and say so even if the test passes.
    #[default]
    Warn,
    /// Go on.
    Ignore,
    /// Fail the test.
    Error,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    /// Completes "dps does not model".
    pub what: &'static str,
    pub location: Option<Location>,
}

/// Something after which a test cannot go on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
    /// `None` outside any function.
    pub location: Option<Box<Location>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    Limit,
    Unsupported,
    Fatal,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { commands: 100_000_000, function_depth: 1_000_000 }
    }
}

impl Machine {
    /// Call it before going on with a program whose functions or slots differ.
    pub fn forget_macros(&mut self) {
        self.macros = MacroCache::default();
        self.block_commands.clear();
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "dps does not model {}", self.what)?;
        self.location.iter().try_for_each(|location| write!(f, " ({location})"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.location.iter().try_for_each(|location| write!(f, " ({location})"))
    }
}

impl FromStr for UnsupportedMode {
    type Err = String;

    fn from_str(name: &str) -> Result<UnsupportedMode, String> {
        [UnsupportedMode::Warn, UnsupportedMode::Ignore, UnsupportedMode::Error]
            .into_iter()
            .find(|mode| mode.to_string() == name)
            .ok_or_else(|| format!("unknown mode `{name}`; write `warn`, `ignore` or `error`"))
    }
}

impl fmt::Display for UnsupportedMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            UnsupportedMode::Warn => "warn",
            UnsupportedMode::Ignore => "ignore",
            UnsupportedMode::Error => "error",
        })
    }
}

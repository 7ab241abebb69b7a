//! Why a command did not succeed.

use std::fmt;

use crate::id::Name;

/// A command's result, or why it has none.
pub type Outcome<T = i32> = Result<T, Failure>;

/// Packs fail commands on purpose, all the time, so the common kinds allocate and format nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Failure {
    /// A final `if` or `unless` did not hold, or a function gave `return fail`.
    False,
    /// There was nothing to change or to find. Not an error in a test's own command.
    Unchanged(&'static str),
    Error(&'static str),
    /// An error whose message needs values. Make it with [`Failure::message`].
    Message(Box<str>),
    /// A function's macro lines could not be filled in.
    Macro(Box<str>),
    /// The command named something that does not exist.
    Unknown(Named, Name),
    /// The same, in a command that removes it. Packs tidy up like this on purpose.
    NothingToRemove(Named, Name),
    /// The command needs what dps does not model. The `unsupported` mode decides what follows.
    Unsupported(&'static str),
    /// Nothing sensible can follow, so the test ends: a limit of dps, or game content that was not supplied.
    Fatal(Box<str>),
}

/// The kinds of thing that a command can name and the game looks up only at run time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Named {
    Objective,
    Function,
    FunctionTag,
    Team,
    Bossbar,
    Predicate,
    LootTable,
    ItemModifier,
    Advancement,
    Recipe,
    Dimension,
    Structure,
    Stopwatch,
}

impl Failure {
    #[cold]
    pub fn message(text: impl Into<Box<str>>) -> Failure {
        Failure::Message(text.into())
    }

    #[cold]
    pub fn fatal(text: impl Into<Box<str>>) -> Failure {
        Failure::Fatal(text.into())
    }

    /// One of the limits of dps, with the setting that changes it.
    #[cold]
    pub fn limit(limit: usize, unit: &str, setting: &str) -> Failure {
        Failure::fatal(format!("stopped at the limit of {limit} {unit} (`{setting}`)"))
    }

    /// The same failure, in a command that removes what it names.
    pub fn of_removal(self) -> Failure {
        match self {
            Failure::Unknown(kind, name) => Failure::NothingToRemove(kind, name),
            other => other,
        }
    }

    /// Whether this is a mistake, and not merely an answer of "no".
    pub fn is_error(&self) -> bool {
        !matches!(self, Failure::False | Failure::Unchanged(_))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::False => f.write_str("the test failed"),
            Failure::Unchanged(text) | Failure::Error(text) => f.write_str(text),
            Failure::Message(text) | Failure::Macro(text) | Failure::Fatal(text) => {
                f.write_str(text)
            }
            Failure::Unknown(kind, name) | Failure::NothingToRemove(kind, name) => {
                write!(f, "unknown {kind} `{name}`")
            }
            Failure::Unsupported(what) => write!(f, "dps does not model {what}"),
        }
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Named::Objective => "objective",
            Named::Function => "function",
            Named::FunctionTag => "function tag",
            Named::Team => "team",
            Named::Bossbar => "bossbar",
            Named::Predicate => "predicate",
            Named::LootTable => "loot table",
            Named::ItemModifier => "item modifier",
            Named::Advancement => "advancement",
            Named::Recipe => "recipe",
            Named::Dimension => "dimension",
            Named::Structure => "structure",
            Named::Stopwatch => "stopwatch",
        })
    }
}

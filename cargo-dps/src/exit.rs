//! How a run ends.

/// An error ends the run as [`Exit::BadInput`].
pub type Result<T = Exit> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Passed = 0,
    Failed = 1,
    /// A flag or a path was wrong, or no test was found.
    BadInput = 2,
    /// The game would refuse a file of a pack.
    LoadError = 3,
}

pub const HELP: &str =
    "Exit status: 0 passed, 1 a test failed, 2 bad input or no test found, 3 a pack did not load.";

//! How a run ends.

/// An error ends the run as [`Exit::of_error`] says.
pub type Result<T = Exit, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Passed = 0,
    Failed = 1,
    /// A flag or a path was wrong, or no test was found.
    BadInput = 2,
    /// The game would refuse a file of a pack, or a command that a test issued raised an error.
    LoadError = 3,
}

impl Exit {
    pub fn of_code(code: u8) -> Exit {
        match code {
            0 => Exit::Passed,
            1 => Exit::Failed,
            2 => Exit::BadInput,
            _ => Exit::LoadError,
        }
    }

    /// A sandbox's error has a code of its own. Any other is bad input.
    pub fn of_error(error: &(dyn std::error::Error + 'static)) -> Exit {
        let own = error.downcast_ref::<dps::Error>();
        own.map_or(Exit::BadInput, |error| Exit::of_code(error.code.exit_code()))
    }
}

pub const HELP: &str = "Exit status: 0 passed, 1 a test failed, 2 bad input or no test found, 3 a pack did not load or a step raised an error.";

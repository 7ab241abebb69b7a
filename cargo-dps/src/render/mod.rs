//! The forms that a run's results take.

mod console;
mod github;
mod junit;
mod table;

pub use console::Console;
pub use github::Annotations;
pub use junit::junit;

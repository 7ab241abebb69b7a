//! The forms that a run's results take.

mod console;
mod github;
mod junit;
pub mod records;
mod table;

pub use console::Console;
pub use github::Annotations;
pub use junit::{junit, junit_with_rust};

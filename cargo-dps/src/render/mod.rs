//! The forms that a run's results take.

mod comparison;
mod console;
mod findings;
mod github;
mod junit;
pub mod records;
mod table;

pub use comparison::{Change, Comparison};
pub use console::{Console, rerun_line};
pub use findings::Findings;
pub use github::{Annotations, RustAnnotations};
pub use junit::{junit, junit_with_rust};

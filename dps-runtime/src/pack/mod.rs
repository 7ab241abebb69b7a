//! Folders, zips and inline sources in, an immutable [`Program`] out.

pub mod function;
mod program;
mod template;

pub use function::{Function, Line, Location};
pub use program::{Callees, Program};

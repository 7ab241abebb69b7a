//! The cursor that every parser of command text reads from, and the errors that it reports.

mod error;
mod json;
mod range;
mod reader;

pub use error::{Parsed, SyntaxError};
pub use json::JsonError;
pub use range::{Bound, Bounds, FloatRange, IntRange};
pub use reader::Reader;

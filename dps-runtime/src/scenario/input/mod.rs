//! What fixtures, steps and assertions are made of, so that JSON and Rust build the same values.

mod choice;
mod family;
mod json;
mod record;
mod shapes;
mod text;

pub(super) use choice::choices;
pub(super) use family::{Family, families, read_family, unknown_key};
pub(super) use json::JsonFile;
pub use json::explain_unknown;
pub(super) use record::{add_aliases, records};
pub use shapes::{Bounds, Data, OrId, Pos, Scalar, Strings};
pub(super) use text::path_from;
pub use text::read_decoded;

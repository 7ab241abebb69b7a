//! The typed NBT value, with its text form, paths and binary form.

pub mod binary;
mod compound;
mod decode;
mod decode_error;
mod edit;
mod java;
mod json;
mod list;
mod number;
mod parse;
mod path;
mod pretty;
mod print;
mod reach;
mod size;
mod string;
#[cfg(test)]
mod tests;
mod unshare;
mod value;

pub use compound::Compound;
pub(crate) use compound::compound;
pub use decode::Node;
pub use decode_error::{DecodeError, Decoded};
pub use java::{JavaFloat, java_hash, parse_uuid, utf16_len, utf16_slice};
pub use list::List;
pub use parse::Snbt;
pub use path::Path;
pub use pretty::Token;
pub use reach::{Change, Reach, Turn};
pub use size::SizeLimits;
pub use string::Str;
pub(crate) use unshare::unshare;
pub use value::Nbt;

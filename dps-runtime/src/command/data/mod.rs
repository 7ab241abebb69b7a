//! `data`, and the NBT targets that other commands share with it.

mod get;
mod modify;
mod source;
mod target;

use super::{ParsedEffect, Parser, Syntax};
pub use get::parse_if_data;
pub use target::{DataPlace, DataTarget};

pub const COMMANDS: &[Syntax] = &[Syntax::new(
    "data",
    parse,
    "Reads and edits the NBT of storage, entities and block entities.",
)];

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    match parser.literal(&["modify", "remove", "get", "merge"])? {
        "get" => get::parse(parser),
        verb => modify::parse(verb, parser),
    }
}

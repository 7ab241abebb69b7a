//! `scoreboard`, `trigger` and `execute if score`.

mod arithmetic;
mod criterion;
mod objectives;
mod players;

mod test;
mod trigger;

use super::table::Read;
use super::{Action, Parser, Syntax};
use crate::syntax::Parsed;
pub use arithmetic::{OwnOperation, SlotOperation};

pub use test::{ScoreTest, SlotTest, parse_if_score};
pub use trigger::TRIGGER;

pub const SCOREBOARD: Syntax =
    Syntax::reading("scoreboard", Read::Action(parse), "Objectives, scores and their display.");

fn parse(parser: &mut Parser<'_>) -> Parsed<Action> {
    if parser.literal(&["players", "objectives"])? == "objectives" {
        return objectives::parse(parser).map(Action::Effect);
    }
    match parser.literal(&[
        "operation",
        "set",
        "add",
        "get",
        "remove",
        "reset",
        "enable",
        "list",
        "display",
    ])? {
        verb @ ("operation" | "set" | "add" | "remove") => arithmetic::parse(verb, parser),
        verb => players::parse(verb, parser).map(Action::Effect),
    }
}

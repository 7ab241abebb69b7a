//! `locate`

use super::effect;
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::game::Registry;

pub const LOCATE: Syntax =
    Syntax::new("locate", parse, "Needs terrain generation.").behavior(Behavior::Unsupported);

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let kind = parser.literal(&["structure", "biome", "poi"])?;
    let library = parser.library;
    parser.space()?;
    match kind {
        "biome" => drop(library.read_set(parser, Registry::Biome)?),
        "poi" => drop(library.read_set(parser, Registry::PointOfInterest)?),
        // The game looks a structure up only when the command runs.
        _ => {
            parser.eat(b'#');
            parser.id()?;
        }
    }
    effect(|_| Err(Failure::Unsupported("searching generated terrain")))
}

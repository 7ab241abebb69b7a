//! The conditions that `execute` and the test commands share.

use super::{ParsedCondition, Parser, block, content, data, entity, item, scoreboard, server};
use crate::game::Capability;

type Read = fn(&mut Parser<'_>) -> ParsedCondition;

const CONDITIONS: &[(&str, Read, Option<Capability>)] = &[
    ("score", scoreboard::parse_if_score, None),
    ("data", data::parse_if_data, None),
    ("entity", entity::parse_if_entity, None),
    ("block", block::parse_if_block, None),
    ("predicate", content::parse_if_predicate, None),
    ("items", item::parse_if_items, Some(Capability::ExecuteIfItems)),
    ("blocks", block::parse_if_blocks, None),
    ("biome", block::parse_if_biome, None),
    ("dimension", block::parse_if_dimension, None),
    ("loaded", block::parse_if_loaded, None),
    ("stopwatch", server::parse_if_stopwatch, Some(Capability::Stopwatches)),
    ("slots", item::parse_if_slots, Some(Capability::ExecuteIfSlots)),
];

/// Reads the next argument, a condition's keyword, and what follows it. `others` are the keywords that the caller has tried.
pub fn parse(parser: &mut Parser<'_>, others: &[&'static str]) -> ParsedCondition {
    parser.space()?;
    let start = parser.cursor();
    let keyword = parser.token();
    let Some((_, read, since)) = CONDITIONS.iter().find(|(name, ..)| *name == keyword) else {
        let available = CONDITIONS
            .iter()
            .filter(|(.., since)| since.is_none_or(|capability| parser.game.has(capability)));
        return Err(parser
            .not_one_of(start, available.map(|(name, ..)| *name).chain(others.iter().copied())));
    };
    if let Some(capability) = since {
        parser.require(*capability, start)?;
    }
    read(parser)
}

//! The criteria that an objective can have.

use crate::command::Parser;
use crate::game::Registry;
use crate::id::Name;
use crate::syntax::{Parsed, Reader};
use crate::world::player::Statistic;
use crate::world::text::COLORS;

const SIMPLE: [&str; 11] = [
    "dummy",
    "trigger",
    "deathCount",
    "playerKillCount",
    "totalKillCount",
    "health",
    "food",
    "air",
    "armor",
    "xp",
    "level",
];

const STATISTICS: [(&str, Registry); 9] = [
    ("custom", Registry::CustomStat),
    ("mined", Registry::Block),
    ("broken", Registry::Item),
    ("crafted", Registry::Item),
    ("used", Registry::Item),
    ("picked_up", Registry::Item),
    ("dropped", Registry::Item),
    ("killed", Registry::EntityType),
    ("killed_by", Registry::EntityType),
];

/// Gives a statistic in full, as in `minecraft.used:minecraft.stick`, however it was written.
pub(super) fn parse_criterion(parser: &mut Parser<'_>) -> Parsed<Name> {
    let start = parser.cursor();
    let text = parser.token();
    let Some((kind, subject)) = text.split_once(':') else {
        let team = text.strip_prefix("teamkill.").or_else(|| text.strip_prefix("killedByTeam."));
        if SIMPLE.contains(&text) || team.is_some_and(|color| COLORS.contains(&color)) {
            return Ok(Name::new(text));
        }
        return Err(parser
            .error_since(start, format!("unknown criterion `{text}`"))
            .suggest(text, SIMPLE));
    };
    let kind = kind.strip_prefix("minecraft.").unwrap_or(kind);
    let Some(&(_, registry)) = STATISTICS.iter().find(|(name, _)| *name == kind) else {
        let kinds = STATISTICS.map(|(name, _)| name);
        return Err(parser
            .error_since(start, format!("unknown kind of statistic `{kind}`"))
            .suggest(kind, kinds));
    };
    let as_id = subject.replacen('.', ":", 1);
    let mut reader = Reader::new(&as_id);
    let read =
        parser.library.read_id(&mut reader, registry).and_then(|id| reader.finish().map(|()| id));
    let id = read.map_err(|error| error.offset(parser.cursor() - subject.len()))?;
    Ok(Statistic::new(kind, id).0)
}

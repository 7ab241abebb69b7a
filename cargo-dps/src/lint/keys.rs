//! NBT keys that a command gives and the release drops without a word.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use dps::internal::command::Parser;
use dps::internal::command::data::DataTarget;
use dps::internal::game::{Game, Registry};
use dps::internal::id::Name;
use dps::internal::logic::block::{self, BlockInput};
use dps::internal::logic::coords::{BlockPosition, Position};
use dps::internal::logic::entity;
use dps::internal::nbt::Compound;
use dps::internal::syntax::Parsed;
use dps::internal::wording::did_you_mean;

use super::Finding;

pub struct KeyCheck {
    game: &'static Game,
    /// The keys that no entity has in this release and some have in another, each with its history.
    foreign: BTreeMap<&'static str, String>,
}

/// Keys, and what is wrong with each.
type Dropped = Vec<(Name, Finding)>;

impl KeyCheck {
    pub fn new(game: &'static Game) -> KeyCheck {
        let (mut current, mut foreign) = (BTreeSet::new(), BTreeMap::new());
        for kind in game.ids(Registry::EntityType).iter().filter_map(|id| game.entity_type(*id)) {
            let fields = kind.fields(game);
            for field in &fields {
                if field.exists_in(game) {
                    current.insert(field.key);
                } else if let Some(history) = field.history(game, &fields) {
                    foreign.entry(field.key).or_insert(history);
                }
            }
        }
        foreign.retain(|key, _| !current.contains(key));
        KeyCheck { game, foreign }
    }

    /// The parser stands at the start of a command.
    pub fn dropped(&self, parser: &mut Parser<'_>) -> Vec<(Range<usize>, Finding)> {
        let (start, text) = (parser.cursor(), parser.remaining());
        let dropped = match parser.token() {
            "summon" => self.summon(parser),
            "setblock" => self.block(parser, 1),
            "fill" => self.block(parser, 2),
            "data" => self.data(parser),
            _ => Ok(Vec::new()),
        };
        let locate = |(key, finding): (Name, Finding)| {
            let span = span_of(key.as_str(), text);
            (start + span.start..start + span.end, finding)
        };
        dropped.unwrap_or_default().into_iter().map(locate).collect()
    }

    fn summon(&self, parser: &mut Parser<'_>) -> Parsed<Dropped> {
        let id = parser.arg(|parser| parser.id())?;
        parser.next::<Position>()?;
        let nbt = parser.next::<Compound>()?.with("id", id);
        Ok(self.entity(&nbt))
    }

    /// With its passengers.
    fn entity(&self, nbt: &Compound) -> Dropped {
        let game = self.game;
        let Some(kind) = nbt.get("id").and_then(|id| game.entity_type(id.as_id()?)) else {
            return Vec::new();
        };
        let own = entity::ignored_keys(game, kind, nbt).into_iter().map(|(key, help)| {
            (key, Finding { message: format!("`{}` drops the key `{key}`", kind.id(game)), help })
        });
        let riders = nbt.get("Passengers").and_then(|list| list.as_list()).into_iter().flatten();
        own.chain(riders.filter_map(|it| it.as_compound()).flat_map(|it| self.entity(it))).collect()
    }

    fn block(&self, parser: &mut Parser<'_>, corners: usize) -> Parsed<Dropped> {
        for _ in 0..corners {
            parser.next::<BlockPosition>()?;
        }
        let BlockInput { state, nbt, .. } = parser.next()?;
        let ignored = block::ignored_keys(self.game, state, &nbt.unwrap_or_default());
        let finding = |(key, near): (Name, Option<&str>)| {
            let message = format!("`{}` drops the key `{key}`", state.id(self.game));
            (key, Finding { message, help: near.map(did_you_mean) })
        };
        Ok(ignored.into_iter().map(finding).collect())
    }

    /// The type of the target is not known, so only a key that no type has is wrong.
    fn data(&self, parser: &mut Parser<'_>) -> Parsed<Dropped> {
        let verb = parser.literal(&["merge", "modify", "get", "remove"])?;
        let keys = match DataTarget::parse(parser)? {
            DataTarget::Entity(_) if verb == "merge" => parser.next::<Compound>()?.keys().collect(),
            DataTarget::Entity(_) => {
                parser.space()?;
                vec![Name::new(parser.take_while(is_key_byte))]
            }
            _ => Vec::new(),
        };
        let finding = |key: Name| {
            let help = Some(self.foreign.get(key.as_str())?.clone());
            Some((key, Finding { message: format!("no entity has the key `{key}`"), help }))
        };
        Ok(keys.into_iter().filter_map(finding).collect())
    }
}

fn is_key_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Where the key first stands as a word of its own, or else the whole text.
fn span_of(key: &str, text: &str) -> Range<usize> {
    let is_key_at = |at: Option<usize>| {
        at.and_then(|at| text.as_bytes().get(at)).is_some_and(|byte| is_key_byte(*byte))
    };
    let mut spans = text.match_indices(key).map(|(at, _)| at..at + key.len());
    let is_word =
        |span: &Range<usize>| !is_key_at(span.start.checked_sub(1)) && !is_key_at(Some(span.end));
    spans.find(is_word).unwrap_or(0..text.len())
}

//! `playsound` and `stopsound`.

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::Id;
use crate::logic::coords::Position;
use crate::logic::selector::{Found, Players};
use crate::logic::{Context, target_names};
use crate::nbt::Nbt;
use crate::syntax::Parsed;
use crate::world::output::{Channel, Record};

const SOURCES: [&str; 11] = [
    "master", "music", "record", "weather", "block", "hostile", "neutral", "player", "ambient",
    "voice", "ui",
];
/// How far a sound carries at a volume of 1 or less, in blocks.
const RANGE: f32 = 16.0;

struct Play {
    sound: Id,
    source: &'static str,
    /// The executor, if left out.
    players: Option<Players>,
    position: Option<Position>,
    volume: f32,
    pitch: f32,
    /// The volume for those out of range.
    min_volume: f32,
}

struct Stop {
    players: Players,
    source: Option<&'static str>,
    sound: Option<Id>,
}

pub fn parse_play(parser: &mut Parser<'_>) -> ParsedEffect {
    let sound = parser.next()?;
    let (source, players) = if parser.game.has(Capability::ShortPlaysound) {
        (parser.optional_arg(source)?.unwrap_or("master"), parser.optional()?)
    } else {
        (parser.arg(source)?, Some(parser.next()?))
    };
    let position = parser.optional()?;
    let mut level = |max| parser.optional_arg(|parser| parser.within(|r| r.float(), 0.0..=max));
    let volume = level(f32::MAX)?.unwrap_or(1.0);
    let pitch = level(2.0)?.unwrap_or(1.0);
    let min_volume = level(1.0)?.unwrap_or(0.0);
    Ok(Box::new(Play { sound, source, players, position, volume, pitch, min_volume }))
}

pub fn parse_stop(parser: &mut Parser<'_>) -> ParsedEffect {
    let players = parser.next()?;
    let (source, sound) = if parser.eat_literal("*") {
        (None, Some(parser.next()?))
    } else {
        (parser.optional_arg(source)?, parser.optional()?)
    };
    Ok(Box::new(Stop { players, source, sound }))
}

fn source(parser: &mut Parser<'_>) -> Parsed<&'static str> {
    let start = parser.cursor();
    let source = parser.keyword(&SOURCES)?;
    if source == "ui" {
        parser.require(Capability::UiSoundSource, start)?;
    }
    Ok(source)
}

impl Effect for Play {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut listeners: Found = match &self.players {
            Some(players) => players.require(cx)?,
            None => cx.source.entity.into_iter().collect(),
        };
        let at = self.position.as_ref().map_or(cx.source.position, |position| position.resolve(cx));
        let range = f64::from(self.volume.max(1.0) * RANGE);
        listeners.retain(|id| {
            let listener = cx.world.entities.get(*id);
            listener.player.is_some()
                && listener.dimension() == cx.source.dimension
                && (self.min_volume > 0.0
                    || listener.position().distance_squared(at) <= range * range)
        });
        cx.record(|world| {
            let payload = json!({
                "sound": self.sound.as_str(),
                "source": self.source,
                "volume": Nbt::Float(self.volume).to_json(),
                "pitch": Nbt::Float(self.pitch).to_json(),
            });
            Record::new(Channel::Sound, "playsound", format!("{}:{}", self.source, self.sound))
                .payload(payload)
                .targets(target_names(world, &listeners))
        });
        match listeners.len() {
            0 => Err(Failure::Unchanged("nobody was near enough to hear the sound")),
            count => Ok(count as i32),
        }
    }
}

impl Effect for Stop {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        cx.record(|world| {
            Record::new(Channel::Sound, "stopsound", "stop sound")
                .payload(json!({ "sound": self.sound.map(Id::as_str), "source": self.source }))
                .targets(target_names(world, &players))
        });
        Ok(players.len() as i32)
    }
}

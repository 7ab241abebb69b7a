//! `summon` and `kill`

use serde_json::json;

use super::targets_record;
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::game::{EntityType, Registry};
use crate::logic::coords::Position;
use crate::logic::selector::Selector;
use crate::logic::{Context, action, entity};
use crate::nbt::Compound;
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::output::Record;

pub const SUMMON: Syntax = Syntax::new(
    "summon",
    parse_summon,
    "Typed NBT and passengers. A mob gets no random equipment or variant, and has no AI.",
)
.behavior(Behavior::Modeled);

pub const KILL: Syntax = Syntax::new(
    "kill",
    parse_kill,
    "Removes other entities at once; a mob dies and stays 20 ticks.",
);

struct Summon {
    kind: EntityType,
    position: Position,
    nbt: Option<Compound>,
}

struct Kill(Selector);

fn parse_summon(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Summon {
        kind: parser.arg(summonable)?,
        position: parser.optional()?.unwrap_or(Position::HERE),
        nbt: parser.optional()?,
    }))
}

pub(super) fn summonable(parser: &mut Parser<'_>) -> Parsed<EntityType> {
    let (game, start) = (parser.game, parser.cursor());
    let id = parser.id()?;
    match game.entity_type(id) {
        Some(kind) if kind.is_summonable(game) => Ok(kind),
        Some(_) => Err(parser.error_since(start, format!("`{id}` cannot be summoned"))),
        None => Err(parser.error_since(start, game.unknown(Registry::EntityType, id))),
    }
}

fn parse_kill(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Kill(parser.optional()?.unwrap_or(Selector::EXECUTOR))))
}

impl Effect for Summon {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let id = entity::summon(cx, self.kind, self.position.resolve(cx), self.nbt.as_ref())?;
        cx.record(|world| self.record(world, id));
        Ok(1)
    }
}

impl Summon {
    fn record(&self, world: &World, id: EntityId) -> Record {
        let entity = world.entities.get(id);
        let (uuid, Vec3 { x, y, z }) = (entity.uuid.to_string(), entity.position());
        let mut tags: Vec<&str> = entity.tags().iter().map(|tag| tag.as_str()).collect();
        tags.sort_unstable();
        let payload = json!({
            "count": 1,
            "target": uuid,
            "uuid": uuid,
            "type": self.kind.id(world.game).as_str(),
            "dimension": entity.dimension().as_str(),
            "position": {"x": x, "y": y, "z": z},
            "tags": tags,
            "nbt": self.nbt.clone().unwrap_or_default().to_json(),
        });
        Record::data("summon", 1, payload).targets(vec![uuid])
    }
}

impl Effect for Kill {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let targets = self.0.require(cx)?;
        for &target in &targets {
            action::kill(cx, target);
        }
        cx.record(|world| targets_record(world, "kill", &targets, json!({})));
        Ok(targets.len() as i32)
    }
}

//! `teleport`, `tp` and `rotate`

use serde_json::json;

use super::targets_record;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::game::Capability;
use crate::logic::coords::{self, Angles, Position};
use crate::logic::selector::{OneEntity, Selector};
use crate::logic::{Context, entity};
use crate::syntax::Parsed;
use crate::world::entity::EntityId;
use crate::world::geometry::{Rotation, Vec3};
use crate::world::source::{Anchor, Source};

pub const TELEPORT: Syntax = Syntax::new(
    "teleport",
    |parser| parse(parser, "teleport"),
    "Every form, with the game's rounding of angles. A vehicle takes its riders along.",
);

pub const TP: Syntax = Syntax::new("tp", |parser| parse(parser, "tp"), "The same as `teleport`.");

pub const ROTATE: Syntax =
    Syntax::new("rotate", parse_rotate, "Turns an entity to angles, or to face something.")
        .since(Capability::RotateCommand);

struct Teleport {
    label: &'static str,
    targets: Selector,
    destination: Destination,
}

enum Destination {
    Entity(OneEntity),
    Position(Position, Option<Box<Turn>>),
}

enum Turn {
    To(Angles),
    FacingPoint(Position),
    FacingEntity(OneEntity, Anchor),
}

struct Rotate {
    target: OneEntity,
    turn: Turn,
}

fn parse(parser: &mut Parser<'_>, label: &'static str) -> ParsedEffect {
    let executor = Selector::EXECUTOR;
    let (targets, destination) =
        if is_position_next(parser) && parser.remaining().matches(' ').count() <= 3 {
            (executor, Destination::Position(parser.next()?, None))
        } else {
            let start = parser.reader;
            let targets = parser.next()?;
            if parser.at_end() {
                parser.reader = start;
                (executor, Destination::Entity(parser.next()?))
            } else if is_position_next(parser) {
                let position = parser.next()?;
                let turn = (!parser.at_end()).then(|| Turn::parse(parser)).transpose()?;
                (targets, Destination::Position(position, turn.map(Box::new)))
            } else {
                (targets, Destination::Entity(parser.next()?))
            }
        };
    Ok(Box::new(Teleport { label, targets, destination }))
}

/// A UUID or a name may start with a digit too, but no second number follows it here.
fn is_position_next(parser: &Parser<'_>) -> bool {
    let mut ahead = parser.reader;
    ahead.eat(b' ');
    match ahead.peek() {
        Some(b'~' | b'^') => true,
        Some(b'0'..=b'9' | b'-' | b'.') => ahead.double().is_ok() && ahead.peek() == Some(b' '),
        _ => false,
    }
}

fn parse_rotate(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Rotate { target: parser.next()?, turn: Turn::parse(parser)? }))
}

/// A [`Turn`] with its coordinates and selector resolved.
#[derive(Clone, Copy)]
enum Aim {
    Rotation(Rotation),
    Point(Vec3),
    Entity(EntityId, Anchor),
}

impl Turn {
    fn parse(parser: &mut Parser<'_>) -> Parsed<Turn> {
        Ok(if !parser.eat_literal("facing") {
            Turn::To(parser.next()?)
        } else if parser.eat_literal("entity") {
            Turn::FacingEntity(parser.next()?, parser.optional()?.unwrap_or(Anchor::Feet))
        } else {
            Turn::FacingPoint(parser.next()?)
        })
    }

    fn aim(&self, cx: &mut Context<'_>) -> Outcome<Aim> {
        Ok(match self {
            Turn::To(angles) => Aim::Rotation(angles.resolve(cx)),
            Turn::FacingPoint(point) => Aim::Point(point.resolve(cx)),
            Turn::FacingEntity(entity, anchor) => Aim::Entity(entity.one(cx)?, *anchor),
        })
    }
}

impl Aim {
    /// The rotation of an entity that looks from the source's anchor on it.
    fn rotation_of(self, cx: &Context<'_>, id: EntityId) -> Rotation {
        let point = match self {
            Aim::Rotation(rotation) => return rotation,
            Aim::Point(point) => point,
            Aim::Entity(other, anchor) => coords::entity_point(cx.world, other, anchor),
        };
        coords::facing(point - coords::entity_point(cx.world, id, cx.source.anchor))
    }
}

impl Effect for Teleport {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let targets = self.targets.require(cx)?;
        match &self.destination {
            Destination::Entity(other) => {
                let other = other.one(cx)?;
                let to = Source::of(other, cx.world.entities.get(other));
                for &id in &targets {
                    entity::teleport(cx, id, to.dimension, to.position, Some(to.rotation))?;
                    keep_motion(cx, id, |_| Vec3::ZERO);
                }
            }
            Destination::Position(position, turn) => {
                let aim = turn.as_ref().map(|turn| turn.aim(cx)).transpose()?;
                let (dimension, point) = (cx.source.dimension, position.resolve(cx));
                let rotation =
                    if let Some(Aim::Rotation(rotation)) = aim { Some(rotation) } else { None };
                for &id in &targets {
                    entity::teleport(cx, id, dimension, point, rotation)?;
                    keep_motion(cx, id, |motion| position.on_relative_axes(motion));
                    if let (Some(aim), None) = (aim, rotation) {
                        cx.world.entities.edit(id).rotation = aim.rotation_of(cx, id);
                    }
                }
            }
        }
        cx.record(|world| targets_record(world, self.label, &targets, json!({})));
        Ok(targets.len() as i32)
    }
}

fn keep_motion(cx: &mut Context<'_>, id: EntityId, kept: impl FnOnce(Vec3) -> Vec3) {
    let motion = cx.world.entities.get(id).motion;
    if motion != Vec3::ZERO && cx.game().has(Capability::TeleportStopsMotion) {
        cx.world.entities.edit(id).motion = kept(motion);
    }
}

impl Effect for Rotate {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let id = self.target.one(cx)?;
        let rotation = self.turn.aim(cx)?.rotation_of(cx, id);
        cx.world.entities.edit(id).turn_to(cx.world.game, rotation);
        cx.record(|world| {
            let Rotation { yaw, pitch } = world.entities.get(id).rotation;
            targets_record(world, "rotate", &[id], json!({"yaw": yaw, "pitch": pitch}))
        });
        Ok(1)
    }
}

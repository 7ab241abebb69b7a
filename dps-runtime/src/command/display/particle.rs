//! `particle`.

use serde_json::json;

use super::particle_options::Particle;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::logic::coords::Position;
use crate::logic::selector::{Found, Players};
use crate::logic::{Context, target_names};
use crate::world::geometry::Vec3;
use crate::world::output::{Channel, Record};

/// How far away a particle is seen, in blocks.
const NORMAL_RANGE: f64 = 32.0;
const FORCED_RANGE: f64 = 512.0;

struct Emit {
    particle: Particle,
    position: Option<Position>,
    delta: Option<Position>,
    speed: f32,
    count: i32,
    forced: bool,
    viewers: Option<Players>,
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let particle = parser.arg(Particle::parse)?;
    let position = parser.optional()?;
    let delta = parser.optional_arg(|parser| Position::parse_exact(parser))?;
    let (mut speed, mut count) = (0.0, 0);
    if delta.is_some() {
        speed = parser.arg(|parser| parser.within(|r| r.float(), 0.0..=f32::MAX))?;
        count = parser.arg(|parser| parser.within(|r| r.int(), 0..=i32::MAX))?;
    }
    let forced =
        parser.optional_arg(|parser| parser.keyword(&["force", "normal"]))? == Some("force");
    Ok(Box::new(Emit {
        particle,
        position,
        delta,
        speed,
        count,
        forced,
        viewers: parser.optional()?,
    }))
}

impl Effect for Emit {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let at = self.position.as_ref().map_or(cx.source.position, |position| position.resolve(cx));
        let mut viewers = match &self.viewers {
            Some(players) => players.require(cx)?,
            None => Found::from_slice(cx.world.entities.players()),
        };
        let range = if self.forced { FORCED_RANGE } else { NORMAL_RANGE };
        viewers.retain(|id| {
            let player = cx.world.entities.get(*id);
            player.dimension() == cx.source.dimension
                && player.position().block().center().distance_squared(at) < range * range
        });
        let delta = self.delta.as_ref().map_or(Vec3::ZERO, |delta| delta.resolve(cx));
        cx.record(|world| self.record(at, delta, target_names(world, &viewers)));
        match viewers.len() {
            0 => Err(Failure::Unchanged("nobody was near enough to see the particle")),
            count => Ok(count as i32),
        }
    }
}

impl Emit {
    fn record(&self, at: Vec3, delta: Vec3, viewers: Vec<String>) -> Record {
        let payload = json!({
            "particle": self.particle.id.as_str(),
            "arguments": self.particle.options,
            "x": at.x, "y": at.y, "z": at.z,
            "deltaX": delta.x, "deltaY": delta.y, "deltaZ": delta.z,
            "speed": crate::nbt::Nbt::Float(self.speed).to_json(),
            "count": self.count,
            "renderCount": self.count.max(1),
            "mode": if self.forced { "force" } else { "normal" },
            "viewers": viewers,
        });
        Record::new(Channel::Visual, "particle", self.particle.id).payload(payload).targets(viewers)
    }
}

//! `spreadplayers`

use serde_json::json;

use super::targets_record;
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::coords::FlatPosition;
use crate::logic::selector::Selector;
use crate::logic::{Context, entity};
use crate::syntax::Reader;
use crate::world::entity::EntityId;
use crate::world::geometry::{BlockPos, Vec3};

pub const SPREADPLAYERS: Syntax = Syntax::new(
    "spreadplayers",
    parse,
    "Keeps the game's distances and safe ground, but draws the places in its own way.",
)
.behavior(Behavior::Modeled);

/// For one place, before giving up.
const ATTEMPTS: usize = 10_000;

struct Spread {
    center: FlatPosition,
    spacing: f32,
    range: f32,
    under: Option<i32>,
    keeps_teams: bool,
    targets: Selector,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Spread {
        center: parser.next()?,
        spacing: parser.arg(|parser| parser.within(Reader::float, 0.0..=f32::MAX))?,
        range: parser.arg(|parser| parser.within(Reader::float, 1.0..=f32::MAX))?,
        under: parser.eat_literal("under").then(|| parser.next()).transpose()?,
        keeps_teams: parser.next()?,
        targets: parser.next()?,
    }))
}

impl Effect for Spread {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let targets = self.targets.require(cx)?;
        let dimension = cx.source.dimension;
        if self.under.is_some_and(|under| under < cx.world.blocks.heights(dimension).start) {
            return Err(Failure::Error("the maximum height is below the world"));
        }
        let groups = self.groups(cx, &targets);
        let mut places = Vec::new();
        for _ in &groups {
            let place = (0..ATTEMPTS).find_map(|_| self.draw_place(cx, &places));
            places.push(
                place.ok_or(Failure::Error("there is too little safe ground for the entities"))?,
            );
        }
        for (group, &place) in groups.iter().zip(&places) {
            group.iter().try_for_each(|&id| entity::teleport(cx, id, dimension, place, None))?;
        }
        cx.record(|world| targets_record(world, "spreadplayers", &targets, json!({})));
        Ok(groups.len() as i32)
    }
}

impl Spread {
    /// Those that go to one place. With teams, all that are not players go together with the players on no team.
    fn groups(&self, cx: &Context<'_>, targets: &[EntityId]) -> Vec<Vec<EntityId>> {
        if !self.keeps_teams {
            return targets.iter().map(|&id| vec![id]).collect();
        }
        let mut teams = std::collections::BTreeMap::<Option<Name>, Vec<EntityId>>::new();
        for &id in targets {
            let entity = cx.world.entities.get(id);
            let team =
                entity.player.as_ref().and_then(|_| cx.world.boards.team_of(entity.holder()));
            teams.entry(team).or_default().push(id);
        }
        teams.into_values().collect()
    }

    /// `None` if the place drawn is unsafe or too near one that is taken.
    fn draw_place(&self, cx: &mut Context<'_>, taken: &[Vec3]) -> Option<Vec3> {
        let (x, z) = self.center.resolve(cx);
        let mut near = |center: f64| {
            center + (cx.world.random.general.double() * 2.0 - 1.0) * f64::from(self.range)
        };
        let column = Vec3::new(near(x), 0.0, near(z)).block();
        let gap = |other: &Vec3| {
            Vec3 { y: 0.0, ..*other }.distance_squared(column.bottom_center()).sqrt()
        };
        if taken.iter().any(|other| gap(other) < self.spacing.into()) {
            return None;
        }
        self.safe_ground(cx, column).map(|ground| ground.offset(0, 1, 0).bottom_center())
    }

    /// The highest block with two of air above it, unless it is a fluid or fire.
    fn safe_ground(&self, cx: &Context<'_>, column: BlockPos) -> Option<BlockPos> {
        let (game, dimension) = (cx.game(), cx.source.dimension);
        let heights = cx.world.blocks.heights(dimension);
        let state = |y| cx.world.blocks.get(dimension, BlockPos { y, ..column });
        let top = self.under.map_or(heights.end, |under| under.min(heights.end));
        let is_ground = |&y: &i32| {
            !state(y).is_air(game) && state(y + 1).is_air(game) && state(y + 2).is_air(game)
        };
        let y = (heights.start..top).rfind(is_ground)?;
        let is_fire = matches!(state(y).id(game).path(), "fire" | "soul_fire");
        (!is_fire && !entity::holds_fluid(game, state(y))).then_some(BlockPos { y, ..column })
    }
}

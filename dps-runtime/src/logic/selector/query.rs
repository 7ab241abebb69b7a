//! Runs a selector: narrows by an index, filters, sorts and limits.

use smallvec::{SmallVec, smallvec};

use super::filter::{Filter, Test};
use super::place::{Place, Region};
use super::{Found, is_loaded};
use crate::id::Id;
use crate::logic::{Context, predicate};
use crate::world::entity::{Entities, Entity, EntityId, Group, Sections};
use crate::world::geometry::Vec3;

#[derive(Debug, Clone)]
pub(super) struct Query {
    pub scope: Scope,
    pub is_for_players: bool,
    pub sort: Sort,
    pub limit: u32,
    pub filters: SmallVec<[Filter; 2]>,
    /// Apart from the filters, because they may draw random numbers. The `bool` is false after a `!`.
    pub predicates: Vec<(Id, bool)>,
    pub place: Option<Box<Place>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Executor,
    /// Dead ones too.
    Players,
    Alive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Arbitrary,
    Nearest,
    Furthest,
    Random,
}

impl Query {
    pub fn executor(&self, cx: &mut Context<'_>) -> Option<EntityId> {
        let id = cx.source.entity?;
        let entity = cx.world.entities.find(id)?;
        let is_in = |place: &Place| place.around(cx.source.position).holds(cx.game(), entity);
        let is_match = (!self.is_for_players || entity.player.is_some())
            && self.passes_filters(cx, id, entity)
            && self.place.as_deref().is_none_or(is_in);
        (is_match && self.passes_predicates(cx, id)).then_some(id)
    }

    pub fn search(&self, cx: &mut Context<'_>, limit: u32) -> Found {
        let limit = limit as usize;
        let region = self.place.as_ref().map(|place| place.around(cx.source.position));
        let enough = if self.sort == Sort::Arbitrary { limit } else { usize::MAX };
        let mut found = if self.is_for_players {
            self.find_players(cx, region.as_ref())
        } else {
            let enough = if self.predicates.is_empty() { enough } else { usize::MAX };
            self.find_entities(cx, region.as_ref(), enough)
        };
        if !self.predicates.is_empty() {
            found = found
                .into_iter()
                .filter(|&id| self.passes_predicates(cx, id))
                .take(enough)
                .collect();
        }
        if found.len() > 1 {
            let origin = region.map_or(cx.source.position, |region| region.origin);
            match self.sort {
                Sort::Arbitrary => {}
                Sort::Nearest => {
                    keep_by_distance(&cx.world.entities, &mut found, origin, 1.0, limit)
                }
                Sort::Furthest => {
                    keep_by_distance(&cx.world.entities, &mut found, origin, -1.0, limit)
                }
                Sort::Random => cx.world.random.general.shuffle(&mut found),
            }
        }
        found.truncate(limit);
        found
    }

    fn find_players(&self, cx: &Context<'_>, region: Option<&Region>) -> Found {
        let players = cx.world.entities.players().iter().copied();
        players.filter(|&id| self.is_match(cx, region, id)).collect()
    }

    /// In the game's order. It may stop once it has the first `enough`.
    fn find_entities(&self, cx: &Context<'_>, region: Option<&Region>, enough: usize) -> Found {
        let entities = &cx.world.entities;
        let group = self.smallest_group(entities);
        let sections = region.and_then(|region| region.bounds.as_ref()).map(Sections::around);
        let groups = match sections {
            Some(sections) => entities.narrowed(cx.source.dimension, sections, group),
            None => smallvec![group],
        };
        let spans_dimensions = region.is_none() && !entities.are_all_in_overworld();
        let is_in_order = sections.is_none() && !spans_dimensions;
        let mut found = Found::new();
        for group in groups {
            for &id in group {
                if self.is_match(cx, region, id) {
                    found.push(id);
                    if is_in_order && found.len() == enough {
                        return found;
                    }
                }
            }
        }
        if let Some(sections) = sections {
            found.retain(|id| sections.contains(entities.get(*id).position()));
            found.sort_by_cached_key(|&id| entities.get(id).search_order());
        } else if spans_dimensions {
            found.sort_by_cached_key(|&id| dimension_order(entities.get(id).dimension()));
        }
        found
    }

    fn smallest_group<'a>(&self, entities: &'a Entities) -> &'a Group {
        let required = self.filters.iter().filter(|filter| filter.expected);
        let groups = required.filter_map(|filter| match filter.test {
            Test::Tag(tag) => Some(entities.tagged(tag)),
            Test::Type(kind) => Some(entities.of_type(kind)),
            _ => None,
        });
        groups.min_by_key(|group| group.len()).unwrap_or(entities.everyone())
    }

    #[inline]
    fn is_match(&self, cx: &Context<'_>, region: Option<&Region>, id: EntityId) -> bool {
        let entity = cx.world.entities.get(id);
        let is_in = |region: &Region| {
            entity.dimension() == cx.source.dimension && region.holds(cx.game(), entity)
        };
        region.is_none_or(is_in)
            && self.passes_filters(cx, id, entity)
            && (self.scope == Scope::Players || entity.is_alive() && is_loaded(cx.world, entity))
    }

    #[inline]
    fn passes_filters(&self, cx: &Context<'_>, id: EntityId, entity: &Entity) -> bool {
        self.filters.iter().all(|filter| filter.passes(cx, id, entity))
    }

    fn passes_predicates(&self, cx: &mut Context<'_>, id: EntityId) -> bool {
        let mut predicates = self.predicates.iter();
        predicates
            .all(|&(wanted, expected)| predicate::test_entity(cx, wanted, id) == Some(expected))
    }
}

/// The Overworld, the Nether, the End, and then the packs' own.
fn dimension_order(dimension: Id) -> (u8, Id) {
    let rank = match dimension.vanilla_path() {
        Some("overworld") => 0,
        Some("the_nether") => 1,
        Some("the_end") => 2,
        _ => 3,
    };
    (rank, dimension)
}

/// A stable sort by distance times `sign`, of which only the first `limit` are worked out.
fn keep_by_distance(entities: &Entities, found: &mut Found, origin: Vec3, sign: f64, limit: usize) {
    let key = |id| entities.get(id).position().distance_squared(origin) * sign;
    if limit > SHORT_LIST {
        let mut keyed: Vec<_> = found.iter().map(|&id| (key(id), id)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        *found = keyed.into_iter().map(|(_, id)| id).collect();
        return;
    }
    let mut best: SmallVec<[(f64, EntityId); 8]> = SmallVec::new();
    for &id in found.iter() {
        let distance = key(id);
        if best.get(limit - 1).is_none_or(|worst| distance < worst.0) {
            best.truncate(limit - 1);
            best.insert(best.partition_point(|kept| kept.0 <= distance), (distance, id));
        }
    }
    *found = best.into_iter().map(|(_, id)| id).collect();
}

/// Up to this many, keeping the best so far in order beats sorting them all.
const SHORT_LIST: usize = 64;

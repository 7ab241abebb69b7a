//! Runs a selector: narrows by an index, filters, sorts and limits.

use smallvec::{SmallVec, smallvec};

use super::filter::{Filter, Test};
use super::place::{Place, Region};
use super::ranking::{Ranking, Sort};
use super::{Found, is_loaded};
use crate::id::Id;
use crate::logic::{Context, predicate};
use crate::world::entity::{Entities, Entity, EntityId, Group, Sections};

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

    #[inline(never)]
    pub fn search(&self, cx: &mut Context<'_>, limit: u32) -> Found {
        cx.world.meter.scan(|| self.candidates(cx));
        let limit = limit as usize;
        let region = self.place.as_ref().map(|place| place.around(cx.source.position));
        let origin = region.as_ref().map_or(cx.source.position, |region| region.origin);
        let mut found = if self.is_for_players {
            self.find_players(cx, region.as_ref())
        } else {
            let needed = if self.predicates.is_empty() { limit } else { usize::MAX };
            self.find_entities(cx, region.as_ref(), Ranking::new(self.sort, origin, needed))
        };
        if !self.predicates.is_empty() {
            let enough = if self.sort == Sort::Arbitrary { limit } else { usize::MAX };
            found = found
                .into_iter()
                .filter(|&id| self.passes_predicates(cx, id))
                .take(enough)
                .collect();
        }
        Ranking::new(self.sort, origin, limit).apply(cx.world, &mut found);
        found
    }

    /// How many entities the game has to test. It narrows by type and by place, and has no index of tags.
    #[cold]
    #[inline(never)]
    fn candidates(&self, cx: &Context<'_>) -> usize {
        let entities = &cx.world.entities;
        if self.is_for_players {
            return entities.players().len();
        }
        let of_type = self.filters.iter().find_map(|filter| match filter.test {
            Test::Type(kind) if filter.expected => Some(entities.of_type(kind)),
            _ => None,
        });
        let region = self.place.as_ref().map(|place| place.around(cx.source.position));
        let sections = region.as_ref().and_then(|it| it.bounds.as_ref()).map(Sections::around);
        let is_near = |entity: &&Entity| {
            (region.is_none() || entity.dimension() == cx.source.dimension)
                && sections.is_none_or(|sections| sections.contains(entity))
                && is_loaded(cx.world, entity)
        };
        let group = of_type.unwrap_or(entities.everyone());
        group.iter().map(|&id| entities.get(id)).filter(is_near).count()
    }

    fn find_players(&self, cx: &Context<'_>, region: Option<&Region>) -> Found {
        let players = cx.world.entities.players().iter().copied();
        players.filter(|&id| self.is_match(cx, region, id, cx.world.entities.get(id))).collect()
    }

    /// In the game's order. It may leave out those that the ranking would drop.
    #[inline(never)]
    fn find_entities(
        &self,
        cx: &Context<'_>,
        region: Option<&Region>,
        mut ranking: Ranking,
    ) -> Found {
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
        let get = entities.getter();
        for run in groups.iter().flat_map(|group| group.runs()) {
            let mut waiting = run.iter();
            while let Some(id) = ranking.next_with_room(&mut waiting, &get) {
                let entity = get(id);
                if self.is_match(cx, region, id, entity)
                    && sections.is_none_or(|sections| sections.contains(entity))
                {
                    found.push(id);
                    ranking.note(entity);
                    if is_in_order && ranking.is_settled_by(found.len()) {
                        return found;
                    }
                }
            }
        }
        if sections.is_some() {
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

    #[inline(always)]
    fn is_match(
        &self,
        cx: &Context<'_>,
        region: Option<&Region>,
        id: EntityId,
        entity: &Entity,
    ) -> bool {
        let is_in = |region: &Region| {
            entity.dimension() == cx.source.dimension && region.holds(cx.game(), entity)
        };
        region.is_none_or(is_in)
            && self.passes_filters(cx, id, entity)
            && (self.scope == Scope::Players || entity.is_alive() && is_loaded(cx.world, entity))
    }

    #[inline(always)]
    fn passes_filters(&self, cx: &Context<'_>, id: EntityId, entity: &Entity) -> bool {
        for filter in self.filters.as_slice() {
            if !filter.passes(cx, id, entity) {
                return false;
            }
        }
        true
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

//! Target selectors.

mod filter;
mod parse;
mod place;
mod query;
mod ranking;

use std::ops::Deref;

use smallvec::{SmallVec, smallvec};

use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::{Argument, Context, Library};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::block::Loading;
use crate::world::entity::{Entity, EntityId, Uuid};
pub use filter::Precondition;
use query::{Query, Scope};

pub type Found = SmallVec<[EntityId; 4]>;

/// Any number of entities: a selector, a player's name or a UUID.
#[derive(Debug, Clone)]
pub struct Selector(Target);

#[derive(Debug, Clone)]
enum Target {
    Executor,
    /// `@s` where only a player will do.
    ExecutingPlayer,
    Player(Name),
    Uuid(Box<Uuid>),
    Query(Box<Query>),
}

/// These three are refused at load if they could match more, or anything else. They deref to `Selector`.
#[derive(Debug, Clone)]
pub struct OneEntity(pub Selector);
#[derive(Debug, Clone)]
pub struct Players(pub Selector);
#[derive(Debug, Clone)]
pub struct OnePlayer(pub Selector);

impl Selector {
    /// `@s`
    pub const EXECUTOR: Selector = Selector(Target::Executor);

    #[inline(always)]
    pub fn select(&self, cx: &mut Context<'_>) -> Found {
        match &self.0 {
            Target::Query(query) if query.scope != Scope::Executor => query.search(cx, query.limit),
            _ => self.first(cx).map_or_else(Found::new, |id| smallvec![id]),
        }
    }

    /// The first of what [`select`](Self::select) gives.
    #[inline(always)]
    pub fn first(&self, cx: &mut Context<'_>) -> Option<EntityId> {
        let entities = &cx.world.entities;
        match &self.0 {
            Target::Executor => cx.source.entity.filter(|&id| entities.find(id).is_some()),
            Target::ExecutingPlayer => {
                cx.source.entity.filter(|&id| entities.get(id).player.is_some())
            }
            Target::Player(name) => entities.player(*name),
            Target::Uuid(uuid) => {
                entities.by_uuid(**uuid).filter(|&id| is_loaded(cx.world, entities.get(id)))
            }
            Target::Query(query) if query.scope == Scope::Executor => query.executor(cx),
            Target::Query(query) => query.search(cx, 1).first().copied(),
        }
    }

    /// Fails if nothing matches.
    #[inline(always)]
    pub fn require(&self, cx: &mut Context<'_>) -> Outcome<Found> {
        let found = self.select(cx);
        if found.is_empty() { Err(self.nothing_found()) } else { Ok(found) }
    }

    /// Fails unless exactly one entity matches.
    #[inline]
    pub fn one(&self, cx: &mut Context<'_>) -> Outcome<EntityId> {
        if self.is_single() {
            return self.first(cx).ok_or_else(|| self.nothing_found());
        }
        match self.require(cx)?[..] {
            [id] => Ok(id),
            _ => Err(Failure::Error("only one entity is allowed, and the selector found more")),
        }
    }

    /// One cheap test of `@s[...]` without which it finds nothing.
    pub fn precondition(&self) -> Option<Precondition> {
        match &self.0 {
            Target::Query(query) if query.scope == Scope::Executor => {
                let tests = query.filters.iter().filter_map(|filter| filter.as_precondition());
                // A range of scores rules out more than a tag does.
                tests.min_by_key(|test| matches!(test, Precondition::Tag(..)))
            }
            _ => None,
        }
    }

    pub fn is_single(&self) -> bool {
        !matches!(&self.0, Target::Query(query) if query.limit > 1)
    }

    fn is_for_players(&self) -> bool {
        match &self.0 {
            Target::ExecutingPlayer | Target::Player(_) => true,
            Target::Executor | Target::Uuid(_) => false,
            Target::Query(query) => query.is_for_players,
        }
    }

    fn nothing_found(&self) -> Failure {
        let is_for_players = self.is_for_players();
        Failure::Unchanged(if is_for_players {
            "no player was found"
        } else {
            "no entity was found"
        })
    }

    fn single(self, reader: &Reader<'_>, start: usize) -> Parsed<Selector> {
        if self.is_single() {
            return Ok(self);
        }
        let error = reader.error_since(start, "only one is allowed here, but this can select more");
        Err(error.help("add `limit=1`"))
    }

    fn players(mut self, reader: &Reader<'_>, start: usize) -> Parsed<Selector> {
        match &mut self.0 {
            Target::Executor => self.0 = Target::ExecutingPlayer,
            Target::Query(query) if query.scope == Scope::Executor => query.is_for_players = true,
            _ => {}
        }
        if self.is_for_players() {
            return Ok(self);
        }
        let message = "only players are allowed here, but this can select other entities";
        Err(reader.error_since(start, message).help("use `@a`, `@p` or `@s`, or add `type=player`"))
    }
}

/// Entities in chunks that are not loaded cannot be found. Players load their own.
#[inline(always)]
fn is_loaded(world: &World, entity: &Entity) -> bool {
    world.blocks.loading == Loading::Everywhere
        || entity.player.is_some()
        || world.blocks.is_loaded(entity.dimension(), entity.position().block())
}

impl Argument for Selector {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        parse::target(reader, library).map(Selector)
    }
}

macro_rules! restricted_selectors {
    ($($name:ident: $($check:ident),+;)*) => {$(
        impl Argument for $name {
            fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
                let start = reader.cursor();
                Ok($name(Selector::parse(reader, library)?$(.$check(reader, start)?)+))
            }
        }

        impl Deref for $name {
            type Target = Selector;

            fn deref(&self) -> &Selector {
                &self.0
            }
        }
    )*};
}

restricted_selectors! {
    OneEntity: single;
    Players: players;
    OnePlayer: single, players;
}

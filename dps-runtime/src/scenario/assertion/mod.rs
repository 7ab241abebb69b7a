//! What a test can expect. Each type is both a family of manifest assertions and a builder for Rust.
//!
//! A field that is left out is not compared. The [`prelude`](crate::prelude) has a function that starts each builder.

mod boards;
mod budget;
mod called;
mod compare;
mod data;
mod distribution;
mod entity;
mod item;
mod json;
mod output;
mod player;
mod resource;
mod score;
mod seen;
pub(crate) mod shorthand;
mod snapshot;
mod trace;
mod world;

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::error::Error;
use super::input::{Family, families, read_family};
use super::{Sandbox, resolve};
use crate::logic::{Context, Library};
use crate::observe::Wanted;
use crate::observe::probe::{Probe, Reading};
use crate::world::source::Source;
pub use boards::{Bossbar, Team, TeamSetting};
pub use budget::Budget;
pub use called::Called;
pub(super) use compare::{bare_id, brief, describe, regex as compile_regex};
pub use data::{DataCheck, Expected, Storage};
pub use distribution::Distribution;
pub use entity::{Attribute, Effect, Entity, EntityCount};
pub use item::{Equipment, Item};
pub(super) use json::JsonPath;
pub use output::{Output, Payload, Segment};
pub use player::{Advancement, Input, Player, Stat};
pub use resource::{Loot, Predicate};
pub use score::{Display, Objective, Score};
pub use seen::{Carried, Received, Screen};
pub use snapshot::{Diff, Recorded, Snapshot, Subject};
pub(super) use trace::summary as trace_summary;
pub use trace::{Diagnostic, EventTrace, Trace};
pub use world::{Block, ForcedChunk, Gamerule, RandomSequence, Scheduled, World};

type Verdict = Result<(), Error>;
/// What [`Check::has_news`] keeps from one call to the next. It starts as `None`.
pub(super) type Mark = Option<i64>;

/// What an assertion about state can see.
#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub world: &'a crate::world::World,
    pub library: &'a Library,
}

impl State<'_> {
    /// Runs logic that could change the world on a fork of it, as and at `player` if there is one.
    pub fn on_fork<T>(
        self,
        player: Option<&str>,
        run: impl FnOnce(&mut Context<'_>) -> T,
    ) -> Result<T, Error> {
        let player = player.map(|name| resolve::player(self.world, name)).transpose()?;
        let source =
            player.map_or_else(Source::origin, |id| Source::of(id, self.world.entities.get(id)));
        Ok(run(&mut Context {
            world: &mut self.world.clone(),
            library: self.library,
            source: &source,
        }))
    }
}

/// A family that reads only the world, so a replay can watch for the line that made it fail.
trait Check {
    fn check(&self, state: State<'_>) -> Verdict;

    /// Spares a wait the whole check at each tick. False only if a check that failed at the last call would fail again.
    fn has_news(&self, _: State<'_>, _: &mut Mark) -> bool {
        true
    }

    /// How many ordinary checks this one costs.
    fn weight(&self, _: State<'_>) -> u64 {
        1
    }

    /// Text that changes whenever what the assertion reads does.
    fn reading(&self, state: State<'_>) -> Reading {
        match self.check(state) {
            Ok(()) => Reading { holds: true, found: String::new() },
            Err(error) => {
                Reading { holds: false, found: format!("{}{}", error.message, error.evidence) }
            }
        }
    }
}

/// A family that reads what a run left behind.
trait CheckRecords {
    /// What to record from the start, to save a replay.
    fn needs(&self) -> Wanted {
        Wanted::default()
    }

    fn check(&self, sandbox: &mut Sandbox) -> Verdict;
}

enum Checker<'a> {
    State(&'a dyn Check),
    Records(&'a dyn CheckRecords),
}

/// To add a family, write its type and its check in a file of their own, and list it here.
macro_rules! assertions {
    ($($(#[doc = $doc:literal])+ $variant:ident($type:ty) = $key:literal reads $checker:ident,)*) => {
        families! {
            /// One thing that a test expects. Every builder of [`expect`](crate::expect) converts into it.
            pub enum Assertion { $($(#[doc = $doc])+ $variant(Box<$type>) = $key,)* }
        }

        impl Assertion {
            fn checker(&self) -> Checker<'_> {
                match self { $(Assertion::$variant(check) => Checker::$checker(&**check),)* }
            }
        }

        $(impl From<$type> for Assertion {
            fn from(check: $type) -> Assertion {
                Assertion::$variant(Box::new(check))
            }
        })*
    };
}

assertions! {
    /// One score.
    Score(Score) = "score" reads State,
    /// A path in a storage.
    Storage(Storage) = "storage" reads State,
    /// How many entities there are.
    EntityCount(EntityCount) = "entityCount" reads State,
    /// Entities that meet some filters.
    Entity(Entity) = "entity" reads State,
    /// A player.
    Player(Player) = "player" reads State,
    /// A stack that a player has.
    Item(Item) = "item" reads State,
    /// How many of an item a player has in all.
    Carried(Carried) = "carried" reads State,
    /// Messages in a player's inbox.
    Received(Received) = "received" reads State,
    /// What a player sees.
    Screen(Screen) = "screen" reads State,
    /// The block at a position.
    Block(Block) = "block" reads State,
    /// Settings of the whole world.
    World(World) = "world" reads State,
    /// A game rule.
    Gamerule(Gamerule) = "gamerule" reads State,
    /// A random sequence.
    RandomSequence(RandomSequence) = "randomSequence" reads State,
    /// A force-loaded chunk.
    ForcedChunk(ForcedChunk) = "forcedChunk" reads State,
    /// A team.
    Team(Team) = "team" reads State,
    /// A boss bar.
    Bossbar(Bossbar) = "bossbar" reads State,
    /// A function that waits for a later tick.
    Scheduled(Scheduled) = "scheduled" reads State,
    /// An objective.
    Objective(Objective) = "scoreboardObjective" reads State,
    /// What a display slot shows.
    Display(Display) = "scoreboardDisplay" reads State,
    /// A player's progress in an advancement.
    Advancement(Advancement) = "advancement" reads State,
    /// The result of a predicate.
    Predicate(Predicate) = "predicate" reads State,
    /// A fresh roll of a loot table.
    Loot(Loot) = "loot" reads State,
    /// A path in the snapshot of the world.
    Snapshot(Snapshot) = "snapshot" reads Records,
    /// Output records.
    Output(Output) = "output" reads Records,
    /// Lines that ran.
    Trace(Trace) = "trace" reads Records,
    /// Player events.
    EventTrace(EventTrace) = "eventTrace" reads Records,
    /// Errors that were allowed, or that functions went on from.
    Diagnostic(Diagnostic) = "diagnostic" reads Records,
    /// Entries of the diff between the starting state and this one.
    Diff(Diff) = "snapshotDiff" reads Records,
    /// Calls that a spy saw.
    Called(Called) = "called" reads Records,
    /// A snapshot file that was reviewed and accepted.
    Recorded(Recorded) = "matchesSnapshot" reads Records,
    /// The most that a tick or a call has cost.
    Budget(Budget) = "budget" reads Records,
    /// How often something comes of a function or a loot table, over many seeds.
    Distribution(Distribution) = "distribution" reads Records,
}

impl Assertion {
    pub(super) fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        match self.checker() {
            Checker::State(check) => check.check(sandbox.session.state()),
            Checker::Records(check) => check.check(sandbox),
        }
    }

    /// `None` unless it reads only the world.
    pub(super) fn check_state(&self, state: State<'_>) -> Option<Verdict> {
        let Checker::State(check) = self.checker() else { return None };
        Some(check.check(state))
    }

    /// See [`Check::has_news`].
    pub(super) fn has_news(&self, state: State<'_>, mark: &mut Mark) -> bool {
        match self.checker() {
            Checker::State(check) => check.has_news(state, mark),
            Checker::Records(_) => true,
        }
    }

    /// See [`Check::weight`].
    pub(super) fn weight(&self, state: State<'_>) -> u64 {
        match self.checker() {
            Checker::State(check) => check.weight(state),
            Checker::Records(_) => 1,
        }
    }

    /// What must be recorded for it to need no replay.
    pub(super) fn needs(&self) -> Wanted {
        match self.checker() {
            Checker::State(_) => Wanted::default(),
            Checker::Records(check) => check.needs(),
        }
    }

    /// What watches a replay for the line that made it fail. `None` unless it reads only the world.
    pub(super) fn probe(&self) -> Option<Probe> {
        let Checker::State(_) = self.checker() else { return None };
        let assertion = self.clone();
        Some(Box::new(move |program, world| match assertion.checker() {
            Checker::State(check) => check.reading(State { world, library: &program.library }),
            Checker::Records(_) => unreachable!("only families that read the world have a probe"),
        }))
    }

    /// Makes its relative paths start from `folder`.
    pub(super) fn rebase(&mut self, folder: &std::path::Path) {
        if let Assertion::Snapshot(snapshot) = self {
            snapshot.rebase(folder);
        }
    }
}

struct AssertionVisitor;

impl<'de> Visitor<'de> for AssertionVisitor {
    type Value = Assertion;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an assertion, such as {\"score\": {...}}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Assertion, A::Error> {
        let Some(key) = map.next_key::<String>()? else {
            return Err(A::Error::custom(format!(
                "an assertion needs one of {}",
                Assertion::KEYS.join(", ")
            )));
        };
        let assertion = read_family(&key, &[], &mut map)?;
        match map.next_key::<String>()? {
            Some(other) => Err(A::Error::custom(format!(
                "`{other}` stands beside `{key}`; an assertion has one key"
            ))),
            None => Ok(assertion),
        }
    }
}

impl<'de> Deserialize<'de> for Assertion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Assertion, D::Error> {
        deserializer.deserialize_map(AssertionVisitor)
    }
}

impl JsonSchema for Assertion {
    fn schema_name() -> Cow<'static, str> {
        "Assertion".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "object", "properties": Assertion::properties(generator), "additionalProperties": false,
            "minProperties": 1, "maxProperties": 1,
        })
    }
}

//! The state of a game, and nothing that acts on it. A clone is a fork: cheap, and independent of its parent.

pub mod block;
pub mod boards;
pub mod branch;
pub mod entity;
pub mod geometry;
pub mod item;
pub mod level;
pub mod limits;
pub mod meter;
pub mod output;
pub mod player;
pub mod random;
pub mod rules;
pub mod schedule;
pub mod scores;
pub mod shared;
pub mod source;
pub mod storage;
pub mod text;

use std::sync::Arc;

use crate::game::Game;
use crate::id::{Id, Name};
use shared::{Journal, Shared};

#[derive(Clone)]
pub struct World {
    pub game: &'static Game,
    /// Game time, in ticks.
    pub time: i64,
    pub scores: scores::Scoreboard,
    pub storage: storage::Storage,
    pub entities: entity::Entities,
    pub blocks: block::Blocks,
    pub level: Shared<level::Level>,
    pub boards: Shared<boards::Boards>,
    pub rules: Shared<rules::GameRules>,
    pub schedule: Shared<schedule::Schedule>,
    pub random: random::Randomness,
    pub chat: output::Chat,
    pub outputs: output::Outputs,
    pub branches: branch::Branches,
    pub meter: meter::Meter,
    pub missed_triggers: Journal<MissedTrigger>,
    pub requests: Vec<Request>,
    /// Players who have left, as they were then. Dummies are not kept.
    pub absent_players: Shared<Vec<entity::Entity>>,
    pub dummy_rules: player::DummyRules,
    /// Set in a test's area, whose barriers suffocate nobody.
    pub harmless_barriers: bool,
    pub limits: limits::Limits,
}

/// Something that only the machine can do, which it does as soon as the current command ends.
#[derive(Clone)]
pub enum Request {
    /// Run a function: an advancement's reward, or an enchantment's effect.
    Call(Id, source::Source),
    /// Part of what just happened is not modelled.
    Unsupported(&'static str),
    /// End the test, as [`Failure::Fatal`](crate::failure::Failure::Fatal) does.
    Fatal(Box<str>),
}

/// A trigger that came for an advancement's criterion, and did nothing.
pub struct MissedTrigger {
    pub player: entity::EntityId,
    pub advancement: Id,
    pub criterion: Name,
    pub trigger: Id,
    /// Why the criterion did not match. `None` if it did, and the player already has the advancement.
    pub miss: Option<String>,
}

impl World {
    /// An empty void at time 0, all of it loaded.
    pub fn new(game: &'static Game, seed: i64, layout: Arc<scores::Layout>) -> World {
        World {
            game,
            time: 0,
            scores: scores::Scoreboard::new(layout),
            storage: storage::Storage::default(),
            entities: entity::Entities::new(game),
            blocks: block::Blocks::new(game),
            level: Shared::new(level::Level::new(game)),
            boards: Shared::default(),
            rules: Shared::new(rules::GameRules::new(game)),
            schedule: Shared::default(),
            random: random::Randomness::new(seed),
            chat: output::Chat::default(),
            outputs: output::Outputs::default(),
            branches: branch::Branches::default(),
            meter: meter::Meter::default(),
            missed_triggers: Journal::default(),
            requests: Vec::new(),
            absent_players: Shared::default(),
            dummy_rules: player::DummyRules::default(),
            harmless_barriers: false,
            limits: limits::Limits::default(),
        }
    }
}

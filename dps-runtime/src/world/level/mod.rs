//! Settings of the whole level: clocks, weather, difficulty, spawn, border, operators.

mod border;
mod clock;
mod server;
mod ticking;
mod weather;

use std::collections::BTreeMap;

use super::geometry::{BlockPos, Rotation};
use super::player::GameMode;
use crate::game::{Capability, Game};
use crate::id::{Id, id};
pub use border::Border;
pub use clock::{Clock, Clocks};
pub use server::Server;
pub use ticking::Ticking;
pub use weather::{Sky, Weather};

#[derive(Debug, Clone, PartialEq)]
pub struct Level {
    pub spawn: BlockPos,
    pub spawn_dimension: Id,
    pub spawn_rotation: Rotation,
    pub difficulty: Difficulty,
    pub default_game_mode: GameMode,
    pub clocks: Clocks,
    pub weather: Weather,
    pub ticking: Ticking,
    /// When each one started, by [`Ticking::milliseconds`].
    pub stopwatches: BTreeMap<Id, i64>,
    pub server: Server,
    /// Only those that were ever changed.
    borders: BTreeMap<Id, Border>,
    has_border_per_dimension: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Peaceful,
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub fn new(game: &'static Game) -> Level {
        Level {
            spawn: BlockPos::default(),
            spawn_dimension: id!("overworld"),
            spawn_rotation: Rotation::default(),
            difficulty: Difficulty::Normal,
            default_game_mode: GameMode::Survival,
            clocks: Clocks::default(),
            weather: Weather::default(),
            ticking: Ticking::default(),
            stopwatches: BTreeMap::new(),
            server: Server::default(),
            borders: BTreeMap::new(),
            has_border_per_dimension: game.has(Capability::BorderPerDimension),
        }
    }

    /// One tick of a world that is not frozen. The arguments are the gamerules of those names.
    pub fn tick(&mut self, advance_time: bool, advance_weather: bool) {
        self.borders.values_mut().for_each(Border::tick);
        self.weather.tick(advance_weather);
        if advance_time {
            self.clocks.tick();
        }
    }

    /// The Overworld's clock, which before 26.1 is the only one. It counts past 24,000.
    pub fn day_time(&self) -> i64 {
        self.clocks.get(id!("overworld")).ticks
    }

    pub fn set_day_time(&mut self, ticks: i64) {
        self.clocks.edit(id!("overworld")).set(ticks);
    }

    pub fn border(&self, dimension: Id) -> Border {
        self.borders.get(&self.border_owner(dimension)).copied().unwrap_or_default()
    }

    pub fn border_mut(&mut self, dimension: Id) -> &mut Border {
        self.borders.entry(self.border_owner(dimension)).or_default()
    }

    fn border_owner(&self, dimension: Id) -> Id {
        if self.has_border_per_dimension { dimension } else { id!("overworld") }
    }
}

impl Difficulty {
    /// In the order of the game's numbers for them.
    pub const NAMES: [(&'static str, Difficulty); 4] = [
        ("peaceful", Difficulty::Peaceful),
        ("easy", Difficulty::Easy),
        ("normal", Difficulty::Normal),
        ("hard", Difficulty::Hard),
    ];

    pub fn named(name: &str) -> Option<Difficulty> {
        Difficulty::NAMES.iter().find(|(own, _)| *own == name).map(|&(_, difficulty)| difficulty)
    }

    pub fn name(self) -> &'static str {
        Difficulty::NAMES[self as usize].0
    }
}

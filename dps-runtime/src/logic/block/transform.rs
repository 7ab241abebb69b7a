//! Mirroring and turning positions and block states.

use crate::game::{BlockProperty, BlockState, Game};
use crate::id::Name;
use crate::world::block::Direction;
use crate::world::geometry::{BlockPos, Vec3};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Mirror {
    #[default]
    None,
    /// Swaps north and south.
    LeftRight,
    /// Swaps east and west.
    FrontBack,
}

/// A mirroring, and then clockwise turns about the block at 0 0 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Transform {
    pub mirror: Mirror,
    pub quarter_turns: usize,
}

impl Transform {
    pub fn point(self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        let mirrored = match self.mirror {
            Mirror::None => (x, z),
            Mirror::LeftRight => (x, 1.0 - z),
            Mirror::FrontBack => (1.0 - x, z),
        };
        let (x, z) = (0..self.quarter_turns).fold(mirrored, |(x, z), _| (1.0 - z, x));
        Vec3::new(x, y, z)
    }

    pub fn block(self, pos: BlockPos) -> BlockPos {
        self.point(pos.center()).block()
    }

    pub fn yaw(self, yaw: f32) -> f32 {
        let mirrored = match self.mirror {
            Mirror::None => yaw,
            Mirror::LeftRight => 180.0 - yaw,
            Mirror::FrontBack => -yaw,
        };
        mirrored + 90.0 * self.quarter_turns as f32
    }

    fn direction(self, direction: Direction) -> Direction {
        let mirrored = match (self.mirror, direction) {
            (Mirror::LeftRight, Direction::North | Direction::South)
            | (Mirror::FrontBack, Direction::East | Direction::West) => direction.opposite(),
            _ => direction,
        };
        mirrored.turned(self.quarter_turns)
    }

    pub fn state(self, game: &Game, state: BlockState) -> BlockState {
        if self == Transform::default() {
            return state;
        }
        state.block(game).properties(game).iter().fold(state, |new, property| {
            let value = property.values[state.value_index(game, property)];
            new.with(
                game,
                Name::new(self.word(property.name.as_str())),
                self.value(property, value),
            )
            .unwrap_or(new)
        })
    }

    fn value(self, property: &BlockProperty, value: Name) -> Name {
        if let ("rotation", Ok(step)) = (property.name.as_str(), value.as_str().parse::<f32>()) {
            let step = (self.yaw(step * 22.5) / 22.5).rem_euclid(16.0);
            return Name::new(&step.to_string());
        }
        let mut words: Vec<_> = value.as_str().split('_').map(|word| self.word(word)).collect();
        // A rail's two ends have one spelling only: `north_south`, never `south_north`.
        if property.index_of(Name::new(&words.join("_"))).is_none() {
            words.reverse();
        }
        Name::new(&words.join("_"))
    }

    /// What a word in a property's name or value becomes.
    fn word(self, word: &'static str) -> &'static str {
        let (is_crosswise, is_mirrored) =
            (self.quarter_turns % 2 == 1, self.mirror != Mirror::None);
        match word {
            "x" if is_crosswise => "z",
            "z" if is_crosswise => "x",
            "left" if is_mirrored => "right",
            "right" if is_mirrored => "left",
            _ => Direction::named(word).map_or(word, |direction| self.direction(direction).name()),
        }
    }
}

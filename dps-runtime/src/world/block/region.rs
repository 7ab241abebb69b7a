//! Boxes of blocks, and the six directions.

use crate::world::geometry::BlockPos;

/// Every position from `min` to `max`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    pub min: BlockPos,
    pub max: BlockPos,
}

impl Region {
    /// From any two opposite corners.
    pub fn between(a: BlockPos, b: BlockPos) -> Region {
        Region {
            min: BlockPos::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)),
            max: BlockPos::new(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)),
        }
    }

    pub fn size(self) -> [i64; 3] {
        let Region { min, max } = self;
        [(min.x, max.x), (min.y, max.y), (min.z, max.z)]
            .map(|(low, high)| i64::from(high) - i64::from(low) + 1)
    }

    pub fn volume(self) -> i64 {
        self.size().into_iter().fold(1, i64::saturating_mul)
    }

    /// The same box with its lowest corner at `min`.
    #[must_use]
    pub fn moved_to(self, min: BlockPos) -> Region {
        Region { min, max: self.carry(self.max, min) }
    }

    /// Where `pos` goes when the lowest corner moves to `min`.
    pub fn carry(self, pos: BlockPos, min: BlockPos) -> BlockPos {
        min.offset(pos.x - self.min.x, pos.y - self.min.y, pos.z - self.min.z)
    }

    pub fn contains(self, pos: BlockPos) -> bool {
        self.intersects(Region { min: pos, max: pos })
    }

    pub fn intersects(self, other: Region) -> bool {
        let reaches =
            |low: BlockPos, high: BlockPos| low.x <= high.x && low.y <= high.y && low.z <= high.z;
        reaches(self.min, other.max) && reaches(other.min, self.max)
    }

    pub fn is_on_surface(self, pos: BlockPos) -> bool {
        !Region { min: self.min.offset(1, 1, 1), max: self.max.offset(-1, -1, -1) }.contains(pos)
    }

    /// In the game's order: x changes fastest, then y.
    pub fn positions(self) -> impl Iterator<Item = BlockPos> {
        let Region { min, max } = self;
        (min.z..=max.z).flat_map(move |z| {
            (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z)))
        })
    }

    /// The same box, counted in cubes whose side is `1 << shift` blocks.
    #[must_use]
    pub fn coarse(self, shift: u32) -> Region {
        Region { min: coarse(self.min, shift), max: coarse(self.max, shift) }
    }
}

/// The cube with a side of `1 << shift` blocks that `pos` lies in.
pub(super) fn coarse(pos: BlockPos, shift: u32) -> BlockPos {
    BlockPos::new(pos.x >> shift, pos.y >> shift, pos.z >> shift)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Direction; 6] = [
        Direction::Down,
        Direction::Up,
        Direction::North,
        Direction::East,
        Direction::South,
        Direction::West,
    ];
    /// Clockwise, seen from above.
    pub const HORIZONTAL: [Direction; 4] =
        [Direction::North, Direction::East, Direction::South, Direction::West];

    pub fn named(name: &str) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| direction.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["down", "up", "north", "east", "south", "west"][self as usize]
    }

    #[must_use]
    pub fn opposite(self) -> Direction {
        match self {
            Direction::Down => Direction::Up,
            Direction::Up => Direction::Down,
            _ => self.turned(2),
        }
    }

    /// After some quarter turns clockwise.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Direction {
        match self {
            Direction::Down | Direction::Up => self,
            _ => Direction::HORIZONTAL[(self as usize - 2 + quarters) % 4],
        }
    }

    /// The neighbour of `pos` on this side.
    pub fn step(self, pos: BlockPos) -> BlockPos {
        let (x, y, z) =
            [(0, -1, 0), (0, 1, 0), (0, 0, -1), (1, 0, 0), (0, 0, 1), (-1, 0, 0)][self as usize];
        pos.offset(x, y, z)
    }
}

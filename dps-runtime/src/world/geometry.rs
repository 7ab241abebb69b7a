//! Points, angles and boxes.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// The rotations of a structure, each with its number of quarter turns.
pub const ROTATIONS: [(&str, usize); 4] =
    [("none", 0), ("clockwise_90", 1), ("180", 2), ("counterclockwise_90", 3)];

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct BlockPos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// In degrees, as 32-bit floats, because the game's results depend on that precision.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Rotation {
    pub yaw: f32,
    pub pitch: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

impl Vec3 {
    pub const ZERO: Vec3 = Vec3::new(0.0, 0.0, 0.0);

    pub const fn new(x: f64, y: f64, z: f64) -> Vec3 {
        Vec3 { x, y, z }
    }

    pub fn block(self) -> BlockPos {
        BlockPos::new(floor(self.x), floor(self.y), floor(self.z))
    }

    pub fn distance_squared(self, other: Vec3) -> f64 {
        let Vec3 { x, y, z } = self - other;
        x * x + y * y + z * z
    }

    pub fn length(self) -> f64 {
        self.distance_squared(Vec3::ZERO).sqrt()
    }

    pub fn horizontal_length(self) -> f64 {
        Vec3 { y: 0.0, ..self }.length()
    }
}

/// `f64::floor` is a library call on baseline x86-64.
#[inline]
pub fn floor(value: f64) -> i32 {
    // Adding 1.5 × 2^52 rounds to the nearest whole number, and leaves that in the low bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    if value.abs() < f64::from(i32::MAX) {
        let nearest = (value + ROUNDER).to_bits() as i32;
        nearest - i32::from(value < f64::from(nearest))
    } else {
        value.floor() as i32
    }
}

impl BlockPos {
    pub const fn new(x: i32, y: i32, z: i32) -> BlockPos {
        BlockPos { x, y, z }
    }

    #[must_use]
    pub fn offset(self, x: i32, y: i32, z: i32) -> BlockPos {
        BlockPos::new(self.x.wrapping_add(x), self.y.wrapping_add(y), self.z.wrapping_add(z))
    }

    pub fn corner(self) -> Vec3 {
        Vec3::new(self.x.into(), self.y.into(), self.z.into())
    }

    pub fn bottom_center(self) -> Vec3 {
        self.corner() + Vec3::new(0.5, 0.0, 0.5)
    }

    pub fn center(self) -> Vec3 {
        self.corner() + Vec3::new(0.5, 0.5, 0.5)
    }
}

impl Aabb {
    /// Faces that only touch do not overlap.
    pub fn overlaps(&self, other: &Aabb) -> bool {
        let before = |low: Vec3, high: Vec3| low.x < high.x && low.y < high.y && low.z < high.z;
        before(self.min, other.max) && before(other.min, self.max)
    }

    #[must_use]
    pub fn grown(self, by: Vec3) -> Aabb {
        Aabb { min: self.min - by, max: self.max + by }
    }
}

impl Add for Vec3 {
    type Output = Vec3;

    fn add(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Vec3;

    fn sub(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Vec3;

    fn mul(self, factor: f64) -> Vec3 {
        Vec3::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl fmt::Display for Vec3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

impl fmt::Display for BlockPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

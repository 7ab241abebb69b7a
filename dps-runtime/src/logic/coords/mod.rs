//! Coordinates as commands write them, and the trigonometry behind them.

mod trig;

use crate::failure::Outcome;
use crate::logic::{Argument, Context, Library};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::{BlockPos, Rotation, Vec3, floor};
use crate::world::source::{Anchor, Source};
pub use trig::{atan2_degrees, facing, local_offset, sin_cos, wrap_degrees};

/// `vec3`: whole x and z go to the block's centre.
#[derive(Debug, Clone)]
pub struct Position {
    /// Left, up and forward if it is local.
    offset: Vec3,
    is_relative: [bool; 3],
    is_local: bool,
    /// `~ ~ ~`, which most positions are.
    is_here: bool,
}

#[derive(Debug, Clone)]
pub struct BlockPosition(Position);

/// `vec2`
#[derive(Debug, Clone)]
pub struct FlatPosition([Coordinate; 2]);

#[derive(Debug, Clone)]
pub struct ColumnPosition(FlatPosition);

/// `rotation`
#[derive(Debug, Clone)]
pub struct Angles([Coordinate; 2]);

#[derive(Debug, Clone, Copy)]
struct Coordinate {
    value: f64,
    is_relative: bool,
}

/// How a number with no `~` is read.
#[derive(Clone, Copy, PartialEq)]
enum Absolute {
    Exact,
    Centered,
    Whole,
}

const MIXED: &str = "local and world coordinates cannot be mixed";
const MIXED_HELP: &str = "write `^` on all three coordinates of a position, or on none";

impl Coordinate {
    fn parse(reader: &mut Reader<'_>, absolute: Absolute) -> Parsed<Coordinate> {
        if reader.eat(b'~') {
            return Ok(Coordinate { value: optional_number(reader)?, is_relative: true });
        }
        if reader.peek() == Some(b'^') {
            return Err(reader.error(MIXED).help(MIXED_HELP));
        }
        let start = reader.cursor();
        let value =
            if absolute == Absolute::Whole { reader.int()?.into() } else { reader.double()? };
        let is_centered = absolute == Absolute::Centered && !reader.since(start).contains('.');
        Ok(Coordinate { value: if is_centered { value + 0.5 } else { value }, is_relative: false })
    }

    fn parse_pair(reader: &mut Reader<'_>, absolute: Absolute) -> Parsed<[Coordinate; 2]> {
        let first = Coordinate::parse(reader, absolute)?;
        reader.space()?;
        Ok([first, Coordinate::parse(reader, absolute)?])
    }

    fn parse_local(reader: &mut Reader<'_>) -> Parsed<Coordinate> {
        if !reader.eat(b'^') {
            return Err(reader.error(MIXED).help(MIXED_HELP));
        }
        Ok(Coordinate { value: optional_number(reader)?, is_relative: true })
    }

    fn resolve(self, origin: f64) -> f64 {
        if self.is_relative { self.value + origin } else { self.value }
    }
}

fn optional_number(reader: &mut Reader<'_>) -> Parsed<f64> {
    if matches!(reader.peek(), None | Some(b' ')) { Ok(0.0) } else { reader.double() }
}

impl Position {
    /// `~ ~ ~`
    pub const HERE: Position =
        Position { offset: Vec3::ZERO, is_relative: [true; 3], is_local: false, is_here: true };

    /// `vec3` with no centring.
    pub fn parse_exact(reader: &mut Reader<'_>) -> Parsed<Position> {
        Position::read(reader, Absolute::Exact, Absolute::Exact)
    }

    fn read(reader: &mut Reader<'_>, horizontal: Absolute, vertical: Absolute) -> Parsed<Position> {
        let is_local = reader.peek() == Some(b'^');
        let read = |reader: &mut Reader<'_>, absolute| {
            if is_local {
                Coordinate::parse_local(reader)
            } else {
                Coordinate::parse(reader, absolute)
            }
        };
        let x = read(reader, horizontal)?;
        reader.space()?;
        let y = read(reader, vertical)?;
        reader.space()?;
        let z = read(reader, horizontal)?;
        Ok(Position {
            offset: Vec3::new(x.value, y.value, z.value),
            is_relative: [x.is_relative, y.is_relative, z.is_relative],
            is_local,
            is_here: !is_local
                && [x, y, z].iter().all(|axis| axis.is_relative && axis.value == 0.0),
        })
    }

    #[inline(always)]
    pub fn resolve(&self, cx: &Context<'_>) -> Vec3 {
        self.seen_from(cx.world, cx.source)
    }

    #[inline(always)]
    pub fn seen_from(&self, world: &World, source: &Source) -> Vec3 {
        if self.is_local {
            return anchor_point(world, source)
                + local_offset(world.game, source.rotation, self.offset);
        }
        self.offset + self.on_relative_axes(source.position)
    }

    /// `vector`, with zero on each axis that is written as an absolute number.
    #[inline(always)]
    pub fn on_relative_axes(&self, vector: Vec3) -> Vec3 {
        let keep = |axis: usize, value| if self.is_relative[axis] { value } else { 0.0 };
        Vec3::new(keep(0, vector.x), keep(1, vector.y), keep(2, vector.z))
    }
}

/// Where `^` and `facing` start from.
#[inline]
pub fn anchor_point(world: &World, source: &Source) -> Vec3 {
    match source.entity {
        Some(id) if source.anchor == Anchor::Eyes => source.position + eye_offset(world, id),
        _ => source.position,
    }
}

/// The feet or the eyes of an entity.
pub fn entity_point(world: &World, id: EntityId, anchor: Anchor) -> Vec3 {
    let feet = world.entities.get(id).position();
    if anchor == Anchor::Eyes { feet + eye_offset(world, id) } else { feet }
}

#[inline(never)]
fn eye_offset(world: &World, id: EntityId) -> Vec3 {
    Vec3::new(0.0, world.entities.get(id).eye_height(world.game), 0.0)
}

impl BlockPosition {
    #[inline(always)]
    pub fn resolve(&self, cx: &Context<'_>) -> BlockPos {
        if self.0.is_here { cx.source.position.block() } else { self.resolve_elsewhere(cx) }
    }

    #[inline(never)]
    fn resolve_elsewhere(&self, cx: &Context<'_>) -> BlockPos {
        self.0.resolve(cx).block()
    }

    /// Fails if the position is not loaded or is outside the world.
    #[inline(always)]
    pub fn loaded(&self, cx: &Context<'_>) -> Outcome<BlockPos> {
        let pos = self.resolve(cx);
        cx.world.blocks.require_loaded(cx.source.dimension, pos)?;
        Ok(pos)
    }
}

impl FlatPosition {
    pub fn resolve(&self, cx: &Context<'_>) -> (f64, f64) {
        let [x, z] = self.0;
        (x.resolve(cx.source.position.x), z.resolve(cx.source.position.z))
    }
}

impl ColumnPosition {
    pub fn resolve(&self, cx: &Context<'_>) -> (i32, i32) {
        let (x, z) = self.0.resolve(cx);
        (floor(x), floor(z))
    }
}

impl Angles {
    pub fn resolve(&self, cx: &Context<'_>) -> Rotation {
        self.relative_to(cx.source.rotation)
    }

    pub fn relative_to(&self, base: Rotation) -> Rotation {
        let [yaw, pitch] = self.0;
        Rotation {
            yaw: yaw.resolve(base.yaw.into()) as f32,
            pitch: pitch.resolve(base.pitch.into()) as f32,
        }
    }
}

impl Argument for Position {
    fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
        Position::read(reader, Absolute::Centered, Absolute::Exact)
    }
}

impl Argument for BlockPosition {
    fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
        Position::read(reader, Absolute::Whole, Absolute::Whole).map(BlockPosition)
    }
}

impl Argument for FlatPosition {
    fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
        Coordinate::parse_pair(reader, Absolute::Centered).map(FlatPosition)
    }
}

impl Argument for ColumnPosition {
    fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
        Coordinate::parse_pair(reader, Absolute::Whole).map(FlatPosition).map(ColumnPosition)
    }
}

impl Argument for Angles {
    fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
        Coordinate::parse_pair(reader, Absolute::Exact).map(Angles)
    }
}

impl Argument for Anchor {
    fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
        reader.choice(&[("feet", Anchor::Feet), ("eyes", Anchor::Eyes)])
    }
}

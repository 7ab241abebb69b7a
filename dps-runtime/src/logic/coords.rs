//! Coordinates as commands write them, and the trigonometry behind them.
#![allow(unused_imports)]
use crate::failure::Outcome;
use crate::game::*;
use crate::id::{Id, Name};
use crate::logic::{Argument, Context, Library};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::*;
use crate::world::item::{ItemStack, Slot};
use crate::world::source::{Anchor, Source};
use crate::world::text::Text;

/// `vec3`: whole x and z go to the block's centre.
#[derive(Debug, Clone)]
pub struct Position;
#[derive(Debug, Clone)]
pub struct BlockPosition;
/// `vec2`
#[derive(Debug, Clone)]
pub struct FlatPosition;
#[derive(Debug, Clone)]
pub struct ColumnPosition;
/// `rotation`
#[derive(Debug, Clone)]
pub struct Angles;

impl Position {
    /// `vec3` with no centring.
    pub fn parse_exact(_reader: &mut Reader<'_>) -> Parsed<Position> {
        todo!()
    }
    pub fn resolve(&self, _cx: &Context<'_>) -> Vec3 {
        todo!()
    }
}
impl BlockPosition {
    pub fn resolve(&self, _cx: &Context<'_>) -> BlockPos {
        todo!()
    }
    /// Fails if the position is not loaded or is outside the world.
    pub fn loaded(&self, _cx: &Context<'_>) -> Outcome<BlockPos> {
        todo!()
    }
}
impl FlatPosition {
    pub fn resolve(&self, _cx: &Context<'_>) -> (f64, f64) {
        todo!()
    }
}
impl ColumnPosition {
    pub fn resolve(&self, _cx: &Context<'_>) -> (i32, i32) {
        todo!()
    }
}
impl Angles {
    pub fn resolve(&self, _cx: &Context<'_>) -> Rotation {
        todo!()
    }
}

impl Argument for Position {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for BlockPosition {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for FlatPosition {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for ColumnPosition {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for Angles {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

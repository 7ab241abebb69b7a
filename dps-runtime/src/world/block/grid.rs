//! The block states of one dimension, in sections that forks share.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::region::{Region, coarse};
use crate::game::BlockState;
use crate::world::geometry::BlockPos;
use crate::world::shared::Shared;

const SIDE: usize = 16;
type Section = [BlockState; SIDE * SIDE * SIDE];

/// A section exists only once something in it differs from the layers.
#[derive(Clone)]
pub(super) struct Grid {
    sections: Shared<FxHashMap<BlockPos, Shared<Section>>>,
    min_y: i32,
    /// What fills each height from `min_y` up. Above them is air.
    layers: Arc<[BlockState]>,
}

fn index(pos: BlockPos) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}

/// The part of a region that lies in one section.
#[derive(Clone, Copy)]
struct Part {
    key: BlockPos,
    own: Region,
    whole: Region,
}

impl Part {
    fn all(whole: Region) -> impl Iterator<Item = Part> {
        whole.coarse(4).positions().map(move |key| {
            let (low, Region { min, max }) =
                (BlockPos::new(key.x << 4, key.y << 4, key.z << 4), whole);
            let high = low.offset(15, 15, 15);
            let min = BlockPos::new(min.x.max(low.x), min.y.max(low.y), min.z.max(low.z));
            let max = BlockPos::new(max.x.min(high.x), max.y.min(high.y), max.z.min(high.z));
            Part { key, own: Region { min, max }, whole }
        })
    }

    /// Visits each row along x: its height, its place in the section, and its place among the whole region's blocks.
    fn rows(self, mut visit: impl FnMut(i32, Range<usize>, Range<usize>)) {
        let (Region { min, max }, origin) = (self.own, self.whole.min);
        let [width, height, _] = self.whole.size().map(|side| side as usize);
        let length = (max.x - min.x) as usize + 1;
        for z in min.z..max.z + 1 {
            for y in min.y..max.y + 1 {
                let inner = index(BlockPos::new(min.x, y, z));
                let row = (z - origin.z) as usize * height + (y - origin.y) as usize;
                let outer = row * width + (min.x - origin.x) as usize;
                visit(y, inner..inner + length, outer..outer + length);
            }
        }
    }
}

impl Grid {
    pub fn new(min_y: i32, layers: Arc<[BlockState]>) -> Grid {
        Grid { sections: Shared::default(), min_y, layers }
    }

    pub fn is_same(&self, other: &Grid) -> bool {
        self.sections.is_same(&other.sections) && Arc::ptr_eq(&self.layers, &other.layers)
    }

    pub fn section_count(&self) -> usize {
        self.sections.len()
    }

    fn layer(&self, y: i32) -> BlockState {
        self.layers.get(y.wrapping_sub(self.min_y) as usize).copied().unwrap_or(BlockState::AIR)
    }

    #[inline]
    pub fn get(&self, pos: BlockPos) -> BlockState {
        match self.sections.get(&coarse(pos, 4)) {
            Some(section) => section[index(pos)],
            None => self.layer(pos.y),
        }
    }

    pub fn set(&mut self, pos: BlockPos, state: BlockState) {
        self.section_mut(coarse(pos, 4))[index(pos)] = state;
    }

    fn section_mut(&mut self, key: BlockPos) -> &mut Section {
        if !self.sections.contains_key(&key) {
            let mut section = [BlockState::AIR; _];
            for (level, y) in section.chunks_mut(SIDE * SIDE).zip(key.y << 4..) {
                level.fill(self.layer(y));
            }
            self.sections.edit().insert(key, Shared::new(section));
        }
        self.sections.edit().get_mut(&key).expect("the section was just made").edit()
    }

    /// Whether any block from `pos` down is not air.
    pub fn has_block_from(&self, pos: BlockPos) -> bool {
        (self.min_y >> 4..=pos.y >> 4).rev().any(|section_y| {
            let section = self.sections.get(&BlockPos::new(pos.x >> 4, section_y, pos.z >> 4));
            let state =
                |y| section.map_or_else(|| self.layer(y), |it| it[index(BlockPos { y, ..pos })]);
            let bottom = section_y << 4;
            let is_void = section.is_none() && bottom >= self.min_y + self.layers.len() as i32;
            !is_void && (bottom..=pos.y.min(bottom + 15)).any(|y| state(y) != BlockState::AIR)
        })
    }

    /// In the order of [`Region::positions`].
    pub fn read(&self, region: Region) -> Vec<BlockState> {
        let mut states = vec![BlockState::AIR; region.volume() as usize];
        for part in Part::all(region) {
            match self.sections.get(&part.key) {
                Some(section) => {
                    part.rows(|_, inner, outer| states[outer].copy_from_slice(&section[inner]))
                }
                None => part.rows(|y, _, outer| states[outer].fill(self.layer(y))),
            }
        }
        states
    }

    /// Writes the rows that `source` gives for ranges of [`Region::positions`], and counts the blocks that changed.
    pub fn write<'s>(
        &mut self,
        region: Region,
        source: impl Fn(Range<usize>) -> &'s [BlockState],
    ) -> usize {
        let mut changed = 0;
        for part in Part::all(region) {
            let mut differs = self.sections.contains_key(&part.key);
            if !differs {
                part.rows(|y, _, outer| {
                    differs |= source(outer).iter().any(|&new| new != self.layer(y))
                });
            }
            if differs {
                let section = self.section_mut(part.key);
                part.rows(|_, inner, outer| {
                    for (old, &new) in section[inner].iter_mut().zip(source(outer)) {
                        changed += usize::from(std::mem::replace(old, new) != new);
                    }
                });
            }
        }
        changed
    }

    pub fn fill(&mut self, region: Region, state: BlockState) -> usize {
        let row = [state; SIDE];
        self.write(region, |range| &row[..range.len()])
    }

    /// The blocks that differ from the layers, sorted by position.
    pub fn edits(&self) -> Vec<(BlockPos, BlockState)> {
        let mut edits = Vec::new();
        for (key, section) in self.sections.iter() {
            let min = BlockPos::new(key.x << 4, key.y << 4, key.z << 4);
            let blocks = Region { min, max: min.offset(15, 15, 15) }
                .positions()
                .map(|pos| (pos, section[index(pos)]));
            edits.extend(blocks.filter(|&(pos, state)| state != self.layer(pos.y)));
        }
        edits.sort_unstable();
        edits
    }
}

//! How large a world may grow. The game has no such limits: it runs out of memory.

use super::block::Region;
use super::{Request, World};
use crate::failure::{Failure, Outcome};
use crate::nbt::SizeLimits;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub entities: usize,
    /// In the region of one command or fixture.
    pub blocks: usize,
    pub block_entities: usize,
    /// Cubes of 16 blocks a side in which something was placed.
    pub sections: usize,
    pub nbt: SizeLimits,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            // Below the game's limit on forks, at which entities that double would stall without a word.
            entities: 60_000,
            blocks: 1 << 24,
            block_entities: 100_000,
            sections: 1 << 16,
            nbt: SizeLimits::DEFAULT,
        }
    }
}

impl Limits {
    /// Call it before visiting each block of a region that a pack or a test chose.
    pub fn check_region(&self, region: Region) -> Outcome<()> {
        let count = |region: Region| usize::try_from(region.volume()).unwrap_or(usize::MAX);
        within(count(region), self.blocks, "blocks at once", "max-blocks")?;
        within(count(region.coarse(4)), self.sections, "sections", "max-sections")
    }
}

impl World {
    /// Call it after placing blocks.
    #[inline]
    pub fn check_blocks(&self) -> Outcome<()> {
        self.check_blocks_with(0)
    }

    /// Call it before adding many block entities at once.
    #[inline]
    pub fn check_blocks_with(&self, added: usize) -> Outcome<()> {
        let (sections, entities) = self.blocks.counts();
        within(sections, self.limits.sections, "sections", "max-sections")?;
        within(entities + added, self.limits.block_entities, "block entities", "max-block-entities")
    }

    /// Call it before adding many entities at once.
    pub fn check_entities(&self, added: usize) -> Outcome<()> {
        let count = self.entities.everyone().len() + added;
        within(count, self.limits.entities, "entities", "max-entities")
    }

    /// Ends the test after the current command, for code that cannot fail by itself.
    pub fn stop_if_fatal(&mut self, outcome: Outcome<()>) {
        if let Err(Failure::Fatal(message)) = outcome
            && !matches!(self.requests.last(), Some(Request::Fatal(_)))
        {
            self.requests.push(Request::Fatal(message));
        }
    }
}

#[inline(always)]
fn within(count: usize, limit: usize, unit: &str, setting: &str) -> Outcome<()> {
    if count <= limit { Ok(()) } else { Err(Failure::limit(limit, unit, setting)) }
}

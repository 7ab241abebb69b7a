//! Imports parts of a saved world. Only the files and sectors that are asked for are read, and none is written.

mod chunk;
mod folder;
mod format;
mod lz4;
mod region;
mod structure;
mod tables;

use std::fmt::Display;
use std::path::Path;

use crate::id::Id;
use crate::logic::Context;
use crate::nbt::DecodeError;
use crate::pack::display_path;
use crate::world::block::{ChunkArea, ChunkPos, Region};
use crate::world::geometry::BlockPos;
pub use folder::SaveFolder;
pub use structure::import_structure;
pub use tables::{import_scores, import_storage};

/// The error says what is wrong with the save.
pub type Imported<T = ()> = Result<T, String>;

/// The most chunks in one box, which keeps a mistyped corner from using all the memory.
const MAX_CHUNKS: i64 = 4096;

/// What to take from each chunk or structure.
#[derive(Debug, Clone, Copy)]
pub struct Parts {
    /// With their biomes.
    pub blocks: bool,
    pub block_entities: bool,
    pub entities: bool,
}

/// Copies from one dimension of a save into the same dimension of the world.
pub struct Importer<'a> {
    pub folder: &'a SaveFolder,
    pub dimension: Id,
    pub parts: Parts,
}

impl Importer<'_> {
    /// The chunk must have been generated.
    pub fn whole_chunk(&self, cx: &mut Context<'_>, chunk: ChunkPos) -> Imported {
        let block = |chunk: i32, offset| chunk.saturating_mul(16).saturating_add(offset);
        let corner = |offset, y| BlockPos::new(block(chunk.x, offset), y, block(chunk.z, offset));
        self.between(cx, Region { min: corner(0, i32::MIN), max: corner(15, i32::MAX) })
    }

    /// Chunks that were never generated are left out, but there must be one that was.
    pub fn between(&self, cx: &mut Context<'_>, bounds: Region) -> Imported {
        let area @ ChunkArea { min, max } = ChunkArea::of(bounds);
        let count = i64::from(max.x - min.x + 1) * i64::from(max.z - min.z + 1);
        if count > MAX_CHUNKS {
            return Err(format!("a box may touch {MAX_CHUNKS} chunks, and this touches {count}"));
        }
        let mut found_any = false;
        for chunk in area.chunks() {
            found_any |= self.chunk(cx, chunk, bounds)?;
        }
        match (found_any, count) {
            (true, _) => Ok(()),
            (false, 1) => {
                Err(format!("chunk [{}, {}] of {} is not generated", min.x, min.z, self.dimension))
            }
            (false, _) => Err(format!("no chunk of {} in this box is generated", self.dimension)),
        }
    }
}

fn in_file(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", display_path(path))
}

impl From<DecodeError> for String {
    fn from(error: DecodeError) -> String {
        error.located_message()
    }
}

//! How deep and how large a value is. Containers remember the answer until they change, so that a write can check its
//! limits without walking the value.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Nbt;
use crate::failure::{Failure, Outcome};

/// The game refuses to nest tags deeper than this.
pub const MAX_DEPTH: usize = 512;
/// The game has no such limit: it runs out of memory.
const MAX_BYTES: usize = 64 << 20;

#[derive(Debug, Clone, Copy)]
pub(super) struct Size {
    /// The number of containers around the deepest tag.
    pub depth: u32,
    /// Roughly the memory that the value would take if it shared nothing.
    pub bytes: u32,
}

impl Size {
    pub const TAG: Size = Size { depth: 0, bytes: size_of::<Nbt>() as u32 };

    fn flat(payload: usize) -> Size {
        let bytes = u32::try_from(payload).unwrap_or(u32::MAX);
        Size { depth: 0, bytes: bytes.saturating_add(Size::TAG.bytes) }
    }

    fn around<'a>(children: impl Iterator<Item = &'a Nbt>) -> Size {
        children.map(Nbt::size).fold(Size::TAG, |total, child| Size {
            depth: total.depth.max(child.depth + 1),
            bytes: total.bytes.saturating_add(child.bytes),
        })
    }
}

#[derive(Default)]
pub(super) struct SizeCache(AtomicU64);

impl SizeCache {
    pub fn get_or_measure<'a>(&self, children: impl Iterator<Item = &'a Nbt>) -> Size {
        match self.0.load(Ordering::Relaxed) {
            0 => {
                let size = Size::around(children);
                self.0
                    .store(u64::from(size.depth) << 32 | u64::from(size.bytes), Ordering::Relaxed);
                size
            }
            packed => Size { depth: (packed >> 32) as u32, bytes: packed as u32 },
        }
    }

    pub fn forget(&mut self) {
        *self.0.get_mut() = 0;
    }
}

/// A container is only ever cloned in order to change it.
impl Clone for SizeCache {
    fn clone(&self) -> SizeCache {
        SizeCache::default()
    }
}

impl Nbt {
    #[inline(always)]
    pub(super) fn size(&self) -> Size {
        match self {
            Nbt::String(text) => Size::flat(text.len()),
            Nbt::List(list) => list.size(),
            Nbt::Compound(compound) => compound.size(),
            Nbt::ByteArray(array) => Size::flat(array.len()),
            Nbt::IntArray(array) => Size::flat(array.len() * 4),
            Nbt::LongArray(array) => Size::flat(array.len() * 8),
            _ => Size::TAG,
        }
    }

    /// Fails if this value may not be put `depth` levels below a root.
    #[inline(always)]
    pub fn check_limits(&self, depth: usize) -> Outcome<()> {
        let size = self.size();
        if depth + size.depth as usize >= MAX_DEPTH {
            return Err(Failure::Error("the resulting NBT would be nested too deeply"));
        }
        check_bytes(size.bytes as usize)
    }
}

#[inline]
pub(super) fn check_bytes(bytes: usize) -> Outcome<()> {
    if bytes <= MAX_BYTES { Ok(()) } else { Err(too_large()) }
}

#[cold]
fn too_large() -> Failure {
    Failure::fatal(format!(
        "an NBT value grew beyond {} MiB; does a loop keep adding it to itself?",
        MAX_BYTES >> 20
    ))
}

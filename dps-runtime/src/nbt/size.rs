//! How deep and how large a value is. Containers remember the answer until they change, so that a write can check its
//! limits without walking the value.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Nbt;
use crate::failure::{Failure, Outcome};

/// The game refuses to nest tags deeper than this.
pub const MAX_DEPTH: usize = 512;

/// What a write may not exceed. Beyond either, the test ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SizeLimits {
    pub bytes: usize,
    /// At most `MAX_DEPTH`, at which a write merely fails, as in the game.
    pub depth: usize,
}

impl SizeLimits {
    pub const DEFAULT: SizeLimits = SizeLimits { bytes: 64 << 20, depth: MAX_DEPTH };

    /// Fails if the value may not be put `depth` levels below a root.
    #[inline(always)]
    pub fn check(&self, value: &Nbt, depth: usize) -> Outcome<()> {
        let size = value.size();
        let depth = depth + size.depth as usize;
        if depth >= self.depth {
            return Err(self.too_deep(depth));
        }
        self.check_bytes(size.bytes as usize)
    }

    #[inline(always)]
    pub(super) fn check_bytes(&self, bytes: usize) -> Outcome<()> {
        if bytes > self.bytes {
            return Err(Failure::limit(self.bytes, "bytes in one NBT value", "max-nbt-bytes"));
        }
        Ok(())
    }

    #[cold]
    fn too_deep(&self, depth: usize) -> Failure {
        match depth {
            MAX_DEPTH.. => Failure::Error("the resulting NBT would be nested too deeply"),
            _ => Failure::limit(self.depth, "levels of NBT", "max-nbt-depth"),
        }
    }
}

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

    #[inline(always)]
    fn around<'a>(children: impl Iterator<Item = &'a Nbt>) -> Size {
        let mut total = Size::TAG;
        for child in children {
            let Size { depth, bytes } = child.size();
            total = Size {
                depth: total.depth.max(depth + 1),
                bytes: total.bytes.saturating_add(bytes),
            };
        }
        total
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
}

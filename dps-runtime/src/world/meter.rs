//! Counts of the work that is dear in the game and that no event of the machine shows.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// It is off unless someone profiles, and off in a fork. It counts through a shared borrow, since reading is work too.
#[derive(Debug, Default)]
pub struct Meter(Option<Box<Counts>>);

#[derive(Debug, Default)]
struct Counts {
    entities_scanned: AtomicU64,
    nbt_accesses: AtomicU64,
}

impl Meter {
    /// Turns it on, if it is off.
    pub fn start(&mut self) {
        self.0.get_or_insert_default();
    }

    /// `count` runs only while the meter is on.
    #[inline(always)]
    pub fn scan(&self, count: impl FnOnce() -> usize) {
        if let Some(counts) = &self.0 {
            counts.entities_scanned.fetch_add(count() as u64, Relaxed);
        }
    }

    /// Notes that the game would save one entity to NBT.
    #[inline(always)]
    pub fn access_nbt(&self) {
        if let Some(counts) = &self.0 {
            counts.nbt_accesses.fetch_add(1, Relaxed);
        }
    }

    /// The entities scanned and the accesses to NBT since the last call.
    pub fn take(&self) -> (u64, u64) {
        self.0.as_ref().map_or((0, 0), |counts| {
            (counts.entities_scanned.swap(0, Relaxed), counts.nbt_accesses.swap(0, Relaxed))
        })
    }
}

impl Clone for Meter {
    fn clone(&self) -> Meter {
        Meter(None)
    }
}

//! Work on several threads, with results that do not depend on them.

use std::num::NonZero;
use std::panic;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// As much as a main thread has, so that no result depends on which thread took the work.
pub const STACK_BYTES: usize = 8 << 20;

/// A thread is worth starting for this many files.
const FILES_PER_THREAD: usize = 64;

pub fn available_threads() -> usize {
    // Each answer reads several files of the system.
    static THREADS: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *THREADS
}

pub fn threads_for_files(files: usize) -> usize {
    match files / FILES_PER_THREAD {
        0 | 1 => 1,
        worthwhile => worthwhile.min(available_threads()),
    }
}

/// Maps the items on up to `threads` threads, and keeps their order.
pub fn map_in_order<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let helpers = threads.min(items.len()).saturating_sub(1);
    if helpers == 0 {
        return items.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indexes.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_turns);
        let handles: Vec<_> = (0..helpers).flat_map(spawn).collect();
        let mut results = take_turns();
        for handle in handles {
            results.extend(handle.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

//! Work on several threads, with results that do not depend on them.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{iter, panic, thread};

/// As much as a main thread has, so that no result depends on which thread took the work.
pub const STACK_BYTES: usize = 8 << 20;

/// A thread is worth starting for this many files.
const FILES_PER_THREAD: usize = 64;
/// Many short turns let the threads end together.
const TURNS_PER_THREAD: usize = 128;
/// This many items in a row keep the threads out of each other's cache lines.
const LONGEST_TURN: usize = 8;

static THREADS: OnceLock<usize> = OnceLock::new();

/// Takes the place of the number of cores, if nothing has asked for that yet.
pub fn set_threads(threads: NonZero<usize>) {
    _ = THREADS.set(threads.get());
}

pub fn available_threads() -> usize {
    *THREADS.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get))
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
    let slots: Vec<Mutex<Option<R>>> = items.iter().map(|_| Mutex::new(None)).collect();
    let turn = (items.len() / threads / TURNS_PER_THREAD).clamp(1, LONGEST_TURN);
    let take_turns = || {
        let starts = iter::repeat_with(|| next.fetch_add(turn, Ordering::Relaxed));
        let indexes = starts.flat_map(|start| start..start + turn);
        for index in indexes.take_while(|index| *index < items.len()) {
            let result = work(&items[index]);
            *slots[index].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        }
    };
    thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_turns);
        let handles: Vec<_> = (0..helpers).flat_map(spawn).collect();
        take_turns();
        for handle in handles {
            handle.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        }
    });
    slots
        .into_iter()
        .map(|slot| slot.into_inner().ok().flatten().expect("each item had its turn"))
        .collect()
}

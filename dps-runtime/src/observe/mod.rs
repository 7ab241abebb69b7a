//! Evidence about a run: snapshots, diffs, traces, coverage and explanations. Nothing here runs unless someone asks.

pub mod counter;
pub mod coverage;
pub mod diff;
pub mod explain;
pub mod log;
pub mod record;
mod recorder;
mod snapshot;
pub mod spy;
pub mod stack;
mod watch;

pub use recorder::{Recorder, Wanted};
pub use snapshot::{item, snapshot};

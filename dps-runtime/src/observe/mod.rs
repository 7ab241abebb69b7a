//! Evidence about a run: snapshots, diffs, traces, coverage and explanations. Nothing here runs unless someone asks.

pub mod counter;
#[warn(missing_docs)]
pub mod coverage;
pub mod debug;
#[warn(missing_docs)]
pub mod diff;
pub mod explain;
pub mod log;
pub mod probe;
pub mod profile;
#[warn(missing_docs)]
pub mod record;
mod recorder;
mod snapshot;
pub mod spy;
pub mod stack;
mod trail;
mod watch;
mod witness;

pub use recorder::{Recorder, Wanted};
pub use snapshot::{item, snapshot, world_diff};
pub use witness::{Lead, Replayable, Witness};

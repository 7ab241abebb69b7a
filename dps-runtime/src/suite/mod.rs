//! Finding and running tests of all kinds.

mod discover;
mod harness;
mod manifest;
pub mod mcfunction;
mod options;
mod replay;
mod report;
mod runner;
mod stack;

pub use discover::{Plan, discover, is_searched};
pub use harness::{ALREADY_TESTED, run_harness};
pub use manifest::ManifestTest;
pub use options::{Filter, Options, Progress, Releases};
pub use replay::{Case, Cases, Starts};
pub use report::{Report, Run, Tally, TestResult, Verdict};
pub use runner::run;
pub use stack::PackStack;

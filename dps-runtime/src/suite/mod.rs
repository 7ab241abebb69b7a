//! Finding and running tests of all kinds.

mod discover;
pub mod mcfunction;
mod options;
mod report;
mod runner;

pub use discover::{PackStack, Plan, discover};
pub use options::{Filter, Options, Progress, Releases};
pub use report::{Report, Run, Tally, TestResult, Verdict};
pub use runner::run;

//! What one test leaves behind for reports.

mod account;
pub mod collector;
pub mod file;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::artifacts::Artifacts;
use crate::observe::counter::Counts;
use crate::pack::Loaded;

/// What one test, or the set-up that several share, ran of some packs.
pub struct Fragment {
    pub loaded: Arc<Loaded>,
    pub test: TestRecord,
    pub counts: Counts,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TestRecord {
    pub name: String,
    /// Tells apart the records of one name, such as the sandboxes of one Rust test.
    pub part: String,
    /// The file that it is written in.
    pub file: Option<String>,
    /// It is no test, but something that tests share, such as the load.
    pub is_setup: bool,
    pub outcome: Outcome,
    /// Why it did not pass.
    pub details: String,
    #[serde(default)]
    pub artifacts: Artifacts,
}

/// The worst is the greatest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    #[default]
    Passed,
    Skipped,
    Failed,
}

impl TestRecord {
    pub fn setup(name: String) -> TestRecord {
        TestRecord { name, is_setup: true, ..TestRecord::default() }
    }
}

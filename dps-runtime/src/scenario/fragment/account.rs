//! What a sandbox tells the collector of coverage when it ends.

use std::{env, mem, thread};

use super::{Fragment, TestRecord, collector};
use crate::scenario::Sandbox;
use crate::scenario::sandbox::COVERAGE;

impl Sandbox {
    /// Counts from the start if anyone collects.
    pub(in crate::scenario) fn open_account(mut self) -> Sandbox {
        if collector::is_on() {
            self.record(COVERAGE);
            self.session.count_branches();
        }
        self
    }

    /// Names the test that this sandbox is, in place of the Rust test on whose thread it runs.
    pub(crate) fn account_as(&mut self, test: TestRecord) {
        self.account = test;
    }

    /// What it has run so far, whether or not anyone collects.
    #[doc(hidden)]
    pub fn fragment(&mut self, test: TestRecord) -> Fragment {
        self.record(COVERAGE);
        self.session.count_branches();
        let loaded = self.session.start.loaded.clone();
        Fragment {
            counts: self.recorder(COVERAGE).coverage.clone().into_counts(&loaded),
            loaded,
            test,
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        if !collector::is_on() || self.is_blank {
            return;
        }
        self.session.count_branches();
        let mut test = mem::take(&mut self.account);
        test.artifacts = mem::take(&mut self.artifacts);
        if test.name.is_empty() {
            test.name = thread::current().name().unwrap_or("unnamed").to_owned();
            test.part = format!("{} {}", test_target(), collector::next_part(&test.name));
        }
        let counter = self.session.recorder_mut().map(|it| mem::take(&mut it.coverage));
        collector::submit(&self.session.start.loaded, test, counter.unwrap_or_default());
    }
}

/// The executable's name without the hash that Cargo adds, which differs between machines.
fn test_target() -> String {
    let path = env::current_exe().unwrap_or_default();
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    name.rsplit_once('-').map_or(&*name, |(name, _)| name).to_owned()
}

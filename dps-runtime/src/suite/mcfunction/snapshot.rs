//! `# @snapshot`: what a test changed, compared with the file that was accepted.

use std::path::Path;

use super::Suite;
use super::test::Test;
use crate::pack::Kind;
use crate::scenario::snapshot::{self, SnapshotFile};
use crate::suite::report::{TestResult, Verdict};
use crate::suite::stack;
use crate::vm::testing::TestFailure;

impl Suite {
    pub(super) fn check_snapshot(&self, test: &Test, result: &mut TestResult) {
        let Some((name, changes)) = test.directives.snapshot.as_ref().zip(result.changes.as_ref())
        else {
            return;
        };
        let file_name = snapshot::name(test.id.as_str(), name, self.loaded.program.game().name());
        let folder = self.folder_of(test).join(snapshot::FOLDER);
        if let Err(message) = SnapshotFile::new(&folder, &file_name, &test.file).check(changes) {
            let mut lines = message.lines().map(str::to_owned);
            let headline = format!("snapshot {name} {}", lines.next().unwrap_or_default());
            let failure = TestFailure { notes: lines.collect(), ..TestFailure::new(headline) };
            result.verdict = Verdict::Failed(Box::new(failure));
        }
    }

    /// The test's pack, or the folder that its zip is in.
    fn folder_of(&self, test: &Test) -> &Path {
        let index = self.loaded.find(Kind::Test, test.id).and_then(|resource| resource.pack);
        index
            .and_then(|index| self.loaded.packs().nth(index))
            .map_or(Path::new(""), stack::folder_of)
    }
}

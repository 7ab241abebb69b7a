//! The methods that compare with a reviewed snapshot file.

use std::panic::Location;
use std::path::{Path, PathBuf};

use super::Scenario;
use super::site::source_file;
use crate::scenario::assertion::{Recorded, Subject};
use crate::scenario::snapshot::{self, SnapshotFile};

impl Scenario {
    /// What has changed since the start is as a reviewed file says, one value to a line.
    ///
    /// The file is in `snapshots`, beside the test's source. A new or changed one fails the test, and waits for
    /// `cargo insta review` or `cargo dps review`.
    #[track_caller]
    pub fn assert_snapshot(&mut self, name: &str) -> &mut Self {
        self.compare_with_file(name, Subject::Changes, None)
    }

    /// The whole world is as a reviewed file says.
    #[track_caller]
    pub fn assert_world_snapshot(&mut self, name: &str) -> &mut Self {
        self.compare_with_file(name, Subject::World, None)
    }

    /// One path of the world, such as `storage.demo:state`, is as a reviewed file says.
    #[track_caller]
    pub fn assert_path_snapshot(&mut self, name: &str, path: &str) -> &mut Self {
        self.compare_with_file(name, Subject::World, Some(path))
    }

    /// The outputs are as a reviewed file says.
    #[track_caller]
    pub fn assert_outputs_snapshot(&mut self, name: &str) -> &mut Self {
        self.compare_with_file(name, Subject::Outputs, None)
    }

    #[track_caller]
    fn compare_with_file(&mut self, name: &str, subject: Subject, path: Option<&str>) -> &mut Self {
        if self.has_ended() {
            return self;
        }
        let recorded = Recorded {
            name: name.to_owned(),
            of: Some(subject),
            path: path.map(str::to_owned),
            owner: PathBuf::new(),
        };
        let (version, caller) = (self.version(), Location::caller().file());
        let compared = recorded.text(&mut self.sandbox).and_then(|text| {
            let checked = match &self.site {
                Some(site) => site.check_snapshot(name, version, &text),
                None => {
                    let folder =
                        source_file(Path::new(""), caller).with_file_name(snapshot::FOLDER);
                    let file_name =
                        snapshot::name(&snapshot::stem(Path::new(caller)), name, version);
                    SnapshotFile::new(&folder, &file_name, caller).check(&text)
                }
            };
            checked.map_err(|message| snapshot::mismatch(name, &message))
        });
        if let Err(error) = compared {
            self.fail(error);
        }
        self
    }
}

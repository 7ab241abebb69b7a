//! What `#[dps_test]` expands to a call of.

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path, PathBuf};

use super::Scenario;
use super::serial::Outcome;
use crate::pack::{catch_panic, display_path};
use crate::scenario::Setup;
use crate::scenario::error::Error;
use crate::scenario::fragment;
use crate::scenario::setup::shortened;
use crate::scenario::snapshot::{self, SnapshotFile};

/// The variable that sets the seed of concurrent tests, over their own.
const SEED: &str = "DPS_SEED";

/// Where a test was written.
#[derive(Clone, Copy)]
pub struct Site {
    pub package_folder: &'static str,
    pub file: &'static str,
    pub module: &'static str,
    pub test: &'static str,
    /// insta's macro, expanded in the user's crate so that it finds their workspace and their settings.
    pub assert_snapshot: fn(&str, &str),
}

/// The [`Site`] of the test that this is expanded in.
#[doc(hidden)]
#[macro_export]
macro_rules! __test_site {
    ($test:ident) => {
        $crate::__private::Site {
            package_folder: ::core::env!("CARGO_MANIFEST_DIR"),
            file: ::core::file!(),
            module: ::core::module_path!(),
            test: ::core::stringify!($test),
            assert_snapshot: |name, text| $crate::__private::insta::assert_snapshot!(name, text),
        }
    };
}

/// Runs one test on one release.
#[track_caller]
pub fn run<R: Outcome>(site: Site, setup: Setup, test: fn(&mut Scenario) -> R) -> R {
    let mut scenario = site.start(setup);
    let result =
        panic::catch_unwind(AssertUnwindSafe(|| test(&mut scenario))).unwrap_or_else(|payload| {
            let error = scenario.capture_panic(&*payload);
            scenario.note_own_failure(&error);
            panic::resume_unwind(payload)
        });
    if let Err(message) = result.verdict() {
        scenario.note_own_failure(&Error::failed(message));
    }
    scenario.finish();
    result
}

/// Runs copies of one test in one world.
#[track_caller]
pub fn run_concurrent<R: Outcome>(
    site: Site,
    mut setup: Setup,
    copies: usize,
    test: fn(&mut Scenario) -> R,
) {
    if let Some(seed) = env::var(SEED).ok().filter(|seed| !seed.is_empty()) {
        setup = setup.seed(
            seed.parse().unwrap_or_else(|_| panic!("{SEED} is `{seed}`, which is no whole number")),
        );
    }
    let mut scenario = site.start(setup);
    scenario.run_copies(copies, Some(SEED), &|t| test(t).verdict());
    scenario.finish();
}

impl Scenario {
    /// Tells the reports of a panic or of a returned error, which the runner shows by itself.
    fn note_own_failure(&mut self, error: &Error) {
        self.keep_evidence();
        self.sandbox.capture_failure(error);
        self.sandbox.account.outcome = fragment::Outcome::Failed;
        self.sandbox.account.details = error.to_string();
    }

    #[track_caller]
    fn finish(&mut self) {
        if self.reported < self.findings.len() {
            self.require_passed();
        }
    }
}

impl Site {
    /// Runners set the variable again at run time, which is right for a test binary that has moved.
    fn package_folder(&self) -> PathBuf {
        env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| self.package_folder.into(), PathBuf::from)
    }

    pub(super) fn display_file(&self) -> String {
        display_path(&shortened(&source_file(&self.package_folder(), self.file)))
    }

    #[track_caller]
    fn start(self, setup: Setup) -> Scenario {
        let mut scenario = setup.folder(shortened(&self.package_folder())).start();
        scenario.site = Some(self);
        scenario
    }

    pub(super) fn check_snapshot(
        &self,
        name: &str,
        version: &str,
        text: &str,
    ) -> Result<(), String> {
        let folder =
            source_file(&self.package_folder(), self.file).with_file_name(snapshot::FOLDER);
        let name = snapshot::name(&format!("{}::{}", self.module, self.test), name, version);
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(&folder);
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        // insta panics, and assertions here are soft.
        catch_panic(|| settings.bind(|| (self.assert_snapshot)(&name, text)))
            .map_err(|_| SnapshotFile::new(&folder, &name, self.file).mismatch(text))
    }
}

/// The compiler names a file from the root of its workspace, which is `package` or a folder above it.
pub(super) fn source_file(package: &Path, file: &str) -> PathBuf {
    let package = path::absolute(Path::new(".").join(package)).unwrap_or_default();
    let found = package.ancestors().map(|folder| folder.join(file)).find(|path| path.is_file());
    found.unwrap_or_else(|| package.join(file))
}

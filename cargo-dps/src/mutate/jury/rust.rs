//! Rust tests judge in processes of their own, one for each test and mutant.

use std::io;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use dps::internal::game::Game;
use dps::internal::observe::stack::LineId;
use dps::internal::pack::{Program, map_in_order};
use dps::internal::scenario::fragment::{Fragment, collector};
use dps::internal::scenario::trial::{self, Edit, Trial};
use dps::internal::suite::Options;
use tempfile::{NamedTempFile, TempDir};

use super::solo::SoloJury;
use super::{LENIENCE, Panel, budget};
use crate::coverage::read_fragments;
use crate::exit::Result;
use crate::project::Project;
use crate::rust_tests::{Executable, Outcome, RustTest};

/// No limit on commands ends a loop in the test's own code, so there is one on time too.
const SPARE_TIME: Duration = Duration::from_secs(10);

struct Juror {
    executable: Executable,
    name: String,
    patience: Duration,
}

/// Builds the project's tests, runs them, and adds each that ran a pack.
pub fn seat(project: &Project, options: &Options, panel: &mut Panel<'_>) -> Result<()> {
    for executable in Executable::build(project)? {
        let (folder, started) = (TempDir::new()?, Instant::now());
        let output = executable.command().env(collector::VARIABLE, folder.path()).output()?;
        let patience = started.elapsed() * LENIENCE as u32 + SPARE_TIME;
        let mut tests: Vec<_> =
            String::from_utf8_lossy(&output.stdout).lines().filter_map(RustTest::of_line).collect();
        tests.retain(|test| options.filter.takes(&test.name, Game::default_release()));
        let named =
            |outcome| tests.iter().filter(move |it| it.outcome == outcome).map(|it| &it.name);
        panel.failing.extend(named(Outcome::Failed).cloned());

        let mut fragments = read_fragments(&[folder.path().to_owned()])?;
        fragments.retain(|it| named(Outcome::Passed).any(|name| *name == it.test.name));
        fragments.sort_by(|a, b| identity(a).cmp(&identity(b)));
        let by_test: Vec<_> = fragments.chunk_by(|a, b| identity(a) == identity(b)).collect();
        let juries = map_in_order(&by_test, options.jobs, |fragments| {
            let name = fragments[0].test.name.clone();
            Juror { executable: executable.clone(), name, patience }.into_jury(fragments)
        });
        for (fragments, jury) in by_test.iter().zip(juries) {
            match jury {
                Some(jury) => panel.juries.push(Box::new(jury)),
                None => panel.failing.push(fragments[0].test.name.clone()),
            }
        }
        panel.fragments.extend(fragments);
    }
    Ok(())
}

fn identity(Fragment { loaded, test, .. }: &Fragment) -> impl Ord + '_ {
    (&test.name, loaded.packs().collect::<Vec<_>>())
}

impl Juror {
    /// `None` unless it passes alone.
    fn into_jury(self, fragments: &[Fragment]) -> Option<SoloJury> {
        let functions = fragments.iter().flat_map(|fragment| &fragment.counts.functions);
        let lines = functions.flat_map(|(_, counts)| &counts.lines).map(|line| line.reached).sum();
        let max_commands = budget(lines, |max_commands| self.passes(max_commands, None))?;
        let original = fragments[0].loaded.program.clone();
        let still_passes = move |LineId { function, .. }, mutated: &Program| {
            let text = |program: &Program| {
                program.function(function).map(|it| it.text.to_string()).unwrap_or_default()
            };
            let (original, mutated) = (text(&original), text(mutated));
            self.passes(
                max_commands,
                Some(Edit { function: function.to_string(), original, mutated }),
            )
        };
        Some(SoloJury::new(fragments, Box::new(still_passes)))
    }

    /// A test that cannot be started has noticed nothing.
    fn passes(&self, max_commands: u64, edit: Option<Edit>) -> bool {
        self.run(&Trial { max_commands, edit }).unwrap_or(true)
    }

    fn run(&self, trial: &Trial) -> io::Result<bool> {
        let file = NamedTempFile::new()?.into_temp_path();
        std::fs::write(&file, serde_json::to_vec(trial)?)?;
        let mut command = self.executable.command();
        command.args(["--exact", &self.name]).env(trial::VARIABLE, &file);
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let started = Instant::now();
        while process.try_wait()?.is_none() {
            if started.elapsed() > self.patience {
                process.kill()?;
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(process.wait()?.success())
    }
}

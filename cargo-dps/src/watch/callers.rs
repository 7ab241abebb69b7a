//! Which tests call each function.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use dps::internal::id::Id;
use dps::internal::pack::{Kind, Loaded};
use dps::internal::scenario::fragment::TestRecord;
use dps::internal::suite::Cases;

/// For the canonical path of each function or test, the names of the tests that run it.
#[derive(Default)]
pub struct Callers(HashMap<PathBuf, HashSet<String>>);

impl Callers {
    /// Runs every test once more, observed.
    pub fn of(cases: &Cases) -> Callers {
        let mut callers = Callers::default();
        for suite in &cases.suites {
            let reach = suite.reach();
            for (id, path) in files(&suite.loaded, Kind::FUNCTION) {
                let names = reach
                    .tests_calling(id)
                    .into_iter()
                    .map(|test| reach.results[test].name.clone());
                callers.0.entry(path).or_default().extend(names);
            }
            for (id, path) in files(&suite.loaded, Kind::Test) {
                callers.0.entry(path).or_default().insert(id.to_string());
            }
        }
        for (test, script) in cases.scripts() {
            let Some(script) = script else { continue };
            let counts = script.play().sandbox.fragment(TestRecord::default()).counts;
            let called: HashSet<_> = counts.functions.into_iter().map(|(id, _)| id).collect();
            let reached = files(script.loaded(), Kind::FUNCTION)
                .filter(|(id, _)| called.contains(id.as_str()));
            let own = test.manifest().and_then(|manifest| manifest.path().canonicalize().ok());
            for path in reached.map(|(_, path)| path).chain(own) {
                callers.0.entry(path).or_default().insert(test.name.clone());
            }
        }
        callers
    }

    pub fn reaching(&self, changed: &[PathBuf]) -> HashSet<String> {
        changed.iter().filter_map(|path| self.0.get(path)).flatten().cloned().collect()
    }
}

fn files(loaded: &Loaded, kind: Kind) -> impl Iterator<Item = (Id, PathBuf)> {
    let packs: Vec<_> =
        loaded.packs().map(|pack| pack.canonicalize().unwrap_or_default()).collect();
    loaded.active(kind).filter_map(move |file| Some((file.id, packs[file.pack?].join(&file.path))))
}

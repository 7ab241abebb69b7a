//! A scenario that has passed plays its steps and assertions again under other conditions, if the process asks for that.

use std::panic::Location;
use std::sync::LazyLock;
use std::{env, thread};

use super::Scenario;
use crate::scenario::Assertion;
use crate::scenario::script::{Cue, Script};
use crate::scenario::session::Start;
use crate::scenario::shake::{Scratch, Shaker, VARIABLE};
use crate::sim::Variation;
use crate::wording::shell_word;

enum Request {
    Runs(usize),
    Under(Variation),
}

static REQUEST: LazyLock<Option<Result<Request, String>>> = LazyLock::new(|| {
    let text = env::var(VARIABLE).ok().filter(|text| !text.is_empty())?;
    Some(text.parse().map(Request::Runs).or_else(|_| text.parse().map(Request::Under)))
});

/// What a script needs beyond the history of the sandbox.
#[derive(Default)]
pub(super) struct Notes {
    pub is_seeded: bool,
    pub has_waited: bool,
    /// Each assertion, with the number of steps before it.
    checks: Vec<(usize, Cue)>,
}

impl Scenario {
    #[track_caller]
    pub(super) fn note_check(&mut self, assertion: &Assertion) {
        if REQUEST.is_some() {
            let check = Cue::Check(assertion.clone(), super::origin(Location::caller()));
            self.notes.checks.push((self.sandbox.history.len(), check));
        }
    }

    /// Panics if a condition makes it fail.
    pub(super) fn shake(&self) {
        let Some(request) = REQUEST.as_ref().filter(|_| !thread::panicking()) else { return };
        let script = self.script();
        // A test that expects an error of its sandbox has no script that passes.
        if !script.play().passed() {
            return;
        }
        let suspects = match request {
            Ok(Request::Runs(runs)) => {
                let mut scratch = Scratch::default();
                scratch.note(self.sandbox.world());
                let shaker =
                    Shaker { runs: *runs, seed: script.start.seed, tries_dimensions: false };
                shaker.shake(&script, &scratch).culprits
            }
            Ok(Request::Under(variation)) if variation.needs_area() => {
                return super::warn(Variation::NO_AREA);
            }
            Ok(Request::Under(variation)) => vec![variation.clone()],
            Err(error) => panic!("`{VARIABLE}` holds no number of runs, and {error}"),
        };
        let failures: Vec<_> =
            suspects.iter().filter_map(|it| failure_under(it, &script)).collect();
        assert!(failures.is_empty(), "shaky [{}]\n{}", self.version(), failures.concat());
    }

    fn script(&self) -> Script {
        let steps = self.sandbox.history.iter().map(Cue::of).enumerate();
        let mut cues: Vec<_> = self.notes.checks.iter().cloned().chain(steps).collect();
        cues.sort_by_key(|(before, _)| *before);
        Script {
            start: Start::clone(&self.sandbox.session.start),
            is_seeded: self.notes.is_seeded,
            has_waited: self.notes.has_waited,
            cues: cues.into_iter().map(|(_, cue)| cue).collect(),
        }
    }
}

fn failure_under(variation: &Variation, script: &Script) -> Option<String> {
    let report = Some(script.under(variation)?.play()).filter(|run| !run.passed())?.report();
    let (when, thread) = (variation.describe(), thread::current());
    let test = thread.name().unwrap_or_default();
    let condition = shell_word(&variation.to_string());
    Some(format!(
        "  it passes as it is, but fails {when}\n{report}  run it again: cargo dps test --under {condition} --exact {test}\n"
    ))
}

//! A manifest as a [`Script`].

use super::{Attempt, Manifest, RunOptions};
use crate::scenario::Error;
use crate::scenario::script::{Cue, Script};
use crate::scenario::session::Start;
use crate::sim::Variation;

#[doc(hidden)]
impl Manifest {
    /// Takes its steps once, in its first environment, and writes no file. Fails if a step does.
    pub fn script(&self, release: &str, options: &RunOptions) -> Result<Script, Error> {
        let environment = self.environments_on(release)?.first().copied().flatten();
        let (mut sandbox, _) = self.open(release, environment, options)?;
        let mut cues: Vec<_> = sandbox.history.iter().map(Cue::of).collect();
        for step in self.fixtures.iter().chain(&self.steps) {
            sandbox.apply(step.value.clone().without_file())?;
            cues.extend(sandbox.history.last().map(|it| Cue::Step(it.clone(), step.origin())));
        }
        cues.extend(self.assertions.iter().map(|it| Cue::Check(it.value.clone(), it.origin())));
        let start = Start::clone(&sandbox.session.start);
        Ok(Script { start, is_seeded: self.seed.is_some(), has_waited: false, cues })
    }

    /// `None` if the variation means nothing to it, or if it is skipped or a step fails even without.
    pub fn attempt_under(
        &self,
        variation: &Variation,
        release: &str,
        options: &RunOptions,
    ) -> Option<Attempt> {
        if self.skip_reason(release, &options.setup) != Ok(None) {
            return None;
        }
        let run = self.script(release, options).ok()?.under(variation)?.play();
        let (report, coverage) = (run.report(), options.coverage.clone());
        Some(Attempt { report, coverage, sandbox: Some(run.sandbox), skipped: None })
    }
}

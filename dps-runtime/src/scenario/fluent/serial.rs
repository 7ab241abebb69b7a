//! What `#[dps_serial]` expands to a call of: tests that run in order in one world.

use std::fmt::Debug;
use std::mem;

use super::{Scenario, warn};

/// What a test function can return.
pub trait Outcome {
    fn verdict(&self) -> Result<(), String>;
}

impl Outcome for () {
    fn verdict(&self) -> Result<(), String> {
        Ok(())
    }
}

impl<T, E: Debug> Outcome for Result<T, E> {
    fn verdict(&self) -> Result<(), String> {
        self.as_ref().map(drop).map_err(|error| format!("{error:?}"))
    }
}

pub struct Member {
    pub name: &'static str,
    pub run: fn(&mut Scenario) -> Result<(), String>,
}

pub struct Group {
    pub tests: &'static [Member],
    pub after_all: &'static [Member],
}

impl Group {
    /// `skips` has, for each test, why it cannot run here.
    pub fn run(&self, t: &mut Scenario, skips: &[Option<&str>]) {
        let mut broken = (!t.findings.is_empty()).then(|| "the group could not start".to_owned());
        for (test, skip) in self.tests.iter().zip(skips) {
            if let Some(reason) = skip.or(broken.as_deref()) {
                if broken.is_none() {
                    warn(format_args!("`{}` is skipped: {reason}", test.name));
                }
                t.sandbox.skip_step(test.name, reason);
                continue;
            }
            t.run_member(test);
            if t.reported < t.findings.len() {
                broken = Some(format!("`{}` failed", test.name));
            }
        }
        self.after_all.iter().for_each(|hook| t.clean_up(hook));
    }
}

impl Scenario {
    fn run_member(&mut self, member: &Member) {
        self.step(member.name, |t| t.contain(member.run));
    }

    /// Runs a hook as if nothing had failed, since even a limit must not stop it. Its own failures are only logged.
    fn clean_up(&mut self, hook: &Member) {
        self.keep_evidence();
        let (findings, reported) = (mem::take(&mut self.findings), mem::take(&mut self.reported));
        let was_captured = self.sandbox.has_capture();
        self.run_member(hook);
        let failures = mem::replace(&mut self.findings, findings);
        for failure in &failures {
            warn(format_args!("the hook `{}` failed: {}", hook.name, failure.error));
        }
        self.reported = reported;
        if !was_captured && !failures.is_empty() {
            self.sandbox.discard_capture();
        }
    }
}

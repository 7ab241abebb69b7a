//! Waiting, which advances ticks and never sleeps. A condition is tried at once, and again after each tick.

use std::fmt::Debug;

use super::Scenario;
use crate::scenario::assertion::brief;
use crate::scenario::error::Error;
use crate::scenario::play::{Ticks, Wait, is_settled};
use crate::scenario::step::require_tick_limit;
use crate::scenario::{Action, Assertion};

impl Scenario {
    /// Advances a length of game time: `sleep(40)`, `sleep("20m")`.
    #[track_caller]
    pub fn sleep(&mut self, duration: impl Into<Ticks>) -> &mut Self {
        self.ticks(duration.into().0)
    }

    /// Waits until `read` gives something, and gives that. After a timeout the test has failed, and this gives `None`.
    #[track_caller]
    pub fn poll<T>(
        &mut self,
        timeout: impl Into<Ticks>,
        mut read: impl FnMut(&mut Scenario) -> Option<T>,
    ) -> Option<T> {
        self.retry(timeout.into(), |t| read(t).ok_or(()), |()| last_seen(&None::<()>))
    }

    /// Waits until `holds` is true. [`wait_for`](Self::wait_for) says more about a timeout.
    #[track_caller]
    pub fn wait_until(
        &mut self,
        timeout: impl Into<Ticks>,
        mut holds: impl FnMut(&mut Scenario) -> bool,
    ) -> &mut Self {
        self.wait_for(timeout, |t| holds(t), |&holds| holds);
        self
    }

    /// Waits until `accept` takes what `read` gives, and gives that. A timeout shows the last value.
    #[track_caller]
    pub fn wait_for<T: Debug>(
        &mut self,
        timeout: impl Into<Ticks>,
        mut read: impl FnMut(&mut Scenario) -> T,
        mut accept: impl FnMut(&T) -> bool,
    ) -> Option<T> {
        let attempt = |t: &mut Scenario| {
            let value = read(t);
            if accept(&value) { Ok(value) } else { Err(value) }
        };
        self.retry(timeout.into(), attempt, |last| last_seen(&last))
    }

    /// Waits until an assertion holds. A timeout fails as that assertion would, with what it last found.
    #[track_caller]
    pub fn wait_for_assertion(
        &mut self,
        timeout: impl Into<Ticks>,
        assertion: impl Into<Assertion>,
    ) -> &mut Self {
        self.await_assertion(timeout.into(), assertion.into());
        self
    }

    /// Whether it came to hold.
    #[track_caller]
    pub(super) fn await_assertion(&mut self, timeout: Ticks, assertion: Assertion) -> bool {
        let earlier = self.findings.len();
        let now = assertion.check_state(self.sandbox.session.state());
        if self.seat.is_none() && now.is_some_and(|verdict| !is_settled(&verdict)) {
            // With no other copy to make way for, the whole wait is one step.
            let wait = Wait::new(assertion.clone()).timeout(timeout);
            self.apply(Action::Wait(Box::new(wait)).into());
        } else {
            let attempt = |t: &mut Scenario| match t.sandbox.check(&assertion) {
                verdict if is_settled(&verdict) => Ok(verdict),
                verdict => verdict.map(Ok),
            };
            if let Some(Err(mistake)) = self.retry(timeout, attempt, |last| last) {
                self.fail(mistake);
            }
        }
        self.note_check(&assertion);
        let has_ended = self.has_ended();
        let Some(finding) = self.findings[earlier..].last_mut() else { return !has_ended };
        finding.cause = Some((assertion, self.sandbox.history.len()));
        false
    }

    /// Waits until `read` has given the same value for `duration`, and gives that value.
    #[track_caller]
    pub fn wait_for_stable<T: PartialEq + Debug>(
        &mut self,
        duration: impl Into<Ticks>,
        timeout: impl Into<Ticks>,
        mut read: impl FnMut(&mut Scenario) -> T,
    ) -> Option<T> {
        let (duration, mut last, mut steady) = (duration.into(), None, 0);
        let is_stable = |t: &mut Scenario| {
            let value = Some(read(t));
            steady = if value == last { steady + 1 } else { 0 };
            last = value;
            if steady >= duration.0 { Ok(()) } else { Err(Ticks(steady)) }
        };
        let timeout = timeout.into();
        let outcome = self.keep_trying(timeout, is_stable)?;
        if let (Err(steady), Some(last)) = (outcome, &last) {
            let note = format!("it had stayed so for {steady}, of the {duration} wanted");
            self.fail(timeout.timed_out(last_seen(last).note(note)));
        }
        last.filter(|_| outcome.is_ok())
    }

    /// Records a timeout as what `explain` makes of the last attempt.
    #[track_caller]
    pub(super) fn retry<T, E>(
        &mut self,
        timeout: Ticks,
        attempt: impl FnMut(&mut Scenario) -> Result<T, E>,
        explain: impl FnOnce(E) -> Error,
    ) -> Option<T> {
        match self.keep_trying(timeout, attempt)? {
            Ok(value) => Some(value),
            Err(last) => {
                self.fail(timeout.timed_out(explain(last)));
                None
            }
        }
    }

    /// The first success, or the last failure. `None` if the test has ended.
    #[track_caller]
    fn keep_trying<T, E>(
        &mut self,
        timeout: Ticks,
        mut attempt: impl FnMut(&mut Scenario) -> Result<T, E>,
    ) -> Option<Result<T, E>> {
        if !self.has_ended()
            && let Err(error) = require_tick_limit(&self.sandbox.session, timeout.0)
        {
            self.fail(error);
        }
        self.notes.has_waited = true;
        let mut ticks_left = timeout.0;
        while !self.has_ended() {
            let outcome = attempt(self);
            if outcome.is_ok() || ticks_left == 0 {
                return Some(outcome);
            }
            ticks_left -= 1;
            self.ticks(1);
        }
        None
    }
}

fn last_seen(value: &dyn Debug) -> Error {
    Error::failed(format!("the last value was {}", brief(&format_args!("{value:?}"))))
}

//! Named steps and attachments. A sandbox keeps them beside its steps, so a replay does not repeat them.

mod attach;
mod automatic;
mod print;
mod record;

use std::time::{Duration, Instant};

use super::{Error, Sandbox};
use crate::pack::catch_panic;
pub use attach::Attach;
pub use record::{Artifacts, Attachment, AttachmentKind, StepRecord, StepVerdict};

/// A named step that has begun.
pub(super) struct OpenStep {
    index: usize,
    began: Instant,
    /// How long captures had taken by then.
    capturing: Duration,
}

impl Sandbox {
    /// The named steps and the attachments so far.
    pub fn artifacts(&self) -> &Artifacts {
        &self.artifacts
    }

    /// Steps and attachments belong to it until it ends.
    pub(super) fn begin_step(&mut self, name: &str) -> OpenStep {
        let index = self.artifacts.steps.len();
        self.artifacts.steps.push(StepRecord {
            name: name.to_owned(),
            parent: self.current_step.replace(index),
            verdict: StepVerdict::Passed,
            message: None,
            tick: self.game_time(),
            ticks: 0,
            micros: 0,
        });
        OpenStep { index, began: Instant::now(), capturing: self.artifacts.capturing }
    }

    /// A failure's state is captured first, so that it belongs to the step.
    pub(super) fn end_step(&mut self, open: OpenStep, failure: Option<&Error>) {
        failure.into_iter().for_each(|error| self.capture_failure(error));
        let (now, capturing) = (self.game_time(), self.artifacts.capturing - open.capturing);
        let step = &mut self.artifacts.steps[open.index];
        // A rollback can take the time back.
        step.ticks = (now - step.tick).max(0);
        step.micros = open.began.elapsed().saturating_sub(capturing).as_micros() as u64;
        if let Some(failure) = failure {
            (step.verdict, step.message) = (StepVerdict::Failed, Some(failure.to_string()));
        }
        self.current_step = step.parent;
    }

    pub(super) fn skip_step(&mut self, name: &str, reason: &str) {
        let index = self.begin_step(name).index;
        let step = &mut self.artifacts.steps[index];
        (step.verdict, step.message) = (StepVerdict::Skipped, Some(reason.to_owned()));
        self.current_step = step.parent;
    }

    /// Attaches what `read` gives. If that fails, it leaves a note in its place, and no failure of its own.
    fn capture(
        &mut self,
        name: &str,
        kind: AttachmentKind,
        read: impl FnOnce(&Sandbox) -> Result<String, Error>,
    ) -> &mut Attachment {
        let began = Instant::now();
        let (kind, body) = match catch_panic(|| read(self).map_err(|it| it.to_string())).flatten() {
            Ok(body) => (kind, body),
            Err(cause) => (AttachmentKind::Text, format!("could not be captured: {cause}")),
        };
        self.artifacts.capturing += began.elapsed();
        self.artifacts.attachments.push_mut(Attachment {
            name: name.to_owned(),
            kind,
            body,
            step: self.current_step,
            tick: self.session.world.time,
            automatic: false,
        })
    }
}

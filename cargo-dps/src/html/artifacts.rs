//! The part of a test's page with its steps, and each attachment under the step that it was made in.

use askama::Template;
use dps::record::{Artifacts, Attachment, StepRecord, StepVerdict};

#[derive(Template)]
#[template(path = "artifacts.html")]
pub struct ArtifactsPart<'a> {
    rows: Vec<Row<'a>>,
    /// Those that were made outside any step.
    loose: Vec<&'a Attachment>,
}

struct Row<'a> {
    step: &'a StepRecord,
    depth: usize,
    /// Its failure, unless one of its parts shows it.
    failure: Option<&'a str>,
    attachments: Vec<&'a Attachment>,
}

impl<'a> ArtifactsPart<'a> {
    pub fn new(artifacts: &'a Artifacts) -> ArtifactsPart<'a> {
        let made_in = |step| artifacts.attachments.iter().filter(|it| it.step == step).collect();
        let row = |(index, depth): (usize, usize)| {
            let step = &artifacts.steps[index];
            let mut parts = artifacts.steps.iter().filter(|it| it.parent == Some(index));
            let is_own =
                step.verdict == StepVerdict::Failed && parts.all(|it| it.message != step.message);
            let failure = step.message.as_deref().filter(|_| is_own);
            Row { step, depth, failure, attachments: made_in(Some(index)) }
        };
        ArtifactsPart {
            rows: artifacts.outline().into_iter().map(row).collect(),
            loose: made_in(None),
        }
    }
}

impl Row<'_> {
    /// When it ran and for how long, or why it did not.
    fn timing(&self) -> String {
        let StepRecord { verdict, message, tick, ticks, micros, .. } = self.step;
        let time = *micros as f64 / 1000.0;
        match (verdict, ticks) {
            (StepVerdict::Skipped, _) => message.clone().unwrap_or_default(),
            (_, 0) => format!("tick {tick} · {time:.2} ms"),
            _ => format!("ticks {tick} to {} · {time:.2} ms", tick.saturating_add(*ticks)),
        }
    }
}

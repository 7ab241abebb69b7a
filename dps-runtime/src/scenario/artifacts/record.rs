//! Steps and attachments, in the shape that reports keep.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::scenario::input::choices;
use crate::wording::{count, harmless};

choices! {
    /// What came of a named step.
    pub enum StepVerdict { Passed = "passed", Failed = "failed", Skipped = "skipped", }

    /// What an attachment holds.
    pub enum AttachmentKind { Json = "json", Text = "text", Svg = "svg", }
}

/// The named steps and the attachments of one test. `Display` gives both as plain text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Artifacts {
    /// In the order in which they began.
    pub steps: Vec<StepRecord>,
    /// In the order in which they were made.
    pub attachments: Vec<Attachment>,
    /// How long it took to make them, which is no step's time.
    #[serde(skip)]
    pub(super) capturing: Duration,
}

/// A named step, a member of a serial group, or one copy of a concurrent test.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StepRecord {
    /// What the test called it.
    pub name: String,
    /// The index of the step that it is part of.
    pub parent: Option<usize>,
    /// What came of it.
    pub verdict: StepVerdict,
    /// Its first failure, or why it was skipped.
    pub message: Option<String>,
    /// The game time at which it began.
    pub tick: i64,
    /// How many ticks it took.
    pub ticks: i64,
    /// How long it took on the clock, in microseconds.
    pub micros: u64,
}

/// A piece of evidence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Attachment {
    /// What the test called it.
    pub name: String,
    /// What `body` is.
    pub kind: AttachmentKind,
    /// The text, the JSON or the SVG.
    pub body: String,
    /// The index of the step that it was made in.
    pub step: Option<usize>,
    /// The game time at which it was made.
    pub tick: i64,
    /// Whether dps made it, at the first failure.
    pub automatic: bool,
}

impl Artifacts {
    /// Whether there is no step and no attachment.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.attachments.is_empty()
    }

    /// The first attachment of that name.
    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        self.attachments.iter().find(|attachment| attachment.name == name)
    }

    /// The index and the depth of each step, with every step before its own parts.
    #[doc(hidden)]
    pub fn outline(&self) -> Vec<(usize, usize)> {
        let lineage = |index| {
            let upwards = std::iter::successors(Some(index), |&index: &usize| {
                self.steps[index].parent.filter(|parent| *parent < index)
            });
            upwards.collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>()
        };
        let mut lineages: Vec<_> = (0..self.steps.len()).map(lineage).collect();
        lineages.sort();
        lineages.iter().map(|lineage| (lineage[lineage.len() - 1], lineage.len() - 1)).collect()
    }

    /// A line for each step, indented by its depth. It has the time on the clock if `timed`.
    pub fn step_lines(&self, timed: bool) -> Vec<String> {
        let line = |(index, depth): (usize, usize)| {
            let (indent, step) = ("  ".repeat(depth), &self.steps[index]);
            if timed { format!("{indent}{step:#}") } else { format!("{indent}{step}") }
        };
        self.outline().into_iter().map(line).collect()
    }
}

/// It has no time on the clock, so the same run gives the same text.
impl fmt::Display for Artifacts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step_lines(false).iter().try_for_each(|line| writeln!(f, "{line}"))?;
        self.attachments.iter().try_for_each(|attachment| write!(f, "{attachment}"))
    }
}

/// One line. The alternate form has the time.
impl fmt::Display for StepRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:7} {}", self.verdict, harmless(&self.name))?;
        if self.verdict == StepVerdict::Skipped {
            return self.message.iter().try_for_each(|reason| write!(f, " ({})", harmless(reason)));
        }
        write!(f, " ({}", count(self.ticks, "tick"))?;
        if f.alternate() {
            write!(f, ", {:.2} ms", self.micros as f64 / 1000.0)?;
        }
        f.write_str(")")
    }
}

impl Attachment {
    /// A picture as the address of an image, in which it can run no script. `None` for text and JSON.
    #[doc(hidden)]
    pub fn image_url(&self) -> Option<String> {
        let escaped = || self.body.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
        (self.kind == AttachmentKind::Svg)
            .then(|| format!("data:image/svg+xml;charset=utf-8,{}", escaped()))
    }

    pub(super) fn heading(&self) -> String {
        format!("attached {} ({}, tick {}):", harmless(&self.name), self.kind, self.tick)
    }
}

/// A heading, and any text or JSON indented beneath it.
impl fmt::Display for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading())?;
        if self.kind == AttachmentKind::Svg {
            return writeln!(f, "  a picture");
        }
        self.body.lines().try_for_each(|line| writeln!(f, "  {}", harmless(line)))
    }
}

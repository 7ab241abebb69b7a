//! The methods that read what happened, and record no failure.

use std::sync::Arc;

use serde_json::Value;

use super::Scenario;
use crate::id::Name;
use crate::observe::coverage::Coverage;
use crate::observe::diff::Difference;
use crate::observe::record::{Output, Trace};
use crate::scenario::assertion as expect;
use crate::scenario::error::Error;
use crate::scenario::input::Bounds;
use crate::sim::event::EventTrace;
use crate::world::scores::Holder;

const ANY_NUMBER: Option<Bounds> = Some(Bounds::Between { min: None, max: None });

impl Scenario {
    /// The release, such as `"26.2"`.
    pub fn version(&self) -> &'static str {
        self.sandbox.version()
    }

    /// A score, if it is set.
    pub fn score(&self, target: &str, objective: &str) -> Option<i32> {
        self.sandbox.session.world.scores.get(Holder::new(target), Name::new(objective))
    }

    /// The whole state as JSON. Panics if that is over `max_snapshot_bytes`.
    #[track_caller]
    pub fn snapshot(&self) -> Value {
        or_panic(self.sandbox.snapshot())
    }

    /// How the state differs from the starting state.
    pub fn snapshot_diffs(&self) -> Vec<Difference> {
        self.sandbox.snapshot_diffs()
    }

    /// Everything that commands have shown or reported.
    pub fn outputs(&mut self) -> &[Arc<Output>] {
        self.sandbox.outputs()
    }

    /// Every line that has run, in the order of completion.
    pub fn traces(&mut self) -> &[Trace] {
        self.sandbox.traces()
    }

    /// Every player event, with the criteria that it met and why it missed the others.
    pub fn player_event_traces(&self) -> &[EventTrace] {
        self.sandbox.event_traces()
    }

    /// Which functions and lines have run.
    pub fn coverage(&mut self) -> Coverage {
        self.sandbox.coverage()
    }

    /// The outputs that meet `filter`, whatever its `count`. Panics if a pattern or a path in it does not parse.
    #[track_caller]
    pub fn matching_outputs(&mut self, filter: expect::Output) -> Vec<&Output> {
        or_panic(filter.select(self.sandbox.outputs(), ANY_NUMBER))
    }

    /// The traces that meet `filter`, whatever its `count`.
    pub fn matching_traces(&mut self, filter: expect::Trace) -> Vec<&Trace> {
        or_panic(filter.select(self.sandbox.traces(), ANY_NUMBER))
    }

    /// The player events that meet `filter`, whatever its `count`.
    pub fn matching_player_event_traces(&self, filter: expect::EventTrace) -> Vec<&EventTrace> {
        or_panic(filter.select(self.sandbox.event_traces(), ANY_NUMBER))
    }
}

#[track_caller]
pub(super) fn or_panic<T>(result: Result<T, Error>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

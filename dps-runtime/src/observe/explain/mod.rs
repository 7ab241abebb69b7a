//! Explains a failed assertion, by watching the test run again.
//!
//! The assertion itself is the probe. It is evaluated after every line, so the line after which its value last changed is
//! the last writer, whatever kind of state it reads. A line that a condition stopped is tried on a fork, to see whether it
//! would have made the assertion hold.

mod advancements;
mod arithmetic;
mod explanation;
mod failures;
mod obstacles;
mod render;
mod trial;

use super::Witness;
use super::probe::{Gauge, Probe};
use super::stack::Origin;
use super::trail::Trail;
use crate::logic::Context;
use crate::pack::Program;
use crate::vm::{Event, Observer};
use crate::world::World;
use advancements::MissedTriggers;
use arithmetic::Arithmetic;
pub use explanation::{Cause, Explanation, Moment, Remark, Stopped, Writer};
use failures::Failures;
use obstacles::Obstacles;
pub use obstacles::split_at_stage;
use trial::Trials;

/// Watches a replay, and makes an [`Explanation`] of it.
#[derive(Default)]
pub struct Explainer {
    trail: Trail,
    /// `None` without a probe.
    trials: Option<Trials>,
    writer: Option<Writer>,
    obstacles: Obstacles,
    failures: Failures,
    arithmetic: Arithmetic,
    missed: MissedTriggers,
}

impl Explainer {
    /// One that also finds out why `probe` does not hold.
    pub fn of(probe: Probe) -> Explainer {
        Explainer { trials: Some(Trials::new(Gauge::new(probe))), ..Explainer::default() }
    }

    pub fn finish(self) -> Explanation {
        let trials = self.trials.filter(|trials| !trials.gauge.is_spent());
        let is_unwritten = self.writer.is_none();
        Explanation {
            writer: trials.as_ref().map(|_| self.writer.unwrap_or(Writer::Nobody)),
            stopped: trials.and_then(|it| it.best).filter(|it| it.would_hold || is_unwritten),
            failures: self.failures.finish(),
            doubts: self.arithmetic.finish(),
            missed: self.missed.finish(),
        }
    }
}

impl Observer for Explainer {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if Trail::is_turning_point(event) {
            self.catch_up(program, cx.world);
        }
        // What ends is judged while it is still on the trail, and what begins once it is.
        let is_ending = matches!(event, Event::LineEnd | Event::Leave(_));
        if !is_ending {
            self.trail.follow(event, cx.source);
        }
        if let Some(trials) = &mut self.trials {
            self.obstacles.observe(event, &self.trail, trials, program, cx);
        }
        self.arithmetic.observe(event, &self.trail, program, cx);
        self.failures.observe(event, &self.trail, program, cx.world);
        if is_ending {
            self.trail.follow(event, cx.source);
        }
    }
}

impl Witness for Explainer {
    fn set_origin(&mut self, origin: Origin) {
        self.trail.origin = origin;
    }

    /// Lays what has changed since the last call at the door of the current line.
    fn catch_up(&mut self, program: &Program, world: &mut World) {
        if self.trials.as_mut().is_some_and(|trials| trials.notice_change(program, world)) {
            let line = Moment::now(&self.trail, program, world);
            self.writer = Some(line.map_or(Writer::Outside { tick: world.time }, Writer::Line));
        }
        self.failures.follow_objectives(&self.trail, program, world);
        self.missed.weigh(self.trials.as_mut(), program, world);
    }
}

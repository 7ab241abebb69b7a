//! Every line that a test runs, in order. A position is the number of lines that have begun.

use indexmap::IndexMap;

use crate::logic::Context;
use crate::observe::stack::Origin;
use crate::observe::trail::{Place, Trail};
use crate::observe::{Lead, Replayable, Witness};
use crate::pack::Program;
use crate::vm::{Event, Observer};
use crate::world::World;

/// Each move is a replay, and a longer one would take many seconds.
const MAX_STOPS: usize = 10_000_000;

#[derive(Default)]
pub(super) struct Timeline {
    stops: Vec<Stop>,
    /// Each line that ran, with its file and its number.
    places: IndexMap<Place, Origin>,
    /// The game time of the test's tick 0.
    clock: i64,
    trail: Trail,
}

struct Stop {
    place: u32,
    depth: u32,
    time: i64,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Forward,
    Back,
}

#[derive(Clone, Copy)]
pub(super) enum Stride {
    Into,
    Over,
    Out,
    ToMark,
}

impl Timeline {
    pub fn of(test: &dyn Replayable) -> Result<Timeline, String> {
        let timeline = test.watched_by(Timeline::default());
        if timeline.trail.begun > MAX_STOPS {
            return Err(format!(
                "the test runs over {MAX_STOPS} commands, too many to step through; `--max-commands` ends it sooner"
            ));
        }
        Ok(timeline)
    }

    pub fn end(&self) -> usize {
        self.stops.len()
    }

    pub fn tick_of(&self, time: i64) -> i64 {
        time - self.clock
    }

    /// Before the line that failed, or the end if the test failed later than that, as a wait does.
    pub fn find_failure(&self, lead: &Lead) -> usize {
        let runs = self.positions_of(|_, origin| Some(origin) == lead.place.as_ref());
        let is_in_time =
            |at: &usize| lead.tick.is_none_or(|tick| tick == self.tick_of(self.stops[*at].time));
        runs.last().copied().filter(is_in_time).unwrap_or(self.end())
    }

    pub fn positions_of(&self, is_wanted: impl Fn(&Place, &Origin) -> bool) -> Vec<usize> {
        let wanted: Vec<bool> = self.places.iter().map(|(at, file)| is_wanted(at, file)).collect();
        (0..self.end()).filter(|at| wanted[self.stops[*at].place as usize]).collect()
    }

    pub fn start_of_tick(&self, tick: i64) -> Option<usize> {
        self.stops.iter().position(|stop| self.tick_of(stop.time) == tick)
    }

    pub fn walk(
        &self,
        from: usize,
        direction: Direction,
        stride: Stride,
        is_marked: impl Fn(usize) -> bool,
    ) -> usize {
        let depth = |at: usize| self.stops.get(at).map_or(0, |stop| stop.depth);
        let ends_it = |at: &usize| {
            is_marked(*at)
                || match stride {
                    Stride::Into => true,
                    Stride::Over => depth(*at) <= depth(from),
                    Stride::Out => depth(*at) < depth(from),
                    Stride::ToMark => false,
                }
        };
        match direction {
            Direction::Forward => (from + 1..self.end()).find(ends_it).unwrap_or(self.end()),
            Direction::Back => (0..from).rfind(ends_it).unwrap_or(0),
        }
    }
}

impl Observer for Timeline {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if self.trail.begun > MAX_STOPS {
            return;
        }
        self.trail.follow(event, cx.source);
        if let (Event::Line { .. }, Some(line)) = (event, self.trail.open.last()) {
            let entry = self.places.entry(line.place.clone());
            let (place, depth) = (entry.index() as u32, self.trail.stack.frames.len() as u32);
            entry.or_insert_with(|| line.place.origin(program));
            self.stops.push(Stop { place, depth, time: cx.world.time });
        }
    }
}

impl Witness for Timeline {
    fn set_origin(&mut self, origin: Origin) {
        self.trail.origin = origin;
    }

    fn start_clock(&mut self, time: i64) {
        self.clock = time;
    }

    fn catch_up(&mut self, _: &Program, _: &mut World) {}
}

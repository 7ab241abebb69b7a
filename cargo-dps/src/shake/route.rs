//! Which way each line went in one run of a test.

use std::collections::{HashMap, HashSet};

use dps::internal::logic::Context;
use dps::internal::observe::stack::{LineId, Stack};
use dps::internal::observe::{Replayable, Witness};
use dps::internal::pack::Program;
use dps::internal::scenario::Steps;
use dps::internal::scenario::script::Script;
use dps::internal::sim::Variation;
use dps::internal::suite::mcfunction::{Replay, Suite, Test};
use dps::internal::vm::{Event, Observer};
use dps::internal::world::World;

/// A stage of a line, or with `None` its final command.
type Point = (LineId, Option<usize>);

#[derive(Default)]
pub struct Route {
    stack: Stack,
    /// The text of each line under way, with its macro arguments, and whether it is a function's.
    open: Vec<(String, bool)>,
    /// Each line in the order of its first run, with the line that called it then.
    lines: Vec<(LineId, Option<LineId>)>,
    seen: HashSet<LineId>,
    /// In the order of the first visit to each point.
    pub visits: Vec<Visit>,
    visit_places: HashMap<Point, usize>,
}

pub struct Visit {
    pub line: LineId,
    /// `None` for the final command.
    pub stage: Option<usize>,
    pub text: String,
    /// `None` if it went both ways.
    pub went_on: Option<bool>,
    pub error: Option<String>,
}

impl Route {
    pub fn of_test(
        suite: &Suite,
        test: &Test,
        variation: Option<&Variation>,
        from_start: bool,
    ) -> Route {
        let mut route = Route::default();
        let replay =
            Replay { observer: Some(&mut route), variation, from_start, ..Replay::default() };
        suite.run_without_teardown(test, replay);
        route
    }

    pub fn of_script(script: &Script) -> Route {
        <dyn Replayable>::watched_by(&Steps::all(&script.play().sandbox), Route::default())
    }

    pub fn has(&self, line: LineId) -> bool {
        self.seen.contains(&line)
    }

    /// With `None`, the lines of the outermost functions.
    pub fn called_by(&self, caller: Option<LineId>) -> impl Iterator<Item = LineId> {
        self.lines.iter().filter(move |(_, own)| *own == caller).map(|(line, _)| *line)
    }

    /// Which way this run always went at the point of another run's visit.
    pub fn way_at(&self, visit: &Visit) -> Option<bool> {
        self.visits[*self.visit_places.get(&(visit.line, visit.stage))?].went_on
    }

    fn enter_line(&mut self) {
        let (Some(line), frames) = (self.stack.current(), self.stack.innermost(2)) else { return };
        if self.seen.insert(line) {
            self.lines.push((line, frames.first().copied().filter(|_| frames.len() == 2)));
        }
    }

    fn visit(
        &mut self,
        stage: Option<usize>,
        went_on: bool,
        error: impl FnOnce() -> Option<String>,
    ) {
        let (Some(line), Some((text, true))) = (self.stack.current(), self.open.last()) else {
            return;
        };
        let place = *self.visit_places.entry((line, stage)).or_insert_with(|| {
            let (text, went_on) = (text.clone(), Some(went_on));
            self.visits.push(Visit { line, stage, text, went_on, error: error() });
            self.visits.len() - 1
        });
        self.visits[place].went_on.take_if(|earlier| *earlier != went_on);
    }
}

impl Observer for Route {
    fn observe(&mut self, event: Event<'_>, _: &Program, _: &mut Context<'_>) {
        self.stack.follow(event);
        match event {
            Event::Line { index, text, .. } => {
                self.open.push((text.to_owned(), index.is_some()));
                self.enter_line();
            }
            Event::LineEnd => _ = self.open.pop(),
            Event::Stage { index, passed, .. } => self.visit(Some(index), passed, || None),
            Event::Failed(failure) => self.visit(None, false, || Some(failure.to_string())),
            Event::Result(result) => self.visit(None, result.is_some(), || None),
            _ => {}
        }
    }
}

impl Witness for Route {
    fn catch_up(&mut self, _: &Program, _: &mut World) {}
}

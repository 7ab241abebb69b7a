//! Breakpoints and watches. Both come down to a set of positions.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use super::timeline::Timeline;
use crate::id::Id;
use crate::logic::Context;
use crate::observe::probe::{Gauge, Probe, Reading};
use crate::observe::stack::Origin;
use crate::observe::trail::{Place, Trail};
use crate::observe::{Replayable, Witness};
use crate::pack::Program;
use crate::vm::{Event, Observer};
use crate::wording::{count, shorten};
use crate::world::World;

pub(super) struct Mark {
    subject: String,
    hits: Hits,
}

enum Hits {
    /// In order.
    Reached(Vec<usize>),
    Changes {
        by_position: BTreeMap<usize, Change>,
        /// False if the value grew too large to follow.
        is_complete: bool,
    },
}

struct Change {
    before: String,
    after: String,
    /// If not, it came before the line, from a fixture, a player or a tick.
    is_by_line: bool,
}

impl Mark {
    /// `place` is `FUNCTION`, `FUNCTION:LINE`, `FILE:LINE` or `tick N`.
    pub fn at(place: &str, timeline: &Timeline) -> Result<Mark, String> {
        const USAGE: &str = "write `break FUNCTION[:LINE]`, `break FILE:LINE` or `break tick N`";
        let numbered = place.rsplit_once(':').and_then(|(name, it)| Some((name, it.parse().ok()?)));
        let positions = match (place.strip_prefix("tick "), numbered) {
            (Some(tick), _) => {
                Vec::from_iter(timeline.start_of_tick(tick.trim().parse().map_err(|_| USAGE)?))
            }
            (None, Some((name, line))) => timeline.positions_of(|place, origin| {
                origin.line == Some(line) && is_named(name, place, origin)
            }),
            (None, None) if place.is_empty() => return Err(USAGE.to_owned()),
            (None, None) => timeline.positions_of(|own, origin| {
                matches!(own, Place::Function(line) if line.index == 0)
                    && is_named(place, own, origin)
            }),
        };
        if positions.is_empty() {
            return Err(format!("this test runs no command at `{place}`"));
        }
        Ok(Mark { subject: place.to_owned(), hits: Hits::Reached(positions) })
    }

    pub fn watching(subject: &str, probe: Probe, test: &dyn Replayable) -> Mark {
        let Watch { gauge, changes, .. } = test.watched_by(Watch {
            gauge: Gauge::new(probe),
            trail: Trail::default(),
            changes: BTreeMap::new(),
        });
        let hits = Hits::Changes { by_position: changes, is_complete: !gauge.is_spent() };
        Mark { subject: subject.to_owned(), hits }
    }

    /// What to say of it at a position, if it is hit there.
    pub fn hit(&self, at: usize) -> Option<String> {
        let subject = &self.subject;
        match &self.hits {
            Hits::Reached(positions) => positions.binary_search(&at).ok().map(|_| subject.clone()),
            Hits::Changes { by_position, .. } => {
                let Change { before, after, is_by_line } = by_position.get(&at)?;
                Some(match is_by_line {
                    true => format!("this line changes {subject} from {before} to {after}"),
                    false => format!("{subject} went from {before} to {after}, not by a command"),
                })
            }
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, times, caveat) = match &self.hits {
            Hits::Reached(positions) => ("is reached", positions.len(), ""),
            Hits::Changes { by_position, is_complete: true } => ("changes", by_position.len(), ""),
            Hits::Changes { by_position, .. } => {
                ("changes", by_position.len(), ", and then is too large to follow")
            }
        };
        write!(f, "{} {verb} {}{caveat}", self.subject, count(times, "time"))
    }
}

/// A file goes by any end of its path.
fn is_named(name: &str, place: &Place, origin: &Origin) -> bool {
    matches!(place, Place::Function(line) if Id::parse(name) == Some(line.function))
        || origin
            .file
            .as_deref()
            .is_some_and(|file| !name.is_empty() && Path::new(file).ends_with(name))
}

/// Finds the lines that change what a probe reads.
struct Watch {
    gauge: Gauge,
    trail: Trail,
    changes: BTreeMap<usize, Change>,
}

impl Observer for Watch {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if Trail::is_turning_point(event) {
            self.catch_up(program, cx.world);
        }
        self.trail.follow(event, cx.source);
    }
}

impl Witness for Watch {
    fn catch_up(&mut self, program: &Program, world: &mut World) {
        let Some(before) = self.gauge.update(program, world) else { return };
        let line = self.trail.open.last();
        let change = Change {
            before: describe(&before),
            after: self.gauge.reading().map(describe).unwrap_or_default(),
            is_by_line: line.is_some(),
        };
        self.changes.insert(line.map_or(self.trail.begun, |line| line.serial), change);
    }
}

fn describe(reading: &Reading) -> String {
    match reading.found.lines().next() {
        Some(found) => format!("`{}`", shorten(found)),
        None => "what is expected".to_owned(),
    }
}

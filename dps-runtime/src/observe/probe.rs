//! A question that is put to the world again and again during a replay.

use std::sync::Arc;

use crate::command::Condition;
use crate::logic::Context;
use crate::pack::Program;
use crate::world::World;
use crate::world::source::Source;

/// Following a huge value through every line would take too long.
const MAX_BYTES_READ: usize = 200 << 20;

/// What a probe finds in a world.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    pub holds: bool,
    pub found: String,
}

/// It may draw random numbers, but must change nothing else: one that runs commands forks the world first.
pub type Probe = Box<dyn Fn(&Program, &mut World) -> Reading + Send>;

/// A probe, and what it found last.
pub struct Gauge {
    probe: Probe,
    reading: Option<Reading>,
    bytes_read: usize,
}

impl Gauge {
    pub fn new(probe: Probe) -> Gauge {
        Gauge { probe, reading: None, bytes_read: 0 }
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }

    /// Whether it has given up, because its values are too large.
    pub fn is_spent(&self) -> bool {
        self.bytes_read > MAX_BYTES_READ
    }

    /// Reads again. If that finds something else than before, gives what was there before.
    pub fn update(&mut self, program: &Program, world: &mut World) -> Option<Reading> {
        if self.is_spent() {
            return None;
        }
        let reading = self.read(program, world);
        self.bytes_read += reading.found.len();
        self.reading.replace(reading).filter(|before| Some(before) != self.reading())
    }

    pub fn read(&self, program: &Program, world: &mut World) -> Reading {
        undisturbed(world, |world| (self.probe)(program, world))
    }
}

/// Asks whether a condition is as `expected`. The source's entity counts only while it exists.
pub fn of_condition(condition: Arc<dyn Condition>, expected: bool, source: Source) -> Probe {
    Box::new(move |program, world| {
        let entity = source.entity.filter(|&id| world.entities.find(id).is_some());
        let mut cx =
            Context { world, library: &program.library, source: &Source { entity, ..source } };
        Reading { holds: condition.holds(&mut cx) == Ok(expected), found: condition.found(&mut cx) }
    })
}

/// Looks at the world without using up its random numbers or leaving it requests.
pub fn undisturbed<T>(world: &mut World, look: impl FnOnce(&mut World) -> T) -> T {
    let (random, requests) = (world.random.clone(), world.requests.len());
    let seen = look(world);
    world.random = random;
    world.requests.truncate(requests);
    seen
}

//! World clocks.

use std::collections::BTreeMap;

use crate::id::Id;

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Clocks {
    changed: BTreeMap<Id, Clock>,
    /// Stands for every clock that nothing has changed, so those that packs define need no registering.
    untouched: Clock,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clock {
    pub ticks: i64,
    pub rate: f32,
    pub is_paused: bool,
    partial_tick: f32,
}

impl Clocks {
    pub fn get(&self, id: Id) -> &Clock {
        self.changed.get(&id).unwrap_or(&self.untouched)
    }

    pub fn edit(&mut self, id: Id) -> &mut Clock {
        self.changed.entry(id).or_insert(self.untouched)
    }

    pub(super) fn tick(&mut self) {
        self.untouched.tick();
        self.changed.values_mut().for_each(Clock::tick);
    }
}

impl Default for Clock {
    fn default() -> Clock {
        Clock { ticks: 0, rate: 1.0, is_paused: false, partial_tick: 0.0 }
    }
}

impl Clock {
    pub fn set(&mut self, ticks: i64) {
        self.ticks = ticks;
        self.partial_tick = 0.0;
    }

    fn tick(&mut self) {
        if !self.is_paused {
            self.partial_tick += self.rate;
            let whole = self.partial_tick as i64;
            self.partial_tick -= whole as f32;
            self.ticks = self.ticks.wrapping_add(whole);
        }
    }
}

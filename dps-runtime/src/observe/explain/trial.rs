//! Tries on a fork what was kept from running, to see whether the assertion would then hold.

use rustc_hash::FxHashMap;

use super::Stopped;
use crate::observe::probe::Gauge;
use crate::observe::stack::LineId;
use crate::pack::Program;
use crate::vm::{Machine, UnsupportedMode, Vm};
use crate::world::World;

/// These keep the explanation of a long test within about a second.
const TRIALS_PER_LINE: u32 = 64;
const COMMANDS_PER_TRIAL: u64 = 20_000;
const COMMANDS_IN_ALL: u64 = 4_000_000;
/// What forking and parsing for one trial is worth, in commands.
const TRIAL_OVERHEAD: u64 = 200;

pub(super) struct Trials {
    pub gauge: Gauge,
    /// The latest line that would have made the assertion hold, or failing that the latest that would have mattered.
    pub best: Option<Stopped>,
    by_line: FxHashMap<Option<LineId>, u32>,
    machine: Machine,
}

impl Trials {
    pub fn new(gauge: Gauge) -> Trials {
        Trials { gauge, best: None, by_line: FxHashMap::default(), machine: Machine::default() }
    }

    /// Whether what the assertion reads has changed since the last call.
    pub fn notice_change(&mut self, program: &Program, world: &mut World) -> bool {
        let has_changed = self.gauge.update(program, world).is_some();
        if self.holds() {
            self.best = None;
        }
        has_changed
    }

    fn holds(&self) -> bool {
        self.gauge.reading().is_some_and(|reading| reading.holds)
    }

    /// Whether this line gets another trial.
    pub fn allow(&mut self, line: Option<LineId>) -> bool {
        if self.holds() || self.gauge.is_spent() {
            return false;
        }
        let count = self.by_line.entry(line).or_default();
        *count = count.saturating_add(1);
        (line.is_none() || *count <= TRIALS_PER_LINE) && self.machine.commands < COMMANDS_IN_ALL
    }

    /// `None` if the assertion would have found the same, and otherwise whether it would have held.
    pub fn run(
        &mut self,
        program: &Program,
        world: &World,
        run: impl FnOnce(&mut Vm<'_>) -> bool,
    ) -> Option<bool> {
        let (mut world, machine) = (world.clone(), &mut self.machine);
        machine.commands += TRIAL_OVERHEAD;
        machine.limits.commands = machine.commands + machine.forked + COMMANDS_PER_TRIAL;
        machine.unsupported = UnsupportedMode::Ignore;
        let finished = run(&mut Vm { program, world: &mut world, machine, observer: None });
        let reading = self.gauge.read(program, &mut world);
        (finished && reading != *self.gauge.reading()?).then_some(reading.holds)
    }

    pub fn consider(&mut self, stopped: Stopped) {
        if stopped.would_hold || !self.best.as_ref().is_some_and(|best| best.would_hold) {
            self.best = Some(stopped);
        }
    }
}

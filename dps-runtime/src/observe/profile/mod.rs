//! Counts what a run would cost the game, by function, by line and by tick.
//!
//! The counts follow from the commands and the world alone. No cache or index of dps's own shows in them.

mod costs;
mod tree;

use std::cmp::Reverse;
use std::collections::VecDeque;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::Witness;
use crate::id::Id;
use crate::logic::Context;
use crate::nbt::Compound;
use crate::pack::{Function, Line, Location, Program};
use crate::vm::{Event, Observer};
use crate::world::World;
pub use costs::{Costs, Metric};
pub use tree::{CallNode, CallTree};

/// The game keeps a macro function's lines for this many of its latest sets of arguments.
const KEPT_ARGUMENTS: usize = 8;

/// What one or more runs cost.
#[derive(Debug, Clone, Default)]
pub struct Profile {
    /// Everything, the tests' own commands included.
    pub total: Costs,
    /// Each function that was called, by its id and its file.
    pub functions: IndexMap<(Id, Box<str>), FunctionCosts>,
    /// Each tick in order, with what the test's clock showed when it began.
    pub ticks: Vec<(i64, Costs)>,
    /// The same costs, by caller.
    pub tree: CallTree,
}

/// What the calls of one function cost.
#[derive(Debug, Clone, Default)]
pub struct FunctionCosts {
    /// How often it was entered.
    pub calls: u64,
    /// The cost of each line, without the functions that it calls.
    pub lines: Vec<(Location, Costs)>,
    /// With the functions that it calls, each piece of work counted once.
    pub total: Costs,
    /// For each metric, the most that one call cost.
    pub dearest_call: Costs,
    open_calls: u32,
}

impl Profile {
    /// The lines that cost anything of a metric, the dearest first.
    pub fn lines_by(&self, metric: Metric) -> Vec<&(Location, Costs)> {
        let lines = self.functions.values().flat_map(|function| &function.lines);
        let mut lines: Vec<_> = lines.filter(|(_, costs)| costs[metric] > 0).collect();
        lines.sort_by_key(|(at, costs)| (Reverse(costs[metric]), at));
        lines
    }
}

impl FunctionCosts {
    fn new(function: &Function) -> FunctionCosts {
        let lines = (0..function.lines.len()).map(|at| (function.location(at), Costs::default()));
        FunctionCosts { lines: lines.collect(), ..FunctionCosts::default() }
    }

    /// Without the functions that it calls.
    pub fn own(&self) -> Costs {
        self.lines.iter().map(|(_, costs)| *costs).sum()
    }
}

/// Adds a run to a [`Profile`].
#[derive(Default)]
pub struct Profiler {
    /// The counts so far.
    pub profile: Profile,
    /// The place in the profile of each compiled function, by its serial.
    places: FxHashMap<u64, usize>,
    calls: Vec<Call>,
    lines: Vec<Width>,
    /// The game time and the total at the start of the current tick.
    tick: (i64, Costs),
    /// Where this run's ticks start in the profile, and the game time from which they count.
    first_tick: usize,
    clock: i64,
    /// For each macro function, the oldest first.
    kept_arguments: FxHashMap<Id, VecDeque<Vec<String>>>,
}

/// A function on the stack.
struct Call {
    /// Its places in the profile's functions and in the tree.
    function: usize,
    node: usize,
    line: usize,
    /// The total when it was entered.
    before: Costs,
}

/// How many contexts a line has had at once.
#[derive(Default)]
struct Width {
    /// `None` for the final command.
    stage: Option<usize>,
    in_stage: u64,
    widest: u64,
}

impl Profiler {
    /// For another run, whose costs are added to `profile`.
    pub fn continuing(profile: Profile) -> Profiler {
        Profiler { first_tick: profile.ticks.len(), profile, ..Profiler::default() }
    }

    fn charge(&mut self, costs: Costs) {
        let profile = &mut self.profile;
        profile.total += costs;
        profile.tree.nodes[self.calls.last().map_or(0, |call| call.node)].own += costs;
        if let Some(call) = self.calls.last()
            && let Some((_, own)) = profile.functions[call.function].lines.get_mut(call.line)
        {
            *own += costs;
        }
    }

    fn move_to(&mut self, line: usize) {
        self.calls.last_mut().into_iter().for_each(|call| call.line = line);
    }

    fn read_meter(&mut self, world: &mut World) {
        world.meter.start();
        let (scanned, accesses) = world.meter.take();
        if scanned + accesses > 0 {
            self.charge(Costs::of(Metric::EntitiesScanned, scanned));
            self.charge(Costs::of(Metric::NbtAccesses, accesses));
        }
    }

    fn enter(&mut self, function: &Function) {
        let profile = &mut self.profile;
        let place = *self.places.entry(function.serial).or_insert_with(|| {
            let entry = profile.functions.entry((function.id, function.file.clone()));
            let place = entry.index();
            entry.or_insert_with(|| FunctionCosts::new(function));
            place
        });
        profile.functions[place].calls += 1;
        profile.functions[place].open_calls += 1;
        let node = profile.tree.descend(self.calls.last().map_or(0, |it| it.node), function.id);
        self.calls.push(Call { function: place, node, line: 0, before: profile.total });
    }

    fn leave(&mut self) {
        let Some(call) = self.calls.pop() else { return };
        let spent = self.profile.total - call.before;
        let costs = &mut self.profile.functions[call.function];
        costs.dearest_call = costs.dearest_call.highest(spent);
        costs.open_calls -= 1;
        if costs.open_calls == 0 {
            costs.total += spent;
        }
    }

    /// The game parses every macro line when the function is called, whether or not the line is reached.
    fn parse_macros(&mut self, function: &Function, arguments: &Compound, program: &Program) {
        let values = function.parameters.iter().filter_map(|&name| arguments.get(name));
        let texts = values.map(|value| {
            let mut text = String::new();
            value.write_as_argument(&mut text, program.game().snbt());
            text
        });
        if self.recall(function.id, texts.collect()) {
            return;
        }
        let lines = function.lines.iter().enumerate();
        for (index, _) in lines.filter(|(_, line)| matches!(line, Line::Macro(_))) {
            self.move_to(index);
            self.charge(Costs::of(Metric::MacroParses, 1));
        }
    }

    /// Whether the game has kept these arguments. It has afterwards.
    fn recall(&mut self, function: Id, arguments: Vec<String>) -> bool {
        let kept = self.kept_arguments.entry(function).or_default();
        let known = kept.iter().position(|own| *own == arguments);
        if known.is_some() || kept.len() == KEPT_ARGUMENTS {
            kept.remove(known.unwrap_or(0));
        }
        kept.push_back(arguments);
        known.is_some()
    }

    /// All contexts meet one stage before any meets the next.
    fn meet(&mut self, stage: Option<usize>) {
        let Some(line) = self.lines.last_mut() else { return };
        line.in_stage = if line.stage == stage { line.in_stage + 1 } else { 1 };
        line.stage = stage;
        if line.in_stage > line.widest.max(1) {
            line.widest = line.in_stage;
            self.charge(Costs::of(Metric::Forks, 1));
        }
    }
}

impl Observer for Profiler {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        self.read_meter(cx.world);
        match event {
            Event::Enter { function, arguments } => {
                self.enter(function);
                if let Some(arguments) = arguments.filter(|_| !function.templates.is_empty()) {
                    self.parse_macros(function, arguments, program);
                }
            }
            Event::Leave(_) => self.leave(),
            Event::Line { index, .. } => {
                index.into_iter().for_each(|index| self.move_to(index));
                self.lines.push(Width::default());
                self.charge(Costs::of(Metric::Commands, 1));
            }
            Event::LineEnd => _ = self.lines.pop(),
            Event::Stage { index, .. } => self.meet(Some(index)),
            Event::Act => self.meet(None),
            Event::TickStart => self.tick = (cx.world.time, self.profile.total),
            Event::TickEnd => {
                self.profile
                    .ticks
                    .push((self.tick.0 - self.clock, self.profile.total - self.tick.1));
            }
            _ => {}
        }
    }
}

impl Witness for Profiler {
    fn start_clock(&mut self, time: i64) {
        let shift = time - std::mem::replace(&mut self.clock, time);
        self.profile.ticks[self.first_tick..].iter_mut().for_each(|(tick, _)| *tick -= shift);
    }

    fn catch_up(&mut self, _: &Program, world: &mut World) {
        self.read_meter(world);
    }
}

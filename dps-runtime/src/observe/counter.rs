//! Counts how often each function and line ran, and which way each condition went.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::command::execute::Stage;
use crate::id::Id;
use crate::logic::Context;
use crate::pack::{Function, Kind, Loaded, Program};
use crate::vm::{Event, Observer};
use crate::world::World;
use crate::world::branch::Branch;

/// How often something held, and how often it did not.
pub type Outcomes = [u64; 2];

#[derive(Debug, Clone, Default)]
pub struct Counter {
    places: FxHashMap<Id, usize>,
    functions: Vec<(Id, FunctionCounts)>,
    /// From before the last restart.
    earlier: Vec<(Id, FunctionCounts)>,
    branches: FxHashMap<Branch, Outcomes>,
    /// For each line under way: its function's place and its own, or `None` for a top-level command.
    open: Vec<Option<(usize, usize)>>,
    entered: Vec<usize>,
}

/// What ran of the files in packs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    /// A function may be listed several times.
    pub functions: Vec<(String, FunctionCounts)>,
    pub branches: Vec<BranchCounts>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FunctionCounts {
    pub calls: u64,
    pub lines: Vec<LineCounts>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LineCounts {
    /// Whatever its conditions.
    pub reached: u64,
    /// How often its final command ran.
    pub acted: u64,
    /// How often that succeeded. For a line that ends in a condition, how often it held.
    pub succeeded: u64,
    /// By stage: how many contexts a condition let through, and how many it stopped. Other stages have zeros.
    pub conditions: Vec<Outcomes>,
}

/// One of the places that `Library::decode` lists for a JSON file.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BranchCounts {
    pub registry: String,
    pub id: String,
    pub number: u32,
    pub outcomes: Outcomes,
}

impl Counter {
    pub fn counts(&self, function: Id) -> Option<&FunctionCounts> {
        self.places.get(&function).map(|&place| &self.functions[place].1)
    }

    /// Each function that was called.
    pub fn functions(&self) -> &[(Id, FunctionCounts)] {
        &self.functions
    }

    /// Counts functions from nothing, except in [`into_counts`](Self::into_counts), which is of the whole test.
    pub fn restart(&mut self) {
        self.places.clear();
        self.earlier.append(&mut self.functions);
    }

    /// Counts the branches that the world has noted, and has it note them from now on.
    pub fn collect(&mut self, world: &mut World) {
        world.branches.start();
        for (branch, held) in world.branches.take() {
            self.branches.entry(branch).or_default()[usize::from(!held)] += 1;
        }
    }

    /// Leaves out inline sources, which may have the id of a file that they hide.
    pub fn into_counts(self, loaded: &Loaded) -> Counts {
        let is_in_pack = |kind, id| loaded.find(kind, id).is_some_and(|it| it.pack.is_some());
        let functions = (self.earlier.into_iter().chain(self.functions))
            .filter(|(id, _)| is_in_pack(Kind::FUNCTION, *id));
        let mut branches: Vec<_> = (self.branches.into_iter())
            .filter(|(branch, _)| is_in_pack(Kind::Entry(branch.registry), branch.id))
            .map(|(Branch { registry, id, number }, outcomes)| BranchCounts {
                registry: registry.key().to_owned(),
                id: id.to_string(),
                number,
                outcomes,
            })
            .collect();
        branches.sort();
        let functions = functions.map(|(id, counts)| (id.as_str().to_owned(), counts)).collect();
        Counts { functions, branches }
    }

    fn enter(&mut self, function: &Function) {
        let place = *self.places.entry(function.id).or_insert(self.functions.len());
        if place == self.functions.len() {
            let lines = vec![LineCounts::default(); function.lines.len()];
            self.functions.push((function.id, FunctionCounts { calls: 0, lines }));
        }
        self.functions[place].1.calls += 1;
        self.entered.push(place);
    }

    fn count(&mut self, change: impl FnOnce(&mut LineCounts)) {
        if let Some(&Some((function, index))) = self.open.last()
            && let Some(line) = self.functions[function].1.lines.get_mut(index)
        {
            change(line);
        }
    }
}

impl Observer for Counter {
    fn observe(&mut self, event: Event<'_>, _: &Program, cx: &mut Context<'_>) {
        if self.open.is_empty() {
            self.collect(cx.world);
        }
        match event {
            Event::Enter { function, .. } => self.enter(function),
            Event::Leave(_) => _ = self.entered.pop(),
            Event::Line { index, .. } => {
                self.open.push(self.entered.last().copied().zip(index));
                self.count(|line| line.reached += 1);
            }
            Event::LineEnd => {
                self.open.pop();
                if self.open.is_empty() {
                    self.collect(cx.world);
                }
            }
            Event::Act => self.count(|line| line.acted += 1),
            Event::Result(Some(_)) => self.count(|line| line.succeeded += 1),
            Event::Stage {
                index,
                stage: Stage::If(..) | Stage::IfSlot(..) | Stage::IfFunction(..),
                passed,
            } => self.count(|line| {
                if line.conditions.len() <= index {
                    line.conditions.resize(index + 1, [0; 2]);
                }
                line.conditions[index][usize::from(!passed)] += 1;
            }),
            _ => {}
        }
    }
}

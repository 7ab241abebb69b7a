//! The commands that failed on the way, each with what is known of its cause.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{FailedLine, Moment};
use crate::failure::{Failure, Named};
use crate::game::Gamerule;
use crate::id::{Id, Name, nearest};
use crate::observe::stack::{LineId, Stack};
use crate::pack::Program;
use crate::world::World;
use crate::world::scores::Objective;
use crate::world::shared::Shared;

/// Later kinds of failure are not kept.
const MAX_KEPT: usize = 1000;

pub(super) struct Failures {
    lines: IndexMap<(Option<LineId>, String), FailedLine, FxBuildHasher>,
    objectives: Shared<IndexMap<Name, Objective, FxBuildHasher>>,
    removed_by: FxHashMap<Name, Moment>,
    hints: FxHashMap<Name, Option<String>>,
}

impl Failures {
    pub fn new(world: &World) -> Failures {
        Failures {
            lines: IndexMap::default(),
            objectives: world.scores.objectives.clone(),
            removed_by: FxHashMap::default(),
            hints: FxHashMap::default(),
        }
    }

    pub fn objectives_changed(&self, world: &World) -> bool {
        !self.objectives.is_same(&world.scores.objectives)
    }

    pub fn note_objectives(&mut self, world: &World, line: Option<Moment>) {
        let before = std::mem::replace(&mut self.objectives, world.scores.objectives.clone());
        for name in before.keys().filter(|name| !self.objectives.contains_key(*name)) {
            self.removed_by.extend(line.clone().map(|line| (*name, line)));
        }
        self.hints.clear();
    }

    /// The message, and whether the failure is suspect.
    pub fn describe(
        &mut self,
        failure: &Failure,
        program: &Program,
        world: &World,
    ) -> (String, bool) {
        let Failure::Unknown(kind, name) = *failure else {
            return (failure.to_string(), matches!(failure, Failure::Macro(_)));
        };
        let hint = match self.removed_by.get(&name).filter(|_| kind == Named::Objective) {
            Some(remover) => {
                Some(format!("it was removed at tick {} by {}", remover.tick, remover.place))
            }
            None => {
                self.hints.entry(name).or_insert_with(|| hint(kind, name, program, world)).clone()
            }
        };
        (hint.map_or_else(|| failure.to_string(), |hint| format!("{failure}; {hint}")), true)
    }

    /// False if this line has not failed in this way before.
    pub fn count_again(&mut self, line: Option<LineId>, message: &str) -> bool {
        self.lines.get_mut(&(line, message.to_owned())).map(|failed| failed.times += 1).is_some()
            || self.lines.len() >= MAX_KEPT
    }

    pub fn add(&mut self, line: Option<LineId>, failed: FailedLine) {
        self.lines.insert((line, failed.message.clone()), failed);
    }

    pub fn finish(self) -> Vec<FailedLine> {
        let mut lines: Vec<_> = self.lines.into_values().collect();
        lines.sort_by_key(|line| !line.is_suspect);
        lines
    }
}

fn hint(kind: Named, name: Name, program: &Program, world: &World) -> Option<String> {
    let wanted = name.as_str();
    let near = match kind {
        Named::Objective => {
            nearest(wanted, world.scores.objectives.keys().map(|name| name.as_str()))
        }
        Named::Function
            if Id::parse(wanted).is_some_and(|id| program.function_index.contains_key(&id)) =>
        {
            return Some(
                "its file has a line that the game refuses, so it did not load".to_owned(),
            );
        }
        Named::Function => nearest(wanted, program.function_index.keys().map(|id| id.as_str())),
        Named::FunctionTag => nearest(wanted, program.function_tags.keys().map(|id| id.as_str())),
        _ => None,
    };
    near.map(|near| format!("did you mean `{near}`?"))
}

pub(super) fn cut_off(stack: &Stack, world: &World) -> String {
    let rule = Gamerule::MaxCommandSequenceLength;
    let message = format!(
        "the chain was cut off here, after the {} commands that `{}` allows",
        world.rules.get(rule),
        rule.name(world.game)
    );
    let mut depths = FxHashMap::<Id, usize>::default();
    for frame in &stack.frames {
        *depths.entry(frame.function).or_default() += 1;
    }
    match depths.into_iter().map(|(function, depth)| (depth, function)).max() {
        Some((depth, function)) if depth > 1 => {
            format!("{message}; `{function}` was {depth} calls deep in itself")
        }
        _ => message,
    }
}

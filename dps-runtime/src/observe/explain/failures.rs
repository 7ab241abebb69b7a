//! The commands that failed on the way, each with what is known of its cause.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Cause, Moment, Remark};
use crate::command::Action;
use crate::command::execute::Stage;
use crate::failure::{Failure, Named};
use crate::game::Gamerule;
use crate::id::{Id, Name, nearest};
use crate::observe::stack::Stack;
use crate::observe::trail::{Place, Trail};
use crate::pack::Program;
use crate::vm::{Event, Returned};
use crate::wording::did_you_mean;
use crate::world::World;
use crate::world::schedule::Callee;
use crate::world::scores::Objective;
use crate::world::shared::Shared;

/// Later kinds of failure are not kept.
const MAX_KEPT: usize = 1000;

#[derive(Default)]
pub(super) struct Failures {
    lines: IndexMap<(Option<Place>, String), Remark, FxBuildHasher>,
    objectives: Shared<IndexMap<Name, Objective, FxBuildHasher>>,
    removed_by: FxHashMap<Name, Moment>,
    hints: FxHashMap<Name, Option<String>>,
    /// For each open line, the function whose result it stores.
    awaited: Vec<Option<Callee>>,
    /// The chain was cut off, so the functions that end now had no chance to return.
    is_unwinding: bool,
}

impl Failures {
    pub fn observe(&mut self, event: Event<'_>, trail: &Trail, program: &Program, world: &World) {
        let (message, cause) = match event {
            Event::Line { command, .. } => {
                let stores = command.stages.iter().any(|stage| matches!(stage, Stage::Store(_)));
                self.is_unwinding = false;
                return self.awaited.push(match &command.action {
                    Action::Call(call) if stores => Some(call.target.callee),
                    _ => None,
                });
            }
            Event::LineEnd => {
                self.awaited.pop();
                return;
            }
            Event::Leave(Returned::Nothing) if !self.is_unwinding => {
                let Some(Some(Callee::Function(function))) = self.awaited.last() else { return };
                if trail.stack.current().is_none_or(|left| left.function != *function) {
                    return;
                }
                let message = format!(
                    "`{function}` ended without `return`, so nothing was stored and the old value stays"
                );
                (message, Cause::LostWork)
            }
            Event::Failed(failure) if failure.is_error() => self.describe(failure, program, world),
            Event::CutOff => {
                self.is_unwinding = true;
                (cut_off(&trail.stack, world), Cause::LostWork)
            }
            _ => return,
        };
        let key = (trail.open.last().map(|line| line.place.clone()), message);
        if let Some(known) = self.lines.get_mut(&key) {
            known.times += 1;
        } else if self.lines.len() < MAX_KEPT {
            let at = Moment::now(trail, program, world)
                .unwrap_or_else(|| between_lines(trail, program, world));
            self.lines.insert(key.clone(), Remark { cause, ..Remark::new(at, key.1) });
        }
    }

    /// Notes which objectives the current line has removed.
    pub fn follow_objectives(&mut self, trail: &Trail, program: &Program, world: &World) {
        if self.objectives.is_same(&world.scores.objectives) {
            return;
        }
        let before = std::mem::replace(&mut self.objectives, world.scores.objectives.clone());
        for name in before.keys().filter(|name| !self.objectives.contains_key(*name)) {
            self.removed_by.extend(Moment::now(trail, program, world).map(|line| (*name, line)));
        }
        self.hints.clear();
    }

    fn describe(&mut self, failure: &Failure, program: &Program, world: &World) -> (String, Cause) {
        let (kind, name, cause) = match *failure {
            Failure::Unknown(kind, name) => (kind, name, Cause::UnknownName),
            Failure::NothingToRemove(kind, name) => (kind, name, Cause::NothingToRemove),
            Failure::Macro(_) => return (failure.to_string(), Cause::LostWork),
            _ => return (failure.to_string(), Cause::Ordinary),
        };
        let hint = match self.removed_by.get(&name).filter(|_| kind == Named::Objective) {
            Some(remover) => Some(format!("it was removed by {}", remover.place)),
            None => {
                self.hints.entry(name).or_insert_with(|| hint(kind, name, program, world)).clone()
            }
        };
        let message = hint.map_or_else(|| failure.to_string(), |hint| format!("{failure}; {hint}"));
        (message, cause)
    }

    pub fn finish(self) -> Vec<Remark> {
        let mut lines: Vec<_> = self.lines.into_values().collect();
        lines.sort_by_key(|line| !line.is_suspect());
        lines
    }
}

/// The line that ended last, or outside any function the step that is under way.
fn between_lines(trail: &Trail, program: &Program, world: &World) -> Moment {
    let (place, command) = match trail.stack.current().and_then(|line| line.location(program)) {
        Some(at) => (at.to_string(), at.command.into()),
        None => (trail.origin.to_string(), String::new()),
    };
    Moment { tick: world.time, place, command, ..Moment::default() }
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
    near.map(did_you_mean)
}

fn cut_off(stack: &Stack, world: &World) -> String {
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

//! Runs through lines that need nothing but scores that are already set, which is most of what packs run.

use std::slice::Iter;

use triomphe::Arc;

use super::macros::Expansion;
use super::run::Run;
use crate::command::execute::Stage;
use crate::command::scoreboard::SlotOperation;
use crate::command::{Action, Command, Shortcut};
use crate::logic::Context;
use crate::logic::selector::Precondition;
use crate::pack::Line;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::scores::Slots;

/// The lines that are left, and what the lines before them cost beyond one each.
struct Cursor<'a> {
    rest: Iter<'a, Line>,
    extra_cost: usize,
}

/// The macro lines of the frame at work: those of all frames, and where its own start.
#[derive(Clone, Copy)]
struct Expansions<'a>(&'a [Arc<Expansion>], u32);

/// Why skimming ends at a line. As a number, it is how many stages the line has passed.
#[derive(Clone, Copy)]
enum Stop {
    Untouched = 0,
    Passed = 1,
}

/// What a line that is over cost beyond one, or why it must go on in the ordinary way.
type Skimmed = Result<usize, Stop>;

impl Run<'_> {
    #[inline(always)]
    pub fn is_at_shortcut(&self) -> bool {
        let cursor = Cursor { rest: self.frame.rest.iter(), extra_cost: 0 };
        let command = cursor.command(|| Expansions(&self.expansions, self.frame.expansions));
        command.is_some_and(|command| !matches!(command.shortcut, Shortcut::None))
    }

    /// Gives the number of stages that the line at which it stops has passed already.
    #[inline(always)]
    pub fn skim(&mut self) -> usize {
        let lines = self.frame.rest;
        // With this much left the budget cannot run out here, so the loop need not look at it.
        if !self.may_skim || self.budget <= (lines.len() * Shortcut::MAX_COST) as i64 {
            return 0;
        }
        let mut cursor = Cursor { rest: lines.iter(), extra_cost: 0 };
        let mut slots = self.vm.world.scores.slots();
        let stop = loop {
            let expansions = || Expansions(&self.expansions, self.frame.expansions);
            let Some(command) = cursor.command(expansions) else { break Stop::Untouched };
            let skimmed = match &command.shortcut {
                Shortcut::Operate(operation) if cursor.operate(operation, &mut slots) => continue,
                Shortcut::Require(test, expected) => {
                    after_condition(test.holds_dense(&slots), *expected, command, &mut slots)
                }
                Shortcut::Ask => {
                    let (holds, expected) = ask(command, &mut self.vm.context(&self.source));
                    slots = self.vm.world.scores.slots();
                    after_condition(holds, expected, command, &mut slots)
                }
                Shortcut::Operate(_) | Shortcut::None => break Stop::Untouched,
                Shortcut::OperateOwn(_) | Shortcut::RequireOwn(..) | Shortcut::Need(_) => {
                    let stop;
                    (cursor, stop) =
                        skim_as(self.source.entity, self.vm.world, cursor, expansions());
                    break stop;
                }
            };
            match skimmed {
                Ok(extra_cost) => cursor.advance(extra_cost),
                Err(stop) => break stop,
            }
        };
        let ran = lines.len() - cursor.rest.len();
        self.frame.rest = cursor.rest.as_slice();
        self.budget -= (ran + cursor.extra_cost) as i64;
        self.vm.machine.commands += ran as u64;
        stop as usize
    }
}

/// Goes on through lines about `@s`, whose scores it looks up once.
#[inline(never)]
fn skim_as<'a>(
    executor: Option<EntityId>,
    world: &mut World,
    mut cursor: Cursor<'a>,
    expansions: Expansions<'_>,
) -> (Cursor<'a>, Stop) {
    let Some(id) = executor else { return (cursor, Stop::Untouched) };
    let entity = world.entities.get(id);
    let (mut slots, mut own) = world.scores.slots_and_row(entity.holder());
    while let Some(command) = cursor.command(|| expansions) {
        let skimmed = match &command.shortcut {
            Shortcut::Operate(operation) => ran(operation.run_dense(&mut slots)),
            Shortcut::Require(test, expected) => {
                after_condition(test.holds_dense(&slots), *expected, command, &mut slots)
            }
            Shortcut::OperateOwn(operation) => ran(operation.run(&slots, &mut own)),
            Shortcut::RequireOwn(objective, range, expected) => {
                let holds = own.get(*objective).map(|score| range.contains(score));
                after_condition(holds, *expected, command, &mut slots)
            }
            Shortcut::Need(precondition) => {
                let is_unmet = match *precondition {
                    Precondition::Tag(tag, expected) => entity.has_tag(tag) != expected,
                    Precondition::Score(objective, range) => {
                        own.get(objective).is_some_and(|score| !range.contains(score))
                    }
                };
                if is_unmet { stopped(command) } else { Err(Stop::Untouched) }
            }
            Shortcut::Ask | Shortcut::None => break,
        };
        match skimmed {
            Ok(extra_cost) => cursor.advance(extra_cost),
            Err(stop) => return (cursor, stop),
        }
    }
    (cursor, Stop::Untouched)
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn command<'c>(&self, expansions: impl FnOnce() -> Expansions<'c>) -> Option<&'c Command>
    where
        'a: 'c,
    {
        Some(match self.rest.clone().next()? {
            Line::Plain(command) => command,
            Line::Macro(index) => {
                let Expansions(all, first) = expansions();
                &all[first as usize + index].command
            }
        })
    }

    /// Runs the operation of the first line, and of each plain one that follows. False if one must run otherwise.
    #[inline(always)]
    fn operate(&mut self, first: &SlotOperation, slots: &mut Slots<'_>) -> bool {
        if first.run_dense(slots).is_none() {
            return false;
        }
        self.advance(0);
        let mut ahead = self.rest.clone();
        while let Some(Line::Plain(Command { shortcut: Shortcut::Operate(next), .. })) =
            ahead.next()
        {
            if next.run_dense(slots).is_none() {
                return false;
            }
            self.rest = ahead.clone();
        }
        true
    }

    #[inline(always)]
    fn advance(&mut self, extra_cost: usize) {
        self.rest.next();
        self.extra_cost += extra_cost;
    }
}

#[inline(always)]
fn ran(result: Option<i32>) -> Skimmed {
    result.map(|_| 0).ok_or(Stop::Untouched)
}

#[inline(always)]
fn stopped(command: &Command) -> Skimmed {
    Ok((command.cost as usize).saturating_sub(1))
}

/// The answer to a line's first condition, unless asking fails, and the answer that it expects.
#[inline(always)]
fn ask(command: &Command, cx: &mut Context<'_>) -> (Option<bool>, bool) {
    match command.stages.first() {
        Some(Stage::If(condition, expected)) => (condition.holds(cx).ok(), *expected),
        _ => (None, false),
    }
}

/// Finishes a line whose first condition gave `holds`, if the rest of it is arithmetic.
#[inline(always)]
fn after_condition(
    holds: Option<bool>,
    expected: bool,
    command: &Command,
    slots: &mut Slots<'_>,
) -> Skimmed {
    if holds.ok_or(Stop::Untouched)? != expected {
        return stopped(command);
    }
    let Action::Score(operation) = &command.action else { return Err(Stop::Passed) };
    for stage in command.stages.iter().skip(1) {
        let Stage::IfSlot(test, expected) = stage else { return Err(Stop::Passed) };
        if test.holds_dense(slots).ok_or(Stop::Passed)? != *expected {
            return stopped(command);
        }
    }
    operation.run_dense(slots).map(|_| command.cost as usize).ok_or(Stop::Passed)
}

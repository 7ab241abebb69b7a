//! Runs through lines that need nothing but scores that are already set, which is most of what packs run.

use super::run::Run;
use crate::command::Command;
use crate::command::scoreboard::Shortcut;
use crate::pack::Line;
use crate::world::World;
use crate::world::entity::EntityId;

/// What a shortcut made of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Skimmed {
    Ran,
    Stopped,
    /// Its first condition held, so it must go on in the ordinary way.
    Passed,
    Untouched,
}

impl Skimmed {
    #[inline(always)]
    fn of_operation(result: Option<i32>) -> Skimmed {
        if result.is_some() { Skimmed::Ran } else { Skimmed::Untouched }
    }

    #[inline(always)]
    fn of_condition(holds: Option<bool>, expected: bool) -> Skimmed {
        match holds {
            Some(holds) if holds == expected => Skimmed::Passed,
            Some(_) => Skimmed::Stopped,
            None => Skimmed::Untouched,
        }
    }
}

impl Run<'_> {
    /// Gives the number of stages that the line at which it stops has passed already.
    #[inline(always)]
    pub fn skim(&mut self) -> usize {
        let lines = self.frame.rest;
        // With this much left the budget cannot run out here, so the loop need not look at it.
        if !self.may_skim
            || self.budget <= lines.len() as i64 * i64::from(Command::MAX_SHORTCUT_COST)
        {
            return 0;
        }
        let (mut rest, mut extra_cost) = (lines, 0);
        let mut slots = self.vm.world.scores.slots();
        let passed = loop {
            let [Line::Plain(command), later @ ..] = rest else { break 0 };
            let skimmed = match &command.shortcut {
                Shortcut::Operate(operation) => {
                    Skimmed::of_operation(operation.run_dense(&mut slots))
                }
                Shortcut::Require(test, expected) => {
                    Skimmed::of_condition(test.holds_dense(&slots), *expected)
                }
                Shortcut::None => break 0,
                own => {
                    let skimmed = skim_own(own, self.vm.world, self.source.entity);
                    slots = self.vm.world.scores.slots();
                    skimmed
                }
            };
            match skimmed {
                Skimmed::Ran => {}
                Skimmed::Stopped => extra_cost += i64::from(command.cost) - 1,
                Skimmed::Passed => break 1,
                Skimmed::Untouched => break 0,
            }
            rest = later;
        };
        let ran = lines.len() - rest.len();
        self.frame.rest = rest;
        self.budget -= ran as i64 + extra_cost;
        self.vm.machine.commands += ran as u64;
        passed
    }
}

#[inline(never)]
fn skim_own(shortcut: &Shortcut, world: &mut World, executor: Option<EntityId>) -> Skimmed {
    let Some(holder) = executor.map(|id| world.entities.get(id).holder()) else {
        return Skimmed::Untouched;
    };
    match shortcut {
        Shortcut::OperateOwn(operation) => {
            Skimmed::of_operation(operation.run(&mut world.scores, holder))
        }
        Shortcut::RequireOwn(objective, range, expected) => Skimmed::of_condition(
            world.scores.get(holder, *objective).map(|score| range.contains(score)),
            *expected,
        ),
        _ => Skimmed::Untouched,
    }
}

//! The conditions that kept a line, or the rest of a function, from running.

use super::trial::Trials;
use super::{Moment, Stopped};
use crate::command::execute::Stage;
use crate::command::{Action, Condition};
use crate::logic::Context;
use crate::nbt::Compound;
use crate::observe::probe::undisturbed;
use crate::observe::trail::Trail;
use crate::pack::Program;
use crate::vm::{Event, Returned};
use crate::world::source::{CONSOLE_LEVEL, Source};

#[derive(Default)]
pub(super) struct Obstacles {
    /// The macro arguments of each function on the stack.
    arguments: Vec<Option<Compound>>,
    /// One for each open line.
    exits: Vec<Exit>,
    /// The line that ended last and its reason, if it made its function return on a condition.
    guard: Option<(Moment, String)>,
}

enum Exit {
    /// The line does not return.
    None,
    Untaken,
    /// The last condition that let a context through to the return, and what it saw.
    Behind(usize, String),
}

impl Obstacles {
    pub fn observe(
        &mut self,
        event: Event<'_>,
        trail: &Trail,
        trials: &mut Trials,
        program: &Program,
        cx: &mut Context<'_>,
    ) {
        match event {
            Event::Enter { arguments, .. } => self.arguments.push(arguments.cloned()),
            Event::Line { command, .. } => {
                let returns = matches!(command.action, Action::Return(_))
                    || command.stages.iter().any(|stage| matches!(stage, Stage::ReturnRun));
                self.exits.push(if returns { Exit::Untaken } else { Exit::None });
                self.guard = None;
            }
            Event::Stage { index, stage, passed } => {
                match self.exits.last_mut() {
                    None | Some(Exit::None) => {}
                    Some(exit) if !passed => *exit = Exit::Untaken,
                    Some(exit) if is_condition(stage) => {
                        *exit = Exit::Behind(index, seen_by(stage, cx))
                    }
                    Some(_) => {}
                }
                if !passed {
                    try_rest_of_line(index, stage, trail, trials, program, cx);
                }
            }
            Event::LineEnd => self.guard = self.end_line(trail, program, cx),
            Event::Leave(returned) => _ = self.leave(returned, trail, trials, program, cx),
            _ => {}
        }
    }

    fn end_line(
        &mut self,
        trail: &Trail,
        program: &Program,
        cx: &Context<'_>,
    ) -> Option<(Moment, String)> {
        let Exit::Behind(stage, found) = self.exits.pop()? else { return None };
        let at = Moment::now(trail, program, cx.world)?;
        let (condition, _) = split_at_stage(program, &at.command, stage)?;
        let reason = format!(
            "`{condition}` held{found}, so the function returned before the lines that follow"
        );
        Some((at, reason))
    }

    /// Tries the lines that a guard kept from running.
    fn leave(
        &mut self,
        returned: Returned,
        trail: &Trail,
        trials: &mut Trials,
        program: &Program,
        cx: &Context<'_>,
    ) -> Option<()> {
        let arguments = self.arguments.pop().flatten();
        let (at, reason) = self.guard.take().filter(|_| returned != Returned::Nothing)?;
        let left = trail.stack.current().filter(|left| trials.allow(Some(*left)))?;
        let next = left.index + 1;
        let function = program.function(left.function).filter(|it| next < it.lines.len())?;
        let would_hold = trials.run(program, cx.world, |vm| {
            vm.run_function_from(function, next, arguments.as_ref(), cx.source).is_ok()
        })?;
        trials.consider(Stopped { at, reason, would_hold });
        Some(())
    }
}

/// If what stopped the line was finding no entity, the first player stands in for one.
fn try_rest_of_line(
    index: usize,
    stage: &Stage,
    trail: &Trail,
    trials: &mut Trials,
    program: &Program,
    cx: &mut Context<'_>,
) -> Option<()> {
    let line = trail.open.last().filter(|_| trials.allow(trail.stack.current()))?;
    let (condition, rest) = split_at_stage(program, &line.text, index)?;
    let command = program.parse(&rest, CONSOLE_LEVEL).ok()?;
    let stand_in = cx.world.entities.players().first().copied().filter(|_| !is_condition(stage));
    let source = Source { entity: stand_in.or(cx.source.entity), ..*cx.source };
    let would_hold =
        trials.run(program, cx.world, |vm| vm.run_command(&command, &rest, &source).is_ok())?;
    let reason = if is_condition(stage) {
        format!("`{condition}` did not hold{}", seen_by(stage, cx))
    } else {
        format!("`{condition}` found no entity")
    };
    trials.consider(Stopped { at: Moment::now(trail, program, cx.world)?, reason, would_hold });
    Some(())
}

fn is_condition(stage: &Stage) -> bool {
    matches!(stage, Stage::If(..) | Stage::IfSlot(..) | Stage::IfFunction(..))
}

/// What a condition sees now, as ` (found 3)`.
fn seen_by(stage: &Stage, cx: &mut Context<'_>) -> String {
    let condition: &dyn Condition = match stage {
        Stage::If(condition, _) => condition.as_ref(),
        Stage::IfSlot(test, _) => test,
        _ => return String::new(),
    };
    let (library, source) = (cx.library, cx.source);
    let found =
        undisturbed(cx.world, |world| condition.found(&mut Context { world, library, source }));
    format!(" (found {found})")
}

/// The text of one stage of a line, and the command that is left without it and the stages before it.
pub fn split_at_stage(program: &Program, line: &str, stage: usize) -> Option<(String, String)> {
    let span = program.outline(line, CONSOLE_LEVEL).stages.get(stage)?.clone();
    Some((line[span.clone()].to_owned(), format!("execute{}", &line[span.end..])))
}

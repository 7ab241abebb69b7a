//! Tries on a fork what a condition kept from running.

use rustc_hash::FxHashMap;

use super::{Probed, read};
use crate::command::Outline;
use crate::logic::Context;
use crate::nbt::Compound;
use crate::observe::stack::LineId;
use crate::pack::Program;
use crate::vm::{Machine, UnsupportedMode, Vm};
use crate::world::source::{CONSOLE_LEVEL, Source};

/// These keep the explanation of a long test within about a second.
const TRIALS_PER_LINE: u32 = 64;
const COMMANDS_PER_TRIAL: u64 = 20_000;
const COMMANDS_IN_ALL: u64 = 4_000_000;
/// What forking and parsing for one trial is worth, in commands.
const TRIAL_OVERHEAD: u64 = 200;

/// A trial gives `None` if the assertion would have found the same, and otherwise whether it would have held.
#[derive(Default)]
pub(super) struct Trials {
    by_line: FxHashMap<Option<LineId>, u32>,
    machine: Machine,
}

impl Trials {
    pub fn allow(&mut self, line: Option<LineId>) -> bool {
        let count = self.by_line.entry(line).or_default();
        *count = count.saturating_add(1);
        (line.is_none() || *count <= TRIALS_PER_LINE) && self.machine.commands < COMMANDS_IN_ALL
    }

    /// If what stopped the line was finding no entity, the first player stands in for one.
    pub fn rest_of_line(
        &mut self,
        rest: &str,
        needs_entity: bool,
        probed: &Probed,
        program: &Program,
        cx: &Context<'_>,
    ) -> Option<bool> {
        let command = program.parse(rest, CONSOLE_LEVEL).ok()?;
        let stand_in = cx.world.entities.players().first().copied().filter(|_| needs_entity);
        let source = Source { entity: stand_in.or(cx.source.entity), ..*cx.source };
        self.run(probed, program, cx, |vm| vm.run_command(&command, rest, &source).is_ok())
    }

    pub fn rest_of_function(
        &mut self,
        after: LineId,
        arguments: Option<&Compound>,
        probed: &Probed,
        program: &Program,
        cx: &Context<'_>,
    ) -> Option<bool> {
        let function = program
            .function(after.function)
            .filter(|function| after.index + 1 < function.lines.len())?;
        self.run(probed, program, cx, |vm| {
            vm.run_function_from(function, after.index + 1, arguments, cx.source).is_ok()
        })
    }

    fn run(
        &mut self,
        probed: &Probed,
        program: &Program,
        cx: &Context<'_>,
        run: impl FnOnce(&mut Vm<'_>) -> bool,
    ) -> Option<bool> {
        let (mut world, machine) = (cx.world.clone(), &mut self.machine);
        machine.commands += TRIAL_OVERHEAD;
        machine.limits.commands = machine.commands + machine.forked + COMMANDS_PER_TRIAL;
        machine.unsupported = UnsupportedMode::Ignore;
        let finished = run(&mut Vm { program, world: &mut world, machine, observer: None });
        let reading = read(&probed.probe, program, &mut world);
        (finished && reading != probed.reading).then_some(reading.holds)
    }
}

/// The text of one stage of a line, and the command that is left without it and the stages before it.
pub(super) fn split_at_stage(
    program: &Program,
    line: &str,
    stage: usize,
) -> Option<(String, String)> {
    let mut parser = program.parser(line, CONSOLE_LEVEL);
    parser.outline = Some(Outline::default());
    parser.command().ok()?;
    let span = parser.outline?.stages.get(stage)?.clone();
    Some((line[span.clone()].to_owned(), format!("execute{}", &line[span.end..])))
}

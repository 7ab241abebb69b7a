//! A test as it was before one of its lines.

use crate::command::execute::Stage;
use crate::failure::Failure;
use crate::logic::Context;
use crate::observe::probe::{self, Probe};
use crate::observe::stack::Origin;
use crate::observe::trail::{self, OpenLine, Place, Trail};
use crate::observe::{Recorder, Replayable, Wanted, Witness};
use crate::pack::Program;
use crate::pack::function::physical_lines;
use crate::vm::{Event, Machine, Observer, Vm};
use crate::wording::shorten;
use crate::world::World;
use crate::world::source::{CONSOLE_LEVEL, Source};

const SHOWN_CALLS: usize = 20;
const SHOWN_AROUND: u32 = 5;

pub struct Pause {
    pub program: Program,
    /// A fork, so what is typed changes nothing in the test.
    pub world: World,
    /// The line that is about to run is last. There is none at the end of the test.
    lines: Vec<OpenLine>,
    source: Source,
}

impl Pause {
    pub(super) fn before(position: usize, test: &dyn Replayable) -> Result<Pause, String> {
        let camera =
            Camera { position, trail: Trail::default(), source: Source::origin(), pause: None };
        test.watched_by(camera).pause.ok_or_else(|| "the test cannot start".to_owned())
    }

    /// The line that is about to run, and who runs it where.
    pub(super) fn line(&self) -> String {
        self.lines.last().map(|line| self.describe(" -->", line)).unwrap_or_default()
    }

    pub(super) fn stack(&self) -> String {
        let calls = self.lines.iter().rev().take(SHOWN_CALLS).enumerate();
        let shown: String = calls
            .map(|(at, line)| self.describe(&format!("{:>4}", format!("#{at}")), line))
            .collect();
        match self.lines.len() {
            0 => "no command is running\n".to_owned(),
            1..=SHOWN_CALLS => shown,
            all => format!("{shown}     ... and {} more\n", all - SHOWN_CALLS),
        }
    }

    fn describe(&self, label: &str, line: &OpenLine) -> String {
        let source = &line.first_source;
        format!(
            "{label} {}   {}\n     as {} at {}\n",
            line.place.origin(&self.program),
            shorten(&line.text),
            trail::executor(source, &self.world).as_deref().unwrap_or("the server"),
            trail::position(source),
        )
    }

    /// The lines of the function around the one that is about to run.
    pub(super) fn listing(&self) -> String {
        let Some(Place::Function(at)) = self.lines.last().map(|line| &line.place) else {
            return "no function is running\n".to_owned();
        };
        let Some(function) = self.program.function(at.function) else { return self.line() };
        let current = function.location(at.index).line;
        let near = (1..).zip(physical_lines(&function.text));
        near.filter(|(number, _)| current.abs_diff(*number) <= SHOWN_AROUND)
            .map(|(number, text)| {
                let arrow = if number == current { "-->" } else { "" };
                format!("{arrow:>4} {number:>3}  {}", shorten(text)).trim_end().to_owned() + "\n"
            })
            .collect()
    }

    /// Of a condition of `execute if`, in which a score needs no comparison.
    pub(super) fn probe(&self, condition: &str) -> Result<Probe, String> {
        const USAGE: &str = "write `watch score HOLDER OBJECTIVE`, `watch data storage ID PATH` or another condition of `execute if`";
        let parse = |rest| {
            self.program.parse(&format!("execute if {condition}{rest} run return 0"), CONSOLE_LEVEL)
        };
        let command = parse(" matches 0").or_else(|_| parse("")).map_err(|_| USAGE)?;
        let condition = match Vec::from(command.stages).into_iter().next() {
            Some(Stage::If(condition, _)) => condition,
            Some(Stage::IfSlot(test, _)) => Box::new(test),
            _ => return Err(USAGE.to_owned()),
        };
        Ok(probe::of_condition(condition.into(), true, self.source))
    }

    /// Runs a command as and where the paused line runs. Gives its outputs and its result.
    pub(super) fn run(&mut self, text: &str) -> Result<String, String> {
        let Pause { program, world, .. } = self;
        let command = program.parse(text, CONSOLE_LEVEL).map_err(|error| error.to_string())?;
        let mut recorder = Recorder::new(Wanted { outputs: true, ..Wanted::default() }, world);
        let machine = &mut Machine::default();
        let report = Vm { program, world, machine, observer: Some(&mut recorder) }
            .run_command(&command, text, &self.source)
            .map_err(|fault| fault.to_string())?;
        recorder.collect(program, world);
        let results: Vec<_> = report.results.iter().flatten().map(i32::to_string).collect();
        let mut lines: Vec<_> = recorder.outputs.iter().map(|it| it.text.clone()).collect();
        lines.retain(|line| !line.is_empty() && !results.contains(line));
        lines.extend(machine.notices.iter().map(ToString::to_string));
        lines.push(match report.failure {
            Some(Failure::False) if results.is_empty() => "false".to_owned(),
            Some(failure) if results.is_empty() => format!("failed: {failure}"),
            _ if results.is_empty() => "no result".to_owned(),
            _ => format!("result: {}", results.join(", ")),
        });
        Ok(lines.join("\n") + "\n")
    }
}

/// Forks the world before one line, or at the end if the test has no more lines than that.
struct Camera {
    position: usize,
    trail: Trail,
    /// That of the last line outside any function.
    source: Source,
    pause: Option<Pause>,
}

impl Camera {
    fn is_done(&self) -> bool {
        self.trail.begun > self.position
    }

    fn shoot(&mut self, program: &Program, world: &World, source: Source) {
        let (program, world, lines) = (program.clone(), world.clone(), self.trail.open.clone());
        self.pause = Some(Pause { program, world, lines, source });
    }
}

impl Observer for Camera {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if self.is_done() {
            return;
        }
        self.trail.follow(event, cx.source);
        if self.is_done() {
            self.shoot(program, cx.world, *cx.source);
        } else if matches!(event, Event::Line { index: None, .. }) {
            self.source = *cx.source;
        }
    }
}

impl Witness for Camera {
    fn set_origin(&mut self, origin: Origin) {
        self.trail.origin = origin;
    }

    fn catch_up(&mut self, program: &Program, world: &mut World) {
        if self.trail.begun == self.position {
            self.shoot(program, world, self.source);
        }
    }
}

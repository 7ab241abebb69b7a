//! Explains a failed assertion, by watching the test run again.
//!
//! The assertion itself is the probe. It is evaluated after every line, so the line after which its value last changed is
//! the last writer, whatever kind of state it reads. A line that a condition stopped is tried on a fork, to see whether it
//! would have made the assertion hold.

mod failures;
mod render;
mod trial;

use super::stack::{Origin, Stack};
use crate::command::execute::Stage;
use crate::command::{Action, Command, Condition};
use crate::logic::Context;
use crate::nbt::Compound;
use crate::pack::Program;
use crate::vm::{Event, Observer, Returned};
use crate::world::World;
use crate::world::source::Source;
use failures::Failures;
use trial::Trials;

/// What an assertion finds in a world.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub holds: bool,
    pub found: String,
}

/// It may draw random numbers, but must change nothing else: one that runs commands forks the world first.
pub type Probe = Box<dyn Fn(&Program, &mut World) -> Reading + Send>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Explanation {
    /// `None` if there was no probe, or its values were too large to follow.
    pub writer: Option<Writer>,
    pub stopped: Option<Stopped>,
    /// The most telling first.
    pub failures: Vec<FailedLine>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Writer {
    Nobody,
    Line(Moment),
    /// A fixture, a player's action or the passing of a tick.
    Outside {
        tick: i64,
    },
}

/// One run of one line.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Moment {
    pub tick: i64,
    /// `file:line`, or less for a top-level command that has less.
    pub place: String,
    pub command: String,
    /// `function:line` of the innermost callers, nearest first.
    pub callers: Vec<String>,
    pub omitted_callers: usize,
    pub executor: Option<String>,
    pub position: String,
}

/// A line that would have changed what the assertion reads.
#[derive(Debug, Clone, PartialEq)]
pub struct Stopped {
    pub at: Moment,
    /// What stopped it, with the values that it saw.
    pub reason: String,
    /// The assertion would have held, and not merely have found something else.
    pub would_hold: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FailedLine {
    pub at: Moment,
    pub message: String,
    pub times: u64,
    /// It named something unknown, lost a macro or was cut off, which no pack does on purpose.
    pub is_suspect: bool,
}

pub struct Explainer {
    /// Set it before each top-level command.
    pub origin: Origin,
    probed: Option<Probed>,
    writer: Writer,
    stopped: Option<Stopped>,
    failures: Failures,
    trials: Trials,
    stack: Stack,
    /// The macro arguments of each function on the stack.
    arguments: Vec<Option<Compound>>,
    open: Vec<OpenLine>,
    /// The line that ended last, if it made its function return on a condition.
    guard: Option<(Moment, String)>,
}

struct Probed {
    probe: Probe,
    reading: Reading,
    bytes_read: usize,
}

struct OpenLine {
    text: String,
    in_function: bool,
    returns: bool,
    stores_a_call: bool,
    /// The source of the latest context.
    source: Source,
    /// The last condition that let a context through to a return, and what it saw.
    passed: Option<(usize, String)>,
}

/// Following a huge value through every line would take too long.
const MAX_BYTES_READ: usize = 200 << 20;
const SHOWN_CALLERS: usize = 4;

impl Explainer {
    pub fn new(probe: Option<Probe>, program: &Program, world: &mut World) -> Explainer {
        Explainer {
            origin: Origin::default(),
            probed: probe.map(|probe| Probed {
                reading: read(&probe, program, world),
                probe,
                bytes_read: 0,
            }),
            writer: Writer::Nobody,
            stopped: None,
            failures: Failures::new(world),
            trials: Trials::default(),
            stack: Stack::default(),
            arguments: Vec::new(),
            open: Vec::new(),
            guard: None,
        }
    }

    pub fn finish(self) -> Explanation {
        let stopped =
            self.stopped.filter(|stopped| stopped.would_hold || self.writer == Writer::Nobody);
        Explanation {
            writer: self.probed.map(|_| self.writer),
            stopped,
            failures: self.failures.finish(),
        }
    }

    /// Lays a change since the last look at the door of the current line. Call it after a step that ran no command.
    pub fn look(&mut self, program: &Program, world: &mut World) {
        let Some(probed) = &mut self.probed else { return };
        let reading = read(&probed.probe, program, world);
        probed.bytes_read += reading.found.len();
        if probed.bytes_read > MAX_BYTES_READ {
            self.probed = None;
        } else if reading != probed.reading {
            if reading.holds {
                self.stopped = None;
            }
            probed.reading = reading;
            self.writer = self
                .moment(program, world)
                .map_or(Writer::Outside { tick: world.time }, Writer::Line);
        }
    }

    /// The current line, or `None` outside any.
    fn moment(&self, program: &Program, world: &World) -> Option<Moment> {
        let line = self.open.last()?;
        let frames = &self.stack.frames[..];
        let (place, callers) = match frames.split_last().filter(|_| line.in_function) {
            Some((at, callers)) => (at.location(program)?.to_string(), callers),
            None => (self.origin.to_string(), frames),
        };
        let locations =
            callers.iter().rev().take(SHOWN_CALLERS).filter_map(|caller| caller.location(program));
        let source = &line.source;
        Some(Moment {
            tick: world.time,
            place,
            command: line.text.clone(),
            callers: locations
                .map(|location| format!("{}:{}", location.function, location.line))
                .collect(),
            omitted_callers: callers.len().saturating_sub(SHOWN_CALLERS),
            executor: source.entity.map(|id| world.entities.get(id).name(world.game).plain()),
            position: render::position(source),
        })
    }

    fn begin_line(&mut self, text: &str, command: &Command, in_function: bool, source: &Source) {
        let has = |wanted: fn(&Stage) -> bool| command.stages.iter().any(wanted);
        self.guard = None;
        self.open.push(OpenLine {
            text: text.to_owned(),
            in_function,
            returns: matches!(command.action, Action::Return(_))
                || has(|stage| matches!(stage, Stage::ReturnRun)),
            stores_a_call: matches!(command.action, Action::Call(_))
                && has(|stage| matches!(stage, Stage::Store(_))),
            source: *source,
            passed: None,
        });
    }

    fn end_line(&mut self, program: &Program, world: &mut World) {
        self.look(program, world);
        if self.failures.objectives_changed(world) {
            self.failures.note_objectives(world, self.moment(program, world));
        }
        let passed = self.open.last_mut().and_then(|line| line.passed.take());
        self.guard = passed.and_then(|(stage, found)| {
            let at = self.moment(program, world)?;
            let condition = trial::split_at_stage(program, &at.command, stage)?.0;
            let reason = format!(
                "`{condition}` held{found}, so the function returned before the lines that follow"
            );
            Some((at, reason))
        });
        self.open.pop();
    }

    fn meet_stage(
        &mut self,
        index: usize,
        stage: &Stage,
        passed: bool,
        program: &Program,
        cx: &mut Context<'_>,
    ) {
        let Some(line) = self.open.last_mut() else { return };
        line.source = *cx.source;
        let is_condition =
            matches!(stage, Stage::If(..) | Stage::IfSlot(..) | Stage::IfFunction(..));
        if passed {
            if line.returns && is_condition {
                line.passed = Some((index, seen_by(stage, cx)));
            }
            return;
        }
        line.passed = None;
        let Some(probed) = self
            .probed
            .as_ref()
            .filter(|probed| !probed.reading.holds && self.trials.allow(self.stack.current()))
        else {
            return;
        };
        let Some((condition, rest)) = trial::split_at_stage(program, &line.text, index) else {
            return;
        };
        let reason = if is_condition {
            format!("`{condition}` did not hold{}", seen_by(stage, cx))
        } else {
            format!("`{condition}` found no entity")
        };
        let outcome = self.trials.rest_of_line(&rest, !is_condition, probed, program, cx);
        self.consider(outcome, self.moment(program, cx.world), reason);
    }

    fn leave(&mut self, returned: Returned, program: &Program, cx: &mut Context<'_>) {
        let (left, arguments) = (self.stack.current(), self.arguments.pop().flatten());
        let guard = self.guard.take().filter(|_| returned != Returned::Nothing);
        if let (Some((at, reason)), Some(left), Some(probed)) = (guard, left, &self.probed)
            && !probed.reading.holds
            && self.trials.allow(Some(left))
        {
            let outcome =
                self.trials.rest_of_function(left, arguments.as_ref(), probed, program, cx);
            self.consider(outcome, Some(at), reason);
        }
        self.stack.follow(Event::Leave(returned));
        if let Some(left) = left.filter(|_| {
            returned == Returned::Nothing && self.open.last().is_some_and(|line| line.stores_a_call)
        }) {
            let message =
                format!("`{}` ended without `return`, so nothing was stored", left.function);
            self.note_failure(message, true, program, cx.world);
        }
    }

    /// Keeps the latest line that would have made the assertion hold, or failing that the latest that would have mattered.
    fn consider(&mut self, would_hold: Option<bool>, at: Option<Moment>, reason: String) {
        if let (Some(would_hold), Some(at)) = (would_hold, at)
            && (would_hold || !self.stopped.as_ref().is_some_and(|stopped| stopped.would_hold))
        {
            self.stopped = Some(Stopped { at, reason, would_hold });
        }
    }

    fn note_failure(
        &mut self,
        message: String,
        is_suspect: bool,
        program: &Program,
        world: &World,
    ) {
        let line = self.stack.current();
        if !self.failures.count_again(line, &message) {
            let at = self.moment(program, world).unwrap_or_else(|| Moment {
                tick: world.time,
                place: self.origin.to_string(),
                ..Moment::default()
            });
            self.failures.add(line, FailedLine { at, message, times: 1, is_suspect });
        }
    }
}

impl Observer for Explainer {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        match event {
            Event::Enter { arguments, .. } => {
                self.look(program, cx.world);
                self.arguments.push(arguments.cloned());
                self.stack.follow(event);
            }
            Event::Leave(returned) => self.leave(returned, program, cx),
            Event::Line { index, text, command } => {
                if index.is_none() {
                    self.look(program, cx.world);
                }
                self.stack.follow(event);
                self.begin_line(text, command, index.is_some(), cx.source);
            }
            Event::LineEnd => self.end_line(program, cx.world),
            Event::Pause => self.look(program, cx.world),
            Event::Stage { index, stage, passed } => {
                self.meet_stage(index, stage, passed, program, cx)
            }
            Event::Act => {
                self.open.last_mut().into_iter().for_each(|line| line.source = *cx.source)
            }
            Event::Failed(failure) if failure.is_error() => {
                let (message, is_suspect) = self.failures.describe(failure, program, cx.world);
                self.note_failure(message, is_suspect, program, cx.world);
            }
            Event::CutOff => {
                self.note_failure(failures::cut_off(&self.stack, cx.world), true, program, cx.world)
            }
            Event::Failed(_) | Event::Result(_) | Event::Unsupported(_) => {}
        }
    }
}

fn read(probe: &Probe, program: &Program, world: &mut World) -> Reading {
    undisturbed(world, |world| probe(program, world))
}

/// Looks at the world without using up its random numbers or leaving it requests.
fn undisturbed<T>(world: &mut World, look: impl FnOnce(&mut World) -> T) -> T {
    let (random, requests) = (world.random.clone(), world.requests.len());
    let seen = look(world);
    world.random = random;
    world.requests.truncate(requests);
    seen
}

/// What a condition sees now, as ` (found 3)`.
fn seen_by(stage: &Stage, cx: &mut Context<'_>) -> String {
    let condition: &dyn Condition = match stage {
        Stage::If(condition, _) => condition.as_ref(),
        Stage::IfSlot(test, _) => test,
        _ => return String::new(),
    };
    let (library, source) = (cx.library, cx.source);
    format!(
        " (found {})",
        undisturbed(cx.world, |world| condition.found(&mut Context { world, library, source }))
    )
}

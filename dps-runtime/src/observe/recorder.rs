//! The observer that keeps outputs, traces and coverage.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use super::counter::Counter;
use super::diff::Difference;
use super::record::{
    CommandSource, KEPT_PER_RECORD, Output, Point, Segment, StackFrame, Trace, error_code, executor,
};
use super::stack::{Origin, Stack};
use super::watch::Watch;
use crate::failure::Failure;
use crate::logic::Context;
use crate::nbt::Nbt;
use crate::pack::Program;
use crate::vm::{Event, Observer};
use crate::world::output::{Channel, Record};
use crate::world::text::Text;
use crate::world::{Request, World};

/// What to record. Traces need outputs, and turn them on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[warn(missing_docs)]
pub struct Wanted {
    /// What commands show and report.
    pub outputs: bool,
    /// Each line that runs, with what it changed.
    pub traces: bool,
    /// How often each function and line runs.
    pub coverage: bool,
}

type Listener<T> = Box<dyn FnMut(&T) + Send>;

#[derive(Default)]
pub struct Recorder {
    wanted: Wanted,
    /// The other records go only to the listeners.
    kept: Wanted,
    /// How many outputs were made, also those that are not kept.
    output_count: usize,
    /// Set it before each top-level command.
    pub origin: Origin,
    pub outputs: Vec<Arc<Output>>,
    pub traces: Vec<Trace>,
    pub coverage: Counter,
    /// Each hears of a record as it is made.
    pub output_listeners: Vec<Listener<Output>>,
    pub trace_listeners: Vec<Listener<Trace>>,
    /// One output more than this ends the test.
    pub max_outputs: Option<usize>,
    /// Setting it ends the step, from any thread.
    pub interrupt: Option<Arc<AtomicBool>>,
    stack: Stack,
    watch: Option<Watch>,
    /// The lines that have begun and not ended, outermost first.
    open: Vec<OpenLine>,
    /// Their texts, one after the other.
    texts: String,
}

struct OpenLine {
    /// Where it starts in the recorder's `texts`.
    start: usize,
    in_function: bool,
    has_stages: bool,
    trace: Option<Trace>,
}

impl Recorder {
    /// The message of a step that was interrupted.
    pub const INTERRUPTED: &str = "interrupted";

    /// Turns on the world's journals that it needs.
    pub fn new(wanted: Wanted, world: &mut World) -> Recorder {
        let wanted = Wanted { outputs: wanted.outputs || wanted.traces, ..wanted };
        let mut recorder = Recorder { wanted, kept: wanted, ..Recorder::default() };
        recorder.attach(world);
        recorder
    }

    pub fn wanted(&self) -> Wanted {
        self.wanted
    }

    pub fn kept(&self) -> Wanted {
        self.kept
    }

    /// Coverage is only counts, and always stays.
    pub fn keep_only(&mut self, kept: Wanted) {
        self.kept = Wanted { coverage: self.wanted.coverage, ..kept };
    }

    pub fn output_count(&self) -> usize {
        self.output_count
    }

    pub fn truncate_outputs(&mut self, count: usize) {
        self.outputs.truncate(count);
        self.output_count = self.output_count.min(count);
    }

    /// Goes on with another world, such as a restored checkpoint.
    pub fn attach(&mut self, world: &mut World) {
        if self.wanted.outputs {
            world.outputs.start();
        }
        self.watch = self.wanted.traces.then(|| Watch::start(world));
    }

    /// Takes the records that were made outside any command. Call it after a step that ran none.
    pub fn collect(&mut self, program: &Program, world: &mut World) {
        let records = world.outputs.take();
        let source =
            self.open.last().filter(|_| !records.is_empty()).map(|line| match &line.trace {
                Some(trace) => trace.source.clone(),
                None => Arc::new(self.source(program, &self.texts[line.start..], line.in_function)),
            });
        for record in records {
            self.add_output(to_output(record, world, source.clone()));
        }
        if let Some(limit) = self.max_outputs.filter(|limit| self.output_count > *limit) {
            self.truncate_outputs(limit);
            world.requests.push(Request::Fatal(
                format!("stopped at the limit of {limit} outputs (`max-output-events`)").into(),
            ));
        }
        let is_interrupted = self.interrupt.as_ref().is_some_and(|it| it.load(Ordering::Relaxed));
        if is_interrupted && world.requests.is_empty() {
            world.requests.push(Request::Fatal(Recorder::INTERRUPTED.into()));
        }
        let changes = self.watch.as_mut().map(|watch| watch.changes(world)).unwrap_or_default();
        if let Some(trace) = self.current_trace() {
            changes.into_iter().for_each(|change| add_difference(trace, Arc::new(change)));
        }
    }

    pub fn add_output(&mut self, output: Output) {
        self.output_listeners.iter_mut().for_each(|listener| listener(&output));
        let output = Arc::new(output);
        if let Some(trace) = self.current_trace() {
            add_outputs(trace, 1, std::slice::from_ref(&output));
        }
        self.output_count += 1;
        if self.kept.outputs {
            self.outputs.push(output);
        }
    }

    fn current_trace(&mut self) -> Option<&mut Trace> {
        self.open.last_mut()?.trace.as_mut()
    }

    fn source(&self, program: &Program, text: &str, in_function: bool) -> CommandSource {
        let file_of =
            |id| program.function(id).map(|function| function.file.to_string()).unwrap_or_default();
        let frames = self.stack.innermost(KEPT_PER_RECORD);
        let function_stack: Vec<_> = frames
            .iter()
            .map(|frame| StackFrame { id: frame.function.as_str(), file: file_of(frame.function) })
            .collect();
        let Origin { file, line } = match self.stack.current().filter(|_| in_function) {
            Some(at) => Origin {
                file: Some(file_of(at.function)),
                line: program
                    .function(at.function)
                    .map(|function| function.sources()[at.index].number),
            },
            None => self.origin.clone(),
        };
        CommandSource {
            file,
            line,
            command: text.to_owned(),
            omitted_frames: self.stack.frames.len() - frames.len(),
            function_stack,
        }
    }

    fn begin_trace(
        &self,
        program: &Program,
        cx: &Context<'_>,
        text: &str,
        in_function: bool,
    ) -> Trace {
        Trace {
            tick: cx.world.time,
            command: text.to_owned(),
            root: text.split(' ').next().unwrap_or_default().to_owned(),
            success: true,
            result: None,
            commands_executed: 1,
            outputs: 0,
            output_events: Vec::new(),
            snapshot_diffs: Vec::new(),
            truncated: false,
            executor: executor(cx),
            position: Point::of(cx.source.position),
            source: Arc::new(self.source(program, text, in_function)),
            error_code: None,
            error_message: None,
        }
    }

    fn end_line(&mut self) {
        let Some(line) = self.open.pop() else { return };
        self.texts.truncate(line.start);
        let Some(mut trace) = line.trace else { return };
        trace.snapshot_diffs.sort_by(|a, b| a.path.cmp(&b.path));
        if let Some(caller) = self.current_trace() {
            caller.commands_executed += trace.commands_executed;
            caller.truncated |= trace.truncated;
            add_outputs(caller, trace.outputs, &trace.output_events);
            trace
                .snapshot_diffs
                .iter()
                .for_each(|difference| add_difference(caller, difference.clone()));
        }
        self.trace_listeners.iter_mut().for_each(|listener| listener(&trace));
        if self.kept.traces {
            self.traces.push(trace);
        }
    }

    fn note_in_trace(&mut self, event: Event<'_>) {
        let Some(OpenLine { trace: Some(trace), has_stages, .. }) = self.open.last_mut() else {
            return;
        };
        match event {
            Event::Act => trace.commands_executed += u64::from(*has_stages),
            Event::Result(result) => {
                (trace.success, trace.result) =
                    (result.is_some() && trace.error_code.is_none(), result)
            }
            Event::Failed(failure) if failure.is_error() && trace.error_code.is_none() => {
                (trace.success, trace.error_code, trace.error_message) =
                    (false, error_code(failure), Some(failure.to_string()));
            }
            Event::CutOff => {
                let message =
                    "the chain reached the game rule `max_command_sequence_length`".to_owned();
                (trace.success, trace.error_code, trace.error_message) =
                    (false, Some("EXECUTION_INTERRUPTED"), Some(message));
            }
            _ => {}
        }
    }

    fn warn_unsupported(&self, what: &'static str, program: &Program, cx: &mut Context<'_>) {
        let source = self
            .open
            .last()
            .map(|line| self.source(program, &self.texts[line.start..], line.in_function))
            .unwrap_or_default();
        let message = Failure::Unsupported(what).to_string();
        let payload = json!({
            "code": "UNSUPPORTED_FEATURE", "version": cx.game().name(), "file": source.file,
            "message": message, "command": source.command, "line": source.line,
        });
        cx.record(|_| Record::new(Channel::Warning, "unsupported", message).payload(payload));
    }
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if self.wanted.coverage {
            self.coverage.observe(event, program, cx);
        }
        if !self.wanted.outputs {
            return;
        }
        if let Event::Unsupported(what) = event {
            self.warn_unsupported(what, program, cx);
        }
        if matches!(
            event,
            Event::Line { .. }
                | Event::LineEnd
                | Event::Enter { .. }
                | Event::Pause
                | Event::TickStart
                | Event::TickEnd
                | Event::Unsupported(_)
        ) {
            self.collect(program, cx.world);
        }
        self.stack.follow(event);
        match event {
            Event::Line { index, text, command } => {
                let in_function = index.is_some();
                let trace =
                    self.wanted.traces.then(|| self.begin_trace(program, cx, text, in_function));
                self.open.push(OpenLine {
                    start: self.texts.len(),
                    in_function,
                    has_stages: !command.stages.is_empty(),
                    trace,
                });
                self.texts.push_str(text);
            }
            Event::LineEnd => self.end_line(),
            _ => self.note_in_trace(event),
        }
    }
}

fn add_outputs(trace: &mut Trace, count: usize, outputs: &[Arc<Output>]) {
    trace.outputs += count;
    trace
        .output_events
        .extend(outputs.iter().take(KEPT_PER_RECORD - trace.output_events.len()).cloned());
    trace.truncated |= trace.outputs > KEPT_PER_RECORD;
}

/// Two changes of one path become one, from the first value to the last.
fn add_difference(trace: &mut Trace, change: Arc<Difference>) {
    let differences = &mut trace.snapshot_diffs;
    match differences.iter().position(|earlier| earlier.path == change.path) {
        Some(index) => {
            let earlier = differences.swap_remove(index);
            differences.extend(
                Difference::new(change.path.clone(), earlier.before.clone(), change.after.clone())
                    .map(Arc::new),
            );
        }
        None if differences.len() < KEPT_PER_RECORD => differences.push(change),
        None => trace.truncated = true,
    }
}

fn to_output(record: Record, world: &World, source: Option<Arc<CommandSource>>) -> Output {
    Output {
        tick: world.time,
        command: record.command,
        channel: channel_name(record.channel),
        raw_text: record.raw_text.unwrap_or_else(|| record.text.clone()),
        text: record.text,
        targets: record.targets,
        payload: record.payload,
        source,
        segments: record.component.as_ref().map(segments).unwrap_or_default(),
    }
}

fn channel_name(channel: Channel) -> &'static str {
    match channel {
        Channel::Chat => "chat",
        Channel::Title => "title",
        Channel::Sound => "sound",
        Channel::Visual => "visual",
        Channel::Worldgen => "worldgen",
        Channel::Warning => "warning",
        Channel::Debug => "debug",
        Channel::Data => "data",
    }
}

fn segments(text: &Text) -> Vec<Segment> {
    let mut segments = Vec::new();
    text.runs(|run, style| {
        let flag = |key: &str| style.get(key).and_then(Nbt::as_bool).unwrap_or(false);
        segments.push(Segment {
            text: run.to_owned(),
            color: style.get("color").and_then(Nbt::as_str).map(str::to_owned),
            bold: flag("bold"),
            italic: flag("italic"),
            underlined: flag("underlined"),
            strikethrough: flag("strikethrough"),
            obfuscated: flag("obfuscated"),
        });
    });
    segments
}

//! A world, the steps that led to it, and the evidence that replaying them gives.

use std::mem;
use std::sync::Arc;

use serde_json::{Value, json};

use super::artifacts::Artifacts;
use super::coverage_rules::CoverageRules;
use super::error::{Error, ErrorCode};
use super::fragment::TestRecord;
use super::session::{Session, Start, Watcher};
use super::spying::Follower;
use super::step::Action;
use super::{Assertion, Step};
use crate::observe::coverage::Coverage;
use crate::observe::diff::Difference;
use crate::observe::record::{Diagnostic, Output, Trace};
use crate::observe::{self, Recorder, Wanted};
use crate::pack::Problem;
use crate::sim::event::EventTrace;
use crate::world::World;

pub(super) const OUTPUTS: Wanted = Wanted { outputs: true, traces: false, coverage: false };
pub(super) const TRACES: Wanted = Wanted { outputs: true, traces: true, coverage: false };
pub(super) const COVERAGE: Wanted = Wanted { outputs: false, traces: false, coverage: true };

/// The engine without the test around it: steps and assertions give a `Result`, and nothing panics.
///
/// Nothing is recorded until someone asks. The first call of [`outputs`](Self::outputs), [`traces`](Self::traces) or
/// [`coverage`](Self::coverage) replays the steps so far with a recorder, which then stays on.
///
/// ```
/// use dps::prelude::*;
///
/// let mut sandbox = Setup::new().unsupported("error").sandbox()?;
/// sandbox.apply(Step::command("say hello"))?;
/// sandbox.check(&output().raw_text("hello").into())?;
/// assert_eq!(sandbox.outputs()[0].text, "<Server> hello");
/// # Ok::<(), dps::Error>(())
/// ```
pub struct Sandbox {
    pub(super) session: Session,
    /// Every step so far, with its files read, so that a replay reads none.
    pub(super) history: Vec<Step>,
    /// What reports will say of the test.
    pub(super) account: TestRecord,
    pub(super) artifacts: Artifacts,
    /// The index of the named step that is under way.
    pub(super) current_step: Option<usize>,
    pub(super) follower: Option<Box<Follower>>,
    /// It only holds the place of one that another copy of the test has, and no report hears of it.
    pub(super) is_blank: bool,
}

impl Sandbox {
    pub(super) fn new(start: Start) -> Result<Sandbox, Error> {
        Ok(Sandbox::of(Session::new(Arc::new(start))?, false).open_account())
    }

    pub(super) fn blank(&self) -> Sandbox {
        Sandbox::of(self.replay(0, |_| {}), true)
    }

    fn of(session: Session, is_blank: bool) -> Sandbox {
        Sandbox {
            session,
            history: Vec::new(),
            account: TestRecord::default(),
            artifacts: Artifacts::default(),
            current_step: None,
            follower: None,
            is_blank,
        }
    }

    /// Takes one step. If it fails, what it did until then stays done.
    pub fn apply(&mut self, step: Step) -> Result<(), Error> {
        let open = step.name.as_deref().map(|name| self.begin_step(name));
        let result = self.take(step);
        if let Some(open) = open {
            self.end_step(open, result.as_ref().err());
        }
        result
    }

    fn take(&mut self, step: Step) -> Result<(), Error> {
        self.record(step.needs());
        let mut step = step.with_files_read(&self.session.start.limits)?;
        let number =
            self.history.iter().rev().find(|step| step.number > 0).map_or(0, |step| step.number)
                + 1;
        let is_setup = number == 1 && matches!(step.action, Action::World(_));
        step.number = if is_setup { 0 } else { number };
        let result = step.run(&mut self.session).and_then(|()| step.write_file(&self.session));
        let result = match &step.action {
            Action::Attach(attachment) => attachment.keep(self),
            _ => result,
        };
        self.history.push(step);
        result
    }

    /// Evaluates an assertion against the world as it is now.
    pub fn check(&mut self, assertion: &Assertion) -> Result<(), Error> {
        assertion.check(self)
    }

    /// The release.
    pub fn version(&self) -> &'static str {
        self.session.world.game.name()
    }

    /// The game time, in ticks.
    pub fn game_time(&self) -> i64 {
        self.session.world.time
    }

    /// How many lines have been reached, whatever their conditions.
    pub fn commands_run(&self) -> u64 {
        self.session.machine.commands
    }

    /// What is doubtful in the packs, and each thing that a command needed and dps does not model.
    pub fn warnings(&self) -> Vec<String> {
        let start = &self.session.start;
        let problems = start
            .loaded
            .problems
            .iter()
            .filter(|problem| start.allow_load_errors || !problem.is_error());
        problems.map(one_line).chain(self.unsupported()).collect()
    }

    /// What the game would refuse in the packs, or what is doubtful in them.
    #[doc(hidden)]
    pub fn problems(&self) -> &[Problem] {
        &self.session.start.loaded.problems
    }

    /// Each thing that a command needed and dps does not model, with its line.
    pub fn unsupported(&self) -> Vec<String> {
        self.session.machine.notices.iter().map(ToString::to_string).collect()
    }

    /// The whole state as JSON. Fails if that is over `max_snapshot_bytes`.
    pub fn snapshot(&self) -> Result<Value, Error> {
        self.session.snapshot()
    }

    /// The snapshot with `outputs`, `traces` and `playerEventTraces` added.
    pub fn snapshot_with_records(&mut self) -> Result<Value, Error> {
        let mut snapshot = self.snapshot()?;
        snapshot["traces"] = json!(self.traces());
        snapshot["outputs"] = json!(self.outputs());
        snapshot["playerEventTraces"] = json!(self.event_traces());
        Ok(snapshot)
    }

    /// How the state differs from what it was after the fixtures that the test began with.
    pub fn snapshot_diffs(&self) -> Vec<Difference> {
        observe::world_diff(&self.first_world(), &self.session.world)
    }

    /// The errors of steps that allow failure or, if there are none, the errors that functions went on from.
    pub fn diagnostics(&mut self) -> Vec<Diagnostic> {
        self.numbered_diagnostics().into_iter().map(|(_, diagnostic)| diagnostic).collect()
    }

    /// Everything that commands have shown or reported.
    pub fn outputs(&mut self) -> &[Arc<Output>] {
        &self.recorder(OUTPUTS).outputs
    }

    /// Every line that has run, in the order of completion.
    pub fn traces(&mut self) -> &[Trace] {
        &self.recorder(TRACES).traces
    }

    /// Every player event, with the criteria that it met and why it missed the others.
    pub fn event_traces(&self) -> &[EventTrace] {
        &self.session.event_traces
    }

    /// Which functions and lines have run.
    pub fn coverage(&mut self) -> Coverage {
        self.coverage_of(&CoverageRules::new())
    }

    /// The coverage of the functions that `rules` include.
    pub fn coverage_of(&mut self, rules: &CoverageRules) -> Coverage {
        let program = self.session.start.loaded.program.clone();
        self.recorder(COVERAGE).coverage.report(&program, &|id| rules.includes(id.as_str()))
    }

    /// Starts counting coverage from nothing.
    pub fn reset_coverage(&mut self) {
        self.recorder(COVERAGE).coverage.restart();
    }

    /// Calls `listener` with each output from now on, as it is made.
    pub fn on_output(&mut self, listener: impl FnMut(&Output) + Send + 'static) {
        self.recorder(OUTPUTS).output_listeners.push(Box::new(listener));
    }

    /// Calls `listener` with each trace from now on, as its line ends.
    pub fn on_trace(&mut self, listener: impl FnMut(&Trace) + Send + 'static) {
        self.recorder(TRACES).trace_listeners.push(Box::new(listener));
    }

    /// Turns on more recording. Before the first step, that saves a replay.
    pub fn record(&mut self, wanted: Wanted) {
        let before = self.session.recorder().map(Recorder::wanted).unwrap_or_default();
        let kept = union(self.kept(), wanted);
        if kept == self.kept() {
            return;
        }
        let watch = |session: &mut Session| {
            session.record(union(before, wanted));
            session.keep_only(kept);
        };
        self.session.count_branches();
        let earlier = mem::replace(&mut self.session.watcher, Watcher::Nobody);
        if self.history.is_empty() {
            watch(&mut self.session);
        } else {
            self.session = self.replay(self.history.len(), watch);
        }
        if let (Watcher::Recorder(earlier), Some(recorder)) = (earlier, self.session.recorder_mut())
        {
            recorder.output_listeners = earlier.output_listeners;
            recorder.trace_listeners = earlier.trace_listeners;
            if before.coverage {
                recorder.coverage = earlier.coverage;
            }
        }
    }

    pub(super) fn kept(&self) -> Wanted {
        self.session.recorder().map(Recorder::kept).unwrap_or_default()
    }

    pub(super) fn recorder(&mut self, wanted: Wanted) -> &mut Recorder {
        self.record(wanted);
        self.session.recorder_mut().expect("recording was just turned on")
    }

    /// Runs the first `count` steps again in a new session, after `watch` has set its watcher.
    pub(super) fn replay(&self, count: usize, watch: impl FnOnce(&mut Session)) -> Session {
        let mut session =
            Session::new(self.session.start.clone()).expect("the same start made a session before");
        watch(&mut session);
        for step in &self.history[..count] {
            // A step that failed was reported then, and fails the same way now.
            _ = step.run(&mut session);
        }
        session
    }

    /// The snapshot after the fixtures that the test began with.
    pub(super) fn baseline(&self) -> Value {
        observe::snapshot(&self.first_world())
    }

    fn first_world(&self) -> World {
        let fixtures = self.history.iter().take_while(|step| step.number == 0).count();
        self.replay(fixtures, |_| {}).world
    }

    /// Each with the number of its step, if it is a step's own.
    pub(super) fn numbered_diagnostics(&mut self) -> Vec<(Option<usize>, Diagnostic)> {
        let version = self.version();
        if self.session.allowed_errors.is_empty() {
            return self
                .traces()
                .iter()
                .filter_map(|trace| Some((None, trace.diagnostic(version)?)))
                .collect();
        }
        self.session
            .allowed_errors
            .iter()
            .map(|(step, error)| (Some(*step), error.diagnostic(version)))
            .collect()
    }

    /// The files that the game would refuse, unless there are none or they are allowed.
    pub(super) fn load_error(&self) -> Option<Error> {
        let start = &self.session.start;
        let refused = start
            .loaded
            .problems
            .iter()
            .filter(|problem| problem.is_error() && !start.allow_load_errors);
        let refused: Vec<String> = refused.map(ToString::to_string).collect();
        let message = format!("the game would not load all of these packs in {}", self.version());
        (!refused.is_empty()).then(|| {
            Error::new(ErrorCode::CommandError, message).edit(|error| error.notes = refused)
        })
    }
}

pub(super) fn union(a: Wanted, b: Wanted) -> Wanted {
    let traces = a.traces || b.traces;
    Wanted { outputs: a.outputs || b.outputs || traces, traces, coverage: a.coverage || b.coverage }
}

fn one_line(problem: &Problem) -> String {
    let line = problem.line().map(|line| format!(":{line}")).unwrap_or_default();
    format!("{} ({}{line})", problem.message, problem.file)
}

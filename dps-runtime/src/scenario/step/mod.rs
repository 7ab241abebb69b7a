//! Everything that changes a world. To add a kind of step, add a variant to [`Action`] and an arm to [`Step::act`].

mod capture;
mod commands;
mod event;
mod json;
mod loot;
mod mock;
mod transaction;

use std::path::{Path, PathBuf};

use super::Spy;
use super::artifacts::Attach;
use super::error::{Error, read_text};
use super::fixture::{self, Fixture};
use super::input::{families, path_from};
use super::limits::Limits;
use super::play::{Play, Ticks, Wait};
use super::sandbox::TRACES;
use super::session::Session;
use crate::observe::Wanted;
use crate::observe::stack::Origin;
use crate::pack::display_path;
use crate::sim;
use crate::sim::event::PlayerEvent;

pub use capture::{Capture, CaptureOptions};
pub(super) use commands::run_as;
pub use loot::Roll;
pub use mock::Mock;
pub use transaction::{Transaction, TransactionResult};

const DEFAULT_MAX_TICKS: i64 = 100_000_000;

families! {
    /// What a [`Step`] does.
    pub enum Action {
        /// Runs `#minecraft:load`.
        Load(bool) = "load",
        /// Advances that many ticks.
        Ticks(u32) = "ticks",
        /// Calls a function, or a `#tag`.
        Function(String) = "function",
        /// Runs one command as the console. A leading `/` is dropped.
        Command(String) = "command",
        /// Runs each command in turn, skipping blank ones and comments.
        Commands(Vec<String>) = "commands",
        /// Runs each line as a command of its own.
        FunctionText(String) = "functionText",
        /// Runs each line of a file as a command of its own.
        Mcfunction(PathBuf) = "mcfunction",
        /// Creates or updates a player. Items are added to those that the player has.
        Player(Box<fixture::Player>) = "player",
        /// Has a player chat, move, use things or click.
        Play(Box<Play>) = "play",
        /// Advances ticks until an assertion holds.
        Wait(Box<Wait>) = "wait",
        /// Advances a length of game time, such as `"5s"`.
        Sleep(Ticks) = "sleep",
        /// Sets a block.
        Block(Box<fixture::Block>) = "block",
        /// Says that a player did something, which fires advancement triggers.
        Event(Box<PlayerEvent>) = "event",
        /// Writes the state to a file, or to a `debug` output.
        Snapshot(Capture) = "snapshot",
        /// Writes the traces so far to a file, or to a `debug` output.
        Trace(Capture) = "trace",
        /// Starts again with an empty world and no records. Fixtures are not applied again.
        Reset(bool) = "reset",
        /// Rolls a loot table and discards the items.
        Loot(Box<Roll>) = "loot",
        /// Applies a fixture.
        World(Box<Fixture>) = "world",
        /// Records every call of a function from now on.
        Spy(String) = "spy",
        /// Stops a spy, and keeps its calls.
        Detach(Spy) = "detach",
        /// Replaces a function, or stands in for a missing one.
        Mock(Box<Mock>) = "mock",
        /// Ends the mock of a function.
        Unmock(String) = "unmock",
        /// Takes several steps, all or none.
        Transaction(Box<Transaction>) = "transaction",
        /// Keeps the world as it is now under a name.
        Checkpoint(String) = "checkpoint",
        /// Takes the world back to a checkpoint.
        Rollback(String) = "rollback",
        /// Adds evidence to the reports.
        Attach(Box<Attach>) = "attach",
    }
}

/// One change to a world. A sandbox keeps its steps, and replays them to explain a failure.
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Step {
    /// What it does.
    pub action: Action,
    /// What reports call it. They show the verdict, ticks and time of each step that has a name.
    pub name: Option<String>,
    /// Whether an error is only a diagnostic, after which the test goes on with the next step.
    pub allow_failure: bool,
    /// What traces and messages call the place that its commands came from.
    pub source: Option<String>,
    /// The line of `source` that all its commands count as, if they do not each have their own.
    pub line: Option<u32>,
    /// Its place in a sandbox, from 1, or 0 for a fixture that the test begins with.
    pub(super) number: usize,
    /// The fixtures that its own fixture extends.
    bases: Vec<Fixture>,
}

impl From<Action> for Step {
    fn from(action: Action) -> Step {
        Step {
            action,
            name: None,
            allow_failure: false,
            source: None,
            line: None,
            number: 0,
            bases: Vec::new(),
        }
    }
}

impl Step {
    /// Runs `#minecraft:load`.
    pub fn load() -> Step {
        Action::Load(true).into()
    }

    /// Advances `count` ticks.
    pub fn ticks(count: u32) -> Step {
        Action::Ticks(count).into()
    }

    /// Calls a function, or a `#tag`.
    pub fn function(id: &str) -> Step {
        Action::Function(id.to_owned()).into()
    }

    /// Runs one command as the console.
    pub fn command(text: &str) -> Step {
        Action::Command(text.to_owned()).into()
    }

    /// Runs each line of `text` as a command of its own.
    pub fn commands(text: &str) -> Step {
        Action::FunctionText(text.to_owned()).into()
    }

    /// Applies a fixture.
    pub fn world(fixture: Fixture) -> Step {
        Action::World(Box::new(fixture)).into()
    }

    /// Says that a player did something.
    pub fn event(event: PlayerEvent) -> Step {
        Action::Event(Box::new(event)).into()
    }

    /// Makes an error in this step a diagnostic, which `diagnostic()` can assert.
    pub fn allow_failure(self) -> Step {
        Step { allow_failure: true, ..self }
    }

    /// Names the place that its commands came from, for traces and messages.
    pub fn written_at(self, source: &str, line: Option<u32>) -> Step {
        Step { source: Some(source.to_owned()), line, ..self }
    }

    /// Makes the step's relative paths start from `folder`.
    pub(super) fn rebase(&mut self, folder: &Path) {
        match &mut self.action {
            Action::Mcfunction(path) => *path = path_from(folder, &path),
            Action::Snapshot(capture) | Action::Trace(capture) => capture.rebase(folder),
            Action::World(fixture) => fixture.rebase(folder),
            Action::Transaction(whole) => whole.steps.iter_mut().for_each(|it| it.rebase(folder)),
            _ => {}
        }
    }

    /// What must be recorded for the step to run.
    pub(super) fn needs(&self) -> Wanted {
        if matches!(self.action, Action::Trace(_)) { TRACES } else { Wanted::default() }
    }

    /// The same step, with the content of each file in place of its path.
    pub(super) fn with_files_read(self, limits: &Limits) -> Result<Step, Error> {
        match self.action {
            Action::Mcfunction(path) => {
                let action = Action::FunctionText(read_text(&path)?);
                Ok(Step { action, source: Some(display_path(&path)), line: None, ..self })
            }
            Action::World(mut fixture) => Ok(Step {
                bases: fixture.take_bases(limits)?,
                action: Action::World(fixture),
                ..self
            }),
            Action::Transaction(ref whole) => {
                let action =
                    Action::Transaction(Box::new(whole.clone().with_files_read(&self, limits)?));
                Ok(Step { action, ..self })
            }
            _ => Ok(self),
        }
    }

    pub(super) fn run(&self, session: &mut Session) -> Result<(), Error> {
        session.set_origin(|| self.origin(None));
        let result = self.act(session);
        session.catch_up();
        match result.and_then(|()| Ok(session.vm().settle()?)) {
            Err(error) if self.allow_failure => session.allowed_errors.push((self.number, error)),
            other => return other,
        }
        Ok(())
    }

    fn act(&self, session: &mut Session) -> Result<(), Error> {
        match &self.action {
            Action::Load(false) | Action::Reset(false) => Ok(()),
            Action::Load(true) => Ok(sim::load(&mut session.vm())?),
            Action::Reset(true) => session.reset(),
            Action::Ticks(count) => tick(session, *count),
            Action::Function(id) => commands::call(session, id),
            Action::Command(text) => self.run_command(session, text.trim(), None),
            Action::Commands(lines) => self.run_list(session, lines),
            Action::FunctionText(text) => self.run_text(session, text),
            Action::Mcfunction(_) => {
                self.clone().with_files_read(&session.start.limits)?.act(session)
            }
            Action::Player(player) => session.arrange(|cx, _| player.apply(cx)),
            Action::Play(play) => play.run(session),
            Action::Wait(wait) => wait.run(session),
            Action::Sleep(duration) => tick(session, duration.0),
            Action::Block(block) => session.arrange(|cx, _| block.place(cx, [0; 3])),
            Action::Event(event) => event::dispatch(session, event),
            Action::Snapshot(capture) => capture.output_snapshot(session),
            Action::Trace(capture) => capture.output_traces(session),
            Action::Spy(function) => session.attach_spy(function, self.number),
            Action::Detach(spy) => session.detach_spy(spy),
            Action::Mock(mock) => mock.install(session),
            Action::Unmock(function) => mock::remove(session, function),
            Action::Transaction(whole) => whole.run(session, self.number),
            Action::Checkpoint(name) => session.set_checkpoint(name),
            Action::Rollback(name) => session.roll_back(name),
            // The sandbox keeps it, so that a replay does not attach it again.
            Action::Attach(_) => Ok(()),
            Action::Loot(roll) => roll.items(session.state()).map(drop),
            Action::World(fixture) => {
                self.bases.iter().chain([&**fixture]).try_for_each(|fixture| {
                    session.arrange(|cx, program| fixture.apply(cx, program))
                })
            }
        }
    }

    /// Where one of the step's commands was written.
    fn origin(&self, line: Option<u32>) -> Origin {
        let file =
            self.source.clone().unwrap_or_else(|| format!("<manifest:{}>", self.action.key()));
        Origin { file: Some(file), line: self.line.or(line) }
    }
}

pub(super) fn require_tick_limit(session: &Session, count: u32) -> Result<(), Error> {
    let limit = session.start.limits.max_ticks_per_run.unwrap_or(DEFAULT_MAX_TICKS);
    if i64::from(count) > limit {
        return Err(Error::limit(format!(
            "{count} ticks are over the limit of {limit} (`max-ticks-per-run`)"
        )));
    }
    Ok(())
}

pub(super) fn tick(session: &mut Session, count: u32) -> Result<(), Error> {
    require_tick_limit(session, count)?;
    let mut vm = session.vm();
    Ok((0..count).try_for_each(|_| sim::tick(&mut vm))?)
}

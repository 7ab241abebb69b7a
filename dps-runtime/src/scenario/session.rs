//! One run of a list of steps. A sandbox keeps one, and makes another whenever it replays.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::assertion::State;
use super::choices::Unsupported;
use super::error::Error;
use super::fixture;
use super::limits::{Limits, chosen};
use super::step::TransactionResult;
use crate::logic::Context;
use crate::observe::record::Output;
use crate::observe::spy::Spy;
use crate::observe::stack::Origin;
use crate::observe::{self, Recorder, Wanted, Witness};
use crate::pack::{Loaded, Program};
use crate::sim::event::EventTrace;
use crate::vm::{Machine, Observer, Vm};
use crate::world::World;
use crate::world::source::Source;

/// Everything that decides how a session begins.
#[derive(Clone)]
pub struct Start {
    pub loaded: Arc<Loaded>,
    pub seed: i64,
    pub unsupported: Unsupported,
    pub allow_load_errors: bool,
    pub limits: Limits,
    pub player: Option<String>,
    /// The world to go on with, in place of a new one.
    pub resumed: Option<World>,
}

pub struct Session {
    pub start: Arc<Start>,
    /// That of the packs, with any mocks.
    pub program: Arc<Program>,
    pub world: World,
    pub machine: Machine,
    pub watcher: Watcher,
    pub event_traces: Vec<EventTrace>,
    /// The errors of steps that allow failure, each with the step's number.
    pub allowed_errors: Vec<(usize, Error)>,
    pub spies: Vec<Spy>,
    pub checkpoints: BTreeMap<String, World>,
    pub transactions: Vec<TransactionResult>,
}

pub enum Watcher {
    Nobody,
    Recorder(Box<Recorder>),
    Witness(Box<dyn Witness>),
}

impl Start {
    fn machine(&self) -> Machine {
        let mut machine = Machine::default();
        machine.limits = self.limits.of_machine();
        machine.unsupported = self.unsupported.mode();
        machine
    }

    fn world(&self) -> Result<World, Error> {
        let mut world = self.loaded.new_world(self.seed);
        world.limits = self.limits.of_world();
        if let Some(name) = &self.player {
            let library = &self.loaded.program.library;
            fixture::find_or_add_player(
                &mut Context { world: &mut world, library, source: &Source::origin() },
                name,
            )?;
        }
        Ok(world)
    }
}

impl Session {
    pub fn new(start: Arc<Start>) -> Result<Session, Error> {
        Ok(Session {
            world: start.resumed.clone().map_or_else(|| start.world(), Ok)?,
            machine: start.machine(),
            watcher: Watcher::Nobody,
            event_traces: Vec::new(),
            allowed_errors: Vec::new(),
            spies: Vec::new(),
            checkpoints: BTreeMap::new(),
            transactions: Vec::new(),
            program: start.loaded.program.clone(),
            start,
        })
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn state(&self) -> State<'_> {
        State { world: &self.world, library: &self.program().library }
    }

    pub fn vm(&mut self) -> Vm<'_> {
        let observer: Option<&mut (dyn Observer + 'static)> = match &mut self.watcher {
            Watcher::Nobody => None,
            Watcher::Recorder(recorder) => Some(&mut **recorder),
            Watcher::Witness(witness) => Some(&mut **witness),
        };
        Vm { program: &self.program, world: &mut self.world, machine: &mut self.machine, observer }
    }

    /// Sets state directly, and drops the outputs that come of it.
    pub fn arrange<T>(&mut self, change: impl FnOnce(&mut Context<'_>, &Program) -> T) -> T {
        let program = &*self.program;
        let result = change(
            &mut Context {
                world: &mut self.world,
                library: &program.library,
                source: &Source::origin(),
            },
            program,
        );
        self.world.outputs.take();
        result
    }

    pub fn recorder(&self) -> Option<&Recorder> {
        match &self.watcher {
            Watcher::Recorder(recorder) => Some(recorder),
            _ => None,
        }
    }

    pub fn recorder_mut(&mut self) -> Option<&mut Recorder> {
        match &mut self.watcher {
            Watcher::Recorder(recorder) => Some(recorder),
            _ => None,
        }
    }

    /// The witness, if it is of this kind.
    pub fn witness<W: Witness>(&mut self) -> Option<&mut W> {
        match &mut self.watcher {
            Watcher::Witness(witness) => (&mut **witness as &mut dyn Any).downcast_mut(),
            _ => None,
        }
    }

    /// Starts recording, with the warnings of loading as the first outputs.
    pub fn record(&mut self, wanted: Wanted) {
        let mut recorder = Recorder::new(wanted, &mut self.world);
        recorder.max_outputs = Some(self.start.limits.outputs());
        self.watcher = Watcher::Recorder(Box::new(recorder));
        let start = self.start.clone();
        for problem in &start.loaded.problems {
            let payload = json!({"code": "VERSION_MISMATCH", "version": self.world.game.name(), "file": &*problem.file});
            self.add_output("warning", "datapack load", problem.message.clone(), payload);
        }
    }

    pub fn keep_only(&mut self, kept: Wanted) {
        self.recorder_mut().into_iter().for_each(|recorder| recorder.keep_only(kept));
    }

    pub fn add_output(
        &mut self,
        channel: &'static str,
        command: &str,
        text: String,
        payload: Value,
    ) {
        let tick = self.world.time;
        if let Some(recorder) = self.recorder_mut() {
            recorder.add_output(Output {
                tick,
                command: command.to_owned(),
                channel,
                raw_text: text.clone(),
                text,
                targets: Vec::new(),
                payload: Some(payload),
                source: None,
                segments: Vec::new(),
            });
        }
    }

    /// Tells the watcher where the next top-level command was written.
    pub fn set_origin(&mut self, origin: impl FnOnce() -> Origin) {
        match &mut self.watcher {
            Watcher::Nobody => {}
            Watcher::Recorder(recorder) => recorder.origin = origin(),
            Watcher::Witness(witness) => witness.set_origin(origin()),
        }
    }

    /// Shows the watcher what changed outside any command.
    pub fn catch_up(&mut self) {
        let program = &self.program;
        match &mut self.watcher {
            Watcher::Nobody => {}
            Watcher::Recorder(recorder) => recorder.collect(program, &mut self.world),
            Watcher::Witness(witness) => witness.catch_up(program, &mut self.world),
        }
    }

    /// Takes the branches that the world has noted into the coverage, and has it note more.
    pub fn count_branches(&mut self) {
        if let Watcher::Recorder(recorder) = &mut self.watcher
            && recorder.wanted().coverage
        {
            recorder.coverage.collect(&mut self.world);
        }
    }

    /// Goes on in another world. That has its journals off, so the recorder turns them on again.
    pub fn replace_world(&mut self, world: World) {
        self.count_branches();
        self.world = world;
        self.count_branches();
        if let Watcher::Recorder(recorder) = &mut self.watcher {
            recorder.attach(&mut self.world);
        }
    }

    /// A new world, with no records. The count of commands goes on, so a limit covers the whole test.
    pub fn reset(&mut self) -> Result<(), Error> {
        self.replace_world(self.start.world()?);
        self.event_traces.clear();
        if let Watcher::Recorder(recorder) = &mut self.watcher {
            recorder.truncate_outputs(0);
            recorder.traces.clear();
            recorder.coverage.restart();
        }
        Ok(())
    }

    /// The state as JSON, unless it is over the limit.
    pub fn snapshot(&self) -> Result<Value, Error> {
        let snapshot = observe::snapshot(&self.world);
        match self.start.limits.max_snapshot_bytes {
            Some(limit) if snapshot.to_string().len() > chosen(Some(limit), usize::MAX) => {
                Err(Error::limit(format!(
                    "the snapshot is over the limit of {limit} bytes (`max-snapshot-bytes`)"
                )))
            }
            _ => Ok(snapshot),
        }
    }
}

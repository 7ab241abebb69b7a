//! What the command line needs of a sandbox, beyond what a test does.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde_json::Value;

use super::sandbox::{OUTPUTS, TRACES};
use super::session::{Start, Watcher};
use super::{Error, Roll, Sandbox, resolve};
use crate::game::Registry;
use crate::id::Id;
use crate::observe;
use crate::observe::record::{Diagnostic, Output, Trace};
use crate::pack::Loaded;
use crate::world::{Request, World};

#[doc(hidden)]
impl Sandbox {
    pub fn world(&self) -> &World {
        &self.session.world
    }

    pub fn loaded(&self) -> &Loaded {
        &self.session.start.loaded
    }

    pub fn allows_load_errors(&self) -> bool {
        self.session.start.allow_load_errors
    }

    /// How many commands have failed with an error.
    pub fn command_errors(&self) -> u64 {
        self.session.machine.errors
    }

    /// The items of one roll, as a snapshot shows them.
    pub fn roll(&self, roll: &Roll) -> Result<Vec<Value>, Error> {
        let items = roll.items(self.session.state())?;
        Ok(items.iter().map(|stack| observe::item(self.world().game, stack)).collect())
    }

    /// An id that the release or a pack defines. The error suggests the nearest.
    pub fn known_id(&self, registry: Registry, text: &str) -> Result<Id, Error> {
        resolve::known(&self.session.program().library, registry, text)
    }

    /// The errors of the steps that allow failure.
    pub fn allowed_errors(&self) -> Vec<Diagnostic> {
        let errors = self.session.allowed_errors.iter();
        errors.map(|(_, error)| error.diagnostic(self.version())).collect()
    }

    /// As [`on_output`](Self::on_output), starting with the outputs so far.
    pub fn stream_outputs(&mut self, mut listener: impl FnMut(&Output) + Send + 'static) {
        self.outputs().iter().for_each(|output| listener(output));
        self.on_output(listener);
    }

    /// Lets `listen` add listeners, and keeps no record that only they want, so that memory stays flat.
    pub fn stream(&mut self, listen: impl FnOnce(&mut Sandbox)) {
        let kept = self.kept();
        listen(self);
        self.session.keep_only(kept);
    }

    pub fn take_traces(&mut self) -> Vec<Trace> {
        mem::take(&mut self.recorder(TRACES).traces)
    }

    /// While `flag` is set, a step ends with an error at its next command or tick.
    pub fn interrupt_on(&mut self, flag: Arc<AtomicBool>) {
        self.recorder(OUTPUTS).interrupt = Some(flag);
    }

    /// An interrupt that came as a step was ending must not stop the next one.
    pub fn forget_interrupt(&mut self) {
        self.session.world.requests.retain(|request| !matches!(request, Request::Fatal(_)));
    }

    /// Goes on with a fork of [`world`](Self::world) from earlier. The records so far are kept.
    pub fn restore(&mut self, world: World) {
        self.resume(self.session.start.loaded.clone(), world);
    }

    /// Goes on in the same world with the packs of `other`, which is of the same release.
    pub fn take_packs_of(&mut self, other: &Sandbox) {
        self.resume(other.session.start.loaded.clone(), self.world().clone());
        if let Some(recorder) = self.session.recorder_mut() {
            recorder.coverage = Default::default();
        }
    }

    /// The steps so far cannot lead to this world, so a replay starts from it.
    fn resume(&mut self, loaded: Arc<Loaded>, mut world: World) {
        let session = &mut self.session;
        world.scores.rebind(loaded.program.layout.clone());
        session.program = loaded.program.clone();
        let resumed = Some(world.clone());
        session.start = Arc::new(Start { loaded, resumed, ..Start::clone(&session.start) });
        session.world = world;
        session.machine.forget_macros();
        if let Watcher::Recorder(recorder) = &mut session.watcher {
            recorder.attach(&mut session.world);
        }
        self.history.clear();
    }
}

//! Spies. Their calls come from a second session, which follows the sandbox's steps whenever someone asks.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::error::Error;
use super::session::{Session, Watcher};
use super::{Action, Sandbox, resolve};
use crate::id::Id;
use crate::observe::spy::{self, Call, Spies};
use crate::wording::suggestion;

/// Names a spy. `Scenario::spy` gives one; a manifest writes the function's id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected the id of a function, or the number of a `spy` step")]
pub enum Spy {
    /// Every spy on this function.
    Function(String),
    /// The spy that the step of this number attached.
    Step(usize),
}

impl From<&Spy> for Spy {
    fn from(spy: &Spy) -> Spy {
        spy.clone()
    }
}

impl From<&str> for Spy {
    fn from(function: &str) -> Spy {
        Spy::Function(function.to_owned())
    }
}

impl fmt::Display for Spy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spy::Function(id) => write!(f, "on `{id}`"),
            Spy::Step(number) => write!(f, "from step {number}"),
        }
    }
}

impl Spy {
    fn names(&self, spy: &spy::Spy) -> bool {
        match self {
            Spy::Function(id) => Id::parse(id) == Some(spy.function),
            Spy::Step(number) => *number == spy.number,
        }
    }

    fn missing(&self) -> Error {
        Error::input(format!("there is no spy {self}; attach one before the calls"))
    }
}

/// A session with the spies as its watcher, and how many steps it has taken.
pub(super) struct Follower {
    session: Session,
    steps: usize,
}

impl Session {
    pub(super) fn attach_spy(&mut self, function: &str, number: usize) -> Result<(), Error> {
        let program = self.program();
        let id = resolve::id(function)?;
        if program.function(id).is_none() {
            let known = program.function_index.keys().map(|id| id.as_str());
            let hint = suggestion(function, known);
            let message = format!("cannot spy on `{id}`, which is not a loaded function{hint}");
            // Whatever followed would read as proof that it was never called.
            return Err(Error::input(message).edit(|error| error.is_fatal = true));
        }
        self.spies.push(spy::Spy { number, function: id, is_attached: true });
        self.update_spies();
        Ok(())
    }

    pub(super) fn detach_spy(&mut self, wanted: &Spy) -> Result<(), Error> {
        self.spies.iter().find(|spy| wanted.names(spy)).ok_or_else(|| wanted.missing())?;
        for spy in self.spies.iter_mut().filter(|spy| wanted.names(spy)) {
            spy.is_attached = false;
        }
        self.update_spies();
        Ok(())
    }

    fn update_spies(&mut self) {
        let spies = self.spies.clone();
        if let Some(witness) = self.witness::<Spies>() {
            witness.all = spies;
        }
    }
}

impl Sandbox {
    /// Every call that a spy has seen, in the order in which they began.
    pub fn spied_calls(&mut self) -> &[Call] {
        if self.session.spies.is_empty() {
            return &[];
        }
        let start = &self.session.start;
        self.follower.take_if(|follower| !Arc::ptr_eq(&follower.session.start, start));
        if self.follower.is_none() {
            let steps =
                self.history.iter().take_while(|step| !matches!(step.action, Action::Spy(_)));
            let steps = steps.count();
            let mut session = self.replay(steps, |_| {});
            session.watcher = Watcher::Witness(Box::<Spies>::default());
            self.follower = Some(Box::new(Follower { session, steps }));
        }
        let Some(Follower { session, steps }) = self.follower.as_deref_mut() else { return &[] };
        // A step that failed was reported then, and fails the same way now.
        self.history[*steps..].iter().for_each(|step| _ = step.run(session));
        *steps = self.history.len();
        session.witness::<Spies>().map_or(&[], |spies| &spies.calls)
    }

    /// The calls that one spy has seen. Fails if there is no such spy.
    pub fn calls(&mut self, spy: &Spy) -> Result<Vec<Call>, Error> {
        self.function_of(spy)?;
        let named = self.session.spies.iter().filter(|it| spy.names(it));
        let numbers: Vec<usize> = named.map(|spy| spy.number).collect();
        let is_seen = |call: &&Call| call.spies.iter().any(|number| numbers.contains(number));
        Ok(self.spied_calls().iter().filter(is_seen).cloned().collect())
    }

    pub(super) fn function_of(&self, spy: &Spy) -> Result<Id, Error> {
        let found = self.session.spies.iter().find(|it| spy.names(it));
        found.map(|spy| spy.function).ok_or_else(|| spy.missing())
    }
}

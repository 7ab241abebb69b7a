//! The `transaction`, `checkpoint` and `rollback` steps, which are all forks of the world.

use serde::Serialize;

use super::{Action, Step};
use crate::observe;
use crate::observe::diff::Difference;
use crate::scenario::error::Error;
use crate::scenario::input::records;
use crate::scenario::limits::Limits;
use crate::scenario::session::Session;
use crate::wording::suggestion;

records! {
    /// A named group of steps that applies whole or not at all.
    pub struct Transaction {
        required {
            /// What results and messages call it.
            name: String,
        }
        lists {
            /// Its steps. If one fails, the world is as it was before the first.
            steps: Step => step,
        }
    }
}

/// What came of a [`Transaction`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TransactionResult {
    /// Its name.
    pub name: String,
    /// The game time at which it began.
    pub tick: i64,
    /// Whether it was applied.
    pub ok: bool,
    /// What it changed, which is nothing unless it was applied.
    pub diff: Vec<Difference>,
    /// Why it was not applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Transaction {
    /// Its steps count as written where `whole` was, unless they say otherwise.
    pub(super) fn with_files_read(
        mut self,
        whole: &Step,
        limits: &Limits,
    ) -> Result<Transaction, Error> {
        let read = |mut step: Step| {
            if !is_edit(&step.action) {
                let (name, key) = (&self.name, step.action.key());
                return Err(Error::input(format!(
                    "transaction `{name}`: a `{key}` step cannot be undone; take it outside"
                )));
            }
            if step.source.is_none() {
                (step.source, step.line) = (whole.source.clone(), whole.line);
            }
            step.with_files_read(limits)
        };
        self.steps = self.steps.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(self)
    }

    pub(super) fn run(&self, session: &mut Session, number: usize) -> Result<(), Error> {
        let before = session.world.clone();
        let outputs = session.recorder().map_or(0, |recorder| recorder.output_count());
        let events = session.event_traces.len();
        let outcome =
            self.steps.iter().try_for_each(|step| Step { number, ..step.clone() }.run(session));
        let mut result = TransactionResult {
            name: self.name.clone(),
            tick: before.time,
            ok: outcome.is_ok(),
            diff: Vec::new(),
            error: outcome.as_ref().err().map(|error| error.message.clone()),
        };
        if result.ok {
            result.diff = observe::world_diff(&before, &session.world);
        } else {
            session.replace_world(before);
            session.event_traces.truncate(events);
            session.recorder_mut().into_iter().for_each(|it| it.truncate_outputs(outputs));
        }
        session.transactions.push(result);
        outcome
            .map_err(|error| error.within(format_args!("transaction `{}` was undone", self.name)))
    }
}

/// Whether all that it changes is in the world.
fn is_edit(action: &Action) -> bool {
    use Action::*;
    !matches!(
        action,
        Snapshot(_)
            | Trace(_)
            | Reset(_)
            | Spy(_)
            | Detach(_)
            | Mock(_)
            | Unmock(_)
            | Checkpoint(_)
            | Attach(_)
    )
}

impl Session {
    pub(super) fn set_checkpoint(&mut self, name: &str) -> Result<(), Error> {
        self.checkpoints.insert(name.to_owned(), self.world.clone());
        Ok(())
    }

    pub(super) fn roll_back(&mut self, name: &str) -> Result<(), Error> {
        let world = self.checkpoints.get(name).cloned().ok_or_else(|| {
            let hint = suggestion(name, self.checkpoints.keys().map(String::as_str));
            Error::input(format!("there is no checkpoint `{name}`{hint}"))
        })?;
        self.replace_world(world);
        Ok(())
    }
}

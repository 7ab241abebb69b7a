//! Records, read a part at a time.

use std::sync::Arc;

use super::Scenario;
use crate::observe::record::Output;
use crate::observe::spy::Call;
use crate::scenario::TransactionResult;
use crate::sim::event::EventTrace;

/// The records of one kind that the test has not drained yet. Draining hides nothing from assertions.
///
/// ```
/// use dps::prelude::*;
///
/// let mut t = Scenario::empty();
/// t.command("say old").output_events().drain();
/// let outputs = t.command("say new").output_events().drain();
/// assert_eq!((outputs.len(), outputs[0].raw_text.as_str()), (1, "new"));
/// ```
pub struct Stream<'t, T> {
    records: &'t [T],
    drained: &'t mut usize,
}

/// How many records of each kind have been drained.
#[derive(Default)]
pub(super) struct Drained {
    transactions: usize,
    outputs: usize,
    calls: usize,
    player_events: usize,
}

impl Drained {
    /// A reset clears these records.
    pub fn note_reset(&mut self) {
        (self.outputs, self.player_events) = (0, 0);
    }
}

impl<'t, T: Clone> Stream<'t, T> {
    /// The records, which stay in the stream.
    pub fn peek(&self) -> &'t [T] {
        self.records.get(*self.drained..).unwrap_or_default()
    }

    /// Takes the records out of the stream, oldest first.
    pub fn drain(&mut self) -> Vec<T> {
        let records = self.peek().to_vec();
        *self.drained = self.records.len();
        records
    }
}

impl Scenario {
    /// The result of each transaction.
    pub fn transaction_events(&mut self) -> Stream<'_, TransactionResult> {
        Stream {
            records: &self.sandbox.session.transactions,
            drained: &mut self.drained.transactions,
        }
    }

    /// Everything that commands show or report.
    pub fn output_events(&mut self) -> Stream<'_, Arc<Output>> {
        Stream { records: self.sandbox.outputs(), drained: &mut self.drained.outputs }
    }

    /// The calls that any spy sees.
    pub fn call_events(&mut self) -> Stream<'_, Call> {
        Stream { records: self.sandbox.spied_calls(), drained: &mut self.drained.calls }
    }

    /// Each player event, with the criteria that it met and missed.
    pub fn player_events(&mut self) -> Stream<'_, EventTrace> {
        Stream { records: self.sandbox.event_traces(), drained: &mut self.drained.player_events }
    }
}

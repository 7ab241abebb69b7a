//! Transactions, checkpoints and rollback.

use super::Scenario;
use crate::scenario::{Action, Fixture, Step, Transaction, TransactionResult, fixture};

/// The edits of a transaction, none of which is made before [`run`](Self::run).
#[must_use = "a transaction does nothing until it is run"]
pub struct Edits<'t> {
    scenario: &'t mut Scenario,
    transaction: Transaction,
}

impl Scenario {
    /// Starts a named group of edits that applies whole or not at all.
    ///
    /// ```
    /// use dps::prelude::*;
    ///
    /// let mut t = Scenario::empty();
    /// let result = t.transaction("display").set_block([0, 100, 0], "stone").command("kill Nobody x").try_run();
    /// assert!(!result.ok);
    /// t.assert_block(block([0, 100, 0]).id("air"));
    /// ```
    pub fn transaction(&mut self, name: &str) -> Edits<'_> {
        Edits { scenario: self, transaction: Transaction::new(name) }
    }

    /// Keeps the world as it is now under a name, in place of any checkpoint of that name.
    #[track_caller]
    pub fn checkpoint(&mut self, name: &str) -> &mut Self {
        self.apply(Action::Checkpoint(name.to_owned()).into())
    }

    /// Takes the world back to a checkpoint, its time and random sources too. Records, spies and mocks stay.
    #[track_caller]
    pub fn rollback(&mut self, name: &str) -> &mut Self {
        self.apply(Action::Rollback(name.to_owned()).into())
    }
}

impl Edits<'_> {
    /// Adds any step that changes only the world.
    pub fn apply(self, step: Step) -> Self {
        Edits { transaction: self.transaction.step(step), ..self }
    }

    /// Adds the setting of a block.
    pub fn set_block(self, pos: [i32; 3], id: &str) -> Self {
        self.apply(Action::Block(Box::new(fixture::Block::new(pos, id))).into())
    }

    /// Adds a command of the console.
    pub fn command(self, command: &str) -> Self {
        self.apply(Step::command(command))
    }

    /// Adds a call of a function, or of a `#tag`.
    pub fn function(self, id: &str) -> Self {
        self.apply(Step::function(id))
    }

    /// Adds a fixture.
    pub fn world(self, fixture: impl Into<Fixture>) -> Self {
        self.apply(Step::world(fixture.into()))
    }

    /// Makes the edits. If one fails, none stays, and the test fails.
    #[track_caller]
    pub fn run(self) -> TransactionResult {
        self.finish(false)
    }

    /// As [`run`](Self::run), but a failure shows only in the result.
    #[track_caller]
    pub fn try_run(self) -> TransactionResult {
        self.finish(true)
    }

    #[track_caller]
    fn finish(self, allow_failure: bool) -> TransactionResult {
        let Edits { scenario, transaction } = self;
        let name = transaction.name.clone();
        let mut step = Step::from(Action::Transaction(Box::new(transaction)));
        step.allow_failure = allow_failure;
        let was_taken = scenario.take(step);
        match scenario.sandbox.session.transactions.last() {
            Some(result) if was_taken => result.clone(),
            _ => TransactionResult {
                name,
                tick: scenario.sandbox.game_time(),
                ok: false,
                diff: Vec::new(),
                error: Some("it did not run".to_owned()),
            },
        }
    }
}

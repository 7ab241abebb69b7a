//! Spies and mocks.

use super::Scenario;
use super::queries::or_panic;
use crate::observe::spy::Call;
use crate::scenario::assertion::Called;
use crate::scenario::input::Bounds;
use crate::scenario::{Action, Mock, Spy};

impl Scenario {
    /// Records every call of a function from now on. If there is no such function, the test ends with a set-up error.
    ///
    /// ```
    /// use dps::prelude::*;
    ///
    /// let mut t = Setup::new().function("shop:pay", "$return $(price)").start();
    /// let pay = t.spy("shop:pay");
    /// t.command("execute as Steve run function shop:pay {price: 3}");
    /// t.assert_called(&pay, 1).assert(called(&pay).executor("Steve").result(3));
    /// ```
    #[track_caller]
    pub fn spy(&mut self, function: &str) -> Spy {
        self.apply(Action::Spy(function.to_owned()).into());
        Spy::Step(self.sandbox.history.last().map_or(0, |step| step.number))
    }

    /// Stops a spy. The calls that it has seen are kept.
    #[track_caller]
    pub fn detach(&mut self, spy: &Spy) -> &mut Self {
        self.apply(Action::Detach(spy.clone()).into())
    }

    /// The calls that a spy has seen. Panics if the spy is of another scenario.
    #[track_caller]
    pub fn calls(&mut self, spy: &Spy) -> Vec<Call> {
        if self.has_ended() { Vec::new() } else { or_panic(self.sandbox.calls(spy)) }
    }

    /// A spy has seen this many calls: a number, or a range such as `1..`. `called(&spy)` tests their details.
    #[track_caller]
    pub fn assert_called(&mut self, spy: &Spy, count: impl Into<Bounds>) -> &mut Self {
        self.assert(Called::new(spy).count(count))
    }

    /// Runs `body` in place of a function or a `#tag` from now on, whether or not a pack has it.
    ///
    /// ```
    /// use dps::prelude::*;
    ///
    /// Scenario::from_function_text("execute if function bank:can_pay run say paid")
    ///     .mock("bank:can_pay", "return 1")
    ///     .run()
    ///     .assert_output_contains("paid");
    /// ```
    #[track_caller]
    pub fn mock(&mut self, function: &str, body: &str) -> &mut Self {
        self.apply(Action::Mock(Box::new(Mock::new(function).body(body))).into())
    }

    /// Ends a mock.
    #[track_caller]
    pub fn unmock(&mut self, function: &str) -> &mut Self {
        self.apply(Action::Unmock(function.to_owned()).into())
    }
}

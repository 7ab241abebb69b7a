//! The `called` family.

use super::compare::{Comparison, Search, describe};
use super::data::{DataCheck, DataTest};
use super::{CheckRecords, Verdict};
use crate::observe::spy::Call;
use crate::scenario::input::{Bounds, Pos, records};
use crate::scenario::{Sandbox, Spy};

records! {
    /// Calls that a spy saw and that meet every field. One must, unless `count` says otherwise.
    pub struct Called {
        required {
            /// The spy, or the function that it is on.
            spy as "function": Spy,
        }
        optional {
            /// `Server`, a player's name or a UUID.
            executor: String,
            /// Where it ran.
            position: Pos,
            /// What it returned, which is 0 for `return fail`.
            result: i32,
            /// Whether it ended with `return fail`.
            failed: bool,
            /// The function that called it.
            caller: String,
            /// How many calls match.
            count: Bounds,
        }
        lists {
            /// Tests of its macro arguments.
            arguments: DataCheck => argument,
        }
    }
}

impl Called {
    fn compare(&self, c: &mut Comparison, call: &Call, arguments: &[DataTest<'_>]) {
        c.text("executor", self.executor.as_deref(), &call.executor);
        if let Some(Pos(expected)) = self.position {
            let found = [call.position.x, call.position.y, call.position.z];
            let shown = |position: [f64; 3]| format!("{position:?}");
            c.expect(expected == found, "position", &shown(expected), &shown(found));
        }
        c.optional("result", self.result, call.result);
        c.equal("failed", self.failed, call.failed);
        c.id("caller", self.caller.as_deref(), call.caller);
        arguments.iter().for_each(|test| test.compare(c, "argument", &call.typed_arguments));
    }
}

impl CheckRecords for Called {
    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        let game = sandbox.session.world.game;
        let arguments = self.arguments.iter().map(|check| DataTest::parse(check, game));
        let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
        let (function, calls) = (sandbox.function_of(&self.spy)?, sandbox.calls(&self.spy)?);
        let search = Search {
            candidates: &calls,
            compare: &|c, call| self.compare(c, call, &arguments),
            label: &Call::to_string,
        };
        let subject = || describe(&format!("calls of {function}"), self, &["function", "count"]);
        search.require(self.count, subject).map(drop)
    }
}

//! The steps of a sandbox, taken again for a witness.

use std::io::{self, Write};
use std::{env, iter};

use super::session::Watcher;
use super::{Report, Sandbox};
use crate::observe::debug::Debugger;
use crate::observe::stack::Origin;
use crate::observe::{Lead, Replayable, Witness};
use crate::wording::harmless;

/// While it is set, a Rust test that fails opens the debugger.
pub const DEBUG_VARIABLE: &str = "DPS_DEBUG";

pub struct Steps<'a> {
    sandbox: &'a Sandbox,
    count: usize,
    report: Option<&'a Report>,
}

impl<'a> Steps<'a> {
    pub fn all(sandbox: &'a Sandbox) -> Steps<'a> {
        Steps::first(sandbox.history.len(), sandbox)
    }

    pub(super) fn first(count: usize, sandbox: &'a Sandbox) -> Steps<'a> {
        Steps { sandbox, count, report: None }
    }

    /// Up to the report's first failure, if that is an assertion.
    pub fn until_failure(sandbox: &'a Sandbox, report: &'a Report) -> Steps<'a> {
        let count = report.cause.as_ref().map_or(sandbox.history.len(), |(_, steps)| *steps);
        Steps { sandbox, count, report: Some(report) }
    }

    pub(super) fn watched_by<W: Witness>(&self, witness: W) -> W {
        <dyn Replayable>::watched_by(self, witness)
    }

    /// Opens the debugger on the standard streams, if `cargo dps debug` has asked for it.
    pub(super) fn debug_on_request(&self) {
        if env::var_os(DEBUG_VARIABLE).is_none() {
            return;
        }
        let show = |answer: Result<String, String>, prompt: &str| {
            let text = answer.unwrap_or_else(|error| format!("error: {error}"));
            let lines = text.lines().map(|line| harmless(line) + "\n");
            let text: String = lines.chain(iter::once(prompt.into())).collect();
            _ = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
        };
        let (mut debugger, greeting) = match Debugger::open(self) {
            Ok(opened) => opened,
            Err(error) => return show(Err(error), ""),
        };
        show(Ok(format!("\n{greeting}")), Debugger::PROMPT);
        let lines = io::stdin().lines().map_while(Result::ok);
        for line in lines.take_while(|line| !Debugger::is_exit(line.trim())) {
            show(debugger.answer(line.trim()), Debugger::PROMPT);
        }
    }
}

impl Replayable for Steps<'_> {
    fn run_for(&self, witness: Box<dyn Witness>) -> Box<dyn Witness> {
        let mut session = self.sandbox.replay(self.count, |session| {
            session.watcher = Watcher::Witness(witness);
            session.catch_up();
        });
        session.catch_up();
        match session.watcher {
            Watcher::Witness(witness) => witness,
            _ => unreachable!("no step changes the watcher"),
        }
    }

    fn lead(&self) -> Option<Lead> {
        let report = self.report?;
        let (error, assertion) = (report.failures.first()?, report.cause.as_ref());
        let place = Origin { file: error.file.clone(), line: error.line };
        Some(Lead {
            message: error.to_string(),
            place: assertion.is_none().then_some(place),
            tick: None,
            probe: assertion.and_then(|(assertion, _)| assertion.probe()),
        })
    }
}

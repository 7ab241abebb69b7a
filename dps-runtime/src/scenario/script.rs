//! The steps and assertions of a manifest or a Rust test, kept to be played again with something changed.

use super::report::Finding;
use super::session::Start;
use super::{Assertion, Report, Sandbox, Step};
use crate::observe::stack::Origin;
use crate::pack::{Loaded, Program};

#[derive(Clone)]
pub struct Script {
    pub(super) start: Start,
    /// Whether the test chose its seed, and so may rely on it.
    pub(super) is_seeded: bool,
    /// Whether its own code chose how many ticks pass, which holds only for what happened then.
    pub(super) has_waited: bool,
    pub(super) cues: Vec<Cue>,
}

#[derive(Clone)]
pub(super) enum Cue {
    /// From the history of a sandbox, so its files are read.
    Step(Step, Origin),
    Check(Assertion, Origin),
}

/// A run of a script up to its first failure. It wrote no file.
pub struct Performance {
    pub sandbox: Sandbox,
    /// What each snapshot file would have to hold. They are not compared with the files.
    pub snapshots: Vec<String>,
    failure: Option<Finding>,
}

impl Cue {
    pub fn of(step: &Step) -> Cue {
        Cue::Step(step.clone(), Origin { file: step.source.clone(), line: step.line })
    }

    pub fn step(&self) -> Option<&Step> {
        match self {
            Cue::Step(step, _) => Some(step),
            Cue::Check(..) => None,
        }
    }
}

impl Script {
    pub fn loaded(&self) -> &Loaded {
        &self.start.loaded
    }

    /// `program` is its own, with some functions redefined.
    pub fn with_program(mut self, program: Program) -> Script {
        self.start.loaded = self.loaded().with_program(program).into();
        self
    }

    pub fn with_max_commands(mut self, commands: u64) -> Script {
        self.start.limits.max_commands = commands.try_into().ok();
        self
    }

    pub fn play(&self) -> Performance {
        let sandbox = Sandbox::new(self.start.clone()).expect("the start made a sandbox before");
        let mut run = Performance { sandbox, snapshots: Vec::new(), failure: None };
        run.failure = self.cues.iter().find_map(|cue| run.take(cue));
        run
    }
}

impl Performance {
    pub fn passed(&self) -> bool {
        self.failure.is_none()
    }

    pub(super) fn report(&self) -> Report {
        Report::new(&self.sandbox, self.failure.as_slice())
    }

    fn take(&mut self, cue: &Cue) -> Option<Finding> {
        let sandbox = &mut self.sandbox;
        match cue {
            Cue::Step(step, origin) => {
                sandbox.record(step.needs());
                sandbox.history.push(step.clone());
                let error = step.run(&mut sandbox.session).err()?;
                Some(error.issued_at(origin).into())
            }
            Cue::Check(Assertion::Recorded(recorded), origin) => {
                let error = recorded.text(sandbox).map(|text| self.snapshots.push(text)).err()?;
                Some(error.issued_at(origin).into())
            }
            Cue::Check(assertion, origin) => Some(Finding {
                error: sandbox.check(assertion).err()?.issued_at(origin),
                cause: Some((assertion.clone(), sandbox.history.len())),
            }),
        }
    }
}

//! What the machine knows of the test whose turn it is.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use super::probe::Answer;
use crate::command::testing::Check;
use crate::game::{Capability, Game};
use crate::pack::Location;
use crate::vm::Fault;
use crate::world::geometry::Aabb;
use crate::world::source::Source;

/// The mod whose rules mcfunction tests follow where the two differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Dialect {
    PackTest,
    #[default]
    Ward,
}

#[derive(Clone, Default)]
pub struct TestState {
    pub dialect: Dialect,
    /// `None` between turns, so tick and scheduled functions belong to no test.
    pub active: Option<Box<ActiveTest>>,
}

#[derive(Clone)]
pub struct ActiveTest {
    pub area: Aabb,
    /// The test's own clock, and the last tick on which a wait can end.
    pub tick: i64,
    pub limit: i64,
    /// The line of the test file that ran last.
    pub line: Option<u32>,
    pub ending: Option<Ending>,
    pub logs: Vec<Log>,
    /// The first chat message that the test can see, and the later ones that other tests sent.
    pub chat_from: u64,
    pub foreign_chat: Vec<Range<u64>>,
    pub(super) waits: Vec<Wait>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Succeeded,
    Failed(Box<TestFailure>),
}

#[derive(Clone)]
pub(super) struct Wait {
    pub awaited: Awaited,
    pub inside: Option<Location>,
}

#[derive(Clone)]
pub(super) enum Awaited {
    Tick(i64),
    Check { check: Arc<Check>, source: Source, answer: Answer },
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct TestFailure {
    pub message: String,
    /// Of the test's file, even if the failure was in a function.
    pub line: Option<u32>,
    pub tick: Option<i64>,
    /// The line of a function at which it happened.
    pub inside: Option<Location>,
    /// The condition that did not hold, as it was written, and what was there instead.
    pub condition: Option<String>,
    pub found: Option<String>,
    pub check: Option<FailedCheck>,
    /// Further lines of explanation.
    pub notes: Vec<String>,
}

/// What it takes to evaluate a failed condition again.
#[derive(Clone)]
pub struct FailedCheck {
    pub check: Arc<Check>,
    pub source: Source,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Log {
    pub message: String,
    pub line: u32,
    pub tick: i64,
}

impl ActiveTest {
    const MAX_LOGS: usize = 10_000;

    pub fn new(area: Aabb, limit: i64, chat_from: u64) -> ActiveTest {
        ActiveTest {
            area,
            tick: 0,
            limit,
            line: None,
            ending: None,
            logs: Vec::new(),
            chat_from,
            foreign_chat: Vec::new(),
            waits: Vec::new(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.waits.is_empty()
    }

    /// The first ending stands.
    pub fn fail(&mut self, failure: TestFailure) {
        let failure = TestFailure { line: self.line, tick: Some(self.tick), ..failure };
        self.ending.get_or_insert(Ending::Failed(Box::new(failure)));
    }

    pub(super) fn log(&mut self, message: String) {
        let message = match self.logs.len() {
            ..ActiveTest::MAX_LOGS => message,
            ActiveTest::MAX_LOGS => "(further messages are left out)".to_owned(),
            _ => return,
        };
        self.logs.push(Log { message, line: self.line.unwrap_or_default(), tick: self.tick });
    }

    pub(super) fn over_limit(&self, until: i64) -> TestFailure {
        TestFailure::new(format!(
            "this waits until tick {until}, past the test's limit of {} ticks",
            self.limit
        ))
    }
}

impl TestFailure {
    pub fn new(message: impl Into<String>) -> TestFailure {
        TestFailure { message: message.into(), ..TestFailure::default() }
    }
}

impl PartialEq for FailedCheck {
    fn eq(&self, other: &FailedCheck) -> bool {
        (&self.check.text, self.source) == (&other.check.text, other.source)
    }
}

impl fmt::Debug for FailedCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.check.text.fmt(f)
    }
}

impl From<Fault> for TestFailure {
    fn from(fault: Fault) -> TestFailure {
        TestFailure { inside: fault.location.map(|it| *it), ..TestFailure::new(fault.message) }
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "log (line {}, tick {}): {}", self.line, self.tick, self.message)
    }
}

impl Dialect {
    pub fn default_for(game: &Game) -> Dialect {
        if game.has(Capability::WardDialect) { Dialect::Ward } else { Dialect::PackTest }
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(name: &str) -> Result<Dialect, String> {
        [Dialect::PackTest, Dialect::Ward]
            .into_iter()
            .find(|dialect| dialect.to_string() == name)
            .ok_or_else(|| format!("unknown dialect `{name}`; write `packtest` or `ward`"))
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Dialect::PackTest => "packtest",
            Dialect::Ward => "ward",
        })
    }
}

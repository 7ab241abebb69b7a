//! Lengths of game time, and the step that waits.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::scenario::error::{Error, ErrorCode};
use crate::scenario::input::{Scalar, records};
use crate::scenario::session::Session;
use crate::scenario::{Assertion, step};
use crate::wording::count;

const UNITS: [(&str, f64); 7] = [
    ("", 1.0),
    ("t", 1.0),
    ("ms", 0.02),
    ("s", 20.0),
    ("m", 1200.0),
    ("h", 72000.0),
    ("d", 24000.0),
];

/// A length of game time: a number of ticks, or text such as `"5s"`.
///
/// The units are `t`, `ms`, `s`, `m`, `h`, and `d` for a day of the game. Part of a tick counts as a whole one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How long a wait lasts if nothing else is said: five seconds.
    pub const DEFAULT_TIMEOUT: Ticks = Ticks(100);

    /// The failure of a wait that lasted this long.
    pub(in crate::scenario) fn timed_out(self, last: Error) -> Error {
        last.within(format_args!("timed out after {self}"))
    }
}

impl FromStr for Ticks {
    type Err = String;

    fn from_str(text: &str) -> Result<Ticks, String> {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let scale = UNITS.iter().find(|(name, _)| *name == unit).map(|(_, scale)| scale);
        let ticks = number.parse::<f64>().ok().zip(scale).map(|(number, scale)| number * scale);
        // `0.15s` is a hair over three ticks in floating point.
        let ticks = ticks.filter(|it| (0.0..=f64::from(u32::MAX)).contains(it));
        ticks.map(|ticks| Ticks((ticks - 1e-6).ceil() as u32)).ok_or_else(|| {
            format!("`{text}` is not a length of time, such as 40, `500ms`, `5s`, `20m` or `1d`")
        })
    }
}

impl From<u32> for Ticks {
    fn from(count: u32) -> Ticks {
        Ticks(count)
    }
}

/// Panics on text that is no length of time, so that a misspelt test fails.
impl From<&str> for Ticks {
    #[track_caller]
    fn from(text: &str) -> Ticks {
        match text.parse() {
            Ok(ticks) => ticks,
            Err(message) => panic!("{message}"),
        }
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&count(self.0, "tick"))
    }
}

impl<'de> Deserialize<'de> for Ticks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Ticks, D::Error> {
        Scalar::deserialize(deserializer)?.0.parse().map_err(de::Error::custom)
    }
}

impl JsonSchema for Ticks {
    fn schema_name() -> Cow<'static, str> {
        "Ticks".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9.]+(t|ms|s|m|h|d)?$" })
    }
}

records! {
    /// Advances ticks until an assertion holds, which may be at once.
    pub struct Wait {
        required {
            /// An assertion about the world, and not about outputs, traces or snapshots.
            until: Assertion,
        }
        optional {
            /// When to give up. Five seconds by default.
            timeout: Ticks,
        }
    }
}

/// Whether an assertion holds, or has a mistake that no waiting would mend.
pub(in crate::scenario) fn is_settled(verdict: &Result<(), Error>) -> bool {
    !matches!(verdict, Err(error) if error.code == ErrorCode::AssertionFailed)
}

impl Wait {
    pub(in crate::scenario) fn run(&self, session: &mut Session) -> Result<(), Error> {
        let timeout = self.timeout.unwrap_or(Ticks::DEFAULT_TIMEOUT);
        step::require_tick_limit(session, timeout.0)?;
        let mut mark = None;
        for _ in 0..timeout.0 {
            if self.until.has_news(session.state(), &mut mark) {
                let verdict = self.check(session);
                if is_settled(&verdict) {
                    return verdict;
                }
            }
            step::tick(session, 1)?;
        }
        self.check(session).map_err(|last| timeout.timed_out(last))
    }

    fn check(&self, session: &Session) -> Result<(), Error> {
        self.until.check_state(session.state()).unwrap_or_else(|| {
            let family = self.until.key();
            Err(Error::input(format!("`wait` cannot watch `{family}`; for chat, use `received`")))
        })
    }
}

//! The wording of an explanation.

use std::fmt::{self, Display, Formatter};

use super::{Explanation, Moment, Remark, Writer};
use crate::wording::{count, shorten_to};

const SHOWN_FAILURES: usize = 5;
const SHOWN_BYTES: usize = 160;

/// Whole lines, indented to stand under a failure's own.
impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.writer {
            None => {}
            Some(Writer::Nobody) => writeln!(f, "  no command of this test changed it")?,
            Some(Writer::Outside { tick }) => {
                writeln!(f, "  last changed at tick {tick}, not by a command")?
            }
            Some(Writer::Line(at)) => {
                writeln!(f, "  last written at tick {} by {at}", at.tick)?;
                at.write_context(f)?;
            }
        }
        if let Some(stopped) = &self.stopped {
            let effect = if stopped.would_hold { "put it right" } else { "changed it" };
            writeln!(
                f,
                "  what would have {effect} was stopped at tick {}:\n   --> {}",
                stopped.at.tick, stopped.at
            )?;
            writeln!(f, "       {}", shorten_to(&stopped.reason, 2 * SHOWN_BYTES))?;
            stopped.at.write_context(f)?;
        }
        write_list(f, &self.failures, "command", "failed on the way")?;
        write_list(f, &self.doubts, "command", "did what is seldom meant")?;
        write_list(f, &self.missed, "trigger", "gave no reward")
    }
}

impl Explanation {
    /// Its lines, without their indentation.
    pub fn notes(&self) -> Vec<String> {
        let text = self.to_string();
        text.lines().map(|line| line.strip_prefix("  ").unwrap_or(line).to_owned()).collect()
    }
}

fn write_list(f: &mut Formatter<'_>, lines: &[Remark], noun: &str, verb: &str) -> fmt::Result {
    if lines.is_empty() {
        return Ok(());
    }
    writeln!(f, "  {} {verb}:", count(lines.len(), noun))?;
    lines.iter().take(SHOWN_FAILURES).try_for_each(|line| line.fmt(f))?;
    match lines.len().saturating_sub(SHOWN_FAILURES) {
        0 => Ok(()),
        more => writeln!(f, "   ... and {more} more"),
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let times = if self.times > 1 { format!(" ({} times)", self.times) } else { String::new() };
        writeln!(f, "   --> {}\n       {}{times}", self.at, self.message)?;
        self.at.write_context(f)
    }
}

impl Display for Moment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(
            format!("{}   {}", self.place, shorten_to(&self.command, SHOWN_BYTES)).trim_end(),
        )
    }
}

impl Moment {
    /// Who called the line and who ran it, if either is worth saying.
    fn write_context(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        if !self.callers.is_empty() {
            let omitted = if self.omitted_callers > 0 {
                format!(" < {} more", self.omitted_callers)
            } else {
                String::new()
            };
            parts.push(format!("called from {}{omitted}", self.callers.join(" < ")));
        }
        parts.extend(
            self.executor.as_ref().map(|executor| format!("as {executor} at {}", self.position)),
        );
        if parts.is_empty() { Ok(()) } else { writeln!(f, "       {}", parts.join(", ")) }
    }
}

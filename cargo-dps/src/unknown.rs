//! The commands that named something unknown. The game passes over them in silence, and so does a test's verdict.

use dps::internal::observe::explain::Remark;
use dps::internal::suite::Report;
use dps::internal::wording::count;

use crate::render::records::indented;
use crate::terminal::CAUTION;

/// For a run that passed. A failure lists its own.
pub fn tally(report: &Report) -> String {
    let commands: u64 = report.runs.iter().map(|run| run.unknown_names).sum();
    let tally = report.tally();
    if commands == 0 || tally.failed + tally.load_errors > 0 {
        return String::new();
    }
    format!(
        "{CAUTION}{} named something unknown{CAUTION:#}; add `--list-unknown` to see where\n",
        count(commands, "command")
    )
}

pub fn list(lines: &[Remark]) -> String {
    if lines.is_empty() {
        return "no command named anything unknown\n".to_owned();
    }
    let list: String = lines.iter().map(|line| indented(&line.to_string(), "")).collect();
    format!("{CAUTION}{} named something unknown:{CAUTION:#}\n{list}", count(lines.len(), "line"))
}

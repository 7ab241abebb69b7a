//! Results for a person at a terminal. Nothing here depends on the clock or the number of threads.

use std::fmt::{self, Display, Formatter};

use anstyle::Style;
use dps::internal::game::Game;
use dps::internal::pack::Problem;
use dps::internal::suite::{Report, Run, TestResult, Verdict};
use dps::internal::wording::{count, harmless, shell_word};

use super::records::indented;
use super::table::Table;
use crate::terminal::{BAD, CAUTION, FAINT, GOOD, STRONG};

pub struct Console<'a> {
    pub report: &'a Report,
    /// The arguments that a command needs to run a test again.
    pub rerun: &'a [String],
    pub quiet: bool,
}

pub fn label(verdict: &Verdict) -> (&'static str, Style) {
    match verdict {
        Verdict::Passed => ("PASS", GOOD),
        Verdict::Failed(_) => ("FAIL", BAD),
        Verdict::Skipped(_) => ("SKIP", CAUTION),
    }
}

impl Display for Console<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        problems(f, self.report)?;
        for runs in self.report.runs.chunk_by(|a, b| a.subject == b.subject) {
            if !self.quiet && runs.iter().any(|run| !run.results.is_empty()) {
                overview(f, runs)?;
            }
        }
        for (run, result) in self.report.results() {
            self.failure(f, run, result)?;
        }
        self.other_releases(f)?;
        self.summary(f)
    }
}

impl Console<'_> {
    fn failure(&self, f: &mut Formatter<'_>, run: &Run, result: &TestResult) -> fmt::Result {
        let Some(details) = result.details() else { return Ok(()) };
        let (word, style) = label(&result.verdict);
        writeln!(f, "{style}{word}{style:#} {}  [{}]", harmless(&result.name), run.game)?;
        f.write_str(&indented(&self.within_pack(details, run), "  "))?;
        writeln!(f, "{}\n", rerun_line(self.rerun, run.game, &result.name))
    }

    /// If only one pack ran, its files need no more than their paths inside it.
    fn within_pack(&self, details: String, run: &Run) -> String {
        if self.report.runs.iter().any(|other| other.subject != run.subject) {
            return details;
        }
        details.replace(&format!(" {}/data/", run.subject), " data/")
    }

    /// The likely cause of a pack's load errors would be lost among them, so it stands again at the end.
    fn other_releases(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let problems = self.report.problems();
        let has_errors = |pack: &&str| {
            problems
                .iter()
                .any(|(problem, _)| problem.is_error() && problem.file.starts_with(*pack))
        };
        let packs = problems.iter().filter_map(|(problem, _)| problem.pack_of_other_release());
        for pack in packs.filter(has_errors) {
            writeln!(
                f,
                "{CAUTION}help{CAUTION:#}: `{}pack.mcmeta` is for another release, which may be why files did not load; \
                 choose one with `--version`, or name only the packs to test",
                harmless(pack)
            )?;
        }
        Ok(())
    }

    fn summary(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tally = self.report.tally();
        let mut parts =
            vec![format!("{} passed", tally.passed), format!("{} failed", tally.failed)];
        let others = [
            (tally.skipped, format!("{} skipped", tally.skipped)),
            (tally.load_errors, count(tally.load_errors, "load error")),
            (tally.warnings, count(tally.warnings, "warning")),
        ];
        parts.extend(others.into_iter().filter(|(number, _)| *number > 0).map(|(_, text)| text));
        let is_good = tally.failed + tally.load_errors == 0 && tally.passed > 0;
        let style = if is_good { GOOD } else { BAD };
        writeln!(f, "{style}{}{style:#}", parts.join(", "))
    }
}

/// Each problem once, with its releases if there are several.
pub fn problems(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let has_several = report.has_several_releases();
    for (problem, games) in report.problems() {
        writeln!(f, "{}", Problem::styled(problem))?;
        if has_several {
            let names: Vec<_> = games.iter().map(|game| game.name()).collect();
            writeln!(f, "{FAINT}  on {}{FAINT:#}", names.join(", "))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// The tests of one subject: a list for one release, a table for several.
fn overview(f: &mut Formatter<'_>, runs: &[Run]) -> fmt::Result {
    write!(f, "{STRONG}{}{STRONG:#}", harmless(&runs[0].subject))?;
    let [run] = runs else { return writeln!(f, "\n{}", Table(runs)) };
    writeln!(f, "  [{}]", run.game)?;
    for result in &run.results {
        let (word, style) = label(&result.verdict);
        writeln!(
            f,
            "{style}{word}{style:#} {}{}",
            harmless(&result.name),
            caveat(&result.unsupported)
        )?;
        if result.verdict == Verdict::Passed {
            for log in &result.logs {
                writeln!(f, "  {}", harmless(&log.to_string()))?;
            }
        }
    }
    writeln!(f)
}

pub fn caveat(unsupported: &[String]) -> String {
    if unsupported.is_empty() {
        return String::new();
    }
    format!("  {CAUTION}(not modelled: {}){CAUTION:#}", harmless(&unsupported.join("; ")))
}

pub fn rerun_line(arguments: &[String], game: &Game, test: &str) -> String {
    let own = ["--version", game.name(), "--exact", test];
    let words: Vec<_> = arguments.iter().map(String::as_str).chain(own).map(shell_word).collect();
    format!("{FAINT}  run it again: cargo dps test {}{FAINT:#}", harmless(&words.join(" ")))
}

//! What shaking found, for a person at a terminal.

use std::fmt::{self, Display, Formatter};

use dps::internal::sim::Variation;
use dps::internal::wording::{count, harmless, shorten};

use super::clue::Clue;
use super::{Finding, Findings};
use crate::render::records::indented;
use crate::render::rerun_line;
use crate::terminal::{BAD, FAINT, GOOD};

pub struct Shown<'a> {
    pub findings: &'a Findings,
    /// The arguments that a command needs to run a test again.
    pub rerun: &'a [String],
    pub has_manifests: bool,
    pub has_rust_tests: bool,
}

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Findings { steady, shaky, runs, findings } = self.findings;
        writeln!(f)?;
        findings.iter().try_for_each(|finding| self.finding(f, finding))?;
        if steady + shaky > 0 {
            let (style, runs) = (if *shaky == 0 { GOOD } else { BAD }, count(*runs, "more run"));
            writeln!(f, "{style}{steady} steady, {shaky} shaky, in {runs}{style:#}")?;
        }
        let notes = [
            (self.has_manifests || self.has_rust_tests, Variation::NO_AREA),
            (
                self.has_rust_tests,
                "a shaky Rust test fails above; its steps and assertions are shaken, and its other code runs once",
            ),
        ];
        let mut notes = notes.iter().filter(|(applies, _)| *applies);
        notes.try_for_each(|(_, note)| writeln!(f, "{FAINT}note: {note}{FAINT:#}"))
    }
}

impl Shown<'_> {
    fn finding(&self, f: &mut Formatter<'_>, finding: &Finding) -> fmt::Result {
        let Finding { game, variation, result, clue } = finding;
        let (change, details) = match result.details() {
            Some(details) => ("passes as it is, but fails", details),
            None => ("fails as it is, but passes", String::new()),
        };
        writeln!(f, "{BAD}SHAKY{BAD:#} {}  [{game}]", harmless(&result.name))?;
        writeln!(f, "  it {change} {}", harmless(&variation.describe()))?;
        f.write_str(&indented(&details, "  "))?;
        if let Some(Clue { heading, location, detail }) = clue {
            let place = format!("{location}   {}", shorten(&location.command));
            writeln!(f, "  {heading}:\n   --> {}", harmless(&place))?;
            writeln!(f, "       {}", harmless(&shorten(detail)))?;
        }
        let arguments = [self.rerun, &["--under".to_owned(), variation.to_string()]].concat();
        writeln!(f, "{}\n", rerun_line(&arguments, game, &result.name))
    }
}

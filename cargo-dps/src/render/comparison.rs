//! Where two releases disagree.

use std::fmt::{self, Display, Formatter};

use dps::internal::game::Game;
use dps::internal::observe::diff::Difference;
use dps::internal::suite::{Report, TestResult, Verdict};
use dps::internal::wording::{count, harmless, shorten};

use super::console::{label, problems};
use crate::terminal::{BAD, CAUTION, GOOD, STRONG};

/// How many differences of state are shown for one test.
const SHOWN: usize = 12;

pub struct Comparison<'a> {
    pub report: &'a Report,
    pub games: [&'static Game; 2],
    pub changes: &'a [Change<'a>],
}

/// One test on both releases.
pub struct Change<'a> {
    pub name: String,
    /// `None` where the release does not have the test.
    pub results: [Option<&'a TestResult>; 2],
    /// From the first release's final state to the second's.
    pub differences: Vec<Difference>,
}

impl Change<'_> {
    pub fn is_none(&self) -> bool {
        self.has_one_verdict() && self.differences.is_empty()
    }

    fn fails_on_both(&self) -> bool {
        self.results.iter().all(|it| it.is_some_and(|it| matches!(it.verdict, Verdict::Failed(_))))
    }

    fn has_one_verdict(&self) -> bool {
        let [first, second] = self.results.map(|result| Some(label(&result?.verdict).0));
        first == second
    }
}

impl Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        problems(f, self.report)?;
        let changed: Vec<_> = self.changes.iter().filter(|change| !change.is_none()).collect();
        changed.iter().try_for_each(|change| self.change(f, change))?;
        let verdicts = changed.iter().filter(|change| !change.has_one_verdict()).count();
        let ([first, second], style) = (self.games, if changed.is_empty() { GOOD } else { BAD });
        let always_fail = self.changes.iter().filter(|change| change.fails_on_both()).count();
        if always_fail > 0 {
            writeln!(
                f,
                "{CAUTION}failing on both releases: {}{CAUTION:#}",
                count(always_fail, "test")
            )?;
        }
        writeln!(
            f,
            "{style}{first} -> {second}: {}, {verdicts} with another verdict, {} with another final state only{style:#}",
            count(self.changes.len(), "test"),
            changed.len() - verdicts
        )
    }
}

impl Comparison<'_> {
    fn change(&self, f: &mut Formatter<'_>, change: &Change<'_>) -> fmt::Result {
        writeln!(f, "{STRONG}{}{STRONG:#}", harmless(&change.name))?;
        for (game, result) in self.games.iter().zip(change.results) {
            let (word, style) =
                result.map_or(("absent", Default::default()), |it| label(&it.verdict));
            writeln!(f, "  {style}{word}{style:#} on {game}")?;
            let details = result.and_then(TestResult::details).unwrap_or_default();
            details.lines().try_for_each(|line| writeln!(f, "    | {line}"))?;
        }
        for difference in change.differences.iter().take(SHOWN) {
            writeln!(f, "  {}", harmless(&shorten(&difference.to_string())))?;
        }
        if change.differences.len() > SHOWN {
            writeln!(f, "  ... and {} more", change.differences.len() - SHOWN)?;
        }
        writeln!(f)
    }
}

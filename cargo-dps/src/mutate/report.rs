//! What came of each mutant, as JSON and for a person at a terminal.

use std::fmt::{self, Display, Formatter};

use dps::internal::wording::{count, harmless};
use serde::Serialize;

use super::changes::Kind;
use super::mutant::Mutant;
use crate::terminal::{BAD, CAUTION, FAINT, GOOD, STRONG};

#[derive(Serialize)]
pub struct Report {
    pub killed: usize,
    pub survived: usize,
    pub unreached: usize,
    /// The percentage of the reached mutants that were killed. `None` if none was reached.
    pub score: Option<f64>,
    /// By function, then by line.
    pub mutants: Vec<Outcome>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub function: &'static str,
    pub file: String,
    pub line: u32,
    pub kind: Kind,
    pub change: String,
    pub original: String,
    /// Empty if the line is dropped.
    pub mutated: String,
    pub status: Status,
    pub tests_run: usize,
    pub killed_by: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Killed,
    Survived,
    Unreached,
}

impl Outcome {
    pub(super) fn unreached(Mutant { function, index, change }: &Mutant<'_>) -> Outcome {
        let source = &function.sources()[*index];
        Outcome {
            function: function.id.as_str(),
            file: function.file.to_string(),
            line: source.number,
            kind: change.kind,
            change: change.description.clone(),
            original: source.text.to_string(),
            mutated: change.line.clone(),
            status: Status::Unreached,
            tests_run: 0,
            killed_by: None,
        }
    }
}

impl Report {
    pub(super) fn new(mutants: Vec<Outcome>) -> Report {
        let with = |status| mutants.iter().filter(|mutant| mutant.status == status).count();
        let [killed, survived, unreached] =
            [Status::Killed, Status::Survived, Status::Unreached].map(with);
        let score =
            (killed + survived > 0).then(|| killed as f64 * 100.0 / (killed + survived) as f64);
        Report { killed, survived, unreached, score, mutants }
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Outcome> {
        self.mutants.iter().filter(|mutant| mutant.status == Status::Survived)
    }

    pub fn summary(&self) -> String {
        let Report { killed, survived, unreached, .. } = self;
        let score = self.score.map_or(String::new(), |score| format!("score {score:.1}%: "));
        format!(
            "{STRONG}{score}{killed} killed, {survived} survived, {unreached} unreached{STRONG:#}\n"
        )
    }
}

/// As a diff.
impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (file, change) = (harmless(&self.file), harmless(&self.change));
        let tests = count(self.tests_run, "test");
        writeln!(
            f,
            "{CAUTION}SURVIVED{CAUTION:#} {file}:{}  {change}  {FAINT}({tests} passed){FAINT:#}",
            self.line
        )?;
        writeln!(f, "  {BAD}-{BAD:#} {}", harmless(&self.original))?;
        if !self.mutated.is_empty() {
            writeln!(f, "  {GOOD}+{GOOD:#} {}", harmless(&self.mutated))?;
        }
        writeln!(f)
    }
}

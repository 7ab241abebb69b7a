//! Mutation testing: changes one thing at a time, and sees whether a test notices.

mod changes;
mod jury;
mod mutant;
mod report;
mod words;

use std::collections::BTreeMap;

use dps::CoverageRules;
use dps::internal::pack::{catch_panic, map_in_order};
use dps::internal::suite::Progress;

pub use jury::Panel;
use mutant::Mutant;
pub use report::Report;
use report::{Outcome, Status};

/// Tries every mutant of the functions that the rules include.
pub fn judge_all(
    panel: &Panel<'_>,
    rules: &CoverageRules,
    jobs: usize,
    progress: &dyn Progress,
) -> Report {
    let mut functions = BTreeMap::new();
    for jury in &panel.juries {
        for function in jury.functions().into_iter().filter(|it| rules.includes(it.id.as_str())) {
            functions.entry((function.id, &function.text)).or_insert((function, jury.program()));
        }
    }
    let functions: Vec<_> = functions.into_values().collect();
    let mutants =
        map_in_order(&functions, jobs, |(function, program)| Mutant::all_of(function, program));
    let mutants: Vec<Mutant<'_>> = mutants.into_iter().flatten().collect();
    progress.expect(mutants.len());
    Report::new(map_in_order(&mutants, jobs, |mutant| {
        let outcome = judge(panel, mutant);
        progress.advance();
        outcome
    }))
}

/// Stops at the first test that notices.
fn judge(panel: &Panel<'_>, mutant: &Mutant<'_>) -> Outcome {
    let (mut outcome, line) = (Outcome::unreached(mutant), mutant.line());
    for jury in panel.juries.iter().filter(|jury| mutant.belongs_to(jury.program())) {
        let tests = jury.tests_at(line);
        let Some(mutated) = tests.first().and_then(|_| mutant.put_into(jury.program())) else {
            continue;
        };
        for test in tests {
            (outcome.status, outcome.tests_run) = (Status::Survived, outcome.tests_run + 1);
            if catch_panic(|| jury.still_passes(test, line, &mutated)) != Ok(true) {
                let killed_by = Some(jury.name(test).to_owned());
                return Outcome { status: Status::Killed, killed_by, ..outcome };
            }
        }
    }
    outcome
}

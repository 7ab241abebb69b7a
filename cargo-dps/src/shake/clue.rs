//! Finds the line through which a condition changes a verdict.

use std::iter::successors;

use dps::internal::observe::explain::split_at_stage;
use dps::internal::observe::stack::LineId;
use dps::internal::pack::{Location, Program};
use dps::internal::scenario::script::Script;
use dps::internal::sim::{Leftover, Variation};
use dps::internal::suite::Verdict;
use dps::internal::suite::mcfunction::{Replay, Suite, Test};

use super::route::{Route, Visit};

pub struct Clue {
    pub heading: &'static str,
    pub location: Location,
    pub detail: String,
}

pub fn in_test(suite: &Suite, test: &Test, variation: &Variation) -> Option<Clue> {
    let program = &suite.loaded.program;
    // Otherwise the lines of a reload could not be told from those of the load.
    let from_start = !matches!(variation, Variation::Reload(_) | Variation::Leftover(_));
    let [usual, varied] =
        [None, Some(variation)].map(|variation| Route::of_test(suite, test, variation, from_start));
    let passes_without = |line: LineId| {
        let function = program.function(line.function)?;
        let edited = program.with_line(function, line.index, "")?;
        let replay =
            Replay { program: Some(&edited), variation: Some(variation), ..Replay::default() };
        Some(suite.run_without_teardown(test, replay).result.verdict == Verdict::Passed)
    };
    let is_to_blame = |line| !usual.has(line) && passes_without(line) == Some(true);
    let is_reload = matches!(variation, Variation::Reload(_));
    let reloaded = is_reload.then(|| overwriter(&varied, program, is_to_blame)).flatten();
    reloaded.or_else(|| compare(&varied, &usual, variation, program))
}

pub fn in_script(script: &Script, variation: &Variation) -> Option<Clue> {
    let [usual, varied] = [script, &script.under(variation)?].map(Route::of_script);
    compare(&varied, &usual, variation, &script.loaded().program)
}

fn compare(
    varied: &Route,
    usual: &Route,
    variation: &Variation,
    program: &Program,
) -> Option<Clue> {
    let scores = if let Variation::Leftover(scores) = variation { &scores[..] } else { &[] };
    let setter = scores.iter().find_map(|score| skipped_setter(varied, score, program));
    setter.or_else(|| parting(varied, usual, program))
}

/// Follows the calls of a reload down to one line that is to blame.
fn overwriter(
    route: &Route,
    program: &Program,
    is_to_blame: impl Fn(LineId) -> bool,
) -> Option<Clue> {
    let within = |caller| route.called_by(caller).find(|&line| is_to_blame(line));
    let line = successors(within(None), |&line| within(Some(line))).last()?;
    Some(Clue {
        heading: "the reload runs this line again",
        location: line.location(program)?,
        detail: "the test passes if the reload skips it".to_owned(),
    })
}

fn skipped_setter(route: &Route, score: &Leftover, program: &Program) -> Option<Clue> {
    let setters = ["set", "operation", "reset"]
        .map(|verb| format!("run scoreboard players {verb} {} {}", score.holder, score.objective));
    let visit = route.visits.iter().find(|visit| {
        visit.went_on == Some(false) && setters.iter().any(|setter| visit.text.contains(setter))
    })?;
    Some(Clue {
        heading: "the line that sets it does not always run",
        location: visit.line.location(program)?,
        detail: what_happened(visit, program)?,
    })
}

/// The first point that always went one way in one run, and always the other way in the other.
fn parting(varied: &Route, usual: &Route, program: &Program) -> Option<Clue> {
    let differs =
        |visit: &&Visit| visit.went_on.zip(usual.way_at(visit)).is_some_and(|(a, b)| a != b);
    let visit = varied.visits.iter().find(differs)?;
    Some(Clue {
        heading: "the two runs part here",
        location: visit.line.location(program)?,
        detail: format!("{} only under this condition", what_happened(visit, program)?),
    })
}

fn what_happened(visit: &Visit, program: &Program) -> Option<String> {
    Some(match (visit.stage, visit.went_on?, &visit.error) {
        (Some(stage), went_on, _) => {
            let verb = if went_on { "let the line go on" } else { "stopped the line" };
            format!("`{}` {verb}", split_at_stage(program, &visit.text, stage)?.0)
        }
        (None, true, _) => "the command succeeded".to_owned(),
        (None, false, None) => "the command failed".to_owned(),
        (None, false, Some(error)) => format!("the command failed ({error})"),
    })
}

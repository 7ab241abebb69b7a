//! Evaluates the conditions of `assert` and `await`, and says what was found when one does not hold.

use std::sync::Arc;

use smallvec::SmallVec;

use super::state::{Dialect, FailedCheck, TestFailure};
use crate::command::function::Target;
use crate::command::testing::{Check, Pattern, Probe};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::selector::{Players, Selector};
use crate::syntax::IntRange;
use crate::vm::{Fault, Report, Vm};
use crate::wording::shorten;
use crate::world::geometry::Vec3;
use crate::world::output::{Message, MessageKind};
use crate::world::schedule::Callee;
use crate::world::source::Source;

#[derive(Clone)]
pub(super) struct Answer {
    /// The number of matches, or the error that makes the condition neither true nor false.
    count: Outcome,
    /// Waiting cannot help.
    pub is_final: bool,
    /// What a command or function reported. It is kept because running it again could change the world.
    results: SmallVec<[Option<i32>; 1]>,
    failure: Option<Failure>,
}

/// How many chat messages a failure quotes.
const QUOTED_MESSAGES: usize = 5;

impl Answer {
    fn of(count: Outcome) -> Answer {
        let is_final = matches!(count, Err(Failure::Fatal(_) | Failure::Unsupported(_)));
        Answer { count, is_final, results: SmallVec::new(), failure: None }
    }

    fn of_run(report: Report, accepts: impl Fn(Option<i32>) -> bool) -> Answer {
        let Report { results, failure, .. } = report;
        let holds = !results.is_empty() && results.iter().copied().all(accepts);
        Answer { results, failure, ..Answer::of(Ok(holds.into())) }
    }

    /// The result of the check, if it passes.
    pub fn satisfies(&self, check: &Check) -> Option<i32> {
        match (self.count.as_ref().ok()?, check.expected) {
            (&count @ 1.., true) => Some(count),
            (..=0, false) => Some(1),
            _ => None,
        }
    }

    fn reported(&self) -> String {
        let show = |result: &Option<i32>| match (result, &self.failure) {
            (Some(value), _) => value.to_string(),
            (None, None | Some(Failure::False)) => "a failure".to_owned(),
            (None, Some(failure)) => format!("a failure: {failure}"),
        };
        match &self.results[..] {
            [] => "no result: the command did not run, or did not return".to_owned(),
            results => results.iter().map(show).collect::<Vec<_>>().join(", "),
        }
    }
}

impl Vm<'_> {
    pub(super) fn ask(&mut self, check: &Check, source: &Source) -> Result<Answer, Fault> {
        Ok(match &check.probe {
            Probe::Condition(condition) => Answer::of(condition.count(&mut self.context(source))),
            Probe::Inside(selector) => Answer::of(Ok(self.count_inside(selector, source).0 as i32)),
            Probe::Chat(pattern, players) => {
                Answer::of(self.count_chat(pattern, players.as_ref(), source))
            }
            Probe::Function(target) => self.ask_function(*target, source)?,
            Probe::Run { range, command, text } => {
                let in_range =
                    |range: IntRange, result: Option<i32>| range.contains(result.unwrap_or(0));
                let accepts =
                    |result: Option<i32>| range.map_or(result.is_some(), |it| in_range(it, result));
                Answer::of_run(self.run_command(command, text, source)?, accepts)
            }
        })
    }

    /// The first function that returns decides.
    fn ask_function(&mut self, target: Target, source: &Source) -> Result<Answer, Fault> {
        let refused = |failure| Answer { is_final: true, ..Answer::of(Err(failure)) };
        let program = self.program;
        let functions = match program.callees(target) {
            Err(failure) if failure.is_error() => return Ok(refused(failure)),
            functions => functions.unwrap_or_default(),
        };
        for function in functions {
            if !function.templates.is_empty() {
                return Ok(refused(Failure::message(format!(
                    "`{}` needs macro arguments",
                    function.id
                ))));
            }
            let report = self.call(Callee::Function(function.id), None, source)?;
            if !report.results.is_empty() || report.aborted {
                return Ok(Answer::of_run(report, |result| result.is_some_and(|value| value != 0)));
            }
        }
        Ok(Answer::of(Ok(0)))
    }

    /// How many of the matches are in the area, and how many there are in all.
    fn count_inside(&mut self, selector: &Selector, source: &Source) -> (usize, usize) {
        let found = selector.select(&mut self.context(source));
        let area =
            self.machine.test.active.as_ref().map(|test| test.area.grown(Vec3::new(1.0, 1.0, 1.0)));
        let is_inside = |Vec3 { x, y, z }| {
            area.is_some_and(|area| {
                (area.min.x..area.max.x).contains(&x)
                    && (area.min.y..area.max.y).contains(&y)
                    && (area.min.z..area.max.z).contains(&z)
            })
        };
        let positions = found.iter().map(|&id| self.world.entities.get(id).position());
        (positions.filter(|&position| is_inside(position)).count(), found.len())
    }

    fn count_chat(
        &mut self,
        pattern: &Pattern,
        players: Option<&Players>,
        source: &Source,
    ) -> Outcome {
        let regex = pattern.regex()?;
        let messages = self.chat(players, source)?;
        Ok(messages.iter().filter(|message| regex.is_match(message)).count() as i32)
    }

    /// The messages in the test's window, as plain text.
    fn chat(&mut self, players: Option<&Players>, source: &Source) -> Outcome<Vec<String>> {
        let readers =
            players.map(|players| players.require(&mut self.context(source))).transpose()?;
        let name = |id| self.world.entities.get(id).player.as_ref().map(|player| player.name);
        let readers: Option<Vec<Name>> =
            readers.map(|ids| ids.into_iter().filter_map(name).collect());
        let Some(test) = &self.machine.test.active else { return Ok(Vec::new()) };
        let is_recorded = |message: &Message| {
            self.machine.test.dialect == Dialect::Ward
                || message.kind == MessageKind::System && !message.receivers.is_empty()
        };
        let was_read = |message: &Message| {
            readers
                .as_ref()
                .is_none_or(|names| names.iter().any(|it| message.receivers.contains(it)))
        };
        let is_own =
            |message: &Message| !test.foreign_chat.iter().any(|sent| sent.contains(&message.index));
        let window = self.world.chat.since(test.chat_from);
        Ok(window
            .filter(|it| is_recorded(it) && was_read(it) && is_own(it))
            .map(|it| it.text.plain())
            .collect())
    }

    #[cold]
    pub(super) fn describe(
        &mut self,
        check: &Arc<Check>,
        answer: &Answer,
        source: &Source,
    ) -> TestFailure {
        let (text, not) = (shorten(&check.text), if check.expected { "" } else { "not " });
        let condition = Some(format!("{not}{}", check.text));
        let notes = Vec::from_iter(missing_executor(check, source));
        if let Err(error) = &answer.count {
            return TestFailure {
                condition,
                notes,
                ..TestFailure::new(format!("cannot check `{text}`: {error}"))
            };
        }
        let found = self.found(check, answer, source);
        let shown = shorten(&found);
        let message = match text.rsplit_once(" matches ").filter(|_| text.starts_with("score ")) {
            Some((score, range)) => format!("{score}: expected {not}{range}, found {shown}"),
            None if check.expected => format!("expected `{text}`, found {shown}"),
            None => format!("did not expect `{text}`, found {shown}"),
        };
        let check = Some(FailedCheck { check: check.clone(), source: *source });
        TestFailure { condition, check, found: Some(found), notes, ..TestFailure::new(message) }
    }

    fn found(&mut self, check: &Check, answer: &Answer, source: &Source) -> String {
        match &check.probe {
            Probe::Condition(condition) => condition.found(&mut self.context(source)),
            Probe::Inside(selector) => {
                let (inside, all) = self.count_inside(selector, source);
                format!("{inside} in the area and {} outside it", all - inside)
            }
            Probe::Chat(_, players) => {
                match &self.chat(players.as_ref(), source).unwrap_or_default()[..] {
                    [] => "no message".to_owned(),
                    messages => {
                        let latest = &messages[messages.len().saturating_sub(QUOTED_MESSAGES)..];
                        latest.iter().map(|text| format!("{text:?}")).collect::<Vec<_>>().join(", ")
                    }
                }
            }
            Probe::Function(_) | Probe::Run { .. } => answer.reported(),
        }
    }
}

/// The note for a condition on `@s` that no entity runs.
fn missing_executor(check: &Check, source: &Source) -> Option<String> {
    // After `run`, the command may choose an executor of its own.
    let mut words = check.text.split(' ').take_while(|word| *word != "run");
    (source.entity.is_none() && words.any(|word| word.starts_with("@s"))).then(|| {
        "`@s` is nobody here; `# @dummy` at the top of a test gives it a player".to_owned()
    })
}

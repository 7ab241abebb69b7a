//! Shaking mcfunction tests.

use std::collections::BTreeMap;
use std::slice;

use dps::internal::pack::map_in_order;
use dps::internal::scenario::shake::{Circumstances, Scratch, Shaker, Subject};
use dps::internal::sim::Variation;
use dps::internal::suite::mcfunction::{Finished, Replay, Suite, Test};
use dps::internal::suite::{Filter, Progress, TestResult, Verdict};

use super::{Finding, Findings, clue};

struct TestSubject<'a> {
    suite: &'a Suite,
    test: &'a Test,
    usual: Finished,
}

/// An optional test is allowed to fail, so it is left out.
pub fn shake(suite: &Suite, shaker: Shaker, jobs: usize, progress: &dyn Progress) -> Vec<Findings> {
    let tests: Vec<&Test> = suite.tests.iter().filter(|test| !test.directives.optional).collect();
    progress.expect(tests.len());
    let subjects = map_in_order(&tests, jobs, |&test| TestSubject {
        suite,
        test,
        usual: suite.run(test, Replay::default()),
    });
    let mut scratch = BTreeMap::<&str, Scratch>::new();
    for TestSubject { usual, .. } in &subjects {
        let of_batch = scratch.entry(&usual.result.group).or_default();
        usual.world.iter().for_each(|world| of_batch.note(world));
    }
    map_in_order(&subjects, jobs, |subject| {
        let shaken = shaker.shake(subject, &scratch[subject.usual.result.group.as_str()]);
        progress.advance();
        Findings::of_test(shaken, |variation| subject.explain(variation))
    })
}

impl Subject for TestSubject<'_> {
    fn passes_as_it_is(&self) -> bool {
        self.usual.result.verdict == Verdict::Passed
    }

    fn circumstances(&self) -> Circumstances {
        let Test { directives, lines, .. } = self.test;
        let acts = |world| lines.iter().any(|line| line.is_players_act(world));
        Circumstances {
            has_area: true,
            can_leave_overworld: directives.dimension.vanilla_path() == Some("overworld"),
            has_acting_player: directives.dummy.is_some()
                && self.usual.world.as_ref().is_some_and(acts),
            pauses: self.usual.ticks.saturating_sub(1).try_into().unwrap_or(0),
        }
    }

    fn passes_under(&self, variation: &Variation) -> Option<bool> {
        let replay = Replay { variation: Some(variation), ..Replay::default() };
        let result = self.suite.run_without_teardown(self.test, replay).result;
        let is_excused = *variation == Variation::SecondPlayer && !is_about_the_dummy(&result);
        Some(result.verdict == Verdict::Passed || is_excused)
    }
}

impl TestSubject<'_> {
    fn explain(&self, variation: Variation) -> Option<Finding> {
        let filter = Filter::new(&[], slice::from_ref(&self.usual.result.name)).ok()?;
        let alone = self.suite.reopen(self.suite.loaded.clone(), |options| {
            (options.filter, options.variation) = (filter, Some(variation.clone()));
        });
        Some(Finding {
            game: self.suite.loaded.program.game(),
            result: alone.verdict(alone.tests.first()?),
            clue: clue::in_test(self.suite, self.test, &variation),
            variation,
        })
    }
}

/// A total rightly doubles when two players act. What each has to themselves must not.
fn is_about_the_dummy(result: &TestResult) -> bool {
    result.failed_command.as_ref().is_some_and(|command| command.contains("@s"))
}

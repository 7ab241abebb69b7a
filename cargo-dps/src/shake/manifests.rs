//! Shaking manifests.

use dps::internal::pack::map_in_order;
use dps::internal::scenario::shake::{Scratch, Shaker};
use dps::internal::suite::{Options, Progress};

use super::{Finding, Findings, clue};
use crate::roster::Roster;

/// A manifest that fails is left out, since the assertion that fails may be one that no variation keeps.
pub fn shake(roster: &Roster, shaker: Shaker, progress: &dyn Progress) -> Vec<Findings> {
    let (mut scripts, mut scratch) = (roster.scripts(), Scratch::default());
    scripts.retain(|(_, script)| {
        let usual = Some(script.play()).filter(|run| run.passed());
        usual.inspect(|run| scratch.note(run.sandbox.world())).is_some()
    });
    progress.expect(scripts.len());
    map_in_order(&scripts, roster.options.jobs, |(test, script)| {
        let (shaken, game) = (shaker.shake(script, &scratch), script.loaded().program.game());
        progress.advance();
        Findings::of_test(shaken, |variation| {
            let options = Options { variation: Some(variation.clone()), ..roster.options.clone() };
            let result = test.run(game, &options).results.pop()?;
            Some(Finding { game, clue: clue::in_script(script, &variation), variation, result })
        })
    })
}

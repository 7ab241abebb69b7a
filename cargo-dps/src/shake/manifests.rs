//! Shaking manifests.

use dps::internal::pack::map_in_order;
use dps::internal::scenario::shake::{Scratch, Shaker};
use dps::internal::suite::{Cases, Options, Progress};

use super::{Finding, Findings, clue};

/// A manifest that fails is left out, since the assertion that fails may be one that no variation keeps.
pub fn shake(cases: &Cases, shaker: Shaker, progress: &dyn Progress) -> Vec<Findings> {
    let scripts = cases.scripts().into_iter().filter_map(|(test, script)| Some((test, script?)));
    let (mut scripts, mut scratch) = (scripts.collect::<Vec<_>>(), Scratch::default());
    scripts.retain(|(_, script)| {
        let usual = Some(script.play()).filter(|run| run.passed());
        usual.inspect(|run| scratch.note(run.sandbox.world())).is_some()
    });
    progress.expect(scripts.len());
    map_in_order(&scripts, cases.options.jobs, |(test, script)| {
        let (shaken, game) = (shaker.shake(script, &scratch), script.loaded().program.game());
        progress.advance();
        Findings::of_test(shaken, |variation| {
            let options = Options { variation: Some(variation.clone()), ..cases.options.clone() };
            let result = test.run(game, &options).results.pop()?;
            Some(Finding { game, clue: clue::in_script(script, &variation), variation, result })
        })
    })
}

//! A manifest or a Rust test names its own packs, so it is a jury of one.

use std::collections::HashSet;
use std::sync::Arc;

use dps::internal::id::Id;
use dps::internal::observe::stack::LineId;
use dps::internal::pack::{Function, Kind, Loaded, Program};
use dps::internal::scenario::fragment::{Fragment, TestRecord};
use dps::internal::scenario::script::Script;

use super::{Jury, budget};

type StillPasses = dyn Fn(LineId, &Program) -> bool + Send + Sync;

pub struct SoloJury {
    name: String,
    loaded: Arc<Loaded>,
    reached: HashSet<LineId>,
    still_passes: Box<StillPasses>,
}

impl SoloJury {
    /// The fragments are of one test and the same packs, and there is at least one.
    pub fn new(fragments: &[Fragment], still_passes: Box<StillPasses>) -> SoloJury {
        let functions = fragments.iter().flat_map(|fragment| &fragment.counts.functions);
        let reached = functions.flat_map(|(id, counts)| {
            let lines = counts.lines.iter().enumerate().filter(|(_, line)| line.reached > 0);
            lines.filter_map(|(index, _)| Some(LineId { function: Id::parse(id)?, index }))
        });
        SoloJury {
            name: fragments[0].test.name.clone(),
            loaded: fragments[0].loaded.clone(),
            reached: reached.collect(),
            still_passes,
        }
    }

    /// `None` unless it passes.
    pub fn of_script(name: &str, script: Script) -> Option<(SoloJury, Fragment)> {
        let mut usual = Some(script.play()).filter(|run| run.passed())?;
        let passes_within = |limit| script.clone().with_max_commands(limit).play().passed();
        let limit = budget(usual.sandbox.commands_run(), passes_within)?;
        let (name, file) = (name.to_owned(), Some(name.to_owned()));
        let fragment = usual.sandbox.fragment(TestRecord { name, file, ..TestRecord::default() });
        let (script, snapshots) = (script.with_max_commands(limit), usual.snapshots);
        let still_passes = move |_, mutated: &Program| {
            let run = script.clone().with_program(mutated.clone()).play();
            run.passed() && run.snapshots == snapshots
        };
        Some((SoloJury::new(std::slice::from_ref(&fragment), Box::new(still_passes)), fragment))
    }
}

impl Jury for SoloJury {
    fn program(&self) -> &Program {
        &self.loaded.program
    }

    fn functions(&self) -> Vec<&Function> {
        let files = self.loaded.active(Kind::FUNCTION).filter(|it| !self.loaded.is_from_jar(it));
        files.filter_map(|file| self.program().function(file.id)).collect()
    }

    fn tests_at(&self, line: LineId) -> Vec<usize> {
        self.reached.contains(&line).then_some(0).into_iter().collect()
    }

    fn name(&self, _: usize) -> &str {
        &self.name
    }

    fn still_passes(&self, _: usize, line: LineId, mutated: &Program) -> bool {
        (self.still_passes)(line, mutated)
    }
}

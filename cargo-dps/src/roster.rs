//! The tests of a plan, kept open so that they can run many times.

use dps::internal::game::Game;
use dps::internal::pack::map_in_order;
use dps::internal::scenario::script::Script;
use dps::internal::suite::mcfunction::Suite;
use dps::internal::suite::{ManifestTest, Options, Plan};

use crate::exit::Result;

pub struct Roster {
    /// Each with the name of its packs.
    pub suites: Vec<(String, Suite)>,
    /// Each once for every release that it runs on.
    pub manifests: Vec<(ManifestTest, &'static Game)>,
    pub options: Options,
}

impl Roster {
    pub fn open(plan: &Plan, options: Options) -> Result<Roster> {
        let mut suites = Vec::new();
        for stack in &plan.stacks {
            for game in stack.releases(&options)? {
                suites.push((stack.subject(), stack.open(game, &options)?));
            }
        }
        Ok(Roster::with_suites(suites, plan, options))
    }

    pub fn with_suites(suites: Vec<(String, Suite)>, plan: &Plan, options: Options) -> Roster {
        let mut manifests = Vec::new();
        for path in &plan.manifests {
            let read = || ManifestTest::read(path, &options);
            let test = read();
            let is_chosen =
                |game: &&&Game| options.filter.takes(&test.name, game) && !test.is_skipped(game);
            manifests.extend(test.releases.iter().filter(is_chosen).map(|game| (read(), *game)));
        }
        Roster { suites, manifests, options }
    }

    /// Those of the manifests whose steps can be taken.
    pub fn scripts(&self) -> Vec<(&ManifestTest, Script)> {
        let script = |(test, game): &(ManifestTest, &Game)| test.script(game, &self.options);
        let scripts = map_in_order(&self.manifests, self.options.jobs, script);
        let tests = self.manifests.iter().map(|(test, _)| test);
        tests.zip(scripts).filter_map(|(test, script)| Some((test, script?))).collect()
    }
}

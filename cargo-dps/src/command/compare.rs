//! `cargo dps compare`

use std::collections::BTreeMap;
use std::path::PathBuf;

use dps::internal::game::Game;
use dps::internal::observe::{self, diff::Difference};
use dps::internal::pack::{display_path, map_in_order};
use dps::internal::scenario::snapshot;
use dps::internal::suite::mcfunction::{Replay, Test};
use dps::internal::suite::{self, Options, PackStack, Plan, Releases, Report};
use dps::manifest::{Manifest, RunOptions};
use serde_json::Value;

use crate::exit::{Exit, Result};
use crate::progress::Progress;
use crate::render::{Change, Comparison};
use crate::selection::Selection;
use crate::terminal;

#[derive(clap::Args)]
#[command(mut_arg("version", |arg| arg.hide(true).conflicts_with("first")))]
pub struct Args {
    /// One release
    #[arg(value_name = "A", value_parser = Game::named)]
    first: &'static Game,
    /// The release to compare it with
    #[arg(value_name = "B", value_parser = Game::named)]
    second: &'static Game,
    #[command(flatten)]
    selection: Selection,
    /// Also compare gamerules and the NBT of entities and blocks, whose form differs between releases
    #[arg(long)]
    all_state: bool,
}

/// The packs that a test belongs to, which a manifest does not, and its name.
type Key = (Option<String>, String);

impl Args {
    pub fn run(self) -> Result {
        if self.first == self.second {
            return Err(format!("name two different releases, not {} twice", self.first).into());
        }
        let (plan, options) = (self.selection.plan()?, self.selection.options()?);
        let both = Options { releases: Releases::Listed(vec![self.first, self.second]), ..options };
        let report = suite::run(&plan, &both, &Progress::new("tests"))?;
        let changes = self.changes(&report, &plan, &both)?;
        terminal::print(Comparison { report: &report, games: self.games(), changes: &changes });
        if report.tally().load_errors > 0 {
            Ok(Exit::LoadError)
        } else if let Some(run) = report.runs.iter().find(|run| run.has_bad_input) {
            Err(format!(
                "a manifest is malformed; `cargo dps test --version {}` says how",
                run.game
            )
            .into())
        } else if changes.is_empty() {
            Err(report.why_empty().into())
        } else if changes.iter().all(Change::is_none) {
            Ok(Exit::Passed)
        } else {
            Ok(Exit::Failed)
        }
    }

    fn games(&self) -> [&'static Game; 2] {
        [self.first, self.second]
    }

    /// One for each test that runs on either release.
    fn changes<'a>(
        &self,
        report: &'a Report,
        plan: &Plan,
        options: &Options,
    ) -> Result<Vec<Change<'a>>> {
        let mut results = BTreeMap::<Key, [_; 2]>::new();
        for (run, result) in report.results() {
            let packs = plan.stacks.iter().map(PackStack::subject).find(|it| *it == run.subject);
            let key = (packs, result.name.clone());
            results.entry(key).or_default()[usize::from(run.game == self.second)] = Some(result);
        }
        let [before, after] = self.games().map(|game| final_states(plan, game, options));
        let (before, after) = (before?, after?);
        let change = |(key, results): (Key, _)| {
            let states = before.get(&key).zip(after.get(&key));
            let differences = states.map(|(a, b)| self.differences(a, b)).unwrap_or_default();
            Change { name: key.1, results, differences }
        };
        Ok(results.into_iter().map(change).collect())
    }

    fn differences(&self, before: &Value, after: &Value) -> Vec<Difference> {
        let mut differences = snapshot::changes(before, after);
        differences.retain(|it| it.path != "/version" && (self.all_state || !is_form(&it.path)));
        differences
    }
}

/// Whether releases spell this part of a snapshot differently, whatever a pack does. An entity's `data` is the pack's own.
fn is_form(path: &str) -> bool {
    match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["gamerules", ..] => true,
        ["entities" | "players", _, "nbt", "data", ..] => false,
        ["entities" | "players" | "blocks", _, "nbt" | "attributes", ..] => true,
        _ => false,
    }
}

/// The world as each test leaves it.
fn final_states(
    plan: &Plan,
    game: &'static Game,
    options: &Options,
) -> Result<BTreeMap<Key, Value>> {
    let mut states = BTreeMap::new();
    for stack in &plan.stacks {
        let suite = stack.open(game, options)?;
        let state = |test: &Test| {
            let world = suite.run(test, Replay::default()).world.filter(|_| test.parses())?;
            Some(((Some(stack.subject()), test.id.to_string()), observe::snapshot(&world)))
        };
        states.extend(map_in_order(&suite.tests, options.jobs, state).into_iter().flatten());
    }
    let state = |path: &PathBuf| {
        let name = display_path(path);
        let manifest = Manifest::load(path).ok().filter(|_| options.filter.takes(&name, game))?;
        let run =
            RunOptions { setup: options.setup().allow_load_errors(true), ..RunOptions::default() };
        let state = manifest.attempt(game.name(), &run).sandbox?.snapshot().ok()?;
        Some(((None, name), state))
    };
    states.extend(map_in_order(&plan.manifests, options.jobs, state).into_iter().flatten());
    Ok(states)
}

//! The hand-written parsers, held against the game's own command trees.

pub mod paths;
mod samples;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use dps::internal::game::{Capability, Game, Registry};
use dps::internal::id::Id;
use dps::internal::pack::{Content, Inline, Loaded, Sources, load};
use dps::internal::sim::server_source;
use dps::internal::vm::{Machine, Vm};

use paths::{Path, paths};

const CONSOLE: u8 = 4;

/// What the sample arguments name.
const RESOURCES: &[(Registry, &str)] = &[
    (Registry::Function, "return 1"),
    (Registry::Predicate, r#"[]"#),
    (Registry::ItemModifier, r#"[]"#),
    (
        Registry::LootTable,
        r#"{"pools": [{"rolls": 1, "entries": [{"type": "item", "name": "stick"}]}]}"#,
    ),
    (Registry::Advancement, r#"{"criteria": {"sample": {"trigger": "impossible"}}}"#),
];

/// A world in which the sample arguments find something.
const POPULATE: &str = r#"
forceload add 0 0
dummy Alex spawn
give Alex stick 5
summon pig 1 1 1
setblock 1 2 3 chest{Items:[{Slot:0b,id:"stick",count:1}]}
scoreboard objectives add sample trigger
scoreboard players set Alex sample 1
data merge storage sample:it {sample:[1]}
team add sample
bossbar add sample:it "bar"
"#;

/// Only terrain generation and look-ups on the network may report themselves as not modelled.
const UNSUPPORTED: &[&str] =
    &["terrain generation", "searching generated terrain", "looking up a profile on the network"];

fn sample_program(game: &'static Game) -> Arc<Loaded> {
    let inline = |&(registry, text): &(Registry, &str)| Inline {
        registry,
        id: Id::parse("sample:it").unwrap(),
        content: Content::Text(text.to_owned()),
    };
    load(game, &Sources { inline: RESOURCES.iter().map(inline).collect(), ..Sources::default() })
        .unwrap()
}

/// Faults by command and message, each with one line that shows it and the releases that have it.
#[derive(Default)]
struct Faults(BTreeMap<(String, String), (String, Vec<&'static str>)>);

impl Faults {
    fn add(&mut self, game: &Game, line: &str, message: impl ToString) {
        let command = line.split(' ').next().unwrap().to_owned();
        let entry = self.0.entry((command, message.to_string()));
        let (_, releases) = entry.or_insert_with(|| (line.to_owned(), Vec::new()));
        if !releases.contains(&game.name()) {
            releases.push(game.name());
        }
    }

    #[track_caller]
    fn assert_none(self) {
        let describe = |((_, message), (line, releases)): ((_, String), (String, Vec<_>))| {
            format!("{line}\n    {message} [{}]\n", releases.join(" "))
        };
        let report: String = self.0.into_iter().map(describe).collect();
        assert!(report.is_empty(), "\n{report}");
    }
}

#[test]
fn a_path_parses_exactly_when_it_is_complete() {
    let mut faults = Faults::default();
    for game in Game::all() {
        let loaded = sample_program(game);
        let paths = paths(game);
        assert!(paths.len() > 1000, "{game} has only {} paths", paths.len());
        // Two paths can give the same line, as `teleport <targets>` and `teleport <destination>` do.
        let complete = paths.iter().filter(|path| path.is_complete());
        let complete: BTreeSet<_> = complete.map(|path| path.line(game)).collect();
        for path in paths {
            let line = path.line(game);
            let parse = AssertUnwindSafe(|| loaded.program.parse(&line, CONSOLE));
            match (catch_unwind(parse), complete.contains(&line)) {
                (Err(_), _) => faults.add(game, &line, "panicked"),
                (Ok(Err(error)), true) => faults.add(game, &line, error),
                (Ok(Ok(_)), false) => faults.add(game, &line, "parses, but is incomplete"),
                _ => {}
            }
        }
    }
    faults.assert_none();
}

#[test]
fn a_keyword_that_a_release_lacks_is_refused() {
    let mut everywhere: BTreeMap<String, Path> = BTreeMap::new();
    for path in Game::all().iter().flat_map(paths).filter(Path::is_complete) {
        everywhere.entry(path.to_string()).or_insert(path);
    }
    let (mut faults, mut refused) = (Faults::default(), 0);
    for game in Game::all() {
        let loaded = sample_program(game);
        for path in everywhere.values().filter(|path| path.has_keyword_unknown_to(game)) {
            let line = path.line(game);
            match loaded.program.parse(&line, CONSOLE) {
                Ok(_) => faults.add(game, &line, "parses, but the release lacks it"),
                Err(_) => refused += 1,
            }
        }
    }
    faults.assert_none();
    assert!(refused > 1000, "only {refused} paths were refused");
}

#[test]
fn the_style_of_a_number_format_is_checked_as_that_of_text() {
    for game in Game::all() {
        let loaded = sample_program(game);
        for command in ["objectives modify n numberformat", "players display numberformat #a n"] {
            let parse = |style| {
                loaded.program.parse(&format!("scoreboard {command} styled {style}"), CONSOLE)
            };
            assert!(parse(r#"{"color":"red"}"#).is_ok(), "{game}");
            assert_eq!(parse("{color:red}").is_ok(), game.has(Capability::SnbtText), "{game}");
            let error = parse(r#"{"color":"rde"}"#).err().unwrap();
            assert!(error.message.contains("the name of a colour"), "{game}: {error}");
        }
    }
}

#[test]
fn every_path_runs_in_a_populated_world() {
    let mut faults = Faults::default();
    for game in Game::all() {
        let complete = paths(game).into_iter().filter(Path::is_complete);
        let lines: Vec<_> = complete.map(|path| path.line(game)).collect();
        let successes = run_each(game, &lines, &mut faults);
        assert!(successes * 3 > lines.len(), "only {successes} of {} succeed", lines.len());
    }
    faults.assert_none();
}

/// Runs each line in its own fork of the populated world, and counts those that succeed.
fn run_each(game: &'static Game, lines: &[String], faults: &mut Faults) -> usize {
    let loaded = sample_program(game);
    let program = &*loaded.program;
    let mut populated = loaded.new_world(0);
    let mut source = server_source(&populated);
    let stopwatch = game.has(Capability::Stopwatches).then_some("stopwatch create sample:it");
    let test = game.has(Capability::TestCommand).then_some("test run always_pass");
    populated.level.edit().server.enabled_packs.push("sample".into());
    for line in POPULATE.trim().lines().chain(stopwatch).chain(test) {
        let machine = &mut Machine::default();
        let mut vm = Vm { program, world: &mut populated, machine, observer: None };
        let report = vm.run_command(&program.parse(line, CONSOLE).unwrap(), line, &source).unwrap();
        assert!(report.failure.is_none_or(|failure| !failure.is_error()), "`{line}` failed");
    }
    source.entity = populated.entities.players().first().copied();

    let mut successes = 0;
    for line in lines {
        let (mut world, mut machine) = (populated.clone(), Machine::default());
        world.outputs.start();
        let mut vm = Vm { program, world: &mut world, machine: &mut machine, observer: None };
        let run = || program.parse(line, CONSOLE).map(|it| vm.run_command(&it, line, &source));
        match catch_unwind(AssertUnwindSafe(run)) {
            Err(_) => faults.add(game, line, "panicked"),
            Ok(Err(error)) => faults.add(game, line, error),
            Ok(Ok(Err(fault))) => faults.add(game, line, fault),
            Ok(Ok(Ok(report))) => successes += usize::from(report.failure.is_none()),
        }
        // The drops of a mob or a block are modelled, given the game's own loot tables.
        let is_allowed = |what: &str| UNSUPPORTED.contains(&what) || what.contains("--game-jar");
        let gaps = machine.notices.iter().filter(|notice| !is_allowed(notice.what));
        gaps.for_each(|notice| faults.add(game, line, notice));
    }
    successes
}

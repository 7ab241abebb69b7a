//! Mutates the project's own test data, and fails on any panic.
//!
//! `DPS_FUZZ_SECONDS=600 cargo test --workspace --test e2e fuzz -- --ignored --nocapture` runs each target for ten
//! minutes. `DPS_FUZZ_SEED` chooses other inputs. A debug build also finds arithmetic that overflows.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use dps::internal::game::{Game, Registry};
use dps::internal::id::Id;
use dps::internal::nbt::{Compound, Nbt, Node, Path, binary};
use dps::internal::pack::{Loaded, Sources, catch_panic, load};
use dps::internal::sim;
use dps::internal::vm::{Machine, Vm};
use dps::internal::world::source::CONSOLE_LEVEL;
use dps::manifest::Manifest;
use fastrand::Rng;
use walkdir::WalkDir;

use super::mutation;
use super::programs::pick;
use crate::grammar::paths::paths;
use crate::support::{Project, repository};

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// Feeds `check` what `make` makes until the time is up, and reports the first input for each place that panics.
fn fuzz<T: std::fmt::Debug>(
    mut make: impl FnMut(&mut Rng) -> T,
    mut check: impl FnMut(&mut Rng, &T),
) {
    let end = Instant::now() + Duration::from_secs(setting("DPS_FUZZ_SECONDS", 20));
    let rng = &mut Rng::with_seed(setting("DPS_FUZZ_SEED", 0));
    let (mut findings, mut inputs) = (BTreeMap::new(), 0);
    while Instant::now() < end {
        let input = make(rng);
        if let Err(panic) = catch_panic(|| check(rng, &input)) {
            let place = panic.split(": ").next().unwrap().to_owned();
            findings.entry(place).or_insert_with(|| format!("{panic}\n    {input:?}\n"));
        }
        inputs += 1;
    }
    println!("{inputs} inputs");
    assert!(findings.is_empty(), "\n{}", findings.into_values().collect::<String>());
}

fn fuzz_text(samples: &[String], mut check: impl FnMut(&'static Game, &str)) {
    let make = |rng: &mut Rng| {
        let (original, donor) = (pick(rng, samples), pick(rng, samples));
        (pick(rng, Game::all()).name(), mutation::text(rng, original, donor))
    };
    fuzz(make, |_, (release, text)| check(Game::named(release).unwrap(), text));
}

/// The files under a folder of the repository whose names end so, each with its text.
fn files(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let walk = WalkDir::new(repository().join(folder)).sort_by_file_name().into_iter();
    let paths = walk.map(|entry| entry.unwrap().path().to_owned());
    let wanted = paths.filter(|path| path.to_string_lossy().ends_with(ending));
    wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The lines of a test as plain commands.
fn commands_in(text: &str) -> impl Iterator<Item = String> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let condition = line.strip_prefix("assert ").or(line.strip_prefix("await "));
        match condition.map(|it| it.trim_start_matches("not ")) {
            Some(run) if run.starts_with("run ") => format!("execute {run}"),
            Some(condition) => format!("execute if {condition}"),
            None => line.to_owned(),
        }
    })
}

/// Every line of the test packs, and every path of the command tree.
fn commands() -> Vec<String> {
    let (game, tests) = (Game::default_release(), files("tests/packs", ".mcfunction"));
    let complete = paths(game).into_iter().filter(|path| path.is_complete());
    let written = tests.iter().flat_map(|(_, text)| commands_in(text));
    written.chain(complete.map(|path| path.line(game))).collect()
}

/// What follows `marker` in the commands that have it.
fn arguments_after(marker: &str) -> Vec<String> {
    commands().iter().filter_map(|line| Some(line.split_once(marker)?.1.to_owned())).collect()
}

fn parse(game: &'static Game, line: &str) {
    let loaded = load(game, &Sources::default()).unwrap();
    if let Err(error) = loaded.program.parse(line, CONSOLE_LEVEL) {
        assert!(line.is_char_boundary(error.span.start.min(line.len())), "{error}");
    }
}

#[test]
#[ignore = "runs for a set time"]
fn command_lines() {
    fuzz_text(&commands(), parse);
}

#[test]
#[ignore = "runs for a set time"]
fn selectors() {
    let arguments = arguments_after("@e[");
    let kill = |rest: &String| format!("kill @e[{}", rest.split(' ').next().unwrap());
    fuzz_text(&arguments.iter().map(kill).collect::<Vec<_>>(), parse);
}

#[test]
#[ignore = "runs for a set time"]
fn text_components() {
    let tellraw = |rest: &String| format!("tellraw {rest}");
    fuzz_text(&arguments_after("tellraw ").iter().map(tellraw).collect::<Vec<_>>(), parse);
}

#[test]
#[ignore = "runs for a set time"]
fn snbt() {
    fuzz_text(&arguments_after(" value "), |game, text| _ = Nbt::parse_all(text, game.snbt()));
}

#[test]
#[ignore = "runs for a set time"]
fn nbt_paths() {
    let arguments = arguments_after(" storage ");
    let paths = arguments.iter().filter_map(|rest| Some(rest.split(' ').nth(1)?.to_owned()));
    fuzz_text(&paths.collect::<Vec<_>>(), |game, text| _ = Path::parse_all(text, game.snbt()));
}

#[test]
#[ignore = "runs for a set time"]
fn binary_nbt() {
    let encode = |text: &String| {
        let value = Nbt::parse_all(text, Game::default_release().snbt()).ok()?;
        binary::to_bytes(value.as_compound()?).ok()
    };
    let samples: Vec<_> = arguments_after(" value ").iter().filter_map(encode).collect();
    let make = |rng: &mut Rng| {
        let original = pick(rng, &samples);
        mutation::bytes(rng, original)
    };
    fuzz(make, |_, bytes| _ = binary::from_bytes::<Compound>(bytes));
}

#[test]
#[ignore = "runs for a set time"]
fn pack_json() {
    let registries = [
        Registry::Predicate,
        Registry::LootTable,
        Registry::ItemModifier,
        Registry::Advancement,
        Registry::Recipe,
        Registry::Enchantment,
        Registry::Dimension,
    ];
    let samples: Vec<_> = files("tests/packs", ".json").into_iter().map(|(_, text)| text).collect();
    fuzz_text(&samples, |game, text| {
        let Ok(value) = Nbt::read_json(&mut serde_json::Deserializer::from_str(text)) else {
            return;
        };
        let library = &load(game, &Sources::default()).unwrap().program.library;
        for registry in registries {
            _ = library.decode(registry, Id::vanilla("sample"), Node::json_root(&value));
        }
    });
}

#[test]
#[ignore = "runs for a set time"]
fn manifests() {
    let found = ["tests", "examples"].into_iter().flat_map(|folder| files(folder, ".dps.json"));
    let project = Project::new("--- m.dps.json");
    fuzz_text(&found.map(|(_, text)| text).collect::<Vec<_>>(), |_, text| {
        project.write("m.dps.json", text);
        _ = Manifest::load(&project.path().join("m.dps.json"));
    });
}

/// A test builds the world, with changed values and with lines of other tests among its own.
#[test]
#[ignore = "runs for a set time"]
fn valid_commands_in_random_worlds() {
    let mut tests = files("tests/packs", ".mcfunction");
    tests.retain(|(path, _)| path.components().any(|part| part.as_os_str() == "test"));
    let others = commands();
    let make = |rng: &mut Rng| {
        let (path, text) = pick(rng, &tests);
        let pack = path.ancestors().find(|folder| folder.join("pack.mcmeta").exists()).unwrap();
        let mut lines = Vec::new();
        for line in commands_in(text) {
            let (donor, stranger) = (pick(rng, &others), pick(rng, &others));
            lines.push(mutation::values(rng, &line, donor));
            lines.extend(rng.bool().then(|| mutation::values(rng, stranger, &line)));
            lines.extend(rng.bool().then_some(line));
        }
        (pack.to_owned(), lines)
    };
    fuzz(make, |rng, (pack, lines)| {
        let name = pack.file_name().unwrap().to_string_lossy();
        let named = name.rsplit_once('-').and_then(|(_, release)| Game::named(release).ok());
        let sources = Sources { packs: vec![pack.clone()], ..Sources::default() };
        play(rng, &load(named.unwrap_or(Game::default_release()), &sources).unwrap(), lines);
    });
}

/// Runs the lines that parse as a player, with ticks among them.
fn play(rng: &mut Rng, loaded: &Loaded, lines: &[String]) {
    let (program, mut world) = (&*loaded.program, loaded.new_world(rng.i64(..)));
    let mut source = sim::server_source(&world);
    let mut machine = Machine::default();
    machine.limits.commands = 10_000;
    let mut vm = Vm { program, world: &mut world, machine: &mut machine, observer: None };
    _ = sim::load(&mut vm);
    for line in ["dummy Alex spawn"].into_iter().chain(lines.iter().map(String::as_str)) {
        if let Ok(command) = program.parse(line, CONSOLE_LEVEL) {
            _ = vm.run_command(&command, line, &source);
        }
        if rng.u8(..3) == 0 {
            _ = sim::tick(&mut vm);
        }
        source.entity = vm.world.entities.players().first().copied();
    }
}

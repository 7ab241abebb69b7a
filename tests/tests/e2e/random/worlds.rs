//! Valid commands in random worlds never panic. `DPS_FUZZ_WORLDS` sets how many, and `DPS_FUZZ_SEED` which.
//!
//! One of the project's own tests builds each world, with changed values and with other commands among its lines.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::sync::Arc;

use dps::Wanted;
use dps::internal::game::Game;
use dps::internal::observe::{Recorder, snapshot};
use dps::internal::pack::{Loaded, Sources, catch_panic, load};
use dps::internal::sim;
use dps::internal::vm::{Machine, Vm};
use dps::internal::world::source::CONSOLE_LEVEL;
use fastrand::Rng;

use super::mutation;
use super::programs::pick;
use crate::grammar::paths::paths;
use crate::support::files_in;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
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
    let (game, tests) = (Game::default_release(), files_in("tests/packs", ".mcfunction"));
    let complete = paths(game).into_iter().filter(|path| path.is_complete());
    let written = tests.iter().flat_map(|(_, text)| commands_in(text));
    written.chain(complete.map(|path| path.line(game))).collect()
}

#[test]
fn valid_commands_never_panic() {
    let mut tests = files_in("tests/packs", ".mcfunction");
    tests.retain(|(path, _)| path.iter().any(|part| part == "test" || part == "tests"));
    let (others, first) = (commands(), setting("DPS_FUZZ_SEED", 0));
    let (mut findings, mut ran) = (BTreeMap::new(), 0);
    let worlds = setting("DPS_FUZZ_WORLDS", 500);
    for seed in first..first + worlds {
        let rng = &mut Rng::with_seed(seed);
        let (path, text) = pick(rng, &tests);
        let mut lines = vec!["dummy Alex spawn".to_owned()];
        for line in commands_in(text) {
            let (donor, stranger) = (pick(rng, &others), pick(rng, &others));
            lines.push(mutation::values(rng, &line, donor));
            lines.extend(rng.bool().then(|| mutation::values(rng, stranger, &line)));
            lines.extend(rng.bool().then_some(line));
        }
        let mut played = Vec::new();
        if let Err(panic) = catch_panic(|| play(rng, &pack_of(path), &lines, &mut played)) {
            let place = panic.split(": ").next().unwrap().to_owned();
            findings.entry(place).or_insert(format!("seed {seed}: {panic}\n{played:#?}\n"));
        }
        ran += played.len() as u64;
    }
    println!("{ran} commands in {worlds} worlds");
    assert!(findings.is_empty(), "\n{}", findings.into_values().collect::<String>());
    assert!(ran > worlds * 5, "only {ran} commands were valid");
}

/// On the release that its folder's name ends in, or else the default one.
fn pack_of(test: &Path) -> Arc<Loaded> {
    let pack = test.ancestors().find(|folder| folder.join("pack.mcmeta").exists()).unwrap();
    let name = pack.file_name().unwrap().to_string_lossy();
    let named = name.rsplit_once('-').and_then(|(_, release)| Game::named(release).ok());
    let sources = Sources { packs: vec![pack.to_owned()], ..Sources::default() };
    load(named.unwrap_or(Game::default_release()), &sources).unwrap()
}

/// Runs the lines that parse as a player, with ticks among them, and sometimes with everything recorded.
fn play<'a>(rng: &mut Rng, loaded: &Loaded, lines: &'a [String], played: &mut Vec<&'a str>) {
    let (program, mut world) = (&*loaded.program, loaded.new_world(rng.i64(..)));
    let (mut source, mut machine) = (sim::server_source(&world), Machine::default());
    (machine.limits.commands, world.limits.blocks, world.limits.entities) = (10_000, 5000, 200);
    let wanted = Wanted { outputs: true, traces: true, coverage: true };
    let mut recorder = (rng.u8(..4) == 0).then(|| Recorder::new(wanted, &mut world));
    let observer = recorder.as_mut().map(|it| it as _);
    let mut vm = Vm { program, world: &mut world, machine: &mut machine, observer };
    _ = sim::load(&mut vm);
    for line in lines {
        if let Ok(command) = program.parse(line, CONSOLE_LEVEL) {
            played.push(line);
            _ = vm.run_command(&command, line, &source);
        }
        if rng.u8(..3) == 0 {
            _ = sim::tick(&mut vm);
        }
        source.entity = vm.world.entities.players().first().copied();
    }
    snapshot(vm.world);
}

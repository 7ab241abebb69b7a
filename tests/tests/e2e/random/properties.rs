//! What must hold of every program.

use dps::Wanted;
use dps::internal::game::{Game, Registry};
use dps::internal::id::Id;
use dps::internal::observe::{Recorder, snapshot, world_diff};
use dps::internal::pack::{Content, Inline, Loaded, Sources};
use dps::internal::sim;
use dps::internal::vm::{Machine, Observer, Vm};
use dps::internal::world::World;
use dps::internal::world::source::{CONSOLE_LEVEL, Source};
use dps::record::diff;
use fastrand::Rng;
use serde_json::Value;

use super::programs::{self, FUNCTIONS, PRELUDE, pick};

const SEEDS: u64 = 200;

/// Random functions, and the commands that start them.
struct Case {
    loaded: Loaded,
    macro_lines: Vec<&'static str>,
    commands: Vec<String>,
    /// All of it, for a failure's message.
    listing: String,
}

#[derive(Debug, PartialEq)]
struct Outcome {
    results: Vec<Vec<Option<i32>>>,
    commands: u64,
    errors: u64,
    state: Value,
}

impl Case {
    fn new(seed: u64) -> Case {
        let rng = &mut Rng::with_seed(seed);
        let macro_lines = programs::macro_lines(rng);
        let mut functions: Vec<_> =
            (0..FUNCTIONS).map(|index| (format!("t:f{index}"), programs::function(rng))).collect();
        functions.push(("t:macro".to_owned(), macro_lines.join("\n")));
        let mut commands: Vec<_> = (0..4).map(|_| programs::command(rng)).collect();
        commands.push("function t:f0".to_owned());

        let listing = format!("seed {seed}: {commands:#?} with {functions:#?}");
        let inline = |(id, text): (String, String)| Inline {
            registry: Registry::Function,
            id: Id::parse(&id).unwrap(),
            content: Content::Text(text),
        };
        let sources =
            Sources { inline: functions.into_iter().map(inline).collect(), ..Sources::default() };
        let loaded = Loaded::new(Game::default_release(), &sources).unwrap();
        assert!(loaded.problems.is_empty(), "{listing} does not load");
        Case { loaded, macro_lines, commands, listing }
    }

    fn world(&self) -> World {
        let mut world = self.loaded.new_world(0);
        self.run(&mut world, PRELUDE.trim().lines(), None);
        world
    }

    fn play(&self, world: &mut World, observer: Option<&mut (dyn Observer + 'static)>) -> Outcome {
        self.run(world, self.commands.iter().map(String::as_str), observer)
    }

    /// Runs the lines, and then two ticks.
    fn run<'a>(
        &self,
        world: &mut World,
        lines: impl Iterator<Item = &'a str>,
        observer: Option<&mut (dyn Observer + 'static)>,
    ) -> Outcome {
        let (program, mut machine) = (&*self.loaded.program, Machine::default());
        let mut vm = Vm { program, world, machine: &mut machine, observer };
        let run = |line| {
            let command = program.parse(line, CONSOLE_LEVEL).unwrap();
            vm.run_command(&command, line, &Source::origin()).unwrap().results.to_vec()
        };
        let results = lines.map(run).collect();
        (0..2).for_each(|_| sim::tick(&mut vm).unwrap());
        let state = snapshot(vm.world);
        Outcome { results, commands: machine.commands, errors: machine.errors, state }
    }
}

#[test]
fn a_fork_never_changes_its_parent_and_a_replay_equals_the_first_run() {
    for case in (0..SEEDS).map(Case::new) {
        let mut parent = case.world();
        let before = snapshot(&parent);
        let first = case.play(&mut parent.clone(), None);
        assert_ne!(first.state, before, "{}", case.listing);
        assert_eq!(snapshot(&parent), before, "{}", case.listing);
        assert_eq!(case.play(&mut parent, None), first, "{}", case.listing);
    }
}

#[test]
fn observing_changes_no_result() {
    for case in (0..SEEDS).map(Case::new) {
        let mut world = case.world();
        let unwatched = case.play(&mut world.clone(), None);
        let wanted = Wanted { outputs: true, traces: true, coverage: true };
        let mut recorder = Recorder::new(wanted, &mut world);
        assert_eq!(case.play(&mut world, Some(&mut recorder)), unwatched, "{}", case.listing);
    }
}

#[test]
fn the_difference_of_two_worlds_is_that_of_their_snapshots() {
    const EDITS: [&str; 9] = [
        "setblock 0 0 0 chest",
        "item replace block 0 0 0 container.0 with stick",
        "execute in the_nether run fill 0 0 0 1 0 1 stone",
        "setblock 0 0 0 air",
        "data merge storage t:new {a:{b:{c:1,d:[1,2]},e:2}}",
        "data modify storage t:new a.b.d prepend value 0",
        "data modify storage t:new a.e set value 2b",
        "data remove storage t:new a.b",
        "data remove storage t:new a",
    ];
    for seed in 0..SEEDS / 10 {
        let case = Case::new(seed);
        let mut world = case.world();
        for line in case.commands.iter().map(String::as_str).chain(EDITS) {
            let before = world.clone();
            let after = case.run(&mut world, [line].into_iter(), None).state;
            assert_eq!(world_diff(&before, &world), diff(&snapshot(&before), &after), "{line}");
        }
    }
}

#[test]
fn a_cached_macro_does_what_its_lines_do_when_written_out() {
    for seed in 0..SEEDS / 4 {
        let (case, rng) = (Case::new(seed), &mut Rng::with_seed(seed));
        let (mut called, mut written) = (case.world(), case.world());
        let mut calls = Vec::new();
        for _ in 0..60 {
            let (n, who) =
                (rng.i32(-3..4).pow(rng.u32(1..4)), *pick(rng, &["a", "b", "long_name"]));
            calls.push(format!("function t:macro {{n:{n},who:{who}}}"));
            let fill =
                |line: &&str| line[1..].replace("$(n)", &n.to_string()).replace("$(who)", who);
            run_until_return(&case, &mut written, case.macro_lines.iter().map(fill));
        }
        let expected = case.run(&mut written, std::iter::empty(), None).state;
        let found = case.run(&mut called, calls.iter().map(String::as_str), None).state;
        assert_eq!(found, expected, "{calls:#?} of {:#?}", case.macro_lines);
    }
}

/// Parses each line afresh, and runs it as a line of a function would run.
fn run_until_return(case: &Case, world: &mut World, lines: impl Iterator<Item = String>) {
    let program = &*case.loaded.program;
    let mut vm = Vm { program, world, machine: &mut Machine::default(), observer: None };
    for line in lines {
        let command = program.parse(&line, CONSOLE_LEVEL).unwrap();
        let report = vm.run_command(&command, &line, &Source::origin()).unwrap();
        if line.contains(" return ") && report.results.iter().any(Option::is_some) {
            break;
        }
    }
}

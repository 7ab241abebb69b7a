//! The scripts in `tests/packs/console`, which hold what no pack may run or load: operators' commands, and lines that
//! do not parse. Expected results are model-labelled.
//!
//! A line may end in `=>` and a result, `fails`, `unsupported`, or `refused:` and a part of the message or of the text
//! that it points at.

use dps::internal::command::table::GROUPS;
use dps::internal::game::{Game, Registry};
use dps::internal::pack::{Sources, load};
use dps::internal::sim::server_source;
use dps::internal::vm::{Machine, Vm};
use dps::internal::world::source::CONSOLE_LEVEL;

use crate::support::files_in;

fn outcome(vm: &mut Vm<'_>, line: &str) -> String {
    let command = match vm.program.parse(line, CONSOLE_LEVEL) {
        Ok(command) => command,
        Err(error) => return format!("refused: {error} at `{}`", &line[error.span.clone()]),
    };
    let report = vm.run_command(&command, line, &server_source(vm.world)).unwrap();
    match report.results.first().copied().flatten() {
        _ if vm.machine.notices.pop().is_some() => "unsupported".to_owned(),
        Some(result) => result.to_string(),
        None => "fails".to_owned(),
    }
}

#[test]
fn every_script_gives_its_results() {
    let loaded = load(Game::default_release(), &Sources::default()).unwrap();
    let mut faults = String::new();
    for (path, script) in files_in("tests/packs/console", ".txt") {
        let (world, machine) = (&mut loaded.new_world(0), &mut Machine::default());
        let vm = &mut Vm { program: &loaded.program, world, machine, observer: None };
        for line in script.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (command, expected) = line.split_once(" => ").unwrap_or((line, ""));
            let found = outcome(vm, command);
            let is_right = match expected.strip_prefix("refused: ") {
                Some(part) => found.starts_with("refused") && found.contains(part),
                None if expected.is_empty() => found.parse::<i32>().is_ok(),
                None => found == expected,
            };
            if !is_right {
                faults += &format!("{}: {line}\n    {found}\n", path.display());
            }
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

/// The lines of all data tests: those that expect no failure, and those that do.
fn test_lines() -> (Vec<String>, Vec<String>) {
    let files = [".mcfunction", ".txt", ".json"].map(|ending| files_in("tests/packs", ending));
    let lines = files.iter().flatten().flat_map(|(_, text)| text.lines());
    let expects_failure = |line: &String| {
        line.starts_with("assert not ") || line.ends_with("=> fails") || line.contains("=> refused")
    };
    lines.map(str::to_owned).partition(|line| !expects_failure(line))
}

#[test]
fn each_command_has_a_test_and_a_test_of_failure() {
    let (passing, failing) = test_lines();
    let commands = GROUPS.iter().filter(|(group, _)| *group != "testing").flat_map(|it| it.1);
    let is_in = |lines: &[String], name: &str| {
        let mut parts = lines.iter().flat_map(|line| line.split("run "));
        parts.any(|part| part.split(' ').next() == Some(name))
    };
    let mut lacking: Vec<_> = commands.map(|command| command.name).collect();
    lacking.retain(|name| !is_in(&passing, name) || !is_in(&failing, name));
    assert_eq!(lacking, [""; 0]);
}

#[test]
fn each_condition_and_loot_function_has_a_test_and_a_test_of_failure() {
    let (passing, failing) = test_lines();
    let (passing, failing) =
        (passing.concat().replace(['"', ' '], ""), failing.concat().replace('"', ""));
    let mut lacking = Vec::new();
    for (key, registry) in
        [("condition", Registry::LootCondition), ("function", Registry::LootFunction)]
    {
        for kind in Game::default_release().ids(registry) {
            let is_in = |text: &str| {
                [',', '}'].iter().any(|end| text.contains(&format!("{key}:{}{end}", kind.path())))
            };
            lacking.extend((!is_in(&passing) || !is_in(&failing)).then_some(kind.path()));
        }
    }
    assert_eq!(lacking, [""; 0]);
}

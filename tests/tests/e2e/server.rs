//! The commands that need an operator, which no pack may run. Expected results are model-labelled.

use dps::internal::game::Game;
use dps::internal::pack::{Sources, load};
use dps::internal::sim::server_source;
use dps::internal::vm::{Machine, Vm};

/// Runs each line at the console. After `=>` stands its result, or `fails`.
#[track_caller]
fn check(script: &str) {
    let loaded = load(Game::default_release(), &Sources::default()).unwrap();
    let (mut world, mut machine) = (loaded.new_world(0), Machine::default());
    let source = server_source(&world);
    let program = &*loaded.program;
    let mut vm = Vm { program, world: &mut world, machine: &mut machine, observer: None };
    for line in script.trim().lines() {
        let (text, expected) = line.trim().split_once(" => ").unwrap_or((line.trim(), ""));
        let report = vm.run_command(&program.parse(text, 4).unwrap(), text, &source).unwrap();
        let result = report.results.first().copied().flatten();
        let result = result.map_or("fails".to_owned(), |result| result.to_string());
        assert!(expected.is_empty() || result == expected, "`{text}` gave {result}");
    }
}

#[test]
fn bans_disconnect_and_are_counted() {
    check(
        "dummy Alex spawn
        ban alex Griefing => 1
        list => 0
        ban Alex => fails
        ban-ip 192.0.2.1 => 0
        ban-ip nobody => fails
        banlist => 2
        banlist ips => 1
        pardon Alex => 1
        pardon Alex => fails
        pardon-ip 192.0.2.1 => 1
        banlist => 0",
    );
}

#[test]
fn operators_and_the_whitelist_change_once() {
    check(
        "dummy Alex spawn
        op @a => 1
        op Alex => fails
        deop Alex => 1
        whitelist off => fails
        whitelist on => 1
        whitelist add Steve => 1
        whitelist list => 1
        whitelist remove @a => fails
        kick @a => 1
        kick @a => fails",
    );
}

#[test]
fn switches_fail_when_already_set() {
    check(
        "save-on => fails
        save-off => 1
        perf stop => fails
        perf start => 0
        unpublish => fails
        publish true creative 1234 => 1234
        publish => fails
        tick rate 40.5 => 40
        tick step stop => 0
        tick freeze => 1
        tick step 5 => 1
        tick step stop => 1",
    );
}

#[test]
fn packs_are_enabled_beside_one_another() {
    check(
        r#"datapack create extra "More" => 1
        datapack create extra "More" => fails
        datapack list available => 1
        datapack enable "file/extra" before "file/missing" => fails
        datapack enable "file/extra" before vanilla => 2
        datapack list available => 0"#,
    );
}

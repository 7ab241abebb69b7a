//! `cargo dps test --shake`. The bugs that it is for are in `faults`.

use dps::prelude::*;
use serde_json::json;

use crate::support::{Output, Project, own_test};

const LOADS: &str = r#"
    --- data/minecraft/tags/function/load.json
    {"values": ["demo:load"]}
"#;

fn pack(text: &str) -> Project {
    let project = Project::pack(text);
    project.add(LOADS);
    project
}

/// The test passes, shaking blames the condition, and the command that it gives fails the test.
#[track_caller]
fn assert_blames(project: &Project, condition: &str) {
    project.run("test").exits(0);
    let shaken = project.run("test --shake 20");
    shaken.exits(1).says(&format!("passes as it is, but fails {condition}")).says("1 shaky");
    let (_, again) = shaken.stdout.split_once("run it again: cargo dps ").unwrap();
    project.run(again.lines().next().unwrap()).exits(1).says("FAIL");
}

fn test_of(load: &str, test: &str) -> Project {
    let project = Project::pack(LOADS);
    project.write(
        "data/demo/function/load.mcfunction",
        format!("scoreboard objectives add n dummy\n{load}"),
    );
    project.write("data/demo/test/it.mcfunction", test);
    project
}

#[test]
fn a_test_that_relies_on_luck_is_shaky() {
    let roll = "execute store result score #roll n run random value 1..1000";
    let project = test_of("", &format!("{roll}\nfail {{score: {{name: '#roll', objective: n}}}}"));
    let failed = project.run("test").stdout;
    let value: u32 = failed.lines().find_map(|line| line.trim().parse().ok()).expect(&failed);
    let lucky = test_of("", &format!("{roll}\nassert score #roll n matches {value}"));
    assert_blames(&lucky, "with the seed");
}

#[test]
fn a_test_that_relies_on_order_is_shaky() {
    let test = "summon marker ~ ~ ~ {Tags: [a]}\nsummon marker ~ ~ ~\n\
                execute as @e[type=marker,limit=1] run assert entity @s[tag=a]";
    assert_blames(&test_of("", test), "with players and entities in the opposite order");
}

#[test]
fn a_test_that_wants_to_be_alone_is_shaky() {
    let test = "# @dummy\nassert result 1 run execute if entity @a";
    assert_blames(&test_of("", test), "with another player online");
}

#[test]
fn a_load_that_adds_each_time_is_shaky() {
    let project = test_of("scoreboard players add #loads n 1", "assert score #loads n matches 1");
    assert_blames(&project, "after a `/reload`");
}

#[test]
fn a_load_that_does_not_wait_for_its_chunk_is_shaky() {
    let load = "forceload add 5000 5000\nschedule function demo:ready 10t";
    let project = test_of(load, "await score #ready n matches 1");
    let ready = "execute if loaded 5000 0 5000 run scoreboard players set #ready n 1";
    project.write("data/demo/function/ready.mcfunction", ready);
    assert_blames(&project, "when forced chunks take");

    let again = "execute unless loaded 5000 0 5000 run schedule function demo:ready 1t";
    project.write("data/demo/function/ready.mcfunction", format!("{ready}\n{again}"));
    project.run("test --shake 20").exits(0).says("1 steady, 0 shaky, in 20 more runs");
}

const SETTINGS: &str = r##"
    --- data/demo/function/load.mcfunction
    scoreboard objectives add n dummy
    scoreboard players set #lives n 3
    --- lives.dps.json
    {
      "packs": ["."],
      "steps": [
        {"load": true},
        {"command": "scoreboard players set #lives n 5"},
        {"ticks": 1}
      ],
      "assertions": [{"score": {"target": "#lives", "objective": "n", "equals": 5}}]
    }
"##;

#[test]
fn a_manifest_is_shaken_and_told_what_is_not_varied() {
    let project = pack(SETTINGS);
    assert_blames(&project, "with a `/reload` partway through");
    insta::assert_snapshot!(project.run("test --quiet --shake 20").text());
    project.run("test --under place=0,0").exits(0).says("vary only for mcfunction tests");
}

#[test]
fn a_manifest_may_rely_on_a_seed_that_it_names() {
    let manifest =
        |seed| format!(r#"{{"packs": ["."], {seed} "assertions": [{{"world": {{"seed": 0}}}}]}}"#);
    let project = Project::pack("--- a.dps.json");
    project.write("a.dps.json", manifest(""));
    assert_blames(&project, "with the seed");
    project.write("a.dps.json", manifest(r#""seed": 0,"#));
    project.run("test --shake 20").exits(0);
}

#[test]
fn a_manifest_is_shaky_if_a_second_player_changes_the_score_of_the_first() {
    let project = pack(
        r#"
        --- data/demo/function/load.mcfunction
        scoreboard objectives add n dummy
        --- data/demo/function/count.mcfunction
        execute as @a[nbt={Health: 19f}] run scoreboard players add @a[nbt={Health: 19f}] n 1
        --- a.dps.json
        {
          "packs": ["."],
          "steps": [{"load": true}, {"event": {"player": "Steve", "type": "damage", "amount": 1}}, {"function": "demo:count"}],
          "assertions": [{"score": {"target": "Steve", "objective": "n", "equals": 1}}]
        }
        "#,
    );
    assert_blames(&project, "when a second player does the same in the same tick");
}

#[test]
fn a_manifest_gets_what_another_leaves_in_a_scratch_score() {
    let project = pack(
        "
        --- data/demo/function/load.mcfunction
        scoreboard objectives add tmp dummy
        scoreboard objectives add n dummy
        --- data/demo/function/pay.mcfunction
        execute if entity @a[tag=member] run scoreboard players set #bonus tmp 5
        scoreboard players operation #paid n += #bonus tmp
        ",
    );
    for (tag, paid) in [("guest", 0), ("member", 5)] {
        let steps = json!([{"load": true}, {"command": format!("tag Steve add {tag}")}, {"function": "demo:pay"}]);
        let assertions = json!([{"score": {"target": "#paid", "objective": "n", "equals": paid}}]);
        let manifest = json!({"packs": ["."], "steps": steps, "assertions": assertions});
        project.write(&format!("{tag}.dps.json"), manifest.to_string());
    }
    project
        .run("test --shake 20")
        .exits(1)
        .says("SHAKY guest.dps.json")
        .says("left 5 in the score #bonus tmp")
        .says("the line that sets it does not always run:\n   --> data/demo/function/pay.mcfunction:1");
}

#[test]
fn a_second_player_repeats_what_a_player_says() {
    let project = Project::pack(
        r#"
        --- data/demo/function/count.mcfunction
        execute as @a[scores={cheer=1..}] run scoreboard players add @a n 1
        --- a.dps.json
        {
          "packs": ["."],
          "steps": [
            {"commands": ["scoreboard objectives add n dummy", "scoreboard objectives add cheer trigger"]},
            {"command": "scoreboard players enable @a cheer"},
            {"play": {"player": "Steve", "actions": [{"chat": "/trigger cheer"}]}},
            {"function": "demo:count"}
          ],
          "assertions": [{"score": {"target": "Steve", "objective": "n", "equals": 1}}]
        }
        "#,
    );
    assert_blames(&project, "when a second player does the same in the same tick");
}

#[test]
fn findings_reach_ci_and_do_not_depend_on_threads() {
    let project = pack(SETTINGS);
    project.write("data/demo/test/alone.mcfunction", "assert not entity @a");
    let alone = project.run("test --shake 20 --jobs 1 --github --junit junit.xml");
    alone.exits(1).says("::error").says("0 steady, 2 shaky");
    assert!(project.read("junit.xml").contains(r#"name="demo:alone under extra-player""#));
    assert_eq!(project.run("test --shake 20 --jobs 4 --github").stdout, alone.stdout);
}

#[test]
fn bad_flags_are_refused() {
    let project = pack(SETTINGS);
    project.run("test --shake 0").exits(2);
    project.run("test --shake 2 --shared-world").exits(2);
    project.run("test --under place=99999999,0").exits(2).says("out of range");
    project.run("test --under dimension=demo:moon").exits(2);
    project.run("test --under rain").exits(2).says("`reversed-order`");
}

#[dps_test(function = "scoreboard players add @a coins 1")]
fn a_rust_test_that_wants_to_be_alone(t: &mut Scenario) {
    t.command("scoreboard objectives add coins dummy")
        .command("execute as @a run function sandbox:main")
        .assert_score("Steve", "coins", 1);
}

#[test]
fn a_rust_test_shakes_itself_when_asked() {
    let run = |request| {
        let mut test = own_test("shake::a_rust_test_that_wants_to_be_alone");
        Output::of(test.env("DPS_SHAKE", request))
    };
    run("20")
        .exits(101)
        .says("it passes as it is, but fails with another player online")
        .says("expected 1, found 2")
        .says("e2e/shake.rs:")
        .says("cargo dps test --under extra-player --exact shake::a_rust_test");
    run("extra-player").exits(101).says("with another player online");
    run("reversed-order").exits(0).says("1 passed");
    run("place=0,0").exits(0).says("vary only for mcfunction tests");
    run("rain").exits(101).says("`DPS_SHAKE` holds no number of runs");
}

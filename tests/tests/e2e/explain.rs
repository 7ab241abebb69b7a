//! What a failure says of its cause, and what a pass says of unknown names.

use dps::prelude::*;

use crate::support::Project;

const GATE: &str = "
    --- data/a/function/gate.mcfunction
    execute if score #key n matches 3.. run setblock 0 64 0 gold_block
    execute if score #key n matches ..2 run return fail
    data modify storage a:gate open set value true";

#[test]
fn all_three_kinds_of_test_name_the_condition_that_stopped_a_line() {
    let project = Project::pack(GATE);
    project.add(
        r#"
        --- data/a/test/opens.mcfunction
        scoreboard objectives add n dummy
        scoreboard players set #key n 2
        function a:gate
        assert data storage a:gate {open:true}
        --- opens.dps.json
        {"packs": ["."],
         "steps": [{"commands": ["scoreboard objectives add n dummy", "scoreboard players set #key n 2", "function a:gate"]}],
         "assertions": [{"block": {"pos": [0, 64, 0], "id": "gold_block"}}]}"#,
    );
    let guard = "`if score #key n matches ..2` held (found 2), so the function returned";
    let condition = "`if score #key n matches 3..` did not hold (found 2)";
    project.run("test").exits(1).says("gate.mcfunction:2").says(guard).says(condition);

    let mut t = Scenario::from_packs([project.path()]);
    t.command("scoreboard objectives add n dummy").command("scoreboard players set #key n 2");
    let report = t.function("a:gate").assert(block([0, 64, 0]).id("gold_block")).report();
    let text = report.to_string();
    assert!(text.contains("gate.mcfunction:1") && text.contains(condition), "{text}");
}

#[test]
fn the_writer_of_an_entitys_field_comes_with_its_callers() {
    let project = Project::pack(
        "--- data/a/function/outer.mcfunction
        execute as @e[type=pig] at @s run function a:inner
        --- data/a/function/inner.mcfunction
        data modify entity @s Health set value 3f
        tag @s add seen
        --- data/a/test/health.mcfunction
        summon pig
        function a:outer
        assert data entity @n[type=pig] {Health:10f}",
    );
    let output = project.run("test");
    output.exits(1).says("last written at tick 0 by data/a/function/inner.mcfunction:1");
    output.says("called from a:outer:1, as Pig at ");
}

#[test]
fn a_misspelling_in_the_load_is_shown_and_tidying_is_not() {
    let project = Project::pack(
        r#"--- data/minecraft/tags/function/load.json
        {"values": ["a:load"]}
        --- data/a/function/load.mcfunction
        scoreboard objectives remove price
        scoreboard objectives add price dummy
        scoreboard players set #sword prices 10
        --- data/a/test/price.mcfunction
        assert score #sword price matches 10"#,
    );
    let output = project.run("test");
    output.exits(1).says("load.mcfunction:3").says("did you mean `price`?");
    output.never_says("load.mcfunction:1").says("1 command failed during the load and the setup");
}

#[test]
fn a_passing_run_counts_unknown_names_and_lists_them_on_request() {
    let project = Project::pack(
        r#"--- data/minecraft/tags/function/load.json
        {"values": ["a:load"]}
        --- data/a/function/load.mcfunction
        scoreboard objectives add coins dummy
        schedule function a:pya 1t
        scoreboard objectives remove old
        team remove old
        bossbar remove a:old
        --- data/a/function/pay.mcfunction
        scoreboard players add #bank coin 1
        --- data/a/test/one.mcfunction
        function a:pay
        --- data/a/test/two.mcfunction
        function a:pay
        --- three.dps.json
        {"packs": ["."], "steps": [{"function": "a:pay"}]}"#,
    );
    let count = "4 commands named something unknown; add `--list-unknown`";
    project.run("test").exits(0).says(count);
    project.run("test --shared-world").exits(0).says(count);
    insta::assert_snapshot!(project.run("test --quiet --list-unknown").exits(0).text());
}

#[test]
fn a_manifests_wait_that_times_out_is_explained() {
    let project = Project::pack(GATE);
    project.add(
        r#"--- waits.dps.json
        {"packs": ["."],
         "steps": [{"commands": ["scoreboard objectives add n dummy", "schedule function a:gate 2t"]},
                   {"wait": {"until": {"block": {"pos": [0, 64, 0], "id": "gold_block"}}, "timeout": 5}}]}"#,
    );
    let output = project.run("test");
    output.exits(1).says("what would have put it right was stopped at tick 2");
    output.says("`if score #key n matches 3..` did not hold");
}

#[test]
fn a_failure_in_the_shared_world_is_tried_in_a_world_of_its_own() {
    let project = Project::pack(
        "--- data/a/test/first.mcfunction
        data modify storage a:shared n set value 1
        assert data storage a:shared {n:2}
        --- data/a/test/second.mcfunction
        assert not data storage a:shared n",
    );
    let output = project.run("test --shared-world");
    let (first, second) = output.exits(1).stdout.rsplit_once("FAIL a:second").unwrap();
    assert!(first.contains("last written at tick 0 by data/a/test/first.mcfunction:1"), "{first}");
    assert!(second.contains("it passes in a world of its own"), "{second}");
}

#[test]
fn the_evidence_ends_at_the_last_failure() {
    let mut t = Scenario::empty();
    t.command("scoreboard objectives add n dummy").command("scoreboard players set #a n 2");
    t.assert_score("#a", "n", 3).command("scoreboard objectives remove n");
    let evidence = t.report().evidence;
    assert!(evidence.contains(r##"{"#a":2}"##) && !evidence.contains("remove n"), "{evidence}");
}

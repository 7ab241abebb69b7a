//! What runs away ends with a message that names the limit and the line. Lowered limits keep these quick.

mod files;
mod nesting;

use dps::prelude::*;

use crate::support::{Output, Project, repository};

const RAISED: &str = "gamerule max_command_sequence_length 2147483647
gamerule max_block_modifications 2147483647";

/// A test that runs `setup` and then `t:f`, which has `body`, and waits for ever.
fn endless(setup: &str, body: &str) -> Project {
    let project = Project::pack("");
    let test =
        format!("# @timeout 99999\n{RAISED}\n{setup}\nfunction t:f\nawait entity @e[type=cow]");
    project.write("data/t/test/a.mcfunction", test);
    project.write("data/t/function/f.mcfunction", body);
    project
}

#[track_caller]
fn stops(project: &Project, limit: &str, value: u32) -> Output {
    let output = project.run(&format!("test --{limit} {value}"));
    output.exits(1).says(&format!("limit of {value} ")).says(&format!("(`{limit}`)"));
    output
}

#[test]
fn endless_recursion_stops() {
    let project = endless("", "function t:f\nseed");
    stops(&project, "max-function-depth", 500).says("f.mcfunction:1");
    stops(&project, "max-commands", 500).says("f.mcfunction:1");
}

#[test]
fn sixty_thousand_nested_calls_fit_on_a_test_thread() {
    let descend = "scoreboard players add down n 1
        execute if score down n matches ..59999 run function t:f
        scoreboard players add up n 1";
    let mut t = Setup::new().function("t:f", descend).start();
    t.command("gamerule max_command_sequence_length 1000000")
        .command("scoreboard objectives add n dummy")
        .function("t:f")
        .assert_score("up", "n", 60_000);
}

#[test]
fn recursion_that_leaves_contexts_waiting_stops() {
    let project = endless(&"summon marker\n".repeat(100), "execute as @e as @e run function t:f");
    project.run("test").exits(1).says("waiting contexts").says("f.mcfunction:1");
}

#[test]
fn a_test_that_waits_for_ever_stops() {
    stops(&endless("", ""), "max-ticks-per-run", 50).says("a.mcfunction:6");
}

#[test]
fn data_that_doubles_itself_stops() {
    let list = "data modify storage t:s a append from storage t:s a[]\nfunction t:f";
    let project = endless("data modify storage t:s a set value [1]", list);
    stops(&project, "max-nbt-bytes", 9000).says("f.mcfunction:1");

    let project = endless("data modify storage t:s a set value x", "function t:m with storage t:s");
    project.add(
        r#"--- data/t/function/m.mcfunction
        $data modify storage t:s a set value "$(a)$(a)"
        function t:f"#,
    );
    stops(&project, "max-nbt-bytes", 9000).says("m.mcfunction:1");
    project.run("test").exits(1).says("2000000 characters").says("f.mcfunction:1");
}

#[test]
fn data_that_nests_itself_stops() {
    let nest = "data modify storage t:s a.a set from storage t:s a\nfunction t:f";
    let project = endless("data modify storage t:s a set value {}", nest);
    stops(&project, "max-nbt-depth", 20).says("f.mcfunction:1");
}

#[test]
fn entities_that_double_each_tick_stop() {
    let project = endless("summon pig", "execute at @e run summon pig\nschedule function t:f 1");
    stops(&project, "max-entities", 100).says("f.mcfunction:1");
    let many = r#"loot spawn ~ ~ ~ loot {pools:[{rolls:200,entries:[{type:"item",name:"egg"}]}]}"#;
    stops(&endless("", many), "max-entities", 100).says("f.mcfunction:1");
}

#[test]
fn huge_regions_stop() {
    let loaded = "forceload add 0 0 255 255";
    for command in
        ["fill 0 0 0 99 9 99 stone", "clone 0 0 0 99 9 99 0 20 0", "fillbiome 0 0 0 99 9 99 desert"]
    {
        stops(&endless(loaded, command), "max-blocks", 5000).says("f.mcfunction:1");
    }
    let project = endless(loaded, "fill 0 0 0 20 0 20 chest");
    stops(&project, "max-block-entities", 100).says("f.mcfunction:1");
    let project =
        endless(loaded, "setblock ~ ~ ~ stone\nexecute positioned ~ ~16 ~ run function t:f");
    stops(&project, "max-sections", 12).says("f.mcfunction:1");
}

#[test]
fn a_huge_fill_or_fixture_stops_under_the_defaults() {
    for (corner, limit) in [("40000 0 40000", "`max-blocks`"), ("9000000 0 0", "`max-sections`")] {
        let mut sandbox = Setup::new().sandbox().unwrap();
        sandbox.apply(Step::command("gamerule max_block_modifications 2147483647")).unwrap();
        let error =
            sandbox.apply(Step::command(&format!("fill 0 0 0 {corner} stone"))).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
    }

    let project = Project::pack(
        r#"--- m.dps.json
        {"packs": ["."],
         "world": {"regions": [{"from": [0, 0, 0], "to": [9999, 0, 9999], "id": "stone"}]}}"#,
    );
    project.run("test").says("`max-blocks`").says("m.dps.json:2");
}

#[test]
fn settings_and_flags_set_the_limits_of_every_kind_of_test() {
    let project = Project::pack(
        r#"
        --- dps.toml
        limits = { max-entities = 2 }
        --- data/t/function/f.mcfunction
        summon pig
        summon pig
        summon pig
        --- data/t/test/a.mcfunction
        function t:f
        --- m.dps.json
        {"packs": ["."], "steps": [{"function": "t:f"}]}
        "#,
    );
    project.run("test").says("0 passed, 2 failed").says("limit of 2 entities");
    project.run("test --max-entities 9").exits(0);
    project.run("check m.dps.json").says("limit of 2 entities");
    project.run("check m.dps.json --max-entities 9").exits(0);
    project.run("check m.dps.json --max-line-length 9").says("`max-line-length`");
    project.run("check m.dps.json --max-lines 2").says("`--max-lines`");
}

#[dps_test(max_entities = 2)]
#[should_panic(expected = "`max-entities`")]
fn the_attribute_sets_a_limit(t: &mut Scenario) {
    t.command("summon pig").command("summon pig");
}

#[test]
fn the_manual_states_every_limit() {
    let page = std::fs::read_to_string(repository().join("docs/limits.md")).unwrap();
    for (name, ..) in Limits::new().each_mut() {
        assert!(page.contains(&format!("| `{name}` |")), "docs/limits.md lacks `{name}`");
    }
}

//! What is counted.

use serde_json::{Value, json};

use super::{bank, records};
use crate::support::Project;

#[test]
fn lines_functions_and_conditions_have_the_counts_of_the_source() {
    let lcov = bank().lcov("");
    let of = |function: &str, kind| records(&lcov, &format!("{function}.mcfunction"), kind);

    assert_eq!(of("load", "DA"), "1,2");

    // Three coins in one test and one in the other. The last coin of each ends the recursion.
    assert_eq!(of("drain", "FNDA"), "4,bank:drain");
    assert_eq!(of("drain", "DA"), "2,4 4,4");
    assert_eq!(of("drain", "BRDA"), "4,0,0,2 4,0,1,2");

    // The first call returns on line 1, where there is no pig. The second cannot pay, and returns on line 4.
    assert_eq!(of("pay", "FNDA"), "2,bank:pay");
    assert_eq!(of("pay", "DA"), "1,2 3,1 4,1 5,0 8,0");
    assert_eq!(of("pay", "BRDA"), "1,0,0,1 1,0,1,1 1,1,0,1 1,1,1,0 3,0,0,0 3,0,1,1");
    assert_eq!(["LH", "LF", "BRH", "BRF"].map(|kind| of("pay", kind)), ["3", "5", "4", "6"]);

    assert_eq!(of("unused", "FNDA"), "0,bank:unused");
    assert_eq!(of("unused", "BRDA"), "1,0,0,- 1,0,1,-");
    assert_eq!(lcov.matches("SF:").count(), 4, "tests are not counted:\n{lcov}");
}

#[test]
fn the_table_names_what_is_left_to_test() {
    let table = "
                 Lines   Branches  Missed
bank:pay           3/5        4/6  5-8  command never ran: 3  half taken: 1
bank:unused        0/1        0/2  1
2 files fully covered

Functions  75.0%  3/4
Lines      66.6%  6/9
Commands   55.5%  5/9
Branches   60.0%  6/10
";
    bank().run("coverage").exits(0).says("3 passed").says(table);
}

#[test]
fn the_coverage_file_has_each_function_and_line() {
    let project = bank();
    project.run("coverage --coverage-file out/coverage.json").exits(0);
    let coverage: Value = serde_json::from_str(&project.read("out/coverage.json")).unwrap();
    let totals = ["coveredLines", "totalLines", "coveredFunctions", "totalFunctions"];
    assert_eq!(totals.map(|key| &coverage[key]), [6, 9, 3, 4]);
    assert_eq!(coverage["functions"][1]["file"], "data/bank/function/load.mcfunction");
    assert_eq!(
        coverage["functions"][1]["lines"],
        json!([{"line": 1, "command": "scoreboard objectives add coins dummy", "covered": true, "hits": 2}])
    );
}

#[test]
fn a_condition_counts_once_for_each_context_that_meets_it() {
    let lcov = Project::pack(
        "
        --- data/a/function/sort.mcfunction
        execute as @e[type=marker] if entity @s[tag=red] unless entity @s[tag=big] run say small and red
        execute as @e[type=marker] if entity @s[tag=big]
        execute store success storage a:b found byte 1 unless entity @e[type=pig]
        execute as @e[type=marker] if function a:is_red run say red
        execute as @e[type=pig] if entity @s[tag=big] run say no pig
        execute if entity @e[tag=red] run execute if entity @e[tag=blue] run say both
        --- data/a/function/is_red.mcfunction
        return run execute if entity @s[tag=red]
        --- data/a/test/sorts.mcfunction
        summon marker ~ ~ ~ {Tags: [red]}
        summon marker ~ ~ ~ {Tags: [red, big]}
        summon marker ~ ~ ~
        function a:sort
        ",
    )
    .lcov("");
    let expected = [
        "1,0,0,2 1,0,1,1 1,1,0,1 1,1,1,1",
        "2,0,0,1 2,0,1,2",
        "3,0,0,1 3,0,1,0",
        "4,0,0,2 4,0,1,1",
        "5,0,0,0 5,0,1,0",
        "6,0,0,1 6,0,1,0 6,1,0,0 6,1,1,1",
    ];
    assert_eq!(records(&lcov, "sort.mcfunction", "BRDA"), expected.join(" "));
    assert_eq!(records(&lcov, "sort.mcfunction", "DA"), "1,1 2,1 3,1 4,1 5,1 6,1");
    assert_eq!(records(&lcov, "is_red.mcfunction", "BRDA"), "1,0,0,2 1,0,1,1");
}

#[test]
fn a_condition_that_an_argument_brings_is_not_taken_for_one_of_the_source() {
    let lcov = Project::pack(
        r#"
        --- data/a/function/before.mcfunction
        $execute $(stages) if entity @e[type=pig] run say pig
        --- data/a/function/behind.mcfunction
        $execute unless entity @e[type=pig] run $(command)
        --- data/a/test/calls.mcfunction
        function a:before {stages: "unless entity @e[type=cow]"}
        function a:behind {command: "execute if entity @e[type=cow] run say cow"}
        "#,
    )
    .lcov("");
    assert_eq!(records(&lcov, "before.mcfunction", "DA"), "1,1");
    assert_eq!(records(&lcov, "before.mcfunction", "BRDA"), "");
    assert_eq!(records(&lcov, "behind.mcfunction", "BRDA"), "1,0,0,1 1,0,1,0");
}

#[test]
fn predicates_loot_tables_and_criteria_have_branches() {
    let lcov = Project::pack(
        r#"
        --- data/a/predicate/either.json
        {"condition": "any_of", "terms": [
          {"condition": "weather_check", "raining": false},
          {"condition": "weather_check", "thundering": true}
        ]}
        --- data/a/loot_table/prize.json
        {"pools": [{"rolls": 1, "entries": [
          {"type": "item", "name": "stick"},
          {"type": "item", "name": "diamond", "conditions": [
            {"condition": "weather_check", "raining": true}
          ]}
        ]}]}
        --- data/a/advancement/busy.json
        {"criteria": {
          "lives": {"trigger": "tick"},
          "sleeps": {"trigger": "slept_in_bed"}
        }}
        --- plays.dps.json
        {"packs": ["."], "steps": [
          {"command": "execute if predicate a:either"},
          {"command": "execute if predicate a:either"},
          {"command": "loot give Steve loot a:prize"},
          {"ticks": 1}
        ]}
        "#,
    )
    .lcov("");
    // The first term holds both times, so the second is never asked.
    assert_eq!(
        records(&lcov, "either.json", "BRDA"),
        "1,0,0,2 1,0,1,0 2,0,0,2 2,0,1,0 3,0,0,- 3,0,1,-"
    );
    // It does not rain, so the table gives the stick.
    assert_eq!(records(&lcov, "prize.json", "BRDA"), "1,0,0,1 2,0,0,1 3,0,0,0 4,0,0,0 4,0,1,1");
    assert_eq!(records(&lcov, "busy.json", "BRDA"), "2,0,0,1 3,0,0,-");
}

#[test]
fn a_branch_is_found_behind_strings_that_look_like_json() {
    let lcov = Project::pack(
        r#"
        --- data/a/predicate/odd.json
        {"note": ["}]\"{[", null, -1.5e3, {}], "gone": null,
         "\u0074erm":
           {"condition": "weather_check", "raining": true}, "condition": "inverted"}
        --- asks.dps.json
        {"packs": ["."], "steps": [{"command": "execute if predicate a:odd"}]}
        "#,
    )
    .lcov("");
    assert_eq!(records(&lcov, "odd.json", "BRDA"), "1,0,0,1 1,0,1,0 2,0,0,0 2,0,1,1");
}

#[test]
fn a_reset_keeps_what_ran_before_it_and_a_mock_covers_nothing() {
    let lcov = Project::pack(
        r#"
        --- data/a/function/f.mcfunction
        say hi
        --- twice.dps.json
        {"packs": ["."], "steps": [
          {"function": "a:f"}, {"reset": true}, {"function": "a:f"},
          {"mock": {"function": "a:f", "body": "say mock"}}, {"function": "a:f"}
        ]}
        "#,
    )
    .lcov("");
    assert_eq!(records(&lcov, "f.mcfunction", "DA"), "1,2");
}

#[test]
fn releases_add_up() {
    let lcov = bank().lcov("--version 1.21.5,26.2");
    assert_eq!(records(&lcov, "drain.mcfunction", "DA"), "2,8 4,8");
    assert_eq!(lcov.matches("SF:").count(), 4);
}

#[test]
fn an_overlay_stands_beside_the_file_that_it_replaces() {
    let project = Project::new(
        r#"
        --- pack.mcmeta
        {"pack": {"description": "", "pack_format": 71, "supported_formats": [71, 999], "min_format": 71, "max_format": 999},
         "overlays": {"entries": [{"directory": "old", "formats": 71, "min_format": 71, "max_format": 71}]}}
        --- data/a/function/f.mcfunction
        say new
        --- old/data/a/function/f.mcfunction
        return 1
        say old
        --- data/a/test/calls.mcfunction
        function a:f
        "#,
    );
    project.run("coverage --version 1.21.5,26.2").says("old/data/a/function/f.mcfunction  ");
    let lcov = project.lcov("--version 1.21.5,26.2");
    assert_eq!(records(&lcov, "SF:data/a/function/f.mcfunction", "DA"), "1,1");
    assert_eq!(records(&lcov, "SF:old/data/a/function/f.mcfunction", "DA"), "1,1 2,0");
}

#[test]
fn a_shared_world_counts_the_same_lines() {
    let project = bank();
    assert_eq!(project.lcov("--shared-world"), project.lcov("--jobs 1"));
}

#[test]
fn explaining_a_failure_counts_nothing_again() {
    let project = bank();
    let passing = project.lcov("");
    for file in ["data/bank/test/drains.mcfunction", "one_coin.dps.json"] {
        let text = project.read(file);
        project.write(file, text.replace("matches 0", "matches 7").replace(": 0}", ": 7}"));
    }
    project.run("coverage --lcov lcov.info").exits(1).says("2 failed");
    assert_eq!(project.read("lcov.info"), passing);
}

#[test]
fn a_large_pack_counts_the_same_on_any_threads_and_from_either_kind_of_test() {
    let project = Project::pack("--- data/a/function/all.mcfunction");
    let mut calls = String::new();
    for number in 0..300 {
        let chance = format!(r#"{{"condition": "random_chance", "chance": {}}}"#, number % 2);
        let inverted = format!("{{\"condition\": \"inverted\",\n\"term\": {chance}}}");
        project.write(&format!("data/a/predicate/p{number}.json"), inverted);
        calls += &format!("execute if predicate a:p{number}\n");
    }
    project.write("data/a/function/all.mcfunction", calls);
    project.write("data/a/test/all.mcfunction", "function a:all");
    project.write("all.dps.json", r#"{"packs": ["."], "steps": [{"function": "a:all"}]}"#);

    let lcov = project.lcov("--jobs 1 --exact a:all");
    assert_eq!(records(&lcov, "/p7.json", "BRDA"), "1,0,0,0 1,0,1,1 2,0,0,1 2,0,1,0");
    assert_eq!(project.lcov("--jobs 4 --exact a:all"), lcov);
    assert_eq!(project.lcov("--jobs 4 all.dps.json"), lcov);
}

#[test]
fn a_file_that_does_not_load_has_no_branch() {
    let project = Project::pack(
        r#"
        --- data/a/advancement/good.json
        {"criteria": {"a": {"trigger": "tick"}}}
        --- data/a/advancement/bad.json
        {"criteria": {"a": {"trigger": "tick"}, "b": {"trigger": "none"}}}
        --- data/a/test/t.mcfunction
        "#,
    );
    let lcov = project.lcov("--allow-load-errors");
    assert!(lcov.contains("good.json") && !lcov.contains("bad.json"), "{lcov}");
}

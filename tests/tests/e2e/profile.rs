//! `cargo dps profile`, budgets and distributions.

use dps::prelude::*;
use serde_json::{Value, json};

use crate::support::{Project, failures};

/// Each tick scans the pigs once, and reads and renames each.
fn farm() -> Project {
    Project::pack(
        r#"--- data/minecraft/tags/function/tick.json
        {"values": ["farm:tick"]}
        --- data/farm/function/tick.mcfunction
        execute as @e[type=pig] run function farm:check
        --- data/farm/function/check.mcfunction
        data modify storage farm:pig health set from entity @s Health
        function farm:label with storage farm:pig
        --- data/farm/function/label.mcfunction
        $data modify storage farm:pig label set value "<$(health)>"
        --- data/farm/function/stock.mcfunction
        summon pig ~ ~ ~ {Health:1f,NoAI:1b}
        summon pig ~ ~ ~ {Health:2f,NoAI:1b}
        summon pig ~ ~ ~ {Health:2f,NoAI:1b}
        summon cow
        --- data/farm/test/three_pigs.mcfunction
        function farm:stock
        await delay 2t"#,
    )
}

#[test]
fn the_tables_rank_functions_lines_and_ticks() {
    insta::assert_snapshot!(farm().run("profile --top 4").exits(0).text());
}

#[test]
fn the_counts_are_exact() {
    let project = farm();
    project.run("profile --json out.json").exits(0);
    let profile: Value = serde_json::from_str(&project.read("out.json")).unwrap();
    let tick = |parses| json!({"commands": 10, "forks": 2, "entitiesScanned": 3, "nbtAccesses": 3, "macroParses": parses});
    let [.., first, second] = &profile["ticks"].as_array().unwrap()[..] else {
        panic!("{profile}")
    };
    assert_eq!((&first["total"], &second["total"]), (&tick(2), &tick(0)));
    assert_eq!((&second["run"], &second["tick"]), (&json!("farm:three_pigs"), &json!(1)));
}

#[test]
fn the_flame_graph_nests_calls_by_the_chosen_count() {
    let project = farm();
    project.run("profile --by nbt --flame out.svg").exits(0).says("by entity NBT accesses");
    let graph = project.read("out.svg");
    assert!(
        graph.contains("farm:tick: 6 entity NBT accesses (100.0%), 0 of them its own"),
        "{graph}"
    );
    assert!(graph.contains("farm:check: 6 entity NBT accesses") && !graph.contains("farm:label"));
}

#[test]
fn a_pack_without_tests_is_profiled_by_ticks() {
    let project = Project::pack(
        r#"--- data/minecraft/tags/function/tick.json
        {"values": ["a:tick"]}
        --- data/a/function/tick.mcfunction
        tag @a add here"#,
    );
    project.run("profile").exits(2).says("`--ticks N` profiles a pack without tests");
    project
        .run("profile --ticks 7")
        .exits(0)
        .says("in all: 7 commands, 0 forks, 7 entities scanned");
    project.add("--- data/a/function/bad.mcfunction\nsya");
    project.run("profile --ticks 7").exits(3).says("bad.mcfunction:1");
}

#[test]
fn a_budget_bounds_ticks_and_calls() {
    let project = farm();
    let mut t = Scenario::from_packs([project.path()]);
    t.function("farm:stock").ticks(2);
    t.assert_budget(
        budget().commands(10).forks(2).entities_scanned(3).nbt_accesses(3).macro_parses(2),
    );
    t.assert_budget(budget().function("farm:check").commands(3)).require_passed();

    t.assert_budget(budget().nbt_accesses(2))
        .assert_budget(budget().function("farm:check").commands(2));
    assert_eq!(
        failures(&mut t),
        [
            "budget: tick 0 cost 3 entity NBT accesses, and 2 are allowed",
            "budget: a call of `farm:check` cost 3 commands, and 2 are allowed",
        ]
    );
    assert!(t.report().failures[0].notes[1].contains("check.mcfunction:1"));
}

#[test]
fn a_budget_that_measures_nothing_fails() {
    let mut t = Scenario::empty();
    t.assert_budget(budget()).assert_budget(budget().commands(1));
    t.assert_budget(budget().function("a:never").commands(1));
    let reasons = ["it tests nothing", "no tick has passed", "`a:never` has not been called"];
    let failures = failures(&mut t);
    assert_eq!(failures.len(), reasons.len());
    failures
        .iter()
        .zip(reasons)
        .for_each(|(text, reason)| assert!(text.contains(reason), "{text}"));
}

#[test]
fn a_distribution_judges_a_function_and_leaves_the_world_alone() {
    let text = "execute store result score #roll n run random value 1..4\nreturn run scoreboard players get #roll n";
    let mut t = Setup::new().function("a:roll", text).start();
    let of_fours = |frequency| distribution(frequency).function("a:roll").runs(1000).returns(4);
    t.command("scoreboard objectives add n dummy").command("scoreboard players set #roll n 0");
    t.assert_distribution(of_fours(0.25)).assert_distribution(of_fours(0.25).tolerance(0.1));
    let is_low = score("#roll", "n").max(2);
    t.assert_distribution(distribution(0.5).function("a:roll").runs(1000).when(is_low));
    t.assert_score("#roll", "n", 0).require_passed();

    t.assert_distribution(of_fours(0.35)).assert_distribution(of_fours(0.25).tolerance(0.01));
    let failures = failures(&mut t);
    assert!(failures[0].contains("expected 35%") && failures[0].contains("with 99.9% confidence"));
    assert!(failures[1].contains("expected 25% ± 1%"), "{failures:?}");
}

#[test]
fn a_manifest_asserts_a_budget_and_a_loot_tables_distribution() {
    let project = Project::pack(
        r#"--- data/a/loot_table/gift.json
        {"pools": [{"rolls": 1, "entries": [
          {"type": "item", "name": "diamond"}, {"type": "item", "name": "dirt", "weight": 9}]}]}"#,
    );
    let check = |distribution: Value| {
        let assertions = json!([{"budget": {"commands": 0}}, {"distribution": distribution}]);
        let manifest = json!({"packs": ["."], "steps": [{"ticks": 1}], "assertions": assertions});
        project.write("gift.dps.json", manifest.to_string());
        project.run("test")
    };
    let diamonds =
        |it: f64| json!({"table": "a:gift", "item": "diamond", "runs": 2000, "frequency": it});
    check(diamonds(0.1)).exits(0);
    check(diamonds(0.2)).exits(1).says("distribution of a:gift: expected 20%");
    check(diamonds(10.0)).exits(2).says("`frequency` must be from 0 to 1");
}

//! What the loader says about loot, predicates, advancements, recipes and enchantments that are wrong.

use crate::support::Project;

const ENCHANTMENT: &str = r#""description": "", "supported_items": "stick", "weight": 1, "max_level": 1, "anvil_cost": 1, "slots": ["any"],
    "min_cost": {"base": 1, "per_level_above_first": 0}, "max_cost": {"base": 1, "per_level_above_first": 0}"#;

fn pack(file: &str, json: &str, test: &str) -> Project {
    Project::pack(&format!(
        "--- data/demo/{file}.json\n{json}\n--- data/demo/test/it.mcfunction\n{test}"
    ))
}

fn refuses(file: &str, json: &str, messages: &[&str]) {
    let output = pack(file, json, "assert run say hi").run("test");
    for message in messages {
        output.says(&format!("{file}.json")).says("1 load error").says(message);
    }
}

#[test]
fn an_error_points_at_its_key() {
    let table = r#"{"pools": [{"rolls": 1, "entries": [{"type": "item", "name": "stik"}]}]}"#;
    refuses(
        "loot_table/a",
        table,
        &["pools[0].entries[0].name", "did you mean `minecraft:stick`?"],
    );
}

#[test]
fn an_old_key_is_told_its_history() {
    let predicate =
        r#"{"condition": "entity_properties", "entity": "this", "predicate": {"type": "pig"}}"#;
    refuses("predicate/a", predicate, &["`type` became `entity_type` in 26.2"]);
}

#[test]
fn an_advancement_needs_its_parent() {
    let advancement = r#"{"parent": "demo:gone", "criteria": {"a": {"trigger": "tick"}}}"#;
    refuses("advancement/a", advancement, &["its ancestor `demo:gone` does not exist"]);
}

#[test]
fn a_pattern_uses_every_symbol() {
    let recipe = r#"{"type": "crafting_shaped", "pattern": ["a"], "key": {"a": "egg", "b": "egg"}, "result": {"id": "egg"}}"#;
    refuses("recipe/a", recipe, &["does not use the symbol `b`"]);
}

#[test]
fn an_enchantment_cannot_read_what_its_context_lacks() {
    let effect = r#"{"requirements": {"condition": "match_tool"}, "effect": {"type": "ignite", "duration": 1}}"#;
    let enchantment = format!(r#"{{{ENCHANTMENT}, "effects": {{"tick": [{effect}]}}}}"#);
    refuses("enchantment/a", &enchantment, &["a context of type `enchanted_entity` has no tool"]);
}

#[test]
fn a_table_that_reads_what_its_context_lacks_loads_with_a_warning() {
    let table = r#"{"type": "chest", "pools": [{"rolls": 1, "conditions": [{"condition": "killed_by_player"}], "entries": []}]}"#;
    pack("loot_table/a", table, "assert result 0 run loot spawn ~ ~ ~ loot demo:a")
        .run("test")
        .exits(0)
        .says("a context of type `chest` has no attacking player");
}

#[test]
fn a_failed_predicate_says_what_it_found() {
    let predicate =
        r#"{"condition": "location_check", "predicate": {"block": {"blocks": "stone"}}}"#;
    pack("predicate/a", predicate, "assert predicate demo:a")
        .run("test")
        .says("block.blocks: expected minecraft:stone, found minecraft:air");
}

#[test]
fn a_table_of_the_game_asks_for_its_jar() {
    pack("loot_table/a", "{}", "loot spawn ~ ~ ~ loot chests/simple_dungeon")
        .run("test")
        .says("1 failed")
        .says("--game-jar FILE");
}

#[test]
fn endless_rolls_end_the_test() {
    let table =
        r#"{"pools": [{"rolls": 2000000000, "entries": [{"type": "item", "name": "egg"}]}]}"#;
    pack("loot_table/a", table, "loot spawn ~ ~ ~ loot demo:a")
        .run("test")
        .says("1 failed")
        .says("rolls");
}

#[test]
fn a_long_chain_of_tables_ends_the_test() {
    let project = pack("loot_table/t2000", "{}", "loot spawn ~ ~ ~ loot demo:t0");
    for index in 0..2000 {
        let entry = format!(r#"{{"type": "loot_table", "value": "demo:t{}"}}"#, index + 1);
        project.write(
            &format!("data/demo/loot_table/t{index}.json"),
            format!(r#"{{"pools": [{{"rolls": 1, "entries": [{entry}]}}]}}"#),
        );
    }
    project.run("test").says("1 failed").says("loot nests more than");
}

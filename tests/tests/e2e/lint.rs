//! `cargo dps lint`

use crate::support::Project;

#[test]
fn errors_know_the_history() {
    let pack = Project::pack(
        "--- data/demo/function/rules.mcfunction
        gamerule doDaylightCycle false
        --- data/demo/function/guard.mcfunction
        summon zombie ~ ~ ~ {HandItems:[{id:\"stick\"},{}]}
        --- data/demo/functions/old.mcfunction
        say old",
    );
    pack.run("lint --version 1.21.4,26.2")
        .exits(3)
        .says("`doDaylightCycle` became `advance_time` in 1.21.11")
        .says("the game ignores `functions/` from 1.21")
        .says("rename it `function/`")
        .says("`minecraft:zombie` drops the key `HandItems`")
        .says("`HandItems` became `equipment` in 1.21.5")
        .says("[1.21.4]  0 load errors, 1 warning")
        .says("[26.2]  1 load error, 2 warnings");
}

#[test]
fn names_that_nothing_defines_are_warnings() {
    let pack = Project::pack(
        r#"--- data/demo/function/main.mcfunction
        scoreboard objectives add coins dummy
        function demo:mian
        execute as @a[predicate=!demo:rich] run function #demo:hooks
        $function demo:helper {amount:$(amount)}
        scoreboard players add @s coin 1
        kill @e[type=#undead,type=!#skeleton]
        --- data/demo/advancement/first.json
        {"criteria": {"tick": {"trigger": "tick"}}, "rewards": {"function": "demo:reward", "loot": ["demo:prize"]}}
        --- data/demo/loot_table/chest.json
        {"pools": [{"rolls": 1, "entries": [{"type": "loot_table", "value": "demo:inner"}],
          "conditions": [{"condition": "reference", "name": "demo:lucky"}]}]}"#,
    );
    pack.run("lint")
        .exits(0)
        .says("unknown function `demo:mian`")
        .says("main.mcfunction:2:10")
        .says("did you mean `demo:main`?")
        .says("unknown predicate `demo:rich`")
        .says("unknown function tag `#demo:hooks`")
        .says("unknown function `demo:helper`")
        .says("no function adds the objective `coin`")
        .says("unknown function `demo:reward`")
        .says("unknown loot table `demo:prize`")
        .says("unknown loot table `demo:inner`")
        .says("unknown predicate `demo:lucky`")
        .says("unknown entity type tag `#minecraft:skeleton`")
        .says("did you mean `#minecraft:skeletons`?")
        .says("0 load errors, 10 warnings");
    pack.run("lint --strict").exits(1);
}

#[test]
fn dropped_keys_of_blocks_passengers_and_unknown_targets() {
    let pack = Project::pack(
        r#"--- data/demo/function/main.mcfunction
        execute at @s run setblock ~ ~ ~ chest{Itms:[]}
        summon pig ~ ~ ~ {Passengers:[{id:"bat",Tag:["rider"]}]}
        data merge entity @s {ArmorItems:[]}
        data get entity @s FallDistance"#,
    );
    pack.run("lint")
        .says("`minecraft:chest` drops the key `Itms`")
        .says("`minecraft:bat` drops the key `Tag`")
        .says("no entity has the key `ArmorItems`")
        .says("`FallDistance` became `fall_distance` in 1.21.5");
}

#[test]
fn what_may_be_missing_or_is_not_yet_known_is_left_alone() {
    let pack = Project::pack(
        r#"--- data/demo/function/main.mcfunction
        $function demo:kind/$(kind)
        $scoreboard objectives add timer $(criterion)
        scoreboard players add @s timer 1
        scoreboard objectives remove retired
        loot give @s loot minecraft:blocks/stone
        function #demo:hooks
        --- data/demo/tags/function/hooks.json
        {"values": [{"id": "other:hook", "required": false}]}"#,
    );
    pack.run("lint --strict --version 1.21..26.3").exits(0);
}

#[test]
fn a_folder_without_a_pack_is_bad_input() {
    Project::new("--- notes.txt").run("lint").exits(2).says("no pack found");
}

//! `datapack disable` and `datapack enable` change what is loaded.

use crate::support::Project;

const PACKS: &str = r#"
    --- low/pack.mcmeta
    --- low/data/t/function/which.mcfunction
    return 1
    --- low/data/t/function/needs_high.mcfunction
    return run execute if predicate t:yes
    --- high/pack.mcmeta
    --- high/data/t/function/which.mcfunction
    return 2
    --- high/data/t/function/load.mcfunction
    scoreboard objectives add n dummy
    scoreboard players add loads n 1
    --- high/data/t/function/tick.mcfunction
    scoreboard players add ticks n 1
    --- high/data/t/predicate/yes.json
    []
    --- high/data/t/damage_type/own.json
    {"message_id": "own", "exhaustion": 0, "scaling": "never"}
    --- high/data/minecraft/tags/function/load.json
    {"values": ["t:load"]}
    --- high/data/minecraft/tags/function/tick.json
    {"values": ["t:tick"]}
    --- low/data/t/function/hurt.mcfunction
    summon pig
    return run damage @n[type=pig] 1 t:own
"#;

fn passes(test: &str) {
    let project = Project::new(PACKS);
    project.write("low/data/t/test/a.mcfunction", test);
    project.write("low/data/t/test/b.mcfunction", "assert run function t:needs_high");
    project.run("test low high --unsupported error").exits(0).says("2 passed");
}

#[test]
fn a_disabled_pack_is_gone_until_it_is_enabled() {
    passes(
        r#"datapack disable "file/high"
        execute store result score which n run function t:which
        assert score which n matches 1
        assert not run function t:tick
        assert not run function t:needs_high
        scoreboard players set ticks n 0
        await delay 3t
        assert score ticks n matches 0
        assert score loads n matches 1
        datapack enable "file/high"
        await delay 3t
        assert score ticks n matches 3
        assert score loads n matches 2
        assert run function t:needs_high"#,
    );
}

#[test]
fn the_order_of_packs_decides_which_file_wins() {
    passes(
        r#"datapack disable "file/high"
        datapack enable "file/high" before "file/low"
        execute store result score which n run function t:which
        assert score which n matches 1
        assert run function t:needs_high"#,
    );
}

#[test]
fn what_only_a_restart_reads_stays() {
    passes("datapack disable \"file/high\"\nassert run function t:hurt");
}

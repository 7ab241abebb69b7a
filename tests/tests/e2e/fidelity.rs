//! What dps says about its own gaps: at run time, at load, and in `docs/fidelity.md`.

use std::fmt::Write;
use std::{env, fs};

use dps::internal::command::Behavior;
use dps::internal::command::table::GROUPS;
use dps::prelude::*;

use crate::support::{Project, repository};

const TABLE_HEADER: &str =
    "| Command | Group | Since | Behaviour | Notes |\n|---|---|---|---|---|\n";

fn command_rows() -> String {
    let mut rows = String::new();
    for (group, commands) in GROUPS {
        for command in *commands {
            let behavior = match command.behavior {
                Behavior::Exact => "exact",
                Behavior::Modeled => "modelled",
                Behavior::Recorded => "recorded",
                Behavior::Unsupported => "unsupported",
            };
            let since = command.since.map(|it| it.since().to_string()).unwrap_or_default();
            let (name, notes) = (command.name, command.summary.replace('|', "\\|"));
            writeln!(rows, "| `{name}` | {group} | {since} | {behavior} | {notes} |").unwrap();
        }
    }
    rows
}

#[test]
fn the_table_of_commands_is_current() {
    let path = repository().join("docs/fidelity.md");
    let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (prose, rows) = page.split_once(TABLE_HEADER).unwrap();
    if env::var_os("DPS_UPDATE_DOCS").is_some() {
        return fs::write(path, [prose, TABLE_HEADER, &command_rows()].concat()).unwrap();
    }
    assert!(rows == command_rows(), "run this test with DPS_UPDATE_DOCS=1 to rewrite the table");
}

fn gaps_after(commands: &str) -> Vec<String> {
    let mut sandbox = Setup::new().player("Alex").function("t:it", commands).sandbox().unwrap();
    sandbox.apply(Step::function("t:it")).unwrap();
    sandbox.apply(Step::ticks(5)).unwrap();
    sandbox.unsupported()
}

#[test]
fn what_would_act_by_itself_is_reported() {
    let cases = [
        ("a furnace", "setblock 0 9 0 smoker{Items:[{Slot:0b,id:beef},{Slot:1b,id:coal}]}"),
        ("a brewing stand", "setblock 0 9 0 brewing_stand{Items:[{Slot:4b,id:blaze_powder}]}"),
        ("a campfire", "setblock 0 9 0 campfire{Items:[{Slot:0b,id:beef}]}"),
        ("a spawner", "setblock 0 9 0 spawner{SpawnData:{entity:{id:pig}}}"),
        ("explosions", "summon creeper 9 9 0 {Fuse:0}"),
        ("on rails", "setblock 0 9 0 rail\nsummon minecart 0 9 0 {Motion:[0.1,0.0,0.0]}"),
        ("piercing", "summon pig 9 9 0\nsummon arrow 7 9.5 0 {Motion:[2.0,0.0,0.0],PierceLevel:1}"),
        (
            "mending",
            "give Alex bow[damage=1,enchantments={mending:1}]
            execute at Alex run summon experience_orb ~ ~ ~ {Value:1}",
        ),
        (
            "thorns",
            "summon pig ~ ~ ~1 {equipment:{head:{id:stick,components:{enchantments:{thorns:1}}}}}
            dummy Bot spawn
            dummy Bot attack @n[type=pig]",
        ),
    ];
    for (gap, commands) in cases {
        let gaps = gaps_after(commands);
        assert!(gaps.concat().contains(gap), "`{commands}` reported {gaps:?}");
    }
}

#[test]
fn idle_block_entities_are_not_reported() {
    let gaps = gaps_after(
        "setblock 0 9 0 furnace{Items:[{Slot:0b,id:beef}]}
        setblock 1 9 0 brewing_stand
        setblock 2 9 0 campfire[lit=false]{Items:[{Slot:0b,id:beef}]}
        setblock 3 9 0 spawner
        setblock 99 9 0 spawner{SpawnData:{entity:{id:pig}}}",
    );
    assert_eq!(gaps, Vec::<String>::new());
}

#[test]
fn a_dimension_that_does_not_decode_is_a_load_error() {
    let project = Project::pack(
        r#"
        --- data/t/dimension/thin.json
        {"type": "overworld", "generator": {"type": "flat", "settings": {"layers": [{"height": -1}]}}}
        --- data/t/dimension/odd.json
        {"type": "overworld", "generator": {"type": "void"}}
        --- data/t/test/a.mcfunction
        seed
        "#,
    );
    project.run("test").exits(3).says("layers[0].height").says("generator.type");
}

#[test]
fn an_advancement_reports_each_refused_trigger_and_key() {
    let project = Project::pack(
        r#"
        --- data/t/advancement/a.json
        {"criteria": {
            "a": {"trigger": "key_input"},
            "b": {"trigger": "death"},
            "c": {"trigger": "levitation", "conditions": {"distance": 1, "duration": "long"}}
        }}
        --- data/t/test/a.mcfunction
        seed
        "#,
    );
    let output = project.run("test");
    output.exits(3).says("criteria.a.trigger").says("criteria.b.trigger");
    output.says("c.conditions.distance").says("c.conditions.duration");
}

//! Files that nest very deep, or lead back to themselves.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::Project;

const DEPTH: usize = 100_000;

fn nested(open: &str, middle: &str, close: &str) -> String {
    [&open.repeat(DEPTH), middle, &close.repeat(DEPTH)].concat()
}

fn with_file(path: &str, content: impl AsRef<[u8]>) -> Project {
    let project = Project::pack("--- data/t/test/a.mcfunction\nseed");
    project.write(path, content);
    project
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn deep_commands_are_refused() {
    let cases = [
        (format!("data merge storage t:s {}", nested("{a:", "1", "}")), "512 deep"),
        (format!("tellraw @a {}", nested("{text:a,extra:[", "b", "]}")), "512 deep"),
        (nested("execute run ", "seed", ""), "10000 subcommands"),
        (format!("execute {}", nested("as @s ", "run seed", "")), "10000 subcommands"),
        (nested("assert run ", "seed", ""), "32 deep"),
    ];
    for (line, limit) in cases {
        let project = with_file("data/t/function/f.mcfunction", line);
        project.run("test").exits(3).says(limit).says("f.mcfunction:1");
    }
}

#[test]
fn deep_json_is_refused() {
    let predicate = nested(r#"{"condition":"inverted","term":"#, "[]", "}");
    let project = with_file("data/t/predicate/p.json", predicate);
    project.run("test").exits(3).says("128 deep").says("p.json:1");
    let storage = nested(r#"{"a":"#, "1", "}");
    let project =
        with_file("m.dps.json", format!(r#"{{"world":{{"storage":{{"t:s":{storage}}}}}}}"#));
    project.run("test").exits(2).says("128 deep").says("m.dps.json:1");
}

#[test]
fn deep_or_endless_binary_nbt_is_refused() {
    let deep = gzip(&[10, 0, 0].repeat(DEPTH));
    with_file("data/t/structure/s.nbt", deep).run("test").exits(3).says("512 deep").says("s.nbt");
    let long_list = gzip(&[10, 0, 0, 9, 0, 0, 10, 0x7f, 0, 0, 0]);
    with_file("data/t/structure/s.nbt", long_list).run("test").exits(3).says("16777216 tags");
}

#[test]
fn cycles_in_loot_get_a_warning_and_are_not_entered_twice() {
    let project = Project::pack(
        r#"
        --- data/t/predicate/cycle.json
        {"condition": "reference", "name": "t:cycle"}
        --- data/t/loot_table/again.json
        {"pools": [
            {"rolls": 1, "entries": [{"type": "item", "name": "egg"}]},
            {"rolls": 1, "entries": [{"type": "loot_table", "value": "t:again"}]}
        ]}
        --- data/t/item_modifier/grow.json
        [{"function": "set_count", "count": 1, "add": true}, {"function": "reference", "name": "t:grow"}]
        --- data/t/test/a.mcfunction
        assert not predicate t:cycle
        setblock ~ ~1 ~ barrel
        loot insert ~ ~1 ~ loot t:again
        item modify block ~ ~1 ~ container.0 t:grow
        assert items block ~ ~1 ~ container.0 egg[count=2]
        "#,
    );
    let output = project.run("test");
    for id in ["t:cycle", "t:again", "t:grow"] {
        output.exits(0).says(&format!("`{id}` refers to itself"));
    }
}

#[test]
fn a_cycle_of_tags_is_refused() {
    let project = with_file("data/t/tags/function/a.json", r##"{"values": ["#t:b"]}"##);
    project.write("data/t/tags/function/b.json", r##"{"values": ["#t:a"]}"##);
    project.run("test").exits(3).says("contains itself").says(".json:1");
}

#[test]
fn includes_that_circle_or_multiply_are_refused() {
    let project = with_file("m.dps.json", r#"{"packs": ["."], "include": "0.json"}"#);
    for level in 0..12 {
        let next = format!("{}.json", level + 1);
        project.write(&format!("{level}.json"), format!(r#"{{"include": ["{next}", "{next}"]}}"#));
    }
    project.write("12.json", "{}");
    project.run("test --max-include-depth 5").exits(2).says("more than 5 deep");
    project.run("test --max-include-depth 13").exits(2).says("more than 1300 files");
    project.write("12.json", r#"{"include": "3.json"}"#);
    project.run("test").exits(2).says("includes itself").says("included by 12.json");
}

//! Importing saves, which these tests write themselves.

mod files;
mod real;

use dps::fixture::Save;
use dps::prelude::*;
use files::*;

use crate::support::Project;

const AIR: &str = r#"{Name:"minecraft:air"}"#;
const LOG: &str = r#"{Name:"minecraft:oak_log",Properties:{axis:"x"}}"#;
const CHEST: &str = r#"{Name:"minecraft:chest"}"#;
const ORIGIN: &str = "region/r.0.0.mca";

fn save_with(path: &str, content: Vec<u8>) -> Project {
    let save = Project::new("--- level.dat");
    save.write(path, content);
    save
}

/// A log at 1 2 3 within the chunk.
fn with_log(position: [i32; 2]) -> String {
    chunk(position, &[AIR, LOG], &[([1, 2, 3], 1)])
}

fn first_chunk(save: &Project) -> Save {
    Save::new(save.path()).chunk([0, 0])
}

fn import(release: &str, save: Save) -> Scenario {
    let mut t = Setup::new().version(release).no_player().start();
    t.world(Fixture::new().save(save));
    t
}

/// Each is the conditions of an `execute` command.
#[track_caller]
fn holds(mut t: Scenario, conditions: &[&str]) {
    t.command("scoreboard objectives add held dummy");
    for (number, condition) in conditions.iter().enumerate() {
        t.command(&format!("execute {condition} run scoreboard players set #{number} held 1"));
        assert_eq!(t.require_passed().score(&format!("#{number}"), "held"), Some(1), "{condition}");
    }
}

#[track_caller]
fn refused(release: &str, save: Save, part: &str) {
    let message = import(release, save).report().failures[0].to_string();
    assert!(message.contains(part), "`{part}` is missing from: {message}");
}

#[test]
fn every_compression_in_the_region_or_beside_it() {
    for compression in [GZIP, ZLIB, RAW, LZ4] {
        let packed = |position| compress(compression, &nbt("26.2", &with_log(position)));
        let chunks =
            [([-1, 33], compression, packed([-1, 33])), ([-2, 33], compression + 128, vec![])];
        let save = save_with("region/r.-1.1.mca", region(&chunks));
        save.write("region/c.-2.33.mcc", packed([-2, 33]));
        let mut t = Setup::new().start();
        t.import_save(save.path(), &[[-1, 33], [-2, 33]]);
        holds(
            t,
            &[
                "if block -15 2 531 oak_log[axis=x]",
                "if block -31 2 531 oak_log",
                "if block -14 2 531 air",
            ],
        );
    }
}

#[test]
fn wide_palettes_bare_ids_and_biomes() {
    let mut palette = vec![r#""minecraft:air""#; 16];
    palette.extend([r#""minecraft:stone""#, r#"{id:"minecraft:oak_log",properties:{axis:"z"}}"#]);
    let entries =
        chunk([0, 0], &palette, &[([11, 0, 0], 16), ([12, 0, 0], 17), ([15, 15, 15], 16)]);
    let save = save_with(ORIGIN, lone_chunk("26.3", [0, 0], &entries));
    let blocks = "if block 11 0 0 stone if block 12 0 0 oak_log[axis=z] if block 15 15 15 stone";
    holds(
        import("26.3", first_chunk(&save)),
        &[blocks, "if biome 5 1 1 desert if biome 1 1 1 plains"],
    );
}

fn furnished(release: &str, item: &str) -> Project {
    let blocks = chunk([0, 0], &[AIR, CHEST], &[([1, 2, 3], 1), ([9, 2, 3], 1)]);
    let chest = format!(r#"{{id:"minecraft:chest",x:1,y:2,z:3,Items:[{{Slot:0b,{item}}}]}}"#);
    let save = save_with(
        ORIGIN,
        lone_chunk(release, [0, 0], &format!("{blocks},block_entities:[{chest}]")),
    );
    let entities = r#"Entities:[{id:"minecraft:pig",Pos:[1.5d,3d,3.5d],Tags:["near"],Passengers:[{id:"minecraft:bat"}]},
        {id:"minecraft:marker",Pos:[9.5d,3d,3.5d],data:{Count:1}}]"#;
    save.write("entities/r.0.0.mca", lone_chunk(release, [0, 0], entities));
    save
}

#[test]
fn block_entities_and_entities_by_chunk_or_box() {
    let save = furnished("1.21", r#"id:"minecraft:apple",count:3"#);
    let near = "if items block 1 2 3 container.0 apple[count=3] as @e[tag=near] on passengers if entity @s[type=bat]";
    holds(
        import("26.2", first_chunk(&save)),
        &[near, "if block 9 2 3 chest if entity @e[type=marker]"],
    );
    let cut = Save::new(save.path()).from([4, 8, 4]).to([-20, 0, 0]);
    holds(import("1.21", cut), &[near, "if block 9 2 3 air unless entity @e[type=marker]"]);
    let bare = first_chunk(&save).include_entities(false).include_block_entities(false);
    holds(
        import("1.21", bare),
        &["if block 1 2 3 chest unless items block 1 2 3 container.0 * unless entity @e"],
    );
    holds(
        import("1.21", first_chunk(&save).include_blocks(false)),
        &["if block 1 2 3 air if entity @e"],
    );
}

#[test]
fn dimensions_of_both_layouts() {
    let folders = [
        ("the_nether", "DIM-1"),
        ("the_end", "DIM1"),
        ("overworld", "dimensions/minecraft/overworld"),
        ("the_nether", "dimensions/minecraft/the_nether"),
    ];
    for (dimension, folder) in folders {
        let save =
            save_with(&format!("{folder}/{ORIGIN}"), lone_chunk("26.1", [0, 0], &with_log([0, 0])));
        let t = import("26.2", first_chunk(&save).dimension(dimension));
        holds(t, &[&format!("in {dimension} if block 1 2 3 oak_log")]);
    }
}

#[test]
fn scores_and_storage_of_both_layouts() {
    let scores = r#"data:{Objectives:[{Name:"coins"}],PlayerScores:[{Name:"Alex",Objective:"coins",Score:7}]}"#;
    let layouts = [
        ("1.21", "data/scoreboard.dat", "data/command_storage_shop.dat"),
        ("26.1", "data/minecraft/scoreboard.dat", "data/shop/command_storage.dat"),
    ];
    for (release, scoreboard, storage) in layouts {
        let save = save_with(scoreboard, dat(release, scores));
        save.write(storage, dat(release, "data:{contents:{stock:{bread:2s}}}"));
        let t = import(release, Save::new(save.path()).include_scores(true).include_storage(true));
        holds(t, &["if score Alex coins matches 7", "if data storage shop:stock {bread:2s}"]);
    }
}

#[test]
fn structures_by_name_or_by_file() {
    let hut = format!(
        r#"size:[2,1,1],palette:[{LOG}],blocks:[{{pos:[1,0,0],state:0}}],entities:[{{pos:[0.5d,0d,0.5d],nbt:{{id:"pig"}}}}]"#
    );
    let file = "generated/demo/structures/hut.nbt";
    let save = save_with(file, dat("1.21", &hut));
    for source in [Save::new(save.path()).structure("demo:hut"), Save::new(save.path().join(file))]
    {
        let t = import("26.2", source.origin([10, 5, 0]));
        holds(
            t,
            &["if block 11 5 0 oak_log[axis=x] if entity @e[type=pig,x=10,y=5,z=0,distance=..1]"],
        );
    }
}

#[test]
fn a_damaged_chunk_is_named_and_harms_no_other() {
    let good = || ([1, 0], RAW, nbt("26.2", &with_log([1, 0])));
    let whole = nbt("26.2", &with_log([0, 0]));
    let mut flipped = compress(LZ4, &whole);
    flipped[40] ^= 1;
    let damages = [
        (ZLIB, vec![1, 2, 3], "chunk [0, 0] is damaged"),
        (RAW, whole[..50].to_vec(), "chunk [0, 0] is damaged"),
        (LZ4, flipped, "corrupt LZ4 block"),
        (9, whole, "its compression type, 9, is unknown"),
        (ZLIB + 128, vec![], "its data is in c.0.0.mcc"),
        (RAW, good().2, "holds the data of chunk [1, 0]"),
        (
            RAW,
            nbt("26.2", &chunk([0, 0], &[AIR, LOG], &[([0, 0, 0], 5)])),
            "past the end of its palette",
        ),
    ];
    for (compression, data, message) in damages {
        let save = save_with(ORIGIN, region(&[([0, 0], compression, data), good()]));
        refused("26.2", first_chunk(&save), message);
        holds(import("26.2", Save::new(save.path()).chunk([1, 0])), &["if block 17 2 3 oak_log"]);
    }
    let cut = lone_chunk("26.2", [0, 0], &with_log([0, 0]))[..2 * SECTOR + 20].to_vec();
    refused(
        "26.2",
        first_chunk(&save_with(ORIGIN, cut)),
        "r.0.0.mca: chunk [0, 0] is damaged: the file ends",
    );
}

#[test]
fn what_is_not_there_is_an_error() {
    let unfinished = with_log([0, 0]).replace("minecraft:full", "minecraft:noise");
    for file in [Vec::new(), region(&[]), lone_chunk("26.2", [0, 0], &unfinished)] {
        let save = save_with(ORIGIN, file);
        refused("26.2", first_chunk(&save), "chunk [0, 0] of minecraft:overworld is not generated");
    }
    let save = save_with(ORIGIN, Vec::new());
    refused("26.2", Save::new(save.path()), "say what to import");
    refused("26.2", Save::new(save.path()).from([0; 3]), "both `from` and `to`");
    refused("26.2", Save::new(save.path()).from([i32::MIN; 3]).to([i32::MAX; 3]), "may touch 4096");
    refused("26.2", Save::new(save.path().join("typo")), "cannot read the save");
}

#[test]
fn data_that_the_release_would_read_differently_is_refused() {
    let old = furnished("1.20.4", r#"id:"minecraft:apple",Count:3b"#);
    holds(import("1.20.4", first_chunk(&old)), &["if data block 1 2 3 Items[{Count:3b}]"]);
    refused("1.21", first_chunk(&old), "the format of `Count` changed in 1.20.5");
    holds(
        import("1.21", first_chunk(&old).include_block_entities(false)),
        &["if block 1 2 3 chest"],
    );
    let new = furnished("26.2", r#"id:"minecraft:apple""#);
    refused("1.21", first_chunk(&new), "it was saved by 26.2, and 1.21 is older");

    let with =
        |block: &str| save_with(ORIGIN, lone_chunk("1.21", [0, 0], &chunk([0, 0], &[block], &[])));
    holds(import("26.2", first_chunk(&with(r#"{Name:"chain"}"#))), &["if block 7 7 7 iron_chain"]);
    refused("1.21", first_chunk(&with(r#"{Name:"mod:ore"}"#)), "unknown block `mod:ore`");
    refused("1.21", first_chunk(&with(&LOG.replace("axis", "age"))), "has no state with `age=x`");
}

#[test]
fn a_manifest_imports_from_beside_itself() {
    let project = Project::pack(
        r#"--- spawn.dps.json
        {"packs": ["."], "world": {"save": {"path": "my world", "from": [0, 0, 0], "to": [15, 15, 15]}},
         "assertions": [{"block": {"pos": [1, 2, 3], "id": "minecraft:oak_log"}}]}"#,
    );
    project.write("my world/region/r.0.0.mca", lone_chunk("26.2", [0, 0], &with_log([0, 0])));
    project.run("test spawn.dps.json").exits(0);
}

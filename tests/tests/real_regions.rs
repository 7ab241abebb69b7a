//! Region files that the game wrote import to the blocks that the `fastanvil` crate reads in them.
//!
//! The files come with two packages, so this needs the network, `npm` and `tar`:
//! `cargo test --package dps-tests --features real-regions --test real_regions`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use dps::internal::nbt::{Compound, binary};
use dps::prelude::*;
use fastanvil::{Chunk, JavaChunk, Region};
use serde_json::Value;
use tempfile::TempDir;

/// Each block but air by its position, as `id|key=value,...`.
type Blocks = BTreeMap<[i64; 3], String>;

const AIR: [&str; 3] = ["minecraft:air", "minecraft:cave_air", "minecraft:void_air"];

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_samples_of_prismarine() {
    let folder = TempDir::new().unwrap();
    let fetch = ["pack", "--silent", "prismarine-provider-anvil@2.13.0"];
    let archive = output(Command::new("npm").args(fetch).current_dir(&folder));
    output(Command::new("tar").args(["-xzf", archive.trim()]).current_dir(&folder));
    for release in ["1.20.6", "1.21.1"] {
        let file = folder.path().join("package/test/fixtures").join(release).join("r.0.0.mca");
        assert_eq!(compare_full_chunks(&file, release), 16);
    }
}

#[test]
fn the_sample_of_fastanvil() {
    let query = ["metadata", "--format-version", "1", "--all-features"];
    let metadata: Value = output(Command::new(env!("CARGO")).args(query)).parse().unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let package = packages.iter().find(|package| package["name"] == "fastanvil").unwrap();
    let manifest = PathBuf::from(package["manifest_path"].as_str().unwrap());
    let file = manifest.with_file_name("resources").join("1.19.4.mca");
    assert_eq!(compare_full_chunks(&file, "1.20.4"), 225);
}

/// Gives how many there were.
fn compare_full_chunks(file: &Path, release: &str) -> usize {
    let save = TempDir::new().unwrap();
    fs::create_dir(save.path().join("region")).unwrap();
    let mut region = Region::from_stream(File::open(file).unwrap()).unwrap();
    let mut compared = 0;
    for data in region.iter() {
        let data = data.unwrap().data;
        let chunk = JavaChunk::from_bytes(&data).unwrap();
        if chunk.status().trim_start_matches("minecraft:") != "full" {
            continue;
        }
        let [x, z] = position(&data);
        let copy = save.path().join(format!("region/r.{}.{}.mca", x >> 5, z >> 5));
        if !copy.exists() {
            fs::copy(file, copy).unwrap();
        }
        let (ours, theirs) = (imported(save.path(), release, [x, z]), read(&chunk));
        let wrong = theirs.iter().find(|(pos, block)| ours.get(*pos) != Some(block));
        assert_eq!(wrong.map(|(pos, block)| (pos, block, ours.get(pos))), None, "chunk {x} {z}");
        assert_eq!(ours.len(), theirs.len(), "chunk {x} {z}");
        compared += 1;
    }
    compared
}

fn position(data: &[u8]) -> [i32; 2] {
    let root: Compound = binary::from_bytes(data).unwrap();
    ["xPos", "zPos"].map(|key| root.get(key).unwrap().as_i32().unwrap())
}

fn imported(save: &Path, release: &str, chunk: [i32; 2]) -> Blocks {
    let mut t = Setup::new().version(release).no_player().start();
    let snapshot = t.import_save(save, &[chunk]).require_passed().snapshot();
    let entry = |block: &Value| {
        let [x, y, z] = ["x", "y", "z"].map(|axis| block[axis].as_i64().unwrap());
        let properties = block["properties"].as_object().unwrap().iter();
        let properties: Vec<_> = properties
            // fastanvil leaves these two out of its descriptions.
            .filter(|(key, _)| !["waterlogged", "powered"].contains(&key.as_str()))
            .map(|(key, value)| format!("{key}={}", value.as_str().unwrap()))
            .collect();
        ([x & 15, y, z & 15], format!("{}|{}", block["id"].as_str().unwrap(), properties.join(",")))
    };
    snapshot["blocks"].as_array().unwrap().iter().map(entry).collect()
}

fn read(chunk: &JavaChunk) -> Blocks {
    let cells = chunk.y_range().flat_map(|y| (0..256).map(move |at| (at % 16, y, at / 16)));
    let entry = |(x, y, z): (usize, isize, usize)| {
        let block = chunk.block(x, y, z).filter(|it| !AIR.contains(&it.name()))?;
        let description = block.encoded_description().replace(":grass|", ":short_grass|");
        Some(([x as i64, y as i64, z as i64], description))
    };
    cells.filter_map(entry).collect()
}

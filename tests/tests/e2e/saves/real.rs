//! Region files that the game wrote import to the blocks that prismarine-provider-anvil reads in them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use dps::internal::id::Id;
use dps::internal::world::geometry::BlockPos;
use dps::prelude::*;
use serde_json::Value;

use crate::support::{Output, Project};

/// A chunk's place, and its blocks as runs.
type Chunk = ([i32; 2], Vec<(String, i32)>);

#[test]
#[ignore = "fetches the files and their reader, with npm and cargo"]
fn real_regions_import_as_an_independent_reader_reads_them() {
    let tools = Project::new("");
    let install = "install --ignore-scripts --prefix . prismarine-provider-anvil@2.13.0";
    run(&tools, if cfg!(windows) { "npm.cmd" } else { "npm" }, install);
    tools.write("read_region.js", include_str!("read_region.js"));

    let samples = tools.path().join("node_modules/prismarine-provider-anvil/test/fixtures");
    for release in ["1.20.6", "1.21.1"] {
        let file = samples.join(release).join("r.0.0.mca");
        assert_eq!(compare(&tools, &file, release, release), 16);
    }
    assert_eq!(compare(&tools, &sample_of_fastanvil(&tools), "1.19.4", "1.20.4"), 225);
}

fn run(folder: &Project, program: &str, arguments: &str) -> String {
    let mut command = Command::new(program);
    let output = Output::of(command.args(arguments.split(' ')).current_dir(folder.path()));
    output.exits(0).stdout.clone()
}

fn sample_of_fastanvil(tools: &Project) -> PathBuf {
    tools.add(
        r#"
        --- Cargo.toml
        package.name = "samples"
        dependencies.fastanvil = { version = "=0.32.0", default-features = false }
        --- src/lib.rs
        "#,
    );
    let metadata: Value = run(tools, env!("CARGO"), "metadata --format-version 1").parse().unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let package = packages.iter().find(|package| package["name"] == "fastanvil").unwrap();
    Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("resources/1.19.4.mca")
}

/// Gives how many chunks there were.
fn compare(tools: &Project, file: &Path, writer: &str, release: &str) -> usize {
    let bytes = fs::read(file).unwrap();
    tools.write("sample.mca", &bytes);
    let lines = run(tools, "node", &format!("read_region.js sample.mca {writer}"));
    for line in lines.lines() {
        let chunk @ ([x, z], _): Chunk = serde_json::from_str(line).unwrap();
        let save = Project::new("");
        save.write(&format!("region/r.{}.{}.mca", x >> 5, z >> 5), &bytes);
        let mut t = Setup::new().version(release).no_player().start();
        assert_holds(t.import_save(save.path(), &[[x, z]]).require_passed(), chunk);
    }
    lines.lines().count()
}

fn assert_holds(t: &mut Scenario, ([x, z], runs): Chunk) {
    let (world, overworld) = (t.sandbox().world(), Id::parse("overworld").unwrap());
    let (mut names, mut start) = (HashMap::new(), 0);
    for (expected, length) in runs {
        let expected =
            if expected == "minecraft:grass" { "minecraft:short_grass" } else { &expected };
        for at in start..start + length {
            let pos = BlockPos::new(x * 16 + at % 16, at / 256 - 64, z * 16 + at / 16 % 16);
            let state = world.blocks.get(overworld, pos);
            let found = names.entry(state).or_insert_with(|| state.describe(world.game));
            assert_eq!(found, expected, "at {pos}");
        }
        start += length;
    }
    assert_eq!(start, 384 * 256);
}

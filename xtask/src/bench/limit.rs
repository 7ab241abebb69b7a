//! How far the workloads are from what the machine could do.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Bench, build_package, measure};

pub fn run(bench: &Bench, folder: &Path) -> Result<()> {
    let plain = build_package("plain")?;
    println!("\nworkload          ms  limit ms     ratio    target  limit");
    let compare = |name: &str, limit: Command, target: f64, what: &str| {
        let [own, limit] = bench.in_turns(bench.dps("check", &folder.join(name)), limit)?;
        println!("{name:10}{own:>10.1}{limit:>10.1}{:>10.1}{target:>10.1}  {what}", own / limit);
        anyhow::Ok(())
    };
    for name in ["score", "raycast"] {
        let mut command = Command::new(&plain);
        command.arg(name).arg(folder.join(name));
        let expected = expected_hash(&folder.join(name).join(format!("{name}.dps.json")))?;
        let found = measure::output(&mut command)?;
        ensure!(found.trim() == expected, "plain `{name}` gave {found}, and not {expected}");
        compare(name, command, 10.0, "plain Rust")?;
    }
    // GNU tar reads no file when its output is /dev/null.
    let mut tar = Command::new("tar");
    tar.args(["-cf", "/dev/zero", "-C"]).arg(folder).arg("load");
    compare("load", tar, 2.5, "tar")
}

fn expected_hash(manifest: &Path) -> Result<String> {
    let manifest: Value = serde_json::from_slice(&fs::read(manifest)?)?;
    let mut scores = manifest["assertions"].as_array().into_iter().flatten().map(|it| &it["score"]);
    Ok(scores.find(|it| it["target"] == "#hash").context("no #hash")?["equals"].to_string())
}

//! A real library's suite from start to end, and the small costs that every test pays.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Bench, measure};

const ARCHIVE: &str = "corpus/bookshelf-4.1.1.zip";
const COOLDOWN: &str = "../examples/kit/tests/cooldown.dps.json";
const REPEATS: f64 = 10_000.0;

pub fn run(bench: &Bench) -> Result<()> {
    let archive = bench.options.from.join(ARCHIVE);
    println!("\nBookshelf 4.1.1        ms  M instructions (target for `test`: 1500)");
    for arguments in ["test", "test --jobs 1", "coverage", "lint"] {
        let command = bench.dps(arguments, &archive);
        let millions = measure::instructions(&command)? as f64 / 1e6;
        println!("{arguments:15}{:>10.1}{millions:>16.0}", bench.milliseconds(command)?);
    }

    let arguments = format!("benchmark --loaded-world --json --scale {REPEATS} --pack");
    let report: Value =
        serde_json::from_str(&measure::output(&mut bench.dps(&arguments, &archive))?)?;
    for (name, target) in [("world-fork", 20), ("idle-tick", 1)] {
        let mut scenarios = report["scenarios"].as_array().into_iter().flatten();
        let nanos =
            scenarios.find(|it| it["name"] == name).and_then(|it| it["elapsedNanos"].as_f64());
        let micros = nanos.with_context(|| format!("no time for {name}"))? / REPEATS / 1e3;
        println!("{name:15}{micros:>10.2} µs (target {target})");
    }

    let cooldown = Path::new(env!("CARGO_MANIFEST_DIR")).join(COOLDOWN);
    let milliseconds = bench.milliseconds(bench.dps("check", &cooldown))?;
    println!("\nthe kit example's 24,000 ticks: {milliseconds:.1} ms (target 20)");
    Ok(())
}

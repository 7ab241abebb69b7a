//! A real library's suite from start to end, and the small costs that every test pays.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Bench, measure};

const COOLDOWN: &str = "../examples/kit/tests/cooldown.dps.json";
const REPEATS: f64 = 10_000.0;

pub fn run(bench: &Bench) -> Result<()> {
    let archive = bench.bookshelf();
    println!("\nBookshelf 4.1.1        ms  M instructions (target for `test`: 1500)");
    for arguments in ["test", "coverage"] {
        let command = bench.dps(arguments, &archive);
        let millions = measure::instructions(&command)? as f64 / 1e6;
        println!("{arguments:15}{:>10.1}{millions:>16.0}", bench.milliseconds(command)?);
    }

    let [test, coverage] =
        bench.in_turns(bench.dps("test", &archive), bench.dps("coverage", &archive))?;
    println!("`coverage` to `test`: {:.2} (target 1.5)", coverage / test);

    let mut benchmark = Command::new(&bench.executable);
    benchmark.args(["benchmark", "--loaded-world", "--json", "--scale", &REPEATS.to_string()]);
    let empty = measure::output(&mut benchmark)?;
    let loaded = measure::output(benchmark.arg("--pack").arg(&archive))?;
    println!("a fork of its world: {:.2} µs (target 20)", microseconds(&loaded, "world-fork")?);
    println!(
        "a tick of it, in which its clock runs: {:.2} µs",
        microseconds(&loaded, "idle-tick")?
    );
    println!("an idle tick: {:.2} µs (target 1)", microseconds(&empty, "idle-tick")?);

    let cooldown = Path::new(env!("CARGO_MANIFEST_DIR")).join(COOLDOWN);
    let milliseconds = bench.milliseconds(bench.dps("check", &cooldown))?;
    println!("\nthe kit example's 24,000 ticks: {milliseconds:.1} ms (target 20)");
    Ok(())
}

/// The time of one repeat of a scenario, from what `benchmark` printed.
fn microseconds(report: &str, name: &str) -> Result<f64> {
    let report: Value = serde_json::from_str(report)?;
    let mut scenarios = report["scenarios"].as_array().into_iter().flatten();
    let nanos = scenarios.find(|it| it["name"] == name).and_then(|it| it["elapsedNanos"].as_f64());
    Ok(nanos.with_context(|| format!("no time for {name}"))? / REPEATS / 1e3)
}

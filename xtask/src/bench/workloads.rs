//! The nine workloads through `cargo-dps check`, beside their budgets and the peer.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::{Bench, measure};

pub struct Workload {
    pub name: &'static str,
    million_instructions: f64,
    megabytes: f64,
}

const fn workload(name: &'static str, million_instructions: f64, megabytes: f64) -> Workload {
    Workload { name, million_instructions, megabytes }
}

const WORKLOADS: [Workload; 9] = [
    workload("startup", 12.0, 7.8),
    workload("suite", 150.0, 32.2),
    workload("load", 600.0, 64.0),
    workload("score", 85.0, 32.2),
    workload("storage", 350.0, 114.0),
    workload("macro", 190.0, 55.8),
    workload("entities", 300.0, 87.3),
    workload("raycast", 170.0, 40.3),
    workload("blocks", 250.0, 91.5),
];

/// At full scale the peer runs out of memory on `storage`.
const PEER_STORAGE_SCALE: f64 = 0.1;
const PEER_RUNS: usize = 3;

pub fn chosen(bench: &Bench) -> Result<Vec<&'static Workload>> {
    let names = &bench.options.workloads;
    for name in names {
        ensure!(WORKLOADS.iter().any(|it| it.name == name), "there is no workload `{name}`");
    }
    let is_chosen = |it: &&Workload| names.is_empty() || names.iter().any(|name| name == it.name);
    Ok(WORKLOADS.iter().filter(is_chosen).collect())
}

pub fn run(bench: &Bench, folder: &Path) -> Result<()> {
    let (chosen, mut over_budget) = (chosen(bench)?, Vec::new());
    println!("workload          ms   peak MB    target  M instructions    budget");
    for &Workload { name, million_instructions: budget, megabytes } in &chosen {
        let mut check = bench.dps("check", &folder.join(name));
        let usage = measure::usage(&mut check, bench.options.runs)?;
        let millions = measure::instructions(&check)? as f64 / 1e6;
        println!(
            "{name:10}{:>10.1}{:>10.1}{megabytes:>10.1}{millions:>16.1}{budget:>10.0}",
            usage.milliseconds, usage.megabytes
        );
        if bench.options.within.is_some_and(|factor| millions > budget * factor) {
            over_budget.push(*name);
        }
    }
    if let Some(launcher) = env::var_os("DPS_PEER") {
        beside_peer(bench, folder, &chosen, Path::new(&launcher))?;
    }
    ensure!(over_budget.is_empty(), "over budget: {}", over_budget.join(", "));
    Ok(())
}

/// The launcher takes a workload's folder, and fails unless the results are right.
fn beside_peer(bench: &Bench, folder: &Path, chosen: &[&Workload], launcher: &Path) -> Result<()> {
    let smaller = bench.generate(bench.options.scale * PEER_STORAGE_SCALE)?;
    println!("\nworkload          ms   peer ms  times faster   peer MB  times smaller");
    for Workload { name, .. } in chosen {
        let folder = if *name == "storage" { smaller.path() } else { folder }.join(name);
        let peer = measure::usage(Command::new(launcher).arg(&folder), PEER_RUNS)?;
        let own = measure::usage(&mut bench.dps("check", &folder), bench.options.runs)?;
        println!(
            "{name:10}{:>10.1}{:>10.0}{:>14.0}{:>10.0}{:>15.1}",
            own.milliseconds,
            peer.milliseconds,
            peer.milliseconds / own.milliseconds,
            peer.megabytes,
            peer.megabytes / own.megabytes
        );
    }
    Ok(())
}

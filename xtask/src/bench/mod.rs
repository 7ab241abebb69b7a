//! Runs the benchmark workloads through `cargo-dps check`, and holds the figures against their budgets.

mod measure;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct Options {
    /// The workloads to run; all of them by default
    workloads: Vec<String>,
    /// The folder that holds make_workloads.py
    #[arg(long, default_value = "../shared/bench")]
    from: PathBuf,
    /// Varies the workloads' data and answers
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Multiplies the work. The budgets hold at 1
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// How often to time each workload
    #[arg(long, default_value_t = 9)]
    runs: usize,
    /// Fail if a workload takes more than this many times its instruction budget
    #[arg(long)]
    within: Option<f64>,
    /// Measure this executable, and build none
    #[arg(long)]
    executable: Option<PathBuf>,
}

struct Workload {
    name: &'static str,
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

pub fn run(options: &Options) -> Result<()> {
    for name in &options.workloads {
        ensure!(
            WORKLOADS.iter().any(|workload| workload.name == name),
            "there is no workload `{name}`"
        );
    }
    let executable = options.executable.clone().map_or_else(build, Ok)?;
    let folder = tempfile::tempdir()?;
    generate(options, folder.path())?;
    println!(
        "{:10}{:>10}{:>10}{:>10}{:>16}{:>10}",
        "workload", "ms", "peak MB", "target", "M instructions", "budget"
    );
    let mut over_budget = Vec::new();
    for workload in WORKLOADS.iter().filter(|workload| {
        options.workloads.is_empty() || options.workloads.iter().any(|name| name == workload.name)
    }) {
        let mut check = Command::new(&executable);
        check.arg("check").arg(folder.path().join(workload.name));
        let usage = measure::usage(&mut check, options.runs)
            .with_context(|| format!("running `{}`", workload.name))?;
        let millions = measure::instructions(&check)? as f64 / 1e6;
        let Workload { name, million_instructions: budget, megabytes } = workload;
        println!(
            "{name:10}{:>10.1}{:>10.1}{megabytes:>10.1}{millions:>16.1}{budget:>10.0}",
            usage.milliseconds, usage.megabytes
        );
        if options.within.is_some_and(|factor| millions > budget * factor) {
            over_budget.push(*name);
        }
    }
    ensure!(over_budget.is_empty(), "over budget: {}", over_budget.join(", "));
    Ok(())
}

/// Builds the release executable, and gives its path.
pub fn build() -> Result<PathBuf> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--package", "cargo-dps"])
        .status()?;
    ensure!(built.success(), "cargo-dps did not build");
    let this = std::env::current_exe()?;
    let target = this.ancestors().nth(2).context("xtask is not in a target folder")?;
    Ok(target.join("release").join("cargo-dps").with_extension(std::env::consts::EXE_EXTENSION))
}

fn generate(options: &Options, into: &Path) -> Result<()> {
    let mut python = Command::new("python3");
    python.arg(options.from.join("make_workloads.py")).arg(into);
    python.args(["--seed", &options.seed.to_string(), "--scale", &options.scale.to_string()]);
    let output = python.output().context("running python3")?;
    ensure!(
        output.status.success(),
        "the workloads were not written: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}

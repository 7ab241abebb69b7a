//! Measures the release executable, and holds the figures against their targets.

mod features;
mod growth;
mod library;
mod limit;
pub mod measure;
mod threads;
mod workloads;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Options {
    /// The workloads to run; all of them by default
    workloads: Vec<String>,
    /// Also compare with plain Rust, and measure growth, threads, each feature and a real library's suite
    #[arg(long)]
    all: bool,
    /// The folder that holds bench/make_workloads.py and corpus/
    #[arg(long, default_value = "../shared")]
    from: PathBuf,
    /// Varies the workloads' data and answers
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Multiplies the work. The budgets hold at 1
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// How often to time each command
    #[arg(long, default_value_t = 9)]
    runs: usize,
    /// Fail if a workload takes more than this many times its instruction budget
    #[arg(long)]
    within: Option<f64>,
    /// Measure this executable, and build none
    #[arg(long)]
    executable: Option<PathBuf>,
}

pub const PACK_MCMETA: &str =
    r#"{"pack": {"description": "", "min_format": [107, 1], "max_format": [107, 1]}}"#;

struct Bench<'a> {
    options: &'a Options,
    executable: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let executable = options.executable.clone().map_or_else(build, Ok)?;
    let bench = Bench { options, executable: std::path::absolute(executable)? };
    let folder = bench.generate(options.scale)?;
    workloads::run(&bench, folder.path())?;
    if options.all {
        limit::run(&bench, folder.path())?;
        growth::run(&bench, folder.path())?;
        library::run(&bench)?;
        threads::run(&bench)?;
        features::run(&bench, folder.path())?;
    }
    Ok(())
}

/// Builds the release executable, and gives its path.
pub fn build() -> Result<PathBuf> {
    build_package("cargo-dps")
}

fn build_package(name: &str) -> Result<PathBuf> {
    let built =
        Command::new(env!("CARGO")).args(["build", "--release", "--package", name]).status()?;
    ensure!(built.success(), "{name} did not build");
    let this = std::env::current_exe()?;
    let target = this.ancestors().nth(2).context("xtask is not in a target folder")?;
    Ok(target.join("release").join(name).with_extension(std::env::consts::EXE_EXTENSION))
}

/// A temporary folder with these files.
pub fn project(files: &[(&str, &str)]) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, text)?;
    }
    Ok(folder)
}

impl Bench<'_> {
    /// Spaces separate the arguments that come before the path.
    fn dps(&self, arguments: &str, path: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(arguments.split(' ')).arg(path);
        command
    }

    fn milliseconds(&self, mut command: Command) -> Result<f64> {
        measure::milliseconds(&mut command, self.options.runs)
    }

    fn in_turns(&self, mut first: Command, mut second: Command) -> Result<[f64; 2]> {
        measure::in_turns([&mut first, &mut second], self.options.runs)
    }

    fn bookshelf(&self) -> PathBuf {
        self.options.from.join("corpus/bookshelf-4.1.1.zip")
    }

    /// Writes the workloads, each into a folder of its name.
    fn generate(&self, scale: f64) -> Result<TempDir> {
        let folder = tempfile::tempdir()?;
        let mut python = Command::new("python3");
        python.arg(self.options.from.join("bench/make_workloads.py")).arg(folder.path());
        python.args(["--seed", &self.options.seed.to_string(), "--scale", &scale.to_string()]);
        measure::output(&mut python)?;
        Ok(folder)
    }
}

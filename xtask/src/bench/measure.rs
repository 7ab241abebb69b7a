//! What one whole process costs.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub struct Usage {
    /// The median wall time.
    pub milliseconds: f64,
    /// The peak of resident memory.
    pub megabytes: f64,
}

/// The median wall time. A run counts only if it succeeds, which for `check` means that its results were right.
pub fn milliseconds(command: &mut Command, runs: usize) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..runs.max(1) {
        let start = Instant::now();
        let status = command.stdout(Stdio::null()).status()?;
        times.push(start.elapsed());
        ensure!(status.success(), "{command:?} ended with {status}");
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1e3)
}

pub fn usage(command: &mut Command, runs: usize) -> Result<Usage> {
    // A child's peak is at least its parent's size, so the small GNU `time` must be the parent.
    let report = tempfile::NamedTempFile::new()?;
    let mut time = Command::new("time");
    time.args(["--format=%M", "--output"]).arg(report.path());
    output(time.arg(command.get_program()).args(command.get_args()))?;
    let kibibytes: f64 = std::fs::read_to_string(report.path())?.trim().parse()?;
    Ok(Usage { milliseconds: milliseconds(command, runs)?, megabytes: kibibytes * 1024.0 / 1e6 })
}

/// Counted by cachegrind, so the figure does not vary with the machine's load.
pub fn instructions(command: &Command) -> Result<u64> {
    let counts = tempfile::NamedTempFile::new()?;
    let mut valgrind = Command::new("valgrind");
    valgrind.args([
        "--tool=cachegrind",
        "--cache-sim=no",
        &format!("--cachegrind-out-file={}", counts.path().display()),
    ]);
    let output = valgrind
        .arg(command.get_program())
        .args(command.get_args())
        .output()
        .context("running valgrind")?;
    ensure!(output.status.success(), "{valgrind:?} ended with {}", output.status);
    let report = std::fs::read_to_string(counts.path())?;
    let summary = report
        .lines()
        .find_map(|line| line.strip_prefix("summary:"))
        .context("cachegrind wrote no summary")?;
    Ok(summary.trim().parse()?)
}

/// What a command that succeeds prints.
pub fn output(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

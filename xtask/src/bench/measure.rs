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
    Ok(in_turns([command], runs)?[0])
}

/// The same for commands that take turns, so that a change in the machine's load leaves their ratio alone.
pub fn in_turns<const N: usize>(mut commands: [&mut Command; N], runs: usize) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..runs.max(1) {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(once(command)?);
        }
    }
    Ok(times.map(median))
}

pub fn once(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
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

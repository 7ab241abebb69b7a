//! Runs the third-party test suites, whose verdicts are known from real servers, and compares our reports with
//! those of Datapack Sandbox.

mod examples;
mod samples;
mod ward;

use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct Options {
    /// The folder that holds the archives
    #[arg(long, default_value = "../shared/corpus")]
    from: PathBuf,
    /// The folder that holds the `examples` and `samples` of Datapack Sandbox
    #[arg(long, default_value = "../shared/spec")]
    spec: PathBuf,
    /// Run this executable, and build none
    #[arg(long)]
    executable: Option<PathBuf>,
}

const MAIN_SUITE: &str = "bookshelf-4.1.1.zip";

/// Each archive with its releases, and how many tests pass on them all.
const BOOKSHELF: [(&str, &str, usize); 5] = [
    ("bookshelf-3.0.2.zip", "1.21.5", 169),
    ("bookshelf-3.2.2.zip", "1.21.9..1.21.11", 3 * 178),
    ("bookshelf-4.0.1.zip", "26.1", 185),
    (MAIN_SUITE, "26.2", 214),
    ("bookshelf-5.0.0.zip", "26.3", 7),
];

const SEEDS: std::ops::RangeInclusive<u32> = 1..=10;

struct Runner<'a> {
    executable: PathBuf,
    folder: &'a Path,
    spec: &'a Path,
}

pub fn run(options: &Options) -> Result<()> {
    let executable = options.executable.clone().map_or_else(crate::bench::build, Ok)?;
    let runner = Runner {
        executable: path::absolute(executable)?,
        folder: &options.from,
        spec: &options.spec,
    };
    let mut failed = 0;
    let mut report = |name: &str, outcome: Result<()>| match outcome {
        Ok(()) => println!("ok    {name}"),
        Err(error) => {
            failed += 1;
            println!("FAIL  {name}: {error:#}");
        }
    };
    report("example manifests", examples::check(&runner));
    report("sample reports", samples::check(&runner));
    report("rules", runner.passes("rules", "").map(drop));
    for (archive, releases, tests) in BOOKSHELF {
        report(&format!("{archive} on {releases}"), runner.passes_all(archive, releases, tests));
    }
    let seeded = SEEDS.map(|seed| format!("--isolated --seed {seed}"));
    for flags in seeded.chain(["--shared-world".to_owned()]) {
        report(&format!("{MAIN_SUITE} {flags}"), runner.passes(MAIN_SUITE, &flags).map(drop));
    }
    report(&format!("{MAIN_SUITE} --jobs 1 against --jobs 8"), runner.ignores_jobs());
    report(ward::ARCHIVE, ward::check(&runner));
    ensure!(failed == 0, "{failed} of the checks failed");
    Ok(())
}

impl Runner<'_> {
    fn in_spec(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.current_dir(self.spec).args(["--color", "never"]);
        command
    }

    /// The exit status and the output of `cargo dps test`. Spaces separate the flags.
    fn test(&self, pack: &str, flags: &str) -> Result<(Option<i32>, String)> {
        let mut command = Command::new(&self.executable);
        command.args(["test", "--color", "never"]).arg(self.folder.join(pack));
        let output =
            command.args(flags.split_whitespace()).output().context("running cargo-dps")?;
        Ok((output.status.code(), String::from_utf8([output.stdout, output.stderr].concat())?))
    }

    fn passes(&self, pack: &str, flags: &str) -> Result<String> {
        let (code, output) = self.test(pack, flags)?;
        let failures: Vec<_> = output.lines().filter(|line| !line.starts_with("PASS")).collect();
        ensure!(code == Some(0), "\n{}", failures.join("\n"));
        Ok(output)
    }

    fn passes_all(&self, pack: &str, releases: &str, tests: usize) -> Result<()> {
        let output = self.passes(pack, &format!("--version {releases}"))?;
        let summary = output.lines().rfind(|line| line.contains(" passed, ")).unwrap_or_default();
        ensure!(summary.starts_with(&format!("{tests} passed,")), "{summary}, of {tests} tests");
        Ok(())
    }

    fn ignores_jobs(&self) -> Result<()> {
        let (one, eight) =
            (self.passes(MAIN_SUITE, "--jobs 1")?, self.passes(MAIN_SUITE, "--jobs 8")?);
        ensure!(one == eight, "the outputs differ");
        Ok(())
    }
}

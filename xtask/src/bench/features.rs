//! Each feature of the command line, on a small pack, a real library and many manifests.

use std::fs::{self, File};
use std::iter;
use std::path::{self, Path};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::json;

use super::{Bench, measure};

const SMALL: &str = "../examples/shop";
const REQUESTS: usize = 1000;

const OF_TESTS: [&str; 7] = [
    "test",
    "test --junit junit.xml",
    "test --shake 5",
    "coverage",
    "coverage --lcov lcov.info --cobertura cobertura.xml",
    "coverage --html pages",
    "profile",
];
const OF_PACKS: [&str; 5] = [
    "lint",
    "run --load --ticks 200 --pack",
    "run --load --ticks 200 --snapshot-diff --pack",
    "run --load --ticks 200 --snapshot-file snapshot.json --pack",
    "run --load --ticks 200 --trace-file trace.jsonl --pack",
];
const OF_MANIFESTS: [&str; 5] = [
    "mutate",
    "check",
    "check --strict",
    "check --trace-file trace.jsonl",
    "check --report-file report.json",
];

pub fn run(bench: &Bench, workloads: &Path) -> Result<()> {
    let small = Path::new(env!("CARGO_MANIFEST_DIR")).join(SMALL);
    let (library, suite) = (path::absolute(bench.bookshelf())?, workloads.join("suite"));
    println!("\n{:62}{:>10}{:>10}", "ms", "shop", "Bookshelf");
    for arguments in OF_TESTS.iter().chain(&OF_PACKS) {
        let (small, large) = (time(bench, arguments, &small)?, time(bench, arguments, &library)?);
        println!("{arguments:62}{small:>10.0}{large:>10.0}");
    }
    let name = format!("serve: a load and {REQUESTS} commands");
    println!("{name:62}{:>10.0}{:>10.0}", serve(bench, &small)?, serve(bench, &library)?);

    println!("\n{:62}{:>10}{:>10}", "ms", "shop", "`suite`");
    for arguments in OF_MANIFESTS {
        let (small, large) = (time(bench, arguments, &small)?, time(bench, arguments, &suite)?);
        println!("{arguments:62}{small:>10.0}{large:>10.0}");
    }
    Ok(())
}

fn time(bench: &Bench, arguments: &str, path: &Path) -> Result<f64> {
    let (reports, mut command) = (tempfile::tempdir()?, bench.dps(arguments, path));
    measure::milliseconds(command.current_dir(&reports), bench.options.runs)
}

fn serve(bench: &Bench, pack: &Path) -> Result<f64> {
    let request = |method, params| json!({"id": 1, "method": method, "params": params}).to_string();
    let command = |text| request("runCommand", json!({"command": text}));
    let first = [
        request("createSandbox", json!({"packs": [pack], "defaultPlayerName": "Alex"})),
        request("load", json!({})),
        command("scoreboard objectives add n dummy"),
    ];
    let repeated = iter::repeat_n(command("scoreboard players add #n n 1"), REQUESTS);
    let requests: Vec<_> = first.into_iter().chain(repeated).collect();
    let input = tempfile::NamedTempFile::new()?;
    fs::write(&input, requests.join("\n"))?;

    let mut server = Command::new(&bench.executable);
    server.arg("serve");
    let replies = measure::output(server.stdin(File::open(&input)?))?;
    let answered = replies.lines().filter(|reply| reply.starts_with(r#"{"id":1,"ok":true"#));
    ensure!(answered.count() == requests.len(), "`serve` refused a request");
    let runs =
        (0..bench.options.runs.max(1)).map(|_| measure::once(server.stdin(File::open(&input)?)));
    Ok(measure::median(runs.collect::<Result<_>>()?))
}

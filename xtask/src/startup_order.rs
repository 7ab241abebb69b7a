//! Writes the linker script that `cargo-dps/build.rs` describes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use regex_lite::Regex;

use crate::bench::{self, PACK_MCMETA, measure};

/// The smallest of projects, so that the list holds what every run needs and little more.
const PROJECT: [(&str, &str); 3] = [
    ("pack/pack.mcmeta", PACK_MCMETA),
    (
        "pack/data/a/function/b.mcfunction",
        "scoreboard objectives add n dummy\nscoreboard players set #a n 1\nscoreboard players operation #a n += #a n",
    ),
    (
        "a.dps.json",
        r##"{"version": "26.2", "unsupported": "error", "packs": ["pack"], "steps": [{"function": "a:b"}],
        "assertions": [{"score": {"target": "#a", "objective": "n", "equals": 2}}]}"##,
    ),
];
/// The parsers come next, so that a large pack does not bring in the rest either.
const EVERY_COMMAND: &str = "tests/packs";
const SCRIPT: &str = "cargo-dps/startup.ld";

#[derive(clap::Args)]
pub struct Options {
    /// Watch this executable, and build none
    #[arg(long)]
    executable: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    let executable = options.executable.clone().map_or_else(bench::build, Ok)?;
    let project = bench::project(&PROJECT)?;
    let first = functions(&executable, "check", project.path())?;
    let next = functions(&executable, "lint", &root.join(EVERY_COMMAND))?;
    // A symbol ends in a hash that changes with the compiler and the dependencies. Without it, a pattern still matches
    // then, but so do the other instances of a generic function.
    let hash = Regex::new(r"17h[0-9a-f]{16}E")?;
    let loosen = |symbols: &BTreeSet<String>| -> BTreeSet<String> {
        symbols.iter().map(|symbol| hash.replace(symbol, "17h").into()).collect()
    };
    let (loose, later) = (loosen(&first), loosen(&next));
    let inputs = [first.clone(), &loose - &first, &later - &loose].map(|symbols| {
        let lines: String = symbols.iter().map(|symbol| format!("  .text*.{symbol}*\n")).collect();
        format!("*(\n{lines})\n")
    });
    let script = format!(
        "/* Written by `cargo xtask startup-order`. */\nSECTIONS {{ .text.startup : {{\n{}}} }} INSERT BEFORE .text;\n",
        inputs.concat()
    );
    Ok(fs::write(root.join(SCRIPT), script)?)
}

/// The symbol of each function that the subcommand calls.
fn functions(executable: &Path, subcommand: &str, path: &Path) -> Result<BTreeSet<String>> {
    let calls = tempfile::NamedTempFile::new()?;
    let mut callgrind = Command::new("valgrind");
    callgrind.args(["--quiet", "--tool=callgrind", "--demangle=no"]);
    callgrind.arg(format!("--callgrind-out-file={}", calls.path().display()));
    measure::output(callgrind.arg(executable).arg(subcommand).arg(path))?;

    // A number after a dot tells copies apart, and changes with every build.
    let symbol = Regex::new(r"(?m)^c?fn=\(\d+\) (_(?:ZN|R)[^'\n]+?)(?:\.\d+)?(?:'\d+)?$")?;
    let calls = fs::read_to_string(calls.path())?;
    Ok(symbol.captures_iter(&calls).map(|found| found[1].to_owned()).collect())
}

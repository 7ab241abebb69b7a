//! `cargo dps benchmark`

use std::hint::black_box;
use std::time::Instant;

use dps::manifest::{Manifest, RunOptions};
use dps::prelude::score;
use dps::{Roll, Sandbox, Setup, Step};
use serde_json::{Value, json};

use crate::exit::Result;
use crate::flags::PackFlags;
use crate::listing::Format;

const OBJECTIVE: &str = "scoreboard objectives add bench dummy";
const INCREMENT: &str = "scoreboard players add #runs bench 1";

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cargo dps benchmark --scale 1000 -p my-pack --loot-table demo:gift"
)]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    /// How much work each scenario does
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    scale: u32,
    /// Also fork and tick the world that the packs load, with no player in it
    #[arg(long)]
    loaded_world: bool,
    /// Also roll this loot table
    #[arg(long, value_name = "ID")]
    loot_table: Option<String>,
    /// The context to roll it in
    #[arg(long, value_name = "ID", default_value = "minecraft:empty")]
    loot_context: String,
    /// The seed of the first roll
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(mut self) -> Result {
        let release = self.packs.version.game()?.name();
        let (bare, scale) = (Setup::new().version(release), self.scale);
        let mut scenarios = vec![
            timed("scoreboard", || scoreboard(&bare, scale))?,
            timed("storage", || storage(&bare, scale))?,
            timed("function-chain", || function_chain(&bare, scale))?,
            timed("manifest-batch", || manifest_batch(release, scale))?,
        ];
        let setup = self.packs.setup()?;
        if !self.packs.packs.is_empty() {
            scenarios.push(timed("pack-load", || {
                let sandbox = setup.sandbox()?;
                let loaded = sandbox.loaded();
                Ok(json!({"functions": loaded.program.function_index.len(), "resources": loaded.resources().len()}))
            })?);
        }
        if self.loaded_world {
            let mut sandbox = setup.clone().no_player().sandbox()?;
            sandbox.apply(Step::load())?;
            scenarios.push(timed("world-fork", || {
                (0..scale).for_each(|_| drop(black_box(sandbox.world().clone())));
                Ok(json!({"forks": scale}))
            })?);
            scenarios.push(timed("idle-tick", || {
                sandbox.apply(Step::ticks(scale))?;
                Ok(json!({"ticks": scale}))
            })?);
        }
        if let Some(table) = &self.loot_table {
            let sandbox = setup.sandbox()?;
            scenarios.push(timed("loot-sampling", || self.roll(&sandbox, table))?);
        }
        self.format.json |= self.format.destination.output.is_some();
        let results = json!({"version": release, "scale": scale, "scenarios": scenarios});
        self.format.show(&results, || scenarios.iter().map(describe).collect())
    }

    fn roll(&self, sandbox: &Sandbox, table: &str) -> Result<Value> {
        let mut items = 0;
        for offset in 0..self.scale {
            let seed = self.seed.wrapping_add(offset.into());
            let roll = Roll::new(table).context(&self.loot_context).player("Steve").seed(seed);
            items += sandbox.roll(&roll)?.len();
        }
        Ok(json!({"samples": self.scale, "items": items}))
    }
}

/// `work` gives its own figures.
fn timed(name: &str, work: impl FnOnce() -> Result<Value>) -> Result<Value> {
    let started = Instant::now();
    let figures = work()?;
    let nanos = started.elapsed().as_nanos() as u64;
    let mut result = json!({"name": name, "elapsedNanos": nanos, "elapsedMs": nanos as f64 / 1e6});
    figures.as_object().into_iter().flatten().for_each(|(key, value)| result[key] = value.clone());
    Ok(result)
}

fn describe(result: &Value) -> String {
    let figures = result.as_object().into_iter().flatten().skip(3);
    let figures: String = figures.map(|(key, value)| format!(" {key}={value}")).collect();
    let (name, time) = (result["name"].as_str(), result["elapsedMs"].as_f64());
    format!("{:<16} {:>9.3} ms {figures}\n", name.unwrap_or_default(), time.unwrap_or_default())
}

/// Runs commands, and gives how many ran and how large the snapshot is.
fn measure(setup: &Setup, commands: &str) -> Result<Value> {
    let mut sandbox = setup.sandbox()?;
    sandbox.apply(Step::commands(commands))?;
    Ok(
        json!({"commands": sandbox.commands_run(), "snapshotBytes": sandbox.snapshot()?.to_string().len()}),
    )
}

fn scoreboard(setup: &Setup, scale: u32) -> Result<Value> {
    let sets = (0..scale).map(|n| format!("\nscoreboard players set #p{n} bench {n}"));
    let mut figures = measure(setup, &(OBJECTIVE.to_owned() + &sets.collect::<String>()))?;
    figures["scores"] = scale.into();
    Ok(figures)
}

fn storage(setup: &Setup, scale: u32) -> Result<Value> {
    let entries: Vec<String> = (0..scale).map(|n| format!("k{n}:{n}")).collect();
    let mut figures =
        measure(setup, &format!("data merge storage bench:data {{{}}}", entries.join(",")))?;
    figures["entries"] = scale.into();
    Ok(figures)
}

fn function_chain(setup: &Setup, depth: u32) -> Result<Value> {
    let link = |setup: Setup, n| {
        setup.function(&format!("bench:f{n}"), &format!("function bench:f{}", n + 1))
    };
    let setup =
        (0..depth).fold(setup.clone(), link).function(&format!("bench:f{depth}"), INCREMENT);
    let mut sandbox = setup.sandbox()?;
    sandbox.apply(Step::command(OBJECTIVE))?;
    sandbox.apply(Step::function("bench:f0"))?;
    let score = sandbox.snapshot()?["scores"]["bench"]["#runs"].as_i64().unwrap_or(0);
    Ok(json!({"depth": depth, "commands": sandbox.commands_run(), "score": score}))
}

fn manifest_batch(release: &'static str, scale: u32) -> Result<Value> {
    let steps = [OBJECTIVE].into_iter().chain((0..scale).map(|_| INCREMENT)).map(Step::command);
    let assertions = vec![score("#runs", "bench").equals(i64::from(scale)).into()];
    let attempt =
        Manifest::assemble(steps.collect(), assertions).attempt(release, &RunOptions::default());
    if let Some(error) = attempt.report.failures.first() {
        return Err(error.clone().into());
    }
    let commands = attempt.sandbox.map(|sandbox| sandbox.commands_run());
    Ok(json!({"manifests": 1, "commands": commands, "assertions": 1}))
}

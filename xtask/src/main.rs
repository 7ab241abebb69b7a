//! Development tasks: `cargo xtask <task>`.

mod bench;
mod corpora;
mod gamedata;
mod startup_order;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Run the benchmark workloads and check their results
    Bench(bench::Options),
    /// Run the third-party test suites, and check their verdicts
    Corpora(corpora::Options),
    /// Build the embedded game data from its pinned sources
    GameData(gamedata::Options),
    /// List the functions that every run starts with, for the linker
    StartupOrder(startup_order::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Corpora(options) => corpora::run(&options),
        Task::GameData(options) => gamedata::run(&options),
        Task::StartupOrder(options) => startup_order::run(&options),
    }
}

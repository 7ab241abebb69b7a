//! Development tasks: `cargo xtask <task>`.

mod bench;
mod gamedata;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Run the benchmark workloads and check their results
    Bench(bench::Options),
    /// Build the embedded game data from its pinned sources
    GameData(gamedata::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::GameData(options) => gamedata::run(&options),
    }
}

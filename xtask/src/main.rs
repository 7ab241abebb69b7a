//! Development tasks: `cargo xtask <task>`.

mod gamedata;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Build the embedded game data from its pinned sources
    GameData(gamedata::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::GameData(options) => gamedata::run(&options),
    }
}

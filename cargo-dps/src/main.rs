//! The command line of dps: arguments in, rendering out.

mod artifact;
mod command;
mod coverage;
mod exit;
mod files;
mod flags;
mod html;
mod limit_flags;
mod lint;
mod listing;
mod mutate;
mod profile;
mod progress;
mod project;
mod render;
mod rust_tests;
mod scan;
mod selection;
mod shake;
mod shell;
mod shorthand;
mod terminal;
mod unknown;
mod watch;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use command::Command;
use exit::Exit;

const EXAMPLES: &str = "Examples:
  cargo dps init my-pack
  cargo dps test my-pack
  cargo dps run -p my-pack --load --ticks 20 --snapshot-diff";

/// Test Minecraft Java datapacks without a server
#[derive(Parser)]
#[command(name = "cargo-dps", bin_name = "cargo dps", version)]
#[command(after_help = format!("{EXAMPLES}\n\n{}", exit::HELP))]
struct Cli {
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    // Cargo passes the subcommand's name first, and a direct call does not.
    let arguments = env::args_os().enumerate().filter(|(at, text)| *at != 1 || text != "dps");
    let cli = Cli::parse_from(arguments.map(|(_, text)| text));
    terminal::set_color(cli.color);
    let exit = cli.command.run().unwrap_or_else(|error| {
        terminal::error(&error);
        Exit::of_error(&*error)
    });
    ExitCode::from(exit as u8)
}

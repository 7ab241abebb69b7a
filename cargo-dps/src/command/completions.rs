//! `cargo dps completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::exit::{Exit, Result};
use crate::{Cli, terminal};

#[derive(clap::Args)]
#[command(
    after_help = "It completes `cargo-dps`. Example:\n  source <(cargo dps completions bash)"
)]
pub struct Args {
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result {
        // The script for bash loses track of the subcommand if the program's name has a hyphen.
        let name = if self.shell == Shell::Bash { "cargo_dps" } else { "cargo-dps" };
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), name, &mut script);
        terminal::print(String::from_utf8(script)?.replace(" cargo_dps\n", " cargo-dps\n"));
        Ok(Exit::Passed)
    }
}

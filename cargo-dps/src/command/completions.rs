//! `cargo dps completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::exit::{Exit, Result};
use crate::{Cli, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(cargo dps completions bash)")]
pub struct Args {
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "cargo-dps", &mut script);
        terminal::print(String::from_utf8(script)?);
        Ok(Exit::Passed)
    }
}

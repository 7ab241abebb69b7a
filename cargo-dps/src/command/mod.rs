//! The subcommands, one to a file.

mod check;
mod test;

use crate::exit::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run mcfunction tests and manifests
    Test(test::Args),
    /// Run manifests
    Check(check::Args),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Command::Test(args) => args.run(),
            Command::Check(args) => args.run(),
        }
    }
}

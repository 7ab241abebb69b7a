//! The subcommands, one to a file.

mod check;
mod compare;
mod lint;
mod repl;
mod run;
mod test;

use crate::exit::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run mcfunction tests and manifests
    Test(test::Args),
    /// Run manifests
    Check(check::Args),
    /// Report what the game would refuse or ignore, and names that nothing defines
    Lint(lint::Args),
    /// Run the tests on two releases, and show where verdicts or final states differ
    Compare(compare::Args),
    /// Run functions and commands once, with assertions and reports
    Run(run::Args),
    /// Type commands into a sandbox, and look around in it
    Repl(repl::Args),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Command::Test(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Lint(args) => args.run(),
            Command::Compare(args) => args.run(),
            Command::Run(args) => args.run(),
            Command::Repl(args) => args.run(),
        }
    }
}

//! The subcommands, one to a file.

mod advancement;
mod benchmark;
mod check;
mod commands;
mod compare;
mod completions;
mod coverage;
mod debug;
mod diff;
mod event;
mod init;
mod lint;
mod loot;
mod mutate;
mod profile;
mod repl;
mod resources;
mod review;
mod run;
mod schema;
mod serve;
mod test;
mod version;

use crate::exit::Result;
use review::Decision;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Run mcfunction tests and manifests
    #[command(after_help = test::EXAMPLES)]
    Test(test::Modes),
    /// Run the tests, and report which lines and branches they reach
    Coverage(coverage::Args),
    /// Step through one test, forwards and backwards, from its failure
    Debug(debug::Args),
    /// Count the work that the tests would give the game
    Profile(profile::Args),
    /// Run manifests
    Check(check::Args),
    /// Change one thing at a time in the functions, and list the changes that no test notices
    Mutate(mutate::Args),
    /// Report what the game would refuse or ignore, and names that nothing defines
    Lint(lint::Args),
    /// Run the tests on two releases, and show where verdicts or final states differ
    Compare(compare::Args),
    /// Run functions and commands once, with assertions and reports
    Run(Box<run::Args>),
    /// Type commands into a sandbox, and look around in it
    Repl(repl::Args),
    /// Set up a pack or a crate with a first test
    Init(init::Args),
    /// Go through the snapshots that wait for review
    Review(review::Args),
    /// Accept every snapshot that waits for review
    Accept(review::Args),
    /// Discard every snapshot that waits for review
    Reject(review::Args),
    /// Compare two JSON files, or give a manifest's steps as a function
    Diff(diff::Args),
    /// Roll a loot table
    Loot(loot::Args),
    /// List advancements, or grant one and see what follows
    Advancement(advancement::Args),
    /// Say that a player did something, and see which criteria it meets
    Event(event::Args),
    /// List what packs define
    Resources(resources::Args),
    /// List the commands of a release, and how far each is modelled
    Commands(commands::Args),
    /// List the releases, or compare two
    Version(version::Args),
    /// Give the JSON Schema of manifests
    Schema(schema::Args),
    /// Time the engine on this machine
    Benchmark(benchmark::Args),
    /// Answer requests in JSON Lines, for editors and other tools
    Serve(serve::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Datapack Sandbox's window, which is known only to be refused clearly
    #[command(hide = true)]
    Viewport {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Command::Test(args) => args.run(),
            Command::Coverage(args) => args.run(),
            Command::Debug(args) => args.run(),
            Command::Profile(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Mutate(args) => args.run(),
            Command::Lint(args) => args.run(),
            Command::Compare(args) => args.run(),
            Command::Run(args) => args.run(),
            Command::Repl(args) => args.run(),
            Command::Init(args) => args.run(),
            Command::Review(args) => args.run(None),
            Command::Accept(args) => args.run(Some(Decision::Accept)),
            Command::Reject(args) => args.run(Some(Decision::Reject)),
            Command::Diff(args) => args.run(),
            Command::Loot(args) => args.run(),
            Command::Advancement(args) => args.run(),
            Command::Event(args) => args.run(),
            Command::Resources(args) => args.run(),
            Command::Commands(args) => args.run(),
            Command::Version(args) => args.run(),
            Command::Schema(args) => args.run(),
            Command::Benchmark(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Viewport { .. } => {
                Err("`viewport` is left out: dps does not render the world".into())
            }
        }
    }
}

//! From the flags of `run` to functions, steps and assertions.

use std::io;
use std::path::PathBuf;

use dps::internal::id::Id;
use dps::internal::pack::display_path;
use dps::internal::pack::function::source_lines;
use dps::internal::scenario::{MAIN_FUNCTION, read_decoded};
use dps::manifest::Manifest;
use dps::{Assertion, Fixture, PlayerEvent, Setup, Step};

use crate::exit::Result;
use crate::{files, shorthand};

#[derive(clap::Args)]
#[command(next_help_heading = "What to run, in this order")]
pub struct Input {
    /// A JSON fixture to start from; may be repeated
    #[arg(long, value_name = "FILE")]
    world: Vec<PathBuf>,
    /// A function's file; may be repeated with an id before each
    #[arg(long, alias = "function-file", value_name = "[ID=]FILE")]
    mcfunction: Vec<String>,
    /// A function's text; may be repeated with an id before each
    #[arg(long, alias = "function-text", value_name = "[ID=]TEXT")]
    mcfunction_text: Vec<String>,
    /// The id of a function that is given without one, which is called first [default: sandbox:main]
    #[arg(long, value_name = "ID")]
    mcfunction_id: Option<String>,
    /// Run `#minecraft:load`
    #[arg(long)]
    load: bool,
    /// Advance this many ticks
    #[arg(long, value_name = "N", default_value_t = 0)]
    ticks: u32,
    /// Call a function or a #tag; may be repeated
    #[arg(long, short, value_name = "ID")]
    function: Vec<String>,
    /// Run each line of a file; may be repeated
    #[arg(long, value_name = "FILE")]
    command_file: Vec<PathBuf>,
    /// Read standard input
    #[arg(long)]
    stdin: bool,
    /// What standard input holds
    #[arg(long, value_name = "MODE", default_value = "function")]
    stdin_mode: StdinMode,
    /// Run a command; may be repeated
    #[arg(long, short, value_name = "TEXT")]
    command: Vec<String>,
    /// Player events, one to a line or in JSON; may be repeated
    #[arg(long, value_name = "FILE")]
    event_file: Vec<PathBuf>,
    /// A player event, such as `player Steve item_used stick`; may be repeated
    #[arg(long, value_name = "TEXT", value_parser = shorthand::event)]
    event: Vec<PlayerEvent>,
    /// Go on after a command or an event that raises an error
    #[arg(long)]
    allow_command_failure: bool,
    /// What must hold at the end, such as `score:Alex:coins>=5`, or JSON; may be repeated
    #[arg(long, value_name = "TEST", value_parser = shorthand::assertion)]
    assert: Vec<Assertion>,
    /// Assertions, one to a line or in JSON; may be repeated
    #[arg(long, value_name = "FILE")]
    assert_file: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum StdinMode {
    Function,
    Commands,
}

impl Input {
    /// Adds the inline functions to `setup`, and makes a manifest of the rest.
    pub fn read(&self, setup: Setup, seed: Option<i64>) -> Result<(Setup, Manifest)> {
        let stdin = self.stdin.then(|| read_decoded(io::stdin())).transpose();
        let stdin = stdin.map_err(|error| format!("cannot read standard input: {error}"))?;
        let stdin_as = |mode| stdin.as_deref().filter(|_| self.stdin_mode == mode);

        let (setup, entry) = self.add_functions(setup, stdin_as(StdinMode::Function))?;
        let mut steps = self.fixtures(seed);
        steps.extend(entry.map(Step::function));
        steps.extend(self.load.then(Step::load));
        steps.extend((self.ticks > 0).then(|| Step::ticks(self.ticks)));
        steps.extend(self.function.iter().map(|id| Step::function(id)));
        for mut step in
            self.commands(stdin_as(StdinMode::Commands))?.into_iter().chain(self.events()?)
        {
            step.allow_failure = self.allow_command_failure;
            steps.push(step);
        }
        Ok((setup, Manifest::assemble(steps, self.assertions()?)))
    }

    /// Also gives the function to call first, if there is one.
    fn add_functions(
        &self,
        mut setup: Setup,
        stdin: Option<&str>,
    ) -> Result<(Setup, Option<&str>)> {
        let main = self.mcfunction_id.as_deref().unwrap_or(MAIN_FUNCTION);
        let files = self.mcfunction.iter().map(|text| (with_id(text, main), true));
        let texts = self.mcfunction_text.iter().map(|text| with_id(text, main));
        let texts = texts.chain(stdin.map(|text| (main, text))).map(|function| (function, false));
        let mut ids = Vec::new();
        for ((id, content), is_file) in files.chain(texts) {
            if ids.contains(&id) {
                return Err(
                    format!("two functions are called `{id}`; write `ID=` before each").into()
                );
            }
            ids.push(id);
            setup = if is_file {
                setup.function_from(id, content)
            } else {
                setup.function(id, content)
            };
        }
        let is_called = ids.contains(&main) || self.mcfunction_id.is_some();
        Ok((setup, is_called.then_some(main)))
    }

    /// The flag's seed wins over a fixture's.
    fn fixtures(&self, seed: Option<i64>) -> Vec<Step> {
        let reseed = seed.filter(|_| !self.world.is_empty()).map(|seed| Fixture::new().seed(seed));
        self.world.iter().map(Fixture::from_file).chain(reseed).map(Step::world).collect()
    }

    fn commands(&self, stdin: Option<&str>) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        for path in &self.command_file {
            steps.extend(command_steps(&display_path(path), &files::read_text(path)?));
        }
        steps.extend(stdin.into_iter().flat_map(|text| command_steps("<stdin>", text)));
        let commands = (1..).zip(&self.command);
        steps.extend(
            commands.map(|(at, text)| Step::command(text).written_at("<arg:--command>", Some(at))),
        );
        Ok(steps)
    }

    fn events(&self) -> Result<Vec<Step>> {
        let mut events = Vec::new();
        for path in &self.event_file {
            events.extend(shorthand::read_list(path, "events", shorthand::event)?);
        }
        Ok(events.into_iter().chain(self.event.iter().cloned()).map(Step::event).collect())
    }

    fn assertions(&self) -> Result<Vec<Assertion>> {
        let mut assertions = self.assert.clone();
        for path in &self.assert_file {
            assertions.extend(shorthand::read_list(path, "assertions", shorthand::assertion)?);
        }
        Ok(assertions)
    }
}

/// One step for each line, so that a line which may fail does not take the others with it.
fn command_steps(source: &str, text: &str) -> Vec<Step> {
    let lines = source_lines(text);
    lines.map(|line| Step::command(&line.text).written_at(source, Some(line.number))).collect()
}

/// Splits `[ID=]REST`. An id has a namespace, so an `=` in a path or a command is left alone.
fn with_id<'a>(text: &'a str, default: &'a str) -> (&'a str, &'a str) {
    let is_id = |id: &str| id.contains(':') && Id::parse(id).is_some();
    text.split_once('=').filter(|(id, _)| is_id(id)).unwrap_or((default, text))
}

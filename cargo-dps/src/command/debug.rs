//! `cargo dps debug`

use std::path::PathBuf;

use dps::internal::observe::Replayable;
use dps::internal::observe::debug::{self, Debugger};
use dps::internal::suite::{Cases, Starts};

use crate::exit::{Exit, Result};
use crate::project::Project;
use crate::render::records::indented;
use crate::rust_tests;
use crate::selection::Selection;
use crate::shell::editor::{Editor, Words};
use crate::shell::inspect::{self, inspect};
use crate::terminal::print;

const INSPECT_HELP: &str = "`inspect KIND [NAME]` shows a part of the paused world.\n";

const WORDS: Words = &[
    ("step", &[]),
    ("next", &[]),
    ("out", &[]),
    ("continue", &[]),
    ("back", &["step", "next", "out", "continue"]),
    ("start", &[]),
    ("end", &[]),
    ("failure", &[]),
    ("break", &["tick"]),
    ("watch", &["score", "data", "block", "entity", "predicate"]),
    ("marks", &[]),
    ("delete", &[]),
    ("stack", &[]),
    ("source", &[]),
    ("inspect", inspect::KINDS),
    ("exit", &[]),
];

#[derive(clap::Args)]
#[command(after_help = format!("{}{INSPECT_HELP}", debug::HELP))]
pub struct Args {
    /// The test: an id, the path of a manifest, or the name of a Rust test. `--exact` does as well
    #[arg(required_unless_present = "exact")]
    name: Option<String>,
    #[command(flatten)]
    selection: Selection,
}

impl Args {
    pub fn run(self) -> Result {
        let Args { name, mut selection } = self;
        if selection.shared_world {
            return Err(
                "a test is debugged in a world of its own; leave out `--shared-world`".into()
            );
        }
        // So the command that a failure gives needs only `debug` in place of `test`.
        match name {
            Some(path) if !selection.exact.is_empty() => {
                selection.paths.insert(0, PathBuf::from(path))
            }
            name => selection.exact.extend(name),
        }
        let project = Project::tested(&mut selection.paths)?;
        let options = selection.options()?;
        let cases = Cases::open(&selection.plan()?, &options)?;
        match (&cases.tests()[..], project) {
            ([_], _) => {}
            ([], Some(project)) => return rust_tests::debug(&project, &options.filter),
            ([], None) => return Err(cases.why_empty().into()),
            (several, _) => {
                let names: Vec<_> =
                    several.iter().map(|(it, game)| format!("{it}@{game}")).collect();
                let names = names.join(", ");
                return Err(
                    format!("name one test, on one release and in one pack: {names}").into()
                );
            }
        }
        let mut ended = Ok(Exit::Passed);
        cases.visit(Starts::WithEachTest, |case| ended = converse(case.replay))?;
        ended
    }
}

fn converse(test: &dyn Replayable) -> Result {
    let (mut debugger, greeting) = Debugger::open(test)?;
    let mut editor = Editor::new("debug", WORDS)?;
    print(indented(&greeting, ""));
    loop {
        let pause = debugger.pause();
        let line = editor.read(Debugger::PROMPT, &pause.program, &pause.world)?;
        let Some(line) = line.filter(|line| !Debugger::is_exit(line)) else {
            return Ok(Exit::Passed);
        };
        let answer = match line.split_once(' ').unwrap_or((&line, "")) {
            ("inspect", request) => inspect(&pause.world, request).map_err(|it| it.to_string()),
            ("help", "") => Ok(format!("{}{INSPECT_HELP}", debug::HELP)),
            _ => debugger.answer(&line),
        };
        print(indented(&answer.unwrap_or_else(|error| format!("error: {error}")), ""));
    }
}

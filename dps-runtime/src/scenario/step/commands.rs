//! Steps that run commands as the console.

use super::Step;
use crate::failure::{Failure, Named};
use crate::pack::function::source_lines;
use crate::scenario::error::Error;
use crate::scenario::resolve;
use crate::scenario::session::Session;
use crate::vm::Report;
use crate::wording::suggestion;

use crate::world::source::{CONSOLE_LEVEL, Source};

impl Step {
    pub(super) fn run_text(&self, session: &mut Session, text: &str) -> Result<(), Error> {
        source_lines(text)
            .try_for_each(|line| self.run_command(session, &line.text, Some(line.number)))
    }

    pub(super) fn run_list(&self, session: &mut Session, lines: &[String]) -> Result<(), Error> {
        let commands = (1..).zip(lines.iter().map(|line| line.trim()));
        commands
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .try_for_each(|(number, line)| self.run_command(session, line, Some(number)))
    }

    pub(super) fn run_command(
        &self,
        session: &mut Session,
        text: &str,
        line: Option<u32>,
    ) -> Result<(), Error> {
        let text = text.strip_prefix('/').unwrap_or(text);
        session.set_origin(|| self.origin(line));
        run_as(session, text, &Source::origin()).map_err(|error| {
            if error.command.is_some() {
                return error;
            }
            let error = error.edit(|error| error.command = Some(text.to_owned()));
            if self.source.is_some() { error.issued_at(&self.origin(line)) } else { error }
        })
    }
}

pub fn run_as(session: &mut Session, text: &str, source: &Source) -> Result<(), Error> {
    let limit = session.machine.limits.commands;
    if session.machine.commands >= limit {
        return Err(Error::limit(format!(
            "stopped at the limit of {limit} commands (`max-commands`)"
        )));
    }
    let command = session.program().parse(text, CONSOLE_LEVEL)?;
    let report = session.vm().run_command(&command, text, source)?;
    // `place` tells its outcome on the `worldgen` channel, so a test can assert that nothing was placed.
    let is_place = text.rsplit(" run ").next().is_some_and(|command| command.starts_with("place "));
    if is_place { Ok(()) } else { verdict(session, report) }
}

pub fn call(session: &mut Session, id: &str) -> Result<(), Error> {
    let report = session.vm().call(resolve::callee(id)?, None, &Source::origin())?;
    verdict(session, report)
}

/// A false condition or a change of nothing is no error, and what is not modelled follows the `unsupported` mode.
fn verdict(session: &Session, report: Report) -> Result<(), Error> {
    match report.failure {
        Some(Failure::Unsupported(_)) => Ok(()),
        Some(failure) if failure.is_error() => {
            let hint = hint(session, &failure);
            Err(Error::from(failure).edit(|error| error.message += &hint))
        }
        _ => Ok(()),
    }
}

fn hint(session: &Session, failure: &Failure) -> String {
    let program = session.program();
    match *failure {
        Failure::Unknown(Named::Objective, name) => suggestion(
            name.as_str(),
            session.world.scores.objectives.keys().map(|name| name.as_str()),
        ),
        Failure::Unknown(Named::Function, name)
            if program.function_index.keys().any(|id| id.name() == name) =>
        {
            "; its file did not load".to_owned()
        }
        Failure::Unknown(Named::Function, name) => {
            suggestion(name.as_str(), program.function_index.keys().map(|id| id.as_str()))
        }
        _ => String::new(),
    }
}

//! Workflow commands, which GitHub Actions shows beside the lines that they name.

use std::fmt::{self, Display, Formatter};

use dps::internal::pack::{Problem, harmless};
use dps::internal::suite::{Report, Verdict};

pub struct Annotations<'a>(pub &'a Report);

struct Annotation<'a> {
    is_error: bool,
    file: &'a str,
    line: Option<u32>,
    column: Option<usize>,
    title: String,
    message: String,
}

impl Display for Annotations<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (problem, _) in self.0.problems() {
            Annotation::of_problem(problem).fmt(f)?;
        }
        for (run, result) in self.0.results() {
            let Some((failure, message)) = result.failure().zip(result.details()) else { continue };
            let is_error = matches!(result.verdict, Verdict::Failed(_));
            let outcome = if is_error { "failed" } else { "skipped" };
            let title = format!("{} {outcome} on {}", result.name, run.game);
            Annotation {
                is_error,
                file: &result.file,
                line: failure.line,
                column: None,
                title,
                message,
            }
            .fmt(f)?;
        }
        Ok(())
    }
}

impl Annotation<'_> {
    fn of_problem(problem: &Problem) -> Annotation<'_> {
        let lines = [Some(&problem.message), problem.help.as_ref(), problem.note.as_ref()];
        Annotation {
            is_error: problem.is_error(),
            file: &problem.file,
            line: problem.line(),
            column: problem.place.as_ref().map(|place| place.column),
            title: if problem.is_error() { "Load error" } else { "Load warning" }.to_owned(),
            message: lines.into_iter().flatten().cloned().collect::<Vec<_>>().join("\n"),
        }
    }
}

impl Display for Annotation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let level = if self.is_error { "error" } else { "warning" };
        write!(f, "::{level} file={}", property(self.file))?;
        self.line.iter().try_for_each(|line| write!(f, ",line={line}"))?;
        self.column.iter().try_for_each(|column| write!(f, ",col={column}"))?;
        writeln!(f, ",title={}::{}", property(&self.title), escape(&self.message))
    }
}

fn escape(text: &str) -> String {
    text.lines().map(|line| harmless(line).replace('%', "%25")).collect::<Vec<_>>().join("%0A")
}

fn property(text: &str) -> String {
    escape(text).replace(':', "%3A").replace(',', "%2C")
}

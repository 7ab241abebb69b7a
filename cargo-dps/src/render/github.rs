//! Workflow commands, which GitHub Actions shows beside the lines that they name.

use std::env;
use std::fmt::{self, Display, Formatter};
use std::path::Path;

use dps::internal::pack::{Problem, display_path};
use dps::internal::suite::{Report, Verdict};
use dps::internal::wording::harmless;

use crate::project::MANIFEST;
use crate::rust_tests::{Outcome, RustTests};

pub struct Annotations<'a>(pub &'a Report);

pub struct RustAnnotations<'a>(pub &'a RustTests);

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

impl Display for RustAnnotations<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for test in self.0.results.iter().filter(|test| test.outcome == Outcome::Failed) {
            let (file, line) = test.place().unzip();
            Annotation {
                is_error: true,
                file: &display_path(&self.0.workspace.join(file.unwrap_or(MANIFEST))),
                line,
                column: None,
                title: format!("{} failed", test.name),
                message: panic_message(&test.output).to_owned(),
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
        write!(f, "::{level} file={}", property(&in_repository(self.file)))?;
        self.line.iter().try_for_each(|line| write!(f, ",line={line}"))?;
        self.column.iter().try_for_each(|column| write!(f, ",col={column}"))?;
        writeln!(f, ",title={}::{}", property(&self.title), escape(&self.message))
    }
}

/// Without what the test printed before its last panic, and the backtrace after it.
fn panic_message(output: &str) -> &str {
    let panic = output.rsplit_once(" panicked at ").and_then(|(_, rest)| rest.split_once('\n'));
    let text = panic.map_or(output, |(_, message)| message);
    text.split_once("\nstack backtrace:").map_or(text, |(message, _)| message).trim()
}

/// GitHub takes paths from the root of the repository, whichever folder a step runs in.
fn in_repository(file: &str) -> String {
    let root = env::var_os("GITHUB_WORKSPACE").unwrap_or(".".into());
    let real = Path::new(file).canonicalize().ok().zip(Path::new(&root).canonicalize().ok());
    let inside = real.and_then(|(file, root)| file.strip_prefix(root).map(display_path).ok());
    inside.unwrap_or_else(|| file.to_owned())
}

fn escape(text: &str) -> String {
    text.lines().map(|line| harmless(line).replace('%', "%25")).collect::<Vec<_>>().join("%0A")
}

fn property(text: &str) -> String {
    escape(text).replace(':', "%3A").replace(',', "%2C")
}

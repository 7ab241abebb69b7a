//! One test file, compiled.

use std::sync::Arc;

use super::directives::{Directives, HeaderReader};
use super::environment::Environments;
use super::instance;
use crate::command::Command;
use crate::game::Registry;
use crate::id::Id;
use crate::pack::function::{LineError, SourceLine, physical_lines, source_lines};
use crate::pack::{Kind, Loaded, Problem, Program, Resource};
use crate::suite::report::{TestResult, Verdict};
use crate::syntax::{Parsed, SyntaxError};
use crate::vm::Notice;
use crate::vm::testing::{Dialect, Log, TestFailure};
use crate::world::source::{CONSOLE_LEVEL, FUNCTION_LEVEL};

pub struct Test {
    pub id: Id,
    pub file: Arc<str>,
    pub directives: Directives,
    pub lines: Vec<TestLine>,
    /// In PackTest, a line that does not parse fails the test before any line runs.
    pub(super) bad_line: Option<LineError>,
    pub(super) warnings: Vec<Problem>,
}

pub struct TestLine {
    pub number: u32,
    pub text: Box<str>,
    pub command: Command,
}

impl Test {
    pub(super) fn read(
        loaded: &Loaded,
        resource: &Resource,
        header: &HeaderReader<'_>,
        environments: &Environments,
    ) -> Result<Test, Vec<Problem>> {
        let (program, file) = (&*loaded.program, resource.file.clone());
        let text = loaded.text(resource).map_err(|problem| vec![*problem])?;
        let (dialect, mut errors, mut warnings) = (header.dialect, Vec::new(), Vec::new());
        let mut directives = header.read(&text, &mut errors, &mut warnings);
        if let Some(json) = loaded.find(Kind::Entry(Registry::TestInstance), resource.id) {
            let read = loaded.document(json).and_then(|document| {
                document.decode(|node| {
                    instance::decode(node, &program.library, environments, resource.id)
                })
            });
            directives = Directives {
                dummy: directives.dummy,
                snapshot: directives.snapshot,
                ..read.map_err(|problem| vec![*problem])?
            };
        }

        let (lines, mut bad_lines) = compile(&text, program, dialect);
        if dialect == Dialect::Ward {
            errors.append(&mut bad_lines);
        }
        if errors.is_empty() {
            let mut warnings: Vec<_> =
                warnings.iter().map(|it| Problem::in_line(&file, &it.line, &it.error)).collect();
            warnings.iter_mut().for_each(Problem::allow);
            return Ok(Test {
                id: resource.id,
                file,
                warnings,
                directives,
                lines,
                bad_line: bad_lines.into_iter().next(),
            });
        }
        let note = format!("the test `{}` is left out", resource.id);
        Err(errors
            .iter()
            .map(|it| Problem::in_line(&file, &it.line, &it.error).note(&note))
            .collect())
    }

    pub(super) fn runs_by_itself(&self, dialect: Dialect) -> bool {
        !self.directives.manual
            && (dialect == Dialect::PackTest || self.id.vanilla_path().is_none())
    }

    /// Whether every line parses, without which none runs.
    pub fn parses(&self) -> bool {
        self.bad_line.is_none()
    }

    /// The name of the batch or environment that it runs in.
    pub fn group(&self) -> &str {
        self.directives.batch.as_deref().unwrap_or(self.directives.environment.as_str())
    }

    pub(super) fn result(
        &self,
        failure: Option<TestFailure>,
        logs: Vec<Log>,
        notices: &[Notice],
    ) -> TestResult {
        let mut unsupported: Vec<String> =
            notices.iter().map(|notice| notice.what.to_owned()).collect();
        unsupported.sort();
        unsupported.dedup();
        TestResult {
            name: self.id.to_string(),
            group: self.group().to_owned(),
            file: self.file.clone(),
            failed_command: failure.as_ref().and_then(|failure| self.text_of(failure.line?)),
            verdict: match failure.map(Box::new) {
                None => Verdict::Passed,
                Some(failure) if self.directives.optional => Verdict::Skipped(failure),
                Some(failure) => Verdict::Failed(failure),
            },
            warning: None,
            logs,
            changes: None,
            artifacts: Default::default(),
            unsupported,
        }
    }

    /// The result when something other than its own lines keeps it from running.
    pub(super) fn stopped_by(&self, failure: &TestFailure) -> TestResult {
        self.result(Some(failure.clone()), Vec::new(), &[])
    }

    fn text_of(&self, number: u32) -> Option<String> {
        let good = self.lines.iter().map(|line| (line.number, &*line.text));
        let bad = self.bad_line.iter().map(|bad| (bad.line.number, &*bad.line.text));
        good.chain(bad).find(|(own, _)| *own == number).map(|(_, text)| text.to_owned())
    }
}

fn compile(text: &str, program: &Program, dialect: Dialect) -> (Vec<TestLine>, Vec<LineError>) {
    let physical: Vec<&str> = physical_lines(text).collect();
    let (mut lines, mut errors) = (Vec::new(), Vec::new());
    for line in source_lines(text) {
        let is_continued = physical[line.number as usize - 1].trim_end().ends_with('\\');
        match parse(&line, is_continued, program, dialect) {
            Ok(command) => {
                lines.push(TestLine { number: line.number, text: line.text.into(), command })
            }
            Err(error) => errors.push(LineError { line: line.into_owned(), error }),
        }
    }
    (lines, errors)
}

fn parse(
    line: &SourceLine<'_>,
    is_continued: bool,
    program: &Program,
    dialect: Dialect,
) -> Parsed<Command> {
    line.check()?;
    if line.text.starts_with('$') {
        let error = SyntaxError::new(0..1, "a test has no macro arguments");
        return Err(error.help("put this line in a function, and call that with arguments"));
    }
    match dialect {
        Dialect::PackTest if is_continued => {
            Err(SyntaxError::new(0..0, "PackTest cannot continue a line with `\\`")
                .help("write it on one line"))
        }
        Dialect::PackTest => program.parse(&line.text, FUNCTION_LEVEL),
        Dialect::Ward => program.parse(&line.text, CONSOLE_LEVEL),
    }
}

//! Which functions and lines have run, in the shape of `coverage.json`.

use serde::Serialize;

use super::counter::{Counter, FunctionCounts};
use crate::id::Id;
use crate::pack::function::{SourceLine, physical_lines, source_lines};
use crate::pack::{Function, Program};

/// Which functions and lines have run.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Coverage {
    /// Lines reached at least once.
    pub covered_lines: usize,
    /// Lines that hold a command.
    pub total_lines: usize,
    /// From 0 to 100. None of none is 100.
    pub line_percentage: f64,
    /// Functions called at least once.
    pub covered_functions: usize,
    /// Functions that loaded.
    pub total_functions: usize,
    /// From 0 to 100. None of none is 100.
    pub function_percentage: f64,
    /// Each function, by id.
    pub functions: Vec<FunctionCoverage>,
}

/// The coverage of one function.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FunctionCoverage {
    /// Its id.
    pub id: &'static str,
    /// Its file.
    pub file: String,
    /// Whether it was called.
    pub covered: bool,
    /// How often it was called.
    pub invocations: u64,
    /// Lines reached at least once.
    pub covered_lines: usize,
    /// Lines that hold a command.
    pub total_lines: usize,
    /// From 0 to 100.
    pub line_percentage: f64,
    /// Each line that holds a command.
    pub lines: Vec<LineCoverage>,
}

/// The coverage of one line.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct LineCoverage {
    /// Its number, from 1.
    pub line: u32,
    /// Its text.
    pub command: String,
    /// Whether it was reached.
    pub covered: bool,
    /// How often it was reached, whatever its conditions.
    pub hits: u64,
}

impl Counter {
    /// The coverage of the functions that `included` accepts.
    pub fn report(&self, program: &Program, included: &dyn Fn(Id) -> bool) -> Coverage {
        let functions = program.sorted_functions().into_iter().filter(|it| included(it.id));
        let of =
            |function: &Function| FunctionCoverage::counted(function, self.counts(function.id));
        Coverage::of(functions.filter_map(of).collect())
    }
}

impl FunctionCoverage {
    fn counted(function: &Function, counts: Option<&FunctionCounts>) -> Option<FunctionCoverage> {
        let lines = counted_lines(function)?.into_iter().map(|(index, source)| {
            let hits = counts.and_then(|it| it.lines.get(index)).map_or(0, |line| line.reached);
            LineCoverage::new(source.number, &source.text, hits)
        });
        let calls = counts.map_or(0, |counts| counts.calls);
        Some(FunctionCoverage::new(function.id.as_str(), &function.file, calls, lines.collect()))
    }

    #[doc(hidden)]
    pub fn new(
        id: &'static str,
        file: &str,
        invocations: u64,
        lines: Vec<LineCoverage>,
    ) -> FunctionCoverage {
        let covered_lines = lines.iter().filter(|line| line.covered).count();
        FunctionCoverage {
            id,
            file: file.to_owned(),
            covered: invocations > 0,
            invocations,
            covered_lines,
            total_lines: lines.len(),
            line_percentage: percentage(covered_lines, lines.len()),
            lines,
        }
    }
}

impl LineCoverage {
    #[doc(hidden)]
    pub fn new(line: u32, command: &str, hits: u64) -> LineCoverage {
        LineCoverage { line, command: command.to_owned(), covered: hits > 0, hits }
    }
}

impl Coverage {
    #[doc(hidden)]
    pub fn of(functions: Vec<FunctionCoverage>) -> Coverage {
        let covered_lines = functions.iter().map(|function| function.covered_lines).sum();
        let total_lines = functions.iter().map(|function| function.total_lines).sum();
        let covered_functions = functions.iter().filter(|function| function.covered).count();
        Coverage {
            covered_lines,
            total_lines,
            line_percentage: percentage(covered_lines, total_lines),
            covered_functions,
            total_functions: functions.len(),
            function_percentage: percentage(covered_functions, functions.len()),
            functions,
        }
    }
}

fn percentage(part: usize, whole: usize) -> f64 {
    if whole == 0 { 100.0 } else { part as f64 * 100.0 / whole as f64 }
}

/// The commands that count, with their places, given `# @coverage ignore`, `off` and `on`. `None` if these leave out the
/// whole function.
pub fn counted_lines(function: &Function) -> Option<Vec<(usize, SourceLine<'_>)>> {
    let mut commands = source_lines(&function.text).enumerate().peekable();
    if !function.text.contains("@coverage") {
        return Some(commands.collect());
    }
    let (mut counted, mut is_on, mut skips_next) = (Vec::new(), true, false);
    for (text, number) in physical_lines(&function.text).zip(1..) {
        if let Some(command) = commands.next_if(|(_, source)| source.number == number) {
            counted.extend((is_on && !skips_next).then_some(command));
            skips_next = false;
        }
        match directive(text) {
            Some("ignore") => skips_next = true,
            Some("off") => is_on = false,
            Some("on") => is_on = true,
            _ => {}
        }
    }
    (!counted.is_empty()).then_some(counted)
}

fn directive(line: &str) -> Option<&str> {
    let comment = line.trim_start().strip_prefix('#')?.trim_start();
    comment.strip_prefix("@coverage")?.split_whitespace().next()
}

//! Counts how often each function and line ran, and which way each condition went.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::command::execute::Stage;
use crate::id::Id;
use crate::logic::Context;
use crate::pack::Program;
use crate::vm::{Event, Observer};

#[derive(Debug, Clone, Default)]
pub struct Counter {
    places: FxHashMap<Id, usize>,
    functions: Vec<FunctionCounts>,
    /// For each line under way: its function's place and its own, or `None` for a top-level command.
    open: Vec<Option<(usize, usize)>>,
    entered: Vec<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FunctionCounts {
    pub calls: u64,
    pub lines: Vec<LineCounts>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LineCounts {
    /// Whatever its conditions.
    pub reached: u64,
    /// How often its final command ran.
    pub acted: u64,
    /// By stage: how many contexts a condition let through, and how many it stopped.
    pub conditions: Vec<[u64; 2]>,
}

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
    pub fn counts(&self, function: Id) -> Option<&FunctionCounts> {
        self.places.get(&function).map(|&place| &self.functions[place])
    }

    /// The coverage of the functions that `included` accepts.
    pub fn report(&self, program: &Program, included: &dyn Fn(Id) -> bool) -> Coverage {
        let functions =
            program.sorted_functions().into_iter().filter(|function| included(function.id)).map(
                |function| {
                    let counts = self.counts(function.id);
                    let lines: Vec<_> = (function.sources().iter().enumerate())
                        .map(|(index, source)| {
                            let hits = counts
                                .and_then(|counts| counts.lines.get(index))
                                .map_or(0, |line| line.reached);
                            LineCoverage {
                                line: source.number,
                                command: source.text.to_string(),
                                covered: hits > 0,
                                hits,
                            }
                        })
                        .collect();
                    let (invocations, covered_lines) = (
                        counts.map_or(0, |counts| counts.calls),
                        lines.iter().filter(|line| line.covered).count(),
                    );
                    FunctionCoverage {
                        id: function.id.as_str(),
                        file: function.file.to_string(),
                        covered: invocations > 0,
                        invocations,
                        covered_lines,
                        total_lines: lines.len(),
                        line_percentage: percentage(covered_lines, lines.len()),
                        lines,
                    }
                },
            );
        Coverage::of(functions.collect())
    }

    fn current_line(&mut self) -> Option<&mut LineCounts> {
        let (function, line) = (*self.open.last()?)?;
        self.functions[function].lines.get_mut(line)
    }
}

impl Coverage {
    pub(crate) fn of(functions: Vec<FunctionCoverage>) -> Coverage {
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

pub fn percentage(part: usize, whole: usize) -> f64 {
    if whole == 0 { 100.0 } else { part as f64 * 100.0 / whole as f64 }
}

impl Observer for Counter {
    fn observe(&mut self, event: Event<'_>, _: &Program, _: &mut Context<'_>) {
        match event {
            Event::Enter { function, .. } => {
                let place = *self.places.entry(function.id).or_insert_with(|| {
                    self.functions.push(FunctionCounts {
                        calls: 0,
                        lines: vec![LineCounts::default(); function.lines.len()],
                    });
                    self.functions.len() - 1
                });
                self.functions[place].calls += 1;
                self.entered.push(place);
            }
            Event::Leave(_) => _ = self.entered.pop(),
            Event::Line { index, .. } => {
                self.open.push(self.entered.last().copied().zip(index));
                self.current_line().into_iter().for_each(|line| line.reached += 1);
            }
            Event::LineEnd => _ = self.open.pop(),
            Event::Act => self.current_line().into_iter().for_each(|line| line.acted += 1),
            Event::Stage {
                index,
                stage: Stage::If(..) | Stage::IfSlot(..) | Stage::IfFunction(..),
                passed,
            } => {
                if let Some(line) = self.current_line() {
                    line.conditions.resize(line.conditions.len().max(index + 1), [0; 2]);
                    line.conditions[index][usize::from(!passed)] += 1;
                }
            }
            _ => {}
        }
    }
}

//! The dearest functions, lines and ticks, for a terminal.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use dps::internal::observe::profile::{Costs, Metric};
use dps::internal::wording::harmless;

use super::Survey;
use crate::terminal::{FAINT, STRONG};

const HEADINGS: [&str; Metric::ALL.len()] = ["commands", "forks", "scanned", "NBT", "macros"];
const COMMAND_WIDTH: usize = 60;

pub struct Tables<'a> {
    pub survey: &'a Survey,
    /// What the rows are ranked by.
    pub metric: Metric,
    pub rows: usize,
}

struct Row {
    costs: Costs,
    /// The columns that only this table has.
    more: Vec<u64>,
    subject: String,
}

impl Display for Tables<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (profile, metric) = (&self.survey.profile, self.metric);
        let functions = profile.functions.iter().map(|((id, _), function)| Row {
            costs: function.own(),
            more: vec![function.total[metric], function.calls],
            subject: id.to_string(),
        });
        self.table(f, "function", &["with calls", "calls"], functions.collect())?;

        let lines = profile.lines_by(metric).into_iter().map(|(at, costs)| {
            let command: String = at.command.chars().take(COMMAND_WIDTH).collect();
            let cut = if command.len() < at.command.len() { "..." } else { "" };
            Row::new(*costs, format!("{}:{}   {command}{cut}", at.function, at.line))
        });
        self.table(f, "line", &[], lines.collect())?;

        let ticks = self.survey.ticks();
        let ticks = ticks.map(|(run, tick, costs)| Row::new(costs, format!("{tick} of {run}")));
        self.table(f, "tick", &[], ticks.collect())?;

        let totals = Metric::ALL.map(|it| format!("{} {}", profile.total[it], it.noun()));
        writeln!(f, "in all: {}", totals.join(", "))?;
        writeln!(
            f,
            "{FAINT}These are exact counts of work, and not the game's milliseconds.{FAINT:#}"
        )
    }
}

impl Row {
    fn new(costs: Costs, subject: String) -> Row {
        Row { costs, more: Vec::new(), subject }
    }

    fn cells(&self) -> impl Iterator<Item = String> {
        let counts = Metric::ALL.map(|metric| self.costs[metric]).into_iter();
        counts.chain(self.more.iter().copied()).map(|count| count.to_string())
    }
}

impl Tables<'_> {
    /// Leaves out the rows that cost nothing of the metric.
    fn table(
        &self,
        f: &mut Formatter<'_>,
        subject: &str,
        more: &[&str],
        mut rows: Vec<Row>,
    ) -> fmt::Result {
        rows.retain(|row| row.costs[self.metric] > 0);
        rows.sort_by_key(|row| Reverse(row.costs[self.metric]));
        let left_out = rows.split_off(self.rows.min(rows.len())).len();
        if rows.is_empty() {
            return Ok(());
        }
        let headings = || HEADINGS.iter().chain(more).map(ToString::to_string);
        let mut widths: Vec<usize> = headings().map(|heading| heading.len()).collect();
        for row in &rows {
            widths.iter_mut().zip(row.cells()).for_each(|(own, it)| *own = it.len().max(*own));
        }
        let aligned = |cells: &mut dyn Iterator<Item = String>| -> String {
            cells.zip(&widths).map(|(cell, width)| format!("{cell:>width$}  ")).collect()
        };
        writeln!(f, "{STRONG}{}{subject}{STRONG:#}", aligned(&mut headings()))?;
        for row in &rows {
            writeln!(f, "{}{}", aligned(&mut row.cells()), harmless(&row.subject))?;
        }
        if left_out > 0 {
            writeln!(f, "{FAINT}... and {left_out} more{FAINT:#}")?;
        }
        writeln!(f)
    }
}

//! Coverage for a terminal: each file with something left to test, and the totals.

use std::fmt::{self, Display, Formatter};

use dps::internal::wording::{count, harmless};

use super::model::{File, Line, Measured, State};
use crate::terminal::{BAD, CAUTION, FAINT, STRONG};

pub struct Table<'a>(pub &'a Measured);

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let with_gaps = self.0.files.iter().filter(|file| file.gaps() > 0);
        let rows: Vec<_> = with_gaps.map(|file| (self.0.name_of(file), file)).collect();
        writeln!(f)?;
        if let Some(width) = rows.iter().map(|(name, _)| name.len()).max() {
            writeln!(
                f,
                "{STRONG}{:width$}  {:>9}  {:>9}  Missed{STRONG:#}",
                "", "Lines", "Branches"
            )?;
            for (name, file) in &rows {
                let totals = file.totals();
                write!(f, "{name:width$}  {:>9}  {:>9}", totals.lines, totals.branches)?;
                gaps(f, file)?;
            }
        }
        let whole = self.0.files.len() - rows.len();
        writeln!(f, "{FAINT}{} fully covered{FAINT:#}\n", count(whole, "file"))?;
        for (name, ratio) in self.0.totals().named() {
            writeln!(f, "{name:9} {STRONG}{:>5.1}%{STRONG:#}  {ratio}", ratio.percent())?;
        }
        Ok(())
    }
}

impl Measured {
    /// Its id, and what else it takes to tell it from the others.
    fn name_of(&self, file: &File) -> String {
        let is_twin = |other: &File| other.kind == file.kind && other.path != file.path;
        if self.with_id(file.id).any(is_twin) {
            harmless(&file.path).into_owned()
        } else if file.is_function() {
            file.id.to_owned()
        } else {
            format!("{} ({})", file.id, file.kind)
        }
    }
}

fn gaps(f: &mut Formatter<'_>, file: &File) -> fmt::Result {
    let kinds = [
        (State::Missed, "", BAD),
        (State::Guarded, "command never ran: ", CAUTION),
        (State::Partial, "half taken: ", CAUTION),
    ];
    for (state, label, style) in kinds {
        let ranges = ranges(&file.lines, |line| line.state() == state);
        if !ranges.is_empty() {
            write!(f, "  {label}{style}{ranges}{style:#}")?;
        }
    }
    writeln!(f)
}

/// `3-5, 9`. Comments and blank lines do not break a range.
fn ranges(lines: &[Line], is_wanted: impl Fn(&Line) -> bool) -> String {
    let runs = lines.split(|line| !is_wanted(line)).filter_map(|run| match run {
        [] => None,
        [only] => Some(only.number.to_string()),
        [first, .., last] => Some(format!("{}-{}", first.number, last.number)),
    });
    runs.collect::<Vec<_>>().join(", ")
}

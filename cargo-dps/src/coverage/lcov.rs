//! The tracefile of LCOV, which `genhtml`, editors and most coverage services read.

use std::fmt::{self, Display, Formatter};

use dps::internal::wording::harmless;

use super::model::{File, Line, Measured};

pub struct Lcov<'a>(pub &'a Measured);

impl Display for Lcov<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.files.iter().filter(|file| !file.lines.is_empty()).try_for_each(|it| record(f, it))
    }
}

fn record(f: &mut Formatter<'_>, file: &File) -> fmt::Result {
    let (totals, lines) = (file.totals(), file.reached());
    writeln!(f, "TN:\nSF:{}", harmless(&file.path))?;
    if file.is_function() {
        writeln!(f, "FN:{},{}\nFNDA:{},{}", file.lines[0].number, file.id, file.calls, file.id)?;
    }
    writeln!(f, "FNF:{}\nFNH:{}", totals.functions.total, totals.functions.covered)?;
    file.lines.iter().try_for_each(|line| branches(f, line))?;
    writeln!(f, "BRF:{}\nBRH:{}", totals.branches.total, totals.branches.covered)?;
    file.lines.iter().try_for_each(|line| writeln!(f, "DA:{},{}", line.number, line.hits))?;
    writeln!(f, "LF:{}\nLH:{}\nend_of_record", lines.total, lines.covered)
}

fn branches(f: &mut Formatter<'_>, line: &Line) -> fmt::Result {
    for (block, fork) in line.forks.iter().enumerate() {
        for (branch, taken) in fork.branches().iter().enumerate() {
            let taken = if line.hits == 0 { "-".to_owned() } else { taken.to_string() };
            writeln!(f, "BRDA:{},{block},{branch},{taken}", line.number)?;
        }
    }
    Ok(())
}

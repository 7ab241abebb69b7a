//! Tests by release.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use dps::internal::suite::{Run, TestResult};
use dps::internal::wording::harmless;

use super::console::{caveat, label};

/// The runs of one subject, one to a column.
pub struct Table<'a>(pub &'a [Run]);

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = self.0;
        let mut rows: BTreeMap<&str, Vec<Option<&TestResult>>> = BTreeMap::new();
        for (column, run) in runs.iter().enumerate() {
            for result in &run.results {
                rows.entry(&result.name).or_insert_with(|| vec![None; runs.len()])[column] =
                    Some(result);
            }
        }
        let name_width = rows.keys().map(|name| name.chars().count()).max().unwrap_or_default();
        let width = |run: &Run| run.game.name().len().max("PASS".len());

        write!(f, "{:name_width$}", "")?;
        runs.iter().try_for_each(|run| write!(f, "  {:>1$}", run.game, width(run)))?;
        writeln!(f)?;
        for (name, cells) in rows {
            write!(f, "{:name_width$}", harmless(name))?;
            for (run, cell) in runs.iter().zip(&cells) {
                let (word, style) = cell.map_or(("-", Default::default()), |it| label(&it.verdict));
                write!(f, "  {style}{word:>0$}{style:#}", width(run))?;
            }
            let mut unsupported: Vec<_> =
                cells.iter().flatten().flat_map(|result| result.unsupported.clone()).collect();
            unsupported.sort();
            unsupported.dedup();
            writeln!(f, "{}", caveat(&unsupported))?;
        }
        Ok(())
    }
}

//! What `lint` found.

use std::fmt::{self, Display, Formatter};

use dps::internal::suite::Report;
use dps::internal::wording::{count, harmless};

use super::console::problems;
use crate::terminal::{BAD, CAUTION, GOOD};

pub struct Findings<'a>(pub &'a Report);

impl Display for Findings<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        problems(f, self.0)?;
        for run in &self.0.runs {
            let errors = run.problems.iter().filter(|problem| problem.is_error()).count();
            let warnings = run.problems.len() - errors;
            let style = match (errors, warnings) {
                (0, 0) => GOOD,
                (0, _) => CAUTION,
                _ => BAD,
            };
            let (errors, warnings) = (count(errors, "load error"), count(warnings, "warning"));
            let subject = harmless(&run.subject);
            writeln!(f, "{subject}  [{}]  {style}{errors}, {warnings}{style:#}", run.game)?;
        }
        Ok(())
    }
}

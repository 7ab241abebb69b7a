//! The thresholds and filters of coverage.

use super::input::{Strings, records};
use crate::observe::coverage::Coverage;

records! {
    /// Which functions count towards coverage, and how much of them must run.
    #[derive(Default)]
    pub struct CoverageRules {
        optional {
            /// The lowest percentage of lines that passes.
            minimum_line | "minimum-line": f64,
            /// The lowest percentage of functions that passes.
            minimum_function | "minimum-function": f64,
            /// Globs of the function ids that count. By default all do.
            include: Strings,
            /// Globs of the function ids that do not count.
            exclude: Strings,
        }
    }
}

impl CoverageRules {
    /// Whether a function counts. In a glob, `*` is any run of characters and `?` is one.
    pub fn includes(&self, id: &str) -> bool {
        let any_matches =
            |globs: &Strings| globs.iter().any(|glob| glob_matches(glob.as_bytes(), id.as_bytes()));
        self.include.as_ref().is_none_or(any_matches)
            && !self.exclude.as_ref().is_some_and(any_matches)
    }

    /// A message for each threshold that `coverage` misses.
    pub fn shortfalls(&self, coverage: &Coverage) -> Vec<String> {
        let measures = [
            ("line", self.minimum_line, coverage.line_percentage),
            ("function", self.minimum_function, coverage.function_percentage),
        ];
        let shortfall = |(noun, minimum, found): (&str, Option<f64>, f64)| {
            let minimum = minimum.filter(|minimum| found < *minimum)?;
            Some(format!("{noun} coverage: expected at least {minimum}%, found {found:.2}%"))
        };
        measures.into_iter().filter_map(shortfall).collect()
    }

    /// Without the thresholds, which a project sets for all its tests together.
    pub(super) fn filters(&self) -> CoverageRules {
        CoverageRules { minimum_line: None, minimum_function: None, ..self.clone() }
    }

    /// Whether either minimum is set.
    pub fn has_threshold(&self) -> bool {
        self.minimum_line.or(self.minimum_function).is_some()
    }

    /// These rules on top of `base`: the higher thresholds, this `include` if there is one, and both `exclude`s.
    #[doc(hidden)]
    pub fn over(&self, base: &CoverageRules) -> CoverageRules {
        let higher = |a: Option<f64>, b| a.into_iter().chain(b).reduce(f64::max);
        let exclude =
            [&base.exclude, &self.exclude].into_iter().flatten().flat_map(|globs| globs.to_vec());
        CoverageRules {
            minimum_line: higher(self.minimum_line, base.minimum_line),
            minimum_function: higher(self.minimum_function, base.minimum_function),
            include: self.include.clone().or_else(|| base.include.clone()),
            exclude: Some(Strings::Many(exclude.collect())),
        }
    }
}

/// Goes back only to the latest `*`, so no glob takes more than quadratic time.
fn glob_matches(glob: &[u8], text: &[u8]) -> bool {
    let (mut g, mut t, mut retry) = (0, 0, None);
    while t < text.len() {
        match (glob.get(g), retry) {
            (Some(b'*'), _) => (g, retry) = (g + 1, Some((g + 1, t + 1))),
            (Some(&byte), _) if byte == b'?' || byte == text[t] => (g, t) = (g + 1, t + 1),
            (_, Some((after_star, next))) => {
                (g, t, retry) = (after_star, next, Some((after_star, next + 1)))
            }
            (_, None) => return false,
        }
    }
    glob[g..].iter().all(|&byte| byte == b'*')
}

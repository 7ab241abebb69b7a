//! Runs a test under conditions that should not matter, and finds those that do.

mod conditions;
mod scratch;
mod script;

use std::mem::discriminant;

use crate::sim::Variation;
pub use conditions::Circumstances;
pub use scratch::Scratch;

/// Asks the Rust tests of a process to shake themselves. It holds a number of runs, or one condition.
pub const VARIABLE: &str = "DPS_SHAKE";

/// A test of any kind.
pub trait Subject {
    fn passes_as_it_is(&self) -> bool;

    fn circumstances(&self) -> Circumstances;

    /// `None` if the condition means nothing to the test.
    fn passes_under(&self, variation: &Variation) -> Option<bool>;
}

#[derive(Clone, Copy)]
pub struct Shaker {
    pub runs: usize,
    /// Chooses the seeds and the places.
    pub seed: i64,
    pub tries_dimensions: bool,
}

/// What came of shaking one test.
#[derive(Default)]
pub struct Shaken {
    pub runs: usize,
    /// The conditions that changed its verdict, at most one of each kind.
    pub culprits: Vec<Variation>,
}

impl Shaker {
    pub fn shake(&self, subject: &dyn Subject, scratch: &Scratch) -> Shaken {
        let (mut shaken, passes) = (Shaken::default(), subject.passes_as_it_is());
        for variation in subject.circumstances().conditions(self, scratch).take(self.runs) {
            let is_known = |known: &Variation| discriminant(known) == discriminant(&variation);
            // A test that passes only with help has found no bug.
            let is_help = matches!(variation, Variation::Leftover(_) | Variation::SecondPlayer);
            if shaken.culprits.iter().any(is_known) || is_help && !passes {
                continue;
            }
            let Some(passes_now) = subject.passes_under(&variation) else { continue };
            shaken.runs += 1;
            if passes_now != passes {
                shaken.culprits.push(narrowed(variation, subject));
            }
        }
        shaken
    }
}

/// Leaves out each leftover score that the test fails without.
fn narrowed(variation: Variation, subject: &dyn Subject) -> Variation {
    let Variation::Leftover(mut scores) = variation else { return variation };
    for index in (0..scores.len()).rev() {
        let fewer = [&scores[..index], &scores[index + 1..]].concat();
        if subject.passes_under(&Variation::Leftover(fewer.clone())) == Some(false) {
            scores = fewer;
        }
    }
    Variation::Leftover(scores)
}

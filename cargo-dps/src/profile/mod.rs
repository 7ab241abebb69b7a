//! What tests cost, and the forms in which that is shown.

mod flame;
mod json;
mod tables;

use std::mem;

use dps::internal::observe::Replayable;
use dps::internal::observe::profile::{Costs, Profile, Profiler};

pub use flame::Flame;
pub use json::json;
pub use tables::Tables;

/// One profile of many runs.
#[derive(Default)]
pub struct Survey {
    profile: Profile,
    /// The name of each run, and how many ticks it took.
    runs: Vec<(String, usize)>,
}

impl Survey {
    pub fn add(&mut self, name: &str, run: &dyn Replayable) {
        let earlier_ticks = self.profile.ticks.len();
        self.profile = run.watched_by(Profiler::continuing(mem::take(&mut self.profile))).profile;
        self.runs.push((name.to_owned(), self.profile.ticks.len() - earlier_ticks));
    }

    /// Each with the name of its run and its number there.
    fn ticks(&self) -> impl Iterator<Item = (&str, i64, Costs)> {
        let names = self.runs.iter().flat_map(|(name, ticks)| std::iter::repeat_n(&**name, *ticks));
        names.zip(&self.profile.ticks).map(|(name, (tick, costs))| (name, *tick, *costs))
    }
}

//! The `budget` family.

use super::{CheckRecords, Verdict};
use crate::id::Id;
use crate::observe::profile::{Costs, Metric, Profile, Profiler};
use crate::pack::Location;
use crate::scenario::error::Error;
use crate::scenario::input::records;
use crate::scenario::{Sandbox, Steps, resolve};

const SHOWN_LINES: usize = 3;

records! {
    /// The most that any one tick so far, or any one call of a function so far, may have cost.
    #[derive(Default)]
    pub struct Budget {
        optional {
            /// The function whose calls are measured, each with all that it calls. By default ticks are measured.
            function: String,
            /// Lines reached, whatever their conditions.
            commands: i64,
            /// The contexts of each line beyond its first.
            forks: i64,
            /// Entities that selectors have to test.
            entities_scanned: i64,
            /// Times that an entity is saved to NBT.
            nbt_accesses: i64,
            /// Macro lines that are parsed for new arguments.
            macro_parses: i64,
        }
    }
}

impl CheckRecords for Budget {
    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        let Budget { commands, forks, entities_scanned, nbt_accesses, macro_parses, .. } = *self;
        let limits = [commands, forks, entities_scanned, nbt_accesses, macro_parses];
        if limits.iter().all(Option::is_none) {
            return Err(Error::failed(
                "budget: it tests nothing: give a limit, such as `commands`",
            ));
        }
        let function = self.function.as_deref().map(resolve::id).transpose()?;
        let profile = Steps::all(sandbox).watched_by(Profiler::default()).profile;
        let (mut excesses, mut notes) = (Vec::new(), Vec::new());
        for (metric, limit) in Metric::ALL.into_iter().zip(limits) {
            let Some(limit) = limit else { continue };
            let (what, costs) = dearest(&profile, function, metric)?;
            if i128::from(costs[metric]) > limit.into() {
                let (count, noun) = (costs[metric], metric.noun());
                excesses.push(format!("{what} cost {count} {noun}, and {limit} are allowed"));
                notes.push(format!("the lines with the most {noun} in the whole test:"));
                notes.extend(dearest_lines(&profile, metric));
            }
        }
        if excesses.is_empty() {
            return Ok(());
        }
        Err(Error::failed(format!("budget: {}", excesses.join("; "))).edit(|it| it.notes = notes))
    }
}

/// The call or the tick that cost the most, and what to call it.
fn dearest(
    profile: &Profile,
    function: Option<Id>,
    metric: Metric,
) -> Result<(String, Costs), Error> {
    let found = match function {
        Some(id) => (profile.functions.iter().filter(|((own, _), _)| *own == id))
            .map(|(_, costs)| costs.dearest_call)
            .reduce(Costs::highest)
            .map(|costs| (format!("a call of `{id}`"), costs))
            .ok_or_else(|| format!("`{id}` has not been called")),
        None => (profile.ticks.iter().rev().max_by_key(|(_, costs)| costs[metric]))
            .map(|(time, costs)| (format!("tick {time}"), *costs))
            .ok_or_else(|| "no tick has passed".to_owned()),
    };
    found.map_err(|why| Error::failed(format!("budget: nothing was measured, since {why}")))
}

fn dearest_lines(profile: &Profile, metric: Metric) -> Vec<String> {
    let describe = |(at, costs): &(Location, Costs)| {
        format!("  {} at {at}   {}", costs[metric], super::brief(&at.command))
    };
    profile.lines_by(metric).into_iter().take(SHOWN_LINES).map(describe).collect()
}

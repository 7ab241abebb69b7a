//! The `distribution` family.

use std::collections::BTreeMap;

use super::{Assertion, CheckRecords, Checker, State, Verdict};
use crate::observe::explain::Explainer;
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, records};
use crate::scenario::session::Session;
use crate::scenario::step::Roll;
use crate::scenario::{Sandbox, resolve};
use crate::sim;
use crate::vm::{Observer, Vm};
use crate::world::World;
use crate::world::random::Random;
use crate::world::source::Source;

const DEFAULT_RUNS: u32 = 10_000;
const MAX_RUNS: i64 = 10_000_000;
const MAX_TICKS: i64 = 24_000;
const DEFAULT_CONFIDENCE: f64 = 0.999;
const SHOWN_RESULTS: usize = 12;

records! {
    /// How often something comes of a function or a loot table. Each run has a fork of the world and a seed of its own.
    pub struct Distribution {
        required {
            /// The share of runs in which it is expected, from 0 to 1.
            frequency: f64,
        }
        optional {
            /// The function to call, or a `#tag`.
            function: String,
            /// What the function returns in a run that counts.
            returns: Bounds,
            /// What holds afterwards in a run that counts: any assertion about the world.
            when: Assertion,
            /// How many ticks pass between the call and `when`.
            ticks: i64,
            /// The loot table to roll.
            table: String,
            /// The loot context, which must fit the table's `type`. By default `minecraft:empty`.
            context: String,
            /// The item that is counted in a roll. By default every item is.
            item: String,
            /// How many of them a run that counts has. By default at least one.
            count: Bounds,
            /// The player as and at whom the function runs, or for whom the table is rolled.
            player: String,
            /// How many runs there are. By default 10000.
            runs: i64,
            /// The confidence of the interval that the runs give, between 0 and 1. By default 0.999.
            confidence: f64,
            /// With it, the whole interval must lie this near to `frequency`. Without it, the interval must contain it.
            tolerance: f64,
        }
    }
}

/// What came of one run.
struct Sample {
    counts: bool,
    /// What the function returned, or how many items came.
    result: Option<i64>,
}

impl CheckRecords for Distribution {
    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        self.validate().map_err(|why| Error::input(format!("distribution: {why}")))?;
        let session = &mut sandbox.session;
        let runs = self.runs.map_or(DEFAULT_RUNS, |runs| runs as u32);
        // Neighbouring seeds would give a loot table's generator much the same first number.
        let mut seeds = Random::new(session.world.random.seed(), None);
        let (mut hits, mut results) = (0, BTreeMap::<i64, u32>::new());
        for _ in 0..runs {
            let sample = self.sample(session, seeds.long(), None)?;
            hits += u32::from(sample.counts);
            sample.result.into_iter().for_each(|result| *results.entry(result).or_default() += 1);
        }
        let Some(message) = self.judge(hits, runs) else { return Ok(()) };
        let mut notes = Vec::from_iter(histogram(&results, runs));
        notes.extend(self.explain(session, seeds.long()));
        Err(Error::failed(message).edit(|error| error.notes = notes))
    }
}

impl Distribution {
    fn validate(&self) -> Result<(), &'static str> {
        let for_function = self.returns.is_some() || self.when.is_some();
        let for_table = self.item.is_some() || self.count.is_some() || self.context.is_some();
        let is_share = |share: f64| (0.0..=1.0).contains(&share);
        let rules = [
            (self.function.is_some() != self.table.is_some(), "give either `function` or `table`"),
            (
                self.function.is_none() || for_function,
                "give `returns` or `when`, to say which runs count",
            ),
            (
                self.function.is_none() || !for_table,
                "`item`, `count` and `context` go with `table`",
            ),
            (
                self.table.is_none() || !for_function && self.ticks.is_none(),
                "`returns`, `when` and `ticks` go with `function`",
            ),
            (
                self.when.as_ref().is_none_or(|when| matches!(when.checker(), Checker::State(_))),
                "`when` must be an assertion about the world, and not about records",
            ),
            (
                self.ticks.is_none_or(|ticks| (0..=MAX_TICKS).contains(&ticks)),
                "`ticks` must be from 0 to 24000",
            ),
            (is_share(self.frequency), "`frequency` must be from 0 to 1"),
            (self.tolerance.is_none_or(is_share), "`tolerance` must be from 0 to 1"),
            (
                self.confidence.is_none_or(|it| it > 0.0 && it < 1.0),
                "`confidence` must be between 0 and 1",
            ),
            (
                self.runs.is_none_or(|runs| (1..=MAX_RUNS).contains(&runs)),
                "`runs` must be from 1 to 10000000",
            ),
        ];
        rules.into_iter().try_for_each(|(holds, why)| holds.then_some(()).ok_or(why))
    }

    fn sample(
        &self,
        session: &mut Session,
        seed: i64,
        observer: Option<&mut (dyn Observer + 'static)>,
    ) -> Result<Sample, Error> {
        let mut world = session.world.clone();
        world.random.reseed(seed);
        world.random.sequences.edit().clear();
        let program = &*session.program;
        let Some(function) = &self.function else {
            return self.roll(State { world: &world, library: &program.library });
        };
        let machine = &mut session.machine;
        let counts = (machine.commands, machine.forked);
        let sample = self.call(function, Vm { program, world: &mut world, machine, observer });
        // The runs are no part of the test's own history, or of its limit.
        (machine.commands, machine.forked) = counts;
        sample
    }

    fn call(&self, function: &str, mut vm: Vm<'_>) -> Result<Sample, Error> {
        let source = self.source(vm.world)?;
        let report = vm.call(resolve::callee(function)?, None, &source)?;
        if let Some(failure) = report.failure.filter(|failure| failure.is_error()) {
            return Err(failure.into());
        }
        (0..self.ticks.unwrap_or(0)).try_for_each(|_| sim::tick(&mut vm))?;
        let result = report.results.first().copied().flatten().map(i64::from);
        let state = State { world: vm.world, library: &vm.program.library };
        let holds = match self.when.as_ref().map(Assertion::checker) {
            Some(Checker::State(when)) => when.check(state).is_ok(),
            _ => true,
        };
        let returns =
            self.returns.is_none_or(|bounds| result.is_some_and(|it| bounds.contains(it)));
        Ok(Sample { counts: holds && returns, result })
    }

    fn source(&self, world: &World) -> Result<Source, Error> {
        let player = self.player.as_deref().map(|name| resolve::player(world, name)).transpose()?;
        Ok(player.map_or_else(Source::origin, |id| Source::of(id, world.entities.get(id))))
    }

    fn roll(&self, state: State<'_>) -> Result<Sample, Error> {
        let Distribution { table, context, player, .. } = self.clone();
        let roll = Roll { table: table.unwrap_or_default(), context, player, seed: None };
        let item =
            self.item.as_deref().map(|id| resolve::item(state.world.game, id)).transpose()?;
        let stacks = roll.items(state)?;
        let wanted = stacks.iter().filter(|stack| item.is_none_or(|item| stack.item == item));
        let count = wanted.map(|stack| i64::from(stack.count)).sum();
        let counts = self.count.map_or(count > 0, |bounds| bounds.contains(count));
        Ok(Sample { counts, result: Some(count) })
    }

    /// The message, if the runs speak against the frequency.
    fn judge(&self, hits: u32, runs: u32) -> Option<String> {
        let confidence = self.confidence.unwrap_or(DEFAULT_CONFIDENCE);
        let ((low, high), expected) = (wilson_interval(hits, runs, confidence), self.frequency);
        let holds = match self.tolerance {
            Some(tolerance) => expected - tolerance <= low && high <= expected + tolerance,
            None => (low..=high).contains(&expected),
        };
        let subject = self.function.as_ref().or(self.table.as_ref())?;
        let within = self.tolerance.map(|it| format!(" ± {}", percent(it))).unwrap_or_default();
        let [expected, found, low, high, confidence] =
            [expected, f64::from(hits) / f64::from(runs), low, high, confidence].map(percent);
        (!holds).then(|| {
            format!(
                "distribution of {subject}: expected {expected}{within}, found {found} ({hits} of {runs} runs); \
                 with {confidence} confidence the frequency is between {low} and {high}"
            )
        })
    }

    /// What looks wrong in one more run.
    fn explain(&self, session: &mut Session, seed: i64) -> Vec<String> {
        let loaded = session.start.loaded.clone();
        let mut explainer = Explainer::default();
        drop(self.sample(session, seed, Some(&mut explainer)));
        explainer.finish().locate(&loaded).notes()
    }
}

/// Wilson's score interval, which stays sound for rare outcomes.
fn wilson_interval(hits: u32, runs: u32, confidence: f64) -> (f64, f64) {
    let (z, n) = (standard_score(confidence), f64::from(runs));
    let share = f64::from(hits) / n;
    let middle = share + z * z / (2.0 * n);
    let spread = z * (share * (1.0 - share) / n + z * z / (4.0 * n * n)).sqrt();
    let [low, high] = [middle - spread, middle + spread].map(|end| end / (1.0 + z * z / n));
    (if hits == 0 { 0.0 } else { low }, if hits == runs { 1.0 } else { high })
}

/// How many standard deviations on each side hold this share of a normal distribution, by bisection.
fn standard_score(confidence: f64) -> f64 {
    let halve = |(low, high): (f64, f64), _| match low.midpoint(high) {
        z if libm::erf(z / std::f64::consts::SQRT_2) < confidence => (z, high),
        z => (low, z),
    };
    (0..60).fold((0.0, 10.0), halve).1
}

fn histogram(results: &BTreeMap<i64, u32>, runs: u32) -> Option<String> {
    let shares = results.iter().map(|(result, times)| {
        format!("{result} in {}", percent(f64::from(*times) / f64::from(runs)))
    });
    let is_shown = (1..=SHOWN_RESULTS).contains(&results.len());
    is_shown.then(|| format!("results: {}", shares.collect::<Vec<_>>().join(", ")))
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 1e5).round() / 1e3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_the_textbooks() {
        assert!((standard_score(0.95) - 1.959_964).abs() < 1e-6);
        let (low, high) = wilson_interval(50, 100, 0.95);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert_eq!(wilson_interval(0, 100, 0.95).0, 0.0);
    }
}

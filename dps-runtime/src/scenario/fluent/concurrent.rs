//! Copies of a test in one world. Each has a thread, but only the one that holds the sandbox runs, so a seed decides
//! the whole order.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::{mem, thread};

use super::{Player, Scenario};
use crate::scenario::error::Error;
use crate::scenario::play::Ticks;
use crate::scenario::report::Finding;
use crate::scenario::{Action, Sandbox, Step};
use crate::world::random::Random;

const MOST_COPIES: usize = 1000;

/// What the copy that runs holds.
struct Turn {
    sandbox: Sandbox,
    /// The ticks that this copy must advance the world by, because all were waiting.
    due_ticks: u32,
    /// How often the load tag has run.
    loads: usize,
    /// A copy met an error that no test can go on from.
    has_ended: bool,
}

/// Why a copy gave up its turn.
enum Pause {
    /// For that many ticks, which is 0 before an action.
    Waiting(u32),
    Finished(Vec<Finding>),
}

/// What makes a scenario one of the copies.
pub(super) struct Seat {
    player: String,
    pub has_ended: bool,
    own_loads: usize,
    shared_loads: usize,
    /// What it holds in place of the sandbox while it waits.
    blank: Option<Sandbox>,
    turns: Receiver<Turn>,
    pauses: Sender<(Turn, Pause)>,
}

/// A copy that has not finished, as the scheduler sees it.
struct Waiter {
    turns: Sender<Turn>,
    pauses: Receiver<(Turn, Pause)>,
    ticks_left: u32,
}

impl Scenario {
    /// Runs `copies` of `body` in this world, as `concurrency = N` does. Each has a player of its own, [`me`](Self::me).
    ///
    /// The world's seed decides whose step is next. Time passes only when every copy is waiting for it, so their
    /// actions fall in the same ticks, and the load tag runs once for all of them.
    ///
    /// ```
    /// use dps::prelude::*;
    ///
    /// Scenario::empty()
    ///     .concurrently(3, |t| {
    ///         t.command("summon pig").ticks(2).assert_entity_count(entity("pig"), 3);
    ///     })
    ///     .assert_world(world().game_time(2));
    /// ```
    #[track_caller]
    pub fn concurrently(
        &mut self,
        copies: usize,
        body: impl Fn(&mut Scenario) + Sync,
    ) -> &mut Self {
        self.run_copies(copies, None, &|t| {
            body(t);
            Ok(())
        });
        self
    }

    /// `variable` is the one that sets the seed, if any does.
    #[track_caller]
    pub(super) fn run_copies(
        &mut self,
        copies: usize,
        variable: Option<&str>,
        body: &(dyn Fn(&mut Scenario) -> Result<(), String> + Sync),
    ) {
        if self.seat.is_some() || !(1..=MOST_COPIES).contains(&copies) {
            let rule = format!(
                "a test runs as 1 to {MOST_COPIES} copies, which cannot have copies of their own"
            );
            return self.fail(Error::input(rule));
        }
        self.keep_evidence();
        let test = thread::current().name().unwrap_or("unnamed").to_owned();
        let mut findings = thread::scope(|scope| {
            let start = |number| {
                let ((turns, received), (paused, pauses)) = (channel(), channel());
                let copy = self.copy(number, received, paused);
                let thread = thread::Builder::new().name(test.clone());
                let run = move || copy.run_as_copy(number, body);
                thread.spawn_scoped(scope, run).expect("a thread starts");
                Waiter { turns, pauses, ticks_left: 0 }
            };
            let waiters = (1..=copies).map(start).collect();
            self.schedule(waiters)
        });
        if let Some(first) = findings.first_mut() {
            let seed = self.sandbox.session.start.seed;
            let or_variable = variable.map(|name| format!(" or {name}={seed}")).unwrap_or_default();
            first.error = first.error.clone().note(format!(
                "{copies} copies ran in the order of seed {seed}; repeat it with `seed = {seed}`{or_variable}"
            ));
        }
        self.findings.append(&mut findings);
    }

    fn copy(
        &self,
        number: usize,
        turns: Receiver<Turn>,
        pauses: Sender<(Turn, Pause)>,
    ) -> Scenario {
        let name = self.my_name();
        let player = if number == 1 { name } else { format!("{name}{number}") };
        let mut copy = Scenario::of(self.sandbox.blank(), self.main_function.clone());
        copy.site = self.site;
        copy.seat = Some(Seat {
            player,
            has_ended: false,
            own_loads: 0,
            shared_loads: 0,
            blank: None,
            turns,
            pauses,
        });
        copy.sandbox.current_step = self.sandbox.current_step;
        copy
    }

    /// Gives turns until every copy has finished, and gives their failures.
    fn schedule(&mut self, mut waiters: Vec<Waiter>) -> Vec<Finding> {
        let mut order = Random::new(self.sandbox.session.start.seed, None);
        let (blank, current_step) = (self.sandbox.blank(), self.sandbox.current_step);
        let has_ended = self.has_ended();
        let mut turn = Turn {
            sandbox: mem::replace(&mut self.sandbox, blank),
            due_ticks: 0,
            loads: 0,
            has_ended,
        };
        let mut findings = Vec::new();
        while let Some(due_ticks) = waiters.iter().map(|waiter| waiter.ticks_left).min() {
            waiters.iter_mut().for_each(|waiter| waiter.ticks_left -= due_ticks);
            let ready: Vec<usize> =
                (0..waiters.len()).filter(|&index| waiters[index].ticks_left == 0).collect();
            let chosen = ready[order.below(ready.len() as i32) as usize];
            waiters[chosen]
                .turns
                .send(Turn { due_ticks, ..turn })
                .expect("a copy waits until it has finished");
            let pause;
            (turn, pause) = waiters[chosen].pauses.recv().expect("a copy hands its turn back");
            match pause {
                Pause::Waiting(ticks) => waiters[chosen].ticks_left = ticks,
                Pause::Finished(mut own) => {
                    waiters.remove(chosen);
                    findings.append(&mut own);
                }
            }
        }
        self.sandbox = turn.sandbox;
        self.sandbox.current_step = current_step;
        findings
    }

    fn run_as_copy(mut self, number: usize, body: &dyn Fn(&mut Scenario) -> Result<(), String>) {
        self.await_turn();
        let name = format!("copy {number} ({})", self.my_name());
        self.step(&name, |t| {
            t.contain(|t| {
                t.me();
                body(t)
            });
        });
        let unread = self.findings[self.reported..].iter();
        let labelled = unread
            .map(|it| Finding { error: it.error.clone().within(&name), cause: it.cause.clone() });
        self.end_turn(Pause::Finished(labelled.collect()));
    }

    /// Lets the other copies act first. Gives what is left of `step` for this one to do.
    #[track_caller]
    pub(super) fn interleave(&mut self, mut step: Step) -> Option<Step> {
        if self.seat.is_none() {
            return Some(step);
        }
        // As one step, it would advance the time with the others standing still.
        if let Action::Wait(wait) = step.action {
            self.wait_for_assertion(wait.timeout.unwrap_or(Ticks::DEFAULT_TIMEOUT), wait.until);
            return None;
        }
        let wait = match step.action {
            Action::Ticks(count) | Action::Sleep(Ticks(count)) => Some(count),
            _ => None,
        };
        self.end_turn(Pause::Waiting(wait.unwrap_or(0)));
        let due_ticks = self.await_turn();
        let seat = self.seat.as_mut()?;
        match step.action {
            _ if wait.is_some() && due_ticks == 0 => return None,
            _ if wait.is_some() => step.action = Action::Ticks(due_ticks),
            Action::Load(true) => {
                seat.own_loads += 1;
                if seat.own_loads <= seat.shared_loads {
                    return None;
                }
                seat.shared_loads += 1;
            }
            _ => {}
        }
        Some(step)
    }

    fn end_turn(&mut self, pause: Pause) {
        let has_ended = self.has_ended();
        let Some(seat) = &mut self.seat else { return };
        let mut blank = seat.blank.take().expect("a copy that runs has had a turn");
        blank.current_step = self.sandbox.current_step;
        let sandbox = mem::replace(&mut self.sandbox, blank);
        let turn = Turn { sandbox, due_ticks: 0, loads: seat.shared_loads, has_ended };
        seat.pauses.send((turn, pause)).expect("the scheduler outlives the copies");
    }

    /// Gives the ticks that are due.
    fn await_turn(&mut self) -> u32 {
        let Some(seat) = &mut self.seat else { return 0 };
        let mut turn = seat.turns.recv().expect("the scheduler outlives the copies");
        (seat.shared_loads, seat.has_ended) = (turn.loads, turn.has_ended);
        turn.sandbox.current_step = self.sandbox.current_step;
        seat.blank = Some(mem::replace(&mut self.sandbox, turn.sandbox));
        turn.due_ticks
    }

    /// The test's own player, who joins if need be: `Steve`, or in the copies of a test `Steve`, `Steve2`, `Steve3`.
    #[track_caller]
    pub fn me(&mut self) -> Player<'_> {
        self.player(&self.my_name())
    }

    /// The name of [`me`](Self::me).
    pub fn my_name(&self) -> String {
        let own = self.seat.as_ref().map(|seat| &seat.player);
        own.or(self.sandbox.session.start.player.as_ref())
            .map_or("Player", String::as_str)
            .to_owned()
    }
}

//! What each [`Variation`] does to a manifest or a Rust test.

use super::{Circumstances, Subject};
use crate::observe::stack::Origin;
use crate::scenario::play::PlayerAction;
use crate::scenario::script::{Cue, Script};
use crate::scenario::session::Session;
use crate::scenario::{Action, Assertion, Fixture, Step, fixture};
use crate::sim::{BYSTANDER, Leftover, Variation};

const BYSTANDER_POSITION: [f64; 3] = [-40.5, 0.0, -40.5];

impl Subject for Script {
    fn passes_as_it_is(&self) -> bool {
        true
    }

    fn circumstances(&self) -> Circumstances {
        Circumstances {
            has_area: false,
            can_leave_overworld: false,
            has_acting_player: self.acting_player().is_some(),
            pauses: self.pauses().count().saturating_sub(1) as u32,
        }
    }

    fn passes_under(&self, variation: &Variation) -> Option<bool> {
        Some(self.under(variation)?.play().passed())
    }
}

impl Script {
    /// `None` if the variation means nothing to it.
    pub fn under(&self, variation: &Variation) -> Option<Script> {
        let mut varied = self.clone();
        match variation {
            Variation::Seed(seed) if !self.is_seeded && !self.has_waited => {
                varied.start.seed = *seed
            }
            Variation::ReversedOrder => {
                let mut world = Session::new(self.start.clone().into()).ok()?.world;
                world.entities.reverse_order();
                varied.start.resumed = Some(world);
            }
            Variation::ExtraPlayer => varied.add_bystander(),
            Variation::SecondPlayer => varied.add_second_player(self.acting_player()?),
            Variation::Reload(moment) if *moment == 0 || !self.has_waited => {
                varied.cues.insert(self.pauses().nth(*moment as usize)?, added(Step::load()));
            }
            Variation::Leftover(scores) => {
                let place = self.pauses().next().unwrap_or(0);
                varied.cues.splice(place..place, scores.iter().map(leave_behind));
            }
            _ => return None,
        }
        varied.retain_checks(|assertion| is_fair(assertion, variation));
        Some(varied)
    }

    /// The places of the steps after the first load.
    fn pauses(&self) -> impl Iterator<Item = usize> {
        let steps = self.cues.iter().enumerate().filter_map(|(at, cue)| Some((at, cue.step()?)));
        steps.skip_while(|(_, step)| step.action != Action::Load(true)).skip(1).map(|(at, _)| at)
    }

    fn acting_player(&self) -> Option<&str> {
        self.cues.iter().find_map(|cue| actor(cue.step()?))
    }

    fn add_bystander(&mut self) {
        let player = fixture::Player::new(BYSTANDER).pos(BYSTANDER_POSITION);
        self.cues.insert(0, added(Step::world(Fixture::new().player(player))));
    }

    /// A total rightly doubles when two players act, so only the first player's own scores must stay as they were.
    fn add_second_player(&mut self, first: &str) {
        let echo = |cue: &Cue| {
            let step = cue.step().filter(|step| actor(step) == Some(first))?;
            Some(added(as_bystander(step.clone()).allow_failure()))
        };
        self.cues =
            self.cues.iter().flat_map(|it| [Some(it.clone()), echo(it)]).flatten().collect();
        self.add_bystander();
        self.retain_checks(|it| matches!(it, Assertion::Score(score) if score.target == first));
    }

    fn retain_checks(&mut self, is_kept: impl Fn(&Assertion) -> bool) {
        self.cues.retain(|cue| !matches!(cue, Cue::Check(assertion, _) if !is_kept(assertion)));
    }
}

fn actor(step: &Step) -> Option<&str> {
    match &step.action {
        Action::Event(event) => Some(&event.player),
        Action::Play(play) => Some(&play.player),
        _ => None,
    }
}

/// It keeps to its own place, and leaves the first player's blocks and entities alone.
fn as_bystander(mut step: Step) -> Step {
    use PlayerAction::{Attack, Mine, Teleport, UseBlock, UseEntity};
    match &mut step.action {
        Action::Event(event) => event.player = BYSTANDER.to_owned(),
        Action::Play(play) => {
            play.player = BYSTANDER.to_owned();
            play.actions.retain(|it| {
                !matches!(it, Attack(_) | Mine(_) | Teleport(_) | UseBlock { .. } | UseEntity(_))
            });
        }
        _ => {}
    }
    step
}

/// Records and snapshots show the variation itself, except that no output shows a seed.
fn is_fair(assertion: &Assertion, variation: &Variation) -> bool {
    assertion.probe().is_some()
        || matches!((assertion, variation), (Assertion::Output(_), Variation::Seed(_)))
}

/// A score that the fixtures or the load have set is left alone.
fn leave_behind(Leftover { holder, objective, value }: &Leftover) -> Cue {
    let score = format!("{holder} {objective}");
    let line = format!(
        "execute unless score {score} = {score} run scoreboard players set {score} {value}"
    );
    added(Step::command(&line).allow_failure().written_at("an earlier call", None))
}

fn added(step: Step) -> Cue {
    Cue::Step(step, Origin::default())
}

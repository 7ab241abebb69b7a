//! Triggers that came and gave no reward.

use super::trial::Trials;
use super::{Explanation, Moment, Remark, Stopped};
use crate::game::Registry;
use crate::id::Id;
use crate::logic::{Context, advancement};
use crate::nbt::{DecodeError, Node};
use crate::observe::stack::LineId;
use crate::observe::trail;
use crate::pack::{Kind, Loaded, Program};
use crate::world::source::Source;
use crate::world::{MissedTrigger, World};

/// A place in an advancement's file, for which only the loaded packs have a line.
#[derive(Debug, Clone, PartialEq)]
pub struct JsonPlace {
    advancement: Id,
    keys: Vec<String>,
}

#[derive(Default)]
pub(super) struct MissedTriggers(Vec<Remark>);

impl MissedTriggers {
    /// Takes those since the last call. With trials it tries their rewards, and without it lists them.
    pub fn weigh(&mut self, mut trials: Option<&mut Trials>, program: &Program, world: &mut World) {
        world.missed_triggers.start();
        for missed in world.missed_triggers.take() {
            let Some(player) = world.entities.find(missed.player) else { continue };
            let source = Source::of(missed.player, player);
            let (reason, keys) = describe(&missed);
            let at = Moment {
                tick: world.time,
                place: format!("advancement {}", missed.advancement),
                json: Some(JsonPlace { advancement: missed.advancement, keys }),
                executor: trail::executor(&source, world),
                position: trail::position(&source),
                ..Moment::default()
            };
            match &mut trials {
                Some(trials) => {
                    if let Some(would_hold) = try_reward(&missed, &source, trials, program, world) {
                        trials.consider(Stopped { at, reason, would_hold });
                    }
                }
                None => match self.0.iter_mut().find(|known| known.at.json == at.json) {
                    Some(known) => known.times += 1,
                    None => self.0.push(Remark::new(at, reason)),
                },
            }
        }
    }

    pub fn finish(self) -> Vec<Remark> {
        self.0
    }
}

fn try_reward(
    missed: &MissedTrigger,
    source: &Source,
    trials: &mut Trials,
    program: &Program,
    world: &World,
) -> Option<bool> {
    let MissedTrigger { player, advancement: id, criterion, .. } = *missed;
    // An advancement has as many trials as a line.
    if !trials.allow(Some(LineId { function: id, index: usize::MAX })) {
        return None;
    }
    let meet_anew = |cx: &mut Context<'_>| {
        for is_met in [false, true] {
            advancement::set_criterion(cx, player, id, criterion, is_met);
        }
    };
    trials.run(program, world, |vm| vm.act(source, meet_anew).is_ok())
}

/// The reason, and the keys that lead to its place in the file.
fn describe(missed: &MissedTrigger) -> (String, Vec<String>) {
    let MissedTrigger { advancement, criterion, trigger, miss, .. } = missed;
    let Some(miss) = miss else {
        let reason = format!(
            "`{trigger}` matched again, but the player still has `{advancement}`, so it fired only once; \
             its reward must run `advancement revoke @s only {advancement}`"
        );
        return (reason, vec!["rewards".to_owned()]);
    };
    let path = miss.split([':', ' ']).next().unwrap_or_default().split(['.', '[']);
    let keys = ["criteria", criterion.as_str(), "conditions"].into_iter().chain(path);
    let reason = format!("`{trigger}` came, but the criterion `{criterion}` did not match: {miss}");
    (reason, keys.map(str::to_owned).collect())
}

impl Explanation {
    /// Gives each advancement its file and line.
    pub fn locate(mut self, loaded: &Loaded) -> Explanation {
        for at in self.moments() {
            if let Some(place) = at.json.as_ref().and_then(|json| json.find(loaded)) {
                at.place = place;
            }
        }
        self
    }
}

impl JsonPlace {
    fn find(&self, loaded: &Loaded) -> Option<String> {
        let resource = loaded.find(Kind::Entry(Registry::Advancement), self.advancement)?;
        let document = loaded.document(resource).ok()?;
        let line = document.problem(&point_at(document.root(), &self.keys)).line()?;
        Some(format!("{}:{line}", resource.file))
    }
}

/// At the deepest of the keys that the file has.
fn point_at(node: Node<'_>, keys: &[String]) -> DecodeError {
    match keys.split_first().and_then(|(key, rest)| Some((node.get(key)?, rest))) {
        Some((child, rest)) => point_at(child, rest),
        None => node.error(""),
    }
}

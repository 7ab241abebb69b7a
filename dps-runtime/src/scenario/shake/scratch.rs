//! The values that tests leave in scratch scores.

use std::collections::{BTreeMap, BTreeSet};

use crate::id::Name;
use crate::sim::Leftover;
use crate::world::World;
use crate::world::scores::Holder;

/// Only its name tells a scratch score from one that is meant to last.
const WORDS: &[&str] =
    &["tmp", "temp", "temporary", "scratch", "ctx", "var", "vars", "local", "calc", "math", "work"];

/// By holder and objective.
#[derive(Default)]
pub struct Scratch(BTreeMap<(Name, Name), BTreeSet<i32>>);

impl Scratch {
    /// Notes what a test left. A score that the pack resets after use is never noted, so it is never dirtied.
    pub fn note(&mut self, world: &World) {
        for (objective, holder, value) in world.scores.sorted() {
            if let Holder::Name(holder) = holder
                && world.entities.player(holder).is_none()
                && (is_scratch(holder) || is_scratch(objective))
            {
                self.0.entry((holder, objective)).or_default().insert(value);
            }
        }
    }

    /// One value for every score, the highest first. `None` once every value has had its round.
    pub(super) fn leftovers(&self, round: usize) -> Option<Vec<Leftover>> {
        let scores = self.0.iter().filter_map(|(&(holder, objective), values)| {
            Some(Leftover { holder, objective, value: *values.iter().rev().nth(round)? })
        });
        Some(scores.collect::<Vec<_>>()).filter(|scores| !scores.is_empty())
    }
}

fn is_scratch(name: Name) -> bool {
    let mut words = name.as_str().split(|character: char| !character.is_ascii_alphabetic());
    words.any(|word| WORDS.iter().any(|known| word.eq_ignore_ascii_case(known)))
}

//! The `score`, `scoreboardObjective` and `scoreboardDisplay` families.

use super::compare::{Comparison, check_one};
use super::{Check, Mark, State, Verdict};
use crate::id::Name;
use crate::observe::probe::Reading;
use crate::scenario::choices::RenderType;
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, records};
use crate::wording::suggestion;
use crate::world::scores::Holder;

records! {
    /// One score. An unset score reads as 0, but the objective must exist.
    pub struct Score {
        required {
            /// The score holder.
            target: String,
            /// The objective.
            objective: String,
        }
        optional {
            /// The value, or a range of values.
            equals: Bounds,
            /// The lowest value.
            min: i64,
            /// The highest value.
            max: i64,
            /// Whether the score is set.
            exists: bool,
        }
    }

    /// An objective.
    pub struct Objective {
        required {
            /// Its name.
            name: String,
        }
        optional {
            /// Whether it exists. By default it must.
            exists: bool,
            /// Its criterion.
            criteria: String,
            /// The plain text of its display name.
            display_name: String,
            /// How it shows in the player list.
            render_type: RenderType,
            /// Whether holders' display names update with their scores.
            display_auto_update: bool,
        }
    }

    /// What a display slot shows.
    pub struct Display {
        required {
            /// The slot, such as `sidebar` or `sidebar.team.red`.
            slot: String,
        }
        optional {
            /// The objective in it.
            objective: String,
            /// Whether it shows anything. By default it must.
            exists: bool,
        }
    }
}

impl Check for Score {
    fn check(&self, state: State<'_>) -> Verdict {
        let (scores, Score { target, objective, .. }) = (&state.world.scores, self);
        let (holder, name) = (Holder::new(target), Name::new(objective));
        let range = Bounds::between(self.min, self.max);
        let subject = format_args!("score {target} {objective}");
        if self.equals.or(range).is_none() && self.exists.is_none() {
            return Err(Error::failed(format!(
                "{subject}: it tests nothing: give `equals`, `min`, `max` or `exists`"
            )));
        }
        let Ok(score) = scores.read(holder, name) else {
            let hint = suggestion(objective, scores.objectives.keys().map(|name| name.as_str()));
            return Err(Error::failed(format!("{subject}: unknown objective `{objective}`{hint}")));
        };
        let found: &dyn std::fmt::Display = score.as_ref().map_or(&"no score", |score| score);
        let mut c = Comparison::explaining();
        for bounds in self.equals.into_iter().chain(range) {
            c.expect(bounds.contains(score.unwrap_or(0).into()), "", &bounds, found);
        }
        if let Some(exists) = self.exists {
            c.expect(
                exists == score.is_some(),
                "",
                &if exists { "a score" } else { "no score" },
                found,
            );
        }
        c.verdict(subject)
    }

    fn has_news(&self, state: State<'_>, mark: &mut Mark) -> bool {
        let score = state.world.scores.get(Holder::new(&self.target), Name::new(&self.objective));
        let score = score.map(i64::from);
        std::mem::replace(mark, score) != score || score.is_none()
    }

    fn reading(&self, state: State<'_>) -> Reading {
        let score = state.world.scores.get(Holder::new(&self.target), Name::new(&self.objective));
        let found = score.map_or_else(|| "no score".to_owned(), |score| score.to_string());
        Reading { holds: self.check(state).is_ok(), found }
    }
}

impl Check for Objective {
    fn check(&self, state: State<'_>) -> Verdict {
        let found = state.world.scores.objectives.get(&Name::new(&self.name));
        check_one(format_args!("objective {}", self.name), self.exists, found, |c, objective| {
            let render_type =
                if objective.hearts { RenderType::Hearts } else { RenderType::Integer };
            c.text("criteria", self.criteria.as_deref(), objective.criterion.as_str());
            c.text("displayName", self.display_name.as_deref(), &objective.display_name.plain());
            c.equal("renderType", self.render_type, render_type);
            c.equal("displayAutoUpdate", self.display_auto_update, objective.display_auto_update);
        })
    }
}

impl Check for Display {
    fn check(&self, state: State<'_>) -> Verdict {
        let found = state.world.scores.displays.get(&Name::new(&self.slot));
        check_one(format_args!("display {}", self.slot), self.exists, found, |c, objective| {
            c.text("objective", self.objective.as_deref(), objective.as_str());
        })
    }
}

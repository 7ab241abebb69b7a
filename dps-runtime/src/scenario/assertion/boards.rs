//! The `team` and `bossbar` families. They read the snapshot's form, which has the fields of their fixtures.

use serde_json::Value;

use super::compare::{Comparison, check_one};
use super::{Check, State, Verdict};
use crate::observe;
use crate::scenario::choices::{BossbarColor, BossbarStyle};
use crate::scenario::input::{Bounds, Scalar, records};
use crate::scenario::resolve;

records! {
    /// A team.
    pub struct Team {
        required {
            /// Its name.
            name: String,
        }
        optional {
            /// Whether it exists. By default it must.
            exists: bool,
            /// The plain text of its display name.
            display_name: String,
            /// One of its members.
            member: String,
            /// How many members it has.
            member_count: Bounds,
            /// One of its settings.
            option: TeamSetting,
        }
    }

    /// One setting of a team. In Rust, a pair such as `(TeamOption::Color, "red")` converts into it.
    pub struct TeamSetting {
        required {
            /// The setting, as `team modify` names it.
            name: String,
            /// Its value.
            equals: Scalar,
        }
    }

    /// A boss bar.
    pub struct Bossbar {
        required {
            /// Its id.
            id: String,
        }
        optional {
            /// Whether it exists. By default it must.
            exists: bool,
            /// The plain text above it.
            name: String,
            /// Its value.
            value: Bounds,
            /// The value at which it is full.
            max: Bounds,
            /// Its colour.
            color: BossbarColor,
            /// How it is divided.
            style: BossbarStyle,
            /// Whether it is shown.
            visible: bool,
            /// One of the players who see it.
            player: String,
        }
    }
}

impl<N: Into<String>, V: Into<Scalar>> From<(N, V)> for TeamSetting {
    fn from((name, value): (N, V)) -> TeamSetting {
        TeamSetting::new(name, value)
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

impl Check for Team {
    fn check(&self, state: State<'_>) -> Verdict {
        let boards = observe::boards(state.world);
        check_one(
            format_args!("team {}", self.name),
            self.exists,
            boards["teams"].get(&self.name),
            |c, team| {
                let members = names(&team["members"]);
                c.text("displayName", self.display_name.as_deref(), &text(&team["displayName"]));
                c.includes("members", self.member.as_deref(), &members);
                c.bounds("memberCount", self.member_count, members.len() as i64);
                if let Some(TeamSetting { name, equals: Scalar(value) }) = &self.option {
                    c.optional(name, Some(value), team["options"].get(name).map(text).as_ref());
                }
            },
        )
    }
}

impl Check for Bossbar {
    fn check(&self, state: State<'_>) -> Verdict {
        let (id, boards) = (resolve::id(&self.id)?, observe::boards(state.world));
        check_one(
            format_args!("bossbar {id}"),
            self.exists,
            boards["bossbars"].get(id.as_str()),
            |c: &mut Comparison, bar| {
                c.text("name", self.name.as_deref(), &text(&bar["name"]));
                c.bounds("value", self.value, bar["value"].as_i64().unwrap_or(0));
                c.bounds("max", self.max, bar["max"].as_i64().unwrap_or(0));
                c.equal("color", self.color.map(String::from), text(&bar["color"]));
                c.equal("style", self.style.map(String::from), text(&bar["style"]));
                c.optional("visible", self.visible, bar["visible"].as_bool());
                c.includes("players", self.player.as_deref(), &names(&bar["players"]));
            },
        )
    }
}

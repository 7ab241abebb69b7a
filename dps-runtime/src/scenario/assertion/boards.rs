//! The `team` and `bossbar` families.

use super::compare::check_one;
use super::{Check, State, Verdict};
use crate::id::Name;
use crate::logic::target_names;
use crate::scenario::choices::{BossbarColor, BossbarStyle, TeamOption};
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
            name: TeamOption,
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

impl<N: Into<TeamOption>, V: Into<Scalar>> From<(N, V)> for TeamSetting {
    fn from((name, value): (N, V)) -> TeamSetting {
        TeamSetting::new(name, value)
    }
}

impl Check for Team {
    fn check(&self, State { world, .. }: State<'_>) -> Verdict {
        let name = Name::new(&self.name);
        check_one(
            format_args!("team {name}"),
            self.exists,
            world.boards.team(name).ok(),
            |c, team| {
                let members: Vec<String> =
                    world.boards.members(name).map(|member| member.to_string()).collect();
                c.text("displayName", self.display_name.as_deref(), &team.display_name.plain());
                c.includes("members", self.member.clone(), &members);
                c.bounds("memberCount", self.member_count, members.len() as i64);
                if let Some(TeamSetting { name, equals: Scalar(value) }) = &self.option {
                    let found = team.options().into_iter().find(|(own, _)| *own == name.as_str());
                    c.text(name.as_str(), Some(value), &found.unwrap_or_default().1);
                }
            },
        )
    }
}

impl Check for Bossbar {
    fn check(&self, State { world, .. }: State<'_>) -> Verdict {
        let id = resolve::id(&self.id)?;
        check_one(
            format_args!("bossbar {id}"),
            self.exists,
            world.boards.bossbar(id).ok(),
            |c, bar| {
                let players: Vec<_> =
                    bar.players.iter().filter_map(|&uuid| world.entities.by_uuid(uuid)).collect();
                c.text("name", self.name.as_deref(), &bar.name.plain());
                c.bounds("value", self.value, bar.value.into());
                c.bounds("max", self.max, bar.max.into());
                c.equal("color", self.color.map(BossbarColor::as_str), bar.color.as_str());
                c.equal("style", self.style.map(BossbarStyle::as_str), bar.style.as_str());
                c.equal("visible", self.visible, bar.visible);
                c.includes("players", self.player.clone(), &target_names(world, &players));
            },
        )
    }
}

//! Teams and boss bars.

use std::collections::BTreeMap;

use super::entity::Uuid;
use super::scores::Holder;
use super::text::Text;
use crate::failure::{Failure, Named, Outcome};
use crate::id::{Id, Name, name};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Boards {
    teams: BTreeMap<Name, Team>,
    /// The team of each member.
    memberships: BTreeMap<Holder, Name>,
    pub bossbars: BTreeMap<Id, Bossbar>,
}

/// Colours and rules are held as commands spell them.
#[derive(Debug, Clone, PartialEq)]
pub struct Team {
    pub display_name: Text,
    pub prefix: Text,
    pub suffix: Text,
    pub color: Option<Name>,
    pub friendly_fire: bool,
    pub see_friendly_invisibles: bool,
    pub nametag_visibility: Name,
    pub death_message_visibility: Name,
    pub collision_rule: Name,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bossbar {
    pub name: Text,
    pub color: Name,
    pub style: Name,
    pub value: i32,
    pub max: i32,
    pub visible: bool,
    /// Sorted. A player who leaves the game stays here, and sees the bar again on coming back.
    pub players: Vec<Uuid>,
}

impl Team {
    pub fn new(display_name: Text) -> Team {
        Team {
            display_name,
            prefix: Text::default(),
            suffix: Text::default(),
            color: None,
            friendly_fire: true,
            see_friendly_invisibles: true,
            nametag_visibility: name!("always"),
            death_message_visibility: name!("always"),
            collision_rule: name!("always"),
        }
    }

    /// A member's name, with the team's prefix, suffix and colour.
    pub fn dress(&self, name: Text) -> Text {
        let text =
            Text::default().append(self.prefix.clone()).append(name).append(self.suffix.clone());
        self.color.into_iter().fold(text, |text, color| text.styled("color", color))
    }

    /// As `team modify` names and writes them.
    pub fn options(&self) -> [(&'static str, String); 8] {
        [
            ("collisionRule", self.collision_rule.to_string()),
            ("color", self.color.map_or("reset", Name::as_str).to_owned()),
            ("deathMessageVisibility", self.death_message_visibility.to_string()),
            ("friendlyFire", self.friendly_fire.to_string()),
            ("nametagVisibility", self.nametag_visibility.to_string()),
            ("prefix", self.prefix.plain()),
            ("seeFriendlyInvisibles", self.see_friendly_invisibles.to_string()),
            ("suffix", self.suffix.plain()),
        ]
    }
}

impl Bossbar {
    pub fn new(name: Text) -> Bossbar {
        Bossbar {
            name,
            color: name!("white"),
            style: name!("progress"),
            value: 0,
            max: 100,
            visible: true,
            players: Vec::new(),
        }
    }
}

impl Boards {
    pub fn teams(&self) -> &BTreeMap<Name, Team> {
        &self.teams
    }

    pub fn team(&self, name: Name) -> Outcome<&Team> {
        self.teams.get(&name).ok_or(Failure::Unknown(Named::Team, name))
    }

    /// Adds a team, or replaces its options and keeps its members.
    pub fn put_team(&mut self, name: Name, team: Team) {
        self.teams.insert(name, team);
    }

    pub fn remove_team(&mut self, name: Name) {
        self.empty_team(name);
        self.teams.remove(&name);
    }

    pub fn empty_team(&mut self, name: Name) {
        self.memberships.retain(|_, team| *team != name);
    }

    /// Takes the holder off any other team.
    pub fn join(&mut self, team: Name, holder: Holder) -> Outcome<()> {
        self.team(team)?;
        self.memberships.insert(holder, team);
        Ok(())
    }

    pub fn leave(&mut self, holder: Holder) {
        self.memberships.remove(&holder);
    }

    pub fn members(&self, team: Name) -> impl Iterator<Item = Holder> {
        self.memberships.iter().filter(move |(_, own)| **own == team).map(|(holder, _)| *holder)
    }

    pub fn team_of(&self, holder: Holder) -> Option<Name> {
        self.memberships.get(&holder).copied()
    }

    pub fn team_options_of(&self, holder: Holder) -> Option<&Team> {
        self.teams.get(&self.team_of(holder)?)
    }

    pub fn color_of(&self, holder: Holder) -> Option<Name> {
        self.team_options_of(holder)?.color
    }

    /// False only between members of a team without friendly fire.
    pub fn may_harm(&self, attacker: Holder, victim: Holder) -> bool {
        self.team_of(attacker) != self.team_of(victim)
            || self.team_options_of(victim).is_none_or(|team| team.friendly_fire)
    }

    pub fn bossbar(&self, id: Id) -> Outcome<&Bossbar> {
        self.bossbars.get(&id).ok_or(Failure::Unknown(Named::Bossbar, id.name()))
    }

    pub fn bossbar_mut(&mut self, id: Id) -> Outcome<&mut Bossbar> {
        self.bossbars.get_mut(&id).ok_or(Failure::Unknown(Named::Bossbar, id.name()))
    }
}

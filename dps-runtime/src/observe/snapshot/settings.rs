//! The parts of a snapshot that are small and change seldom.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value, json};

use super::entities::float;
use super::object;
use crate::game::Game;
use crate::id::{Id, Name, id};
use crate::world::World;
use crate::world::boards::{Boards, Team};
use crate::world::entity::Uuid;
use crate::world::level::Level;
use crate::world::random::Sequence;
use crate::world::rules::GameRules;
use crate::world::schedule::Schedule;
use crate::world::scores::Objective;
use crate::world::shared::Shared;
use crate::world::text::Text;

type Objectives = IndexMap<Name, Objective, FxBuildHasher>;

/// Each part is shared with the world until the world edits it, which is how a change is noticed.
pub struct Settings {
    game: &'static Game,
    level: Shared<Level>,
    objectives: Shared<Objectives>,
    displays: Shared<BTreeMap<Name, Name>>,
    schedule: Shared<Schedule>,
    boards: Shared<Boards>,
    viewers: BTreeMap<Uuid, Name>,
    rules: Shared<GameRules>,
    sequences: Shared<BTreeMap<Id, Sequence>>,
}

/// Whether a part is the same in two versions, and its keys in the snapshot.
type Part = (fn(&Settings, &Settings) -> bool, fn(&Settings) -> Value);

const PARTS: [Part; 7] = [
    (|a, b| a.level.is_same(&b.level), |s| level(&s.level)),
    (|a, b| a.objectives.is_same(&b.objectives), |s| objectives(&s.objectives)),
    (|a, b| a.displays.is_same(&b.displays), |s| displays(&s.displays)),
    (|a, b| a.schedule.is_same(&b.schedule), |s| scheduled(&s.schedule)),
    (|a, b| a.boards.is_same(&b.boards), |s| boards(&s.boards, &s.viewers)),
    (|a, b| a.rules.is_same(&b.rules), |s| rules(&s.rules, s.game)),
    (|a, b| a.sequences.is_same(&b.sequences), |s| sequences(&s.sequences)),
];

impl Settings {
    pub fn of(world: &World) -> Settings {
        Settings {
            game: world.game,
            level: world.level.clone(),
            objectives: world.scores.objectives.clone(),
            displays: world.scores.displays.clone(),
            schedule: world.schedule.clone(),
            boards: world.boards.clone(),
            viewers: viewers(world),
            rules: world.rules.clone(),
            sequences: world.random.sequences.clone(),
        }
    }

    pub fn to_json(&self) -> Map<String, Value> {
        PARTS.iter().flat_map(|(_, to_json)| super::entries(to_json(self))).collect()
    }

    /// Takes on the world's settings, and shows `changed` each part that was edited, before and after.
    pub fn catch_up(&mut self, world: &World, mut changed: impl FnMut(&Value, &Value)) {
        let before = std::mem::replace(self, Settings::of(world));
        for (_, to_json) in PARTS.iter().filter(|(is_same, _)| !is_same(&before, self)) {
            changed(&to_json(&before), &to_json(self));
        }
    }
}

fn level(level: &Level) -> Value {
    let (spawn, border) = (level.spawn.corner(), level.border(id!("overworld")));
    json!({
        "dayTime": level.day_time(), "weather": level.weather.sky.name(), "weatherDuration": level.weather.duration,
        "difficulty": level.difficulty.name(), "defaultGameMode": level.default_game_mode.name(),
        "worldSpawn": {
            "x": spawn.x, "y": spawn.y, "z": spawn.z, "dimension": level.spawn_dimension.as_str(),
            "angle": float(level.spawn_rotation.yaw), "forced": false,
        },
        "tickRate": float(level.ticking.rate), "tickFrozen": level.ticking.is_frozen,
        "worldBorder": {
            "centerX": border.center_x, "centerZ": border.center_z, "size": border.size(), "targetSize": border.target_size(),
            "lerpTimeSeconds": border.remaining_ticks() / 20, "damageBuffer": border.damage_buffer,
            "damageAmount": border.damage_per_block, "warningDistance": border.warning_distance, "warningTime": border.warning_ticks / 20,
        },
    })
}

fn objectives(objectives: &Objectives) -> Value {
    let mut sorted: Vec<_> = objectives.iter().collect();
    sorted.sort_by_key(|(name, _)| **name);
    let details = sorted.iter().map(|(name, objective)| {
        json!({
            "name": name.as_str(), "criteria": objective.criterion.as_str(), "displayName": objective.display_name.plain(),
            "renderType": if objective.hearts { "hearts" } else { "integer" }, "displayAutoUpdate": objective.display_auto_update,
        })
    });
    json!({
        "objectives": object(sorted.iter().map(|(name, objective)| (name, objective.criterion.as_str().into()))),
        "objectiveDetails": details.collect::<Value>(),
    })
}

fn displays(displays: &BTreeMap<Name, Name>) -> Value {
    let slots = displays
        .iter()
        .map(|(slot, objective)| json!({"slot": slot.as_str(), "objective": objective.as_str()}));
    json!({"scoreboardDisplays": slots.collect::<Value>()})
}

fn scheduled(schedule: &Schedule) -> Value {
    let mut entries: Vec<_> = schedule.iter().collect();
    entries.sort();
    json!({"scheduled": entries.iter().map(|(due, callee)| json!({"function": callee.to_string(), "dueTick": due})).collect::<Value>()})
}

fn boards(boards: &Boards, viewers: &BTreeMap<Uuid, Name>) -> Value {
    let bossbars = boards.bossbars.iter().map(|(id, bar)| {
        let players = bar.players.iter().filter_map(|uuid| Some(viewers.get(uuid)?.as_str()));
        let bar = json!({
            "id": id.as_str(), "name": bar.name.plain(), "value": bar.value, "max": bar.max, "color": bar.color.as_str(),
            "style": bar.style.as_str(), "visible": bar.visible, "players": players.collect::<BTreeSet<_>>(),
        });
        (id, bar)
    });
    let teams = boards.teams().iter().map(|(name, team)| {
        let members: BTreeSet<String> = boards.members(*name).map(|it| it.to_string()).collect();
        let defaults = Team::new(Text::default()).options();
        let changed = team.options().into_iter().filter(|option| !defaults.contains(option));
        let team = json!({
            "name": name.as_str(), "displayName": team.display_name.plain(), "members": members,
            "options": object(changed.map(|(key, value)| (key, value.into()))),
        });
        (name, team)
    });
    json!({"bossbars": object(bossbars), "teams": object(teams)})
}

/// The names of the players who are online and see a boss bar.
fn viewers(world: &World) -> BTreeMap<Uuid, Name> {
    let uuids = world.boards.bossbars.values().flat_map(|bar| &bar.players);
    uuids
        .filter_map(|&uuid| Some((uuid, world.player(world.entities.by_uuid(uuid)?).name)))
        .collect()
}

/// Only the rules that differ from their defaults.
fn rules(rules: &GameRules, game: &Game) -> Value {
    let mut changed: Vec<_> =
        game.gamerules().filter(|&rule| rules.get(rule) != rule.default_value(game)).collect();
    changed.sort_by_key(|rule| rule.name(game));
    json!({"gamerules": object(changed.into_iter().map(|rule| (rule.name(game), rules.text(rule, game).into())))})
}

fn sequences(sequences: &BTreeMap<Id, Sequence>) -> Value {
    json!({"randomSequences": object(sequences.iter().map(|(id, sequence)| (id, sequence.salt.into())))})
}

//! `posteffect`.

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::id::{Id, name};
use crate::logic::selector::{OnePlayer, Players};
use crate::logic::{Context, target_names};
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::output::{Channel, Record};

struct List(OnePlayer);

struct Edit {
    keyword: &'static str,
    players: Players,
    change: Change,
}

#[derive(Clone, Copy)]
enum Change {
    Add(Id),
    Remove(Id),
    Clear,
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let keyword = parser.literal(&["add", "remove", "clear", "list"])?;
    if keyword == "list" {
        return Ok(Box::new(List(parser.next()?)));
    }
    let players = parser.next()?;
    let change = match keyword {
        "add" => Change::Add(parser.next()?),
        "remove" => Change::Remove(parser.next()?),
        _ => Change::Clear,
    };
    Ok(Box::new(Edit { keyword, players, change }))
}

fn effects_of(world: &World, player: EntityId) -> Vec<Id> {
    let saved = world.entities.get(player).fields.get(name!("post_effects"));
    saved.into_iter().flat_map(Nbt::elements).filter_map(|effect| effect.as_id()).collect()
}

impl Effect for List {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let player = self.0.one(cx)?;
        let effects = effects_of(cx.world, player);
        cx.record(|world| {
            let ids: Vec<_> = effects.iter().map(|id| id.as_str()).collect();
            Record::data("posteffect list", ids.len(), json!({ "effects": ids }))
                .targets(target_names(world, &[player]))
        });
        Ok(effects.len() as i32)
    }
}

impl Effect for Edit {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut players = self.players.require(cx)?;
        players.retain(|player| self.change.apply(cx.world, *player));
        if players.is_empty() {
            return Err(Failure::Unchanged("no player's post effects changed"));
        }
        cx.record(|world| {
            let text = match self.change {
                Change::Add(effect) | Change::Remove(effect) => effect.as_str(),
                Change::Clear => "clear",
            };
            Record::new(Channel::Visual, format!("posteffect {}", self.keyword), text)
                .targets(target_names(world, &players))
        });
        Ok(players.len() as i32)
    }
}

impl Change {
    /// Tells whether the player's list changed.
    fn apply(self, world: &mut World, player: EntityId) -> bool {
        let mut effects = effects_of(world, player);
        let before = effects.len();
        match self {
            Change::Add(effect) if effects.contains(&effect) => {}
            Change::Add(effect) => effects.push(effect),
            Change::Remove(effect) => effects.retain(|own| *own != effect),
            Change::Clear => effects.clear(),
        }
        let changed = effects.len() != before;
        if changed {
            world
                .entities
                .edit(player)
                .fields
                .insert(name!("post_effects"), Nbt::from_iter(effects));
        }
        changed
    }
}

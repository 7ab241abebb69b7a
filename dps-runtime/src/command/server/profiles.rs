//! The argument that names players who may be offline.

use std::collections::BTreeSet;

use serde_json::json;

use super::{log, server};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::selector::Players;
use crate::logic::{Argument, Context, Library};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::level::Server;

/// As on a server in offline mode, every name has a profile.
pub enum Profiles {
    Named(Name),
    Selected(Players),
}

/// Adding players to one of the server's lists, or removing them from it.
pub struct ListChange {
    pub command: &'static str,
    pub list: fn(&mut Server) -> &mut BTreeSet<Name>,
    pub adds: bool,
    pub unchanged: &'static str,
}

impl Argument for Profiles {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Profiles> {
        if reader.peek() == Some(b'@') {
            return Players::parse(reader, library).map(Profiles::Selected);
        }
        Ok(Profiles::Named(profile_key(reader.token())))
    }
}

impl Profiles {
    fn resolve(&self, cx: &mut Context<'_>) -> Outcome<Vec<Name>> {
        match self {
            Profiles::Named(name) => Ok(vec![*name]),
            Profiles::Selected(players) => {
                Ok(players.require(cx)?.iter().filter_map(|&id| key_of(cx.world, id)).collect())
            }
        }
    }
}

impl ListChange {
    /// Gives the number of players changed, after calling `affect` for each of them who is online.
    pub fn apply(
        &self,
        cx: &mut Context<'_>,
        profiles: &Profiles,
        affect: impl Fn(&mut Context<'_>, EntityId),
    ) -> Outcome {
        let mut names = profiles.resolve(cx)?;
        let list = (self.list)(server(cx));
        names.retain(|name| if self.adds { list.insert(*name) } else { list.remove(name) });
        if names.is_empty() {
            return Err(Failure::Unchanged(self.unchanged));
        }
        log(
            cx,
            self.command,
            || json!({"targets": Vec::from_iter(names.iter().map(|it| it.as_str()))}),
        );
        for &name in &names {
            if let Some(player) = online(cx.world, name) {
                affect(cx, player);
            }
        }
        Ok(names.len() as i32)
    }
}

pub fn profile_key(name: &str) -> Name {
    Name::new(&name.to_lowercase())
}

pub fn online(world: &World, key: Name) -> Option<EntityId> {
    world.entities.players().iter().copied().find(|&id| key_of(world, id) == Some(key))
}

fn key_of(world: &World, id: EntityId) -> Option<Name> {
    world.entities.get(id).player.as_ref().map(|player| profile_key(player.name.as_str()))
}

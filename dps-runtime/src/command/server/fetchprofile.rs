//! `fetchprofile`

use serde_json::json;

use super::profiles::{online, profile_key};
use super::{effect, log};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::Context;
use crate::logic::selector::OneEntity;
use crate::world::entity::{EntityId, Uuid};

pub const FETCHPROFILE: Syntax =
    Syntax::new("fetchprofile", parse, "Records the profile of a player who is online.")
        .since(Capability::FetchProfileCommand)
        .behavior(Behavior::Recorded);

const LOOK_UP: Failure = Failure::Unsupported("looking up a profile on the network");

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor() - "fetchprofile".len();
    match parser.literal(&["name", "id", "entity"])? {
        "name" => {
            let name = profile_key(parser.arg(|parser| Ok(parser.take_rest()))?);
            effect(move |cx| show(cx, online(cx.world, name).ok_or(LOOK_UP)?))
        }
        "id" => {
            let uuid = parser.arg(|parser| {
                let start = parser.cursor();
                Uuid::parse(parser.token()).ok_or_else(|| parser.expected_at(start, "a UUID"))
            })?;
            effect(move |cx| show(cx, cx.world.entities.by_uuid(uuid).ok_or(LOOK_UP)?))
        }
        _ => {
            parser.require(Capability::FetchProfileEntity, start)?;
            let target: OneEntity = parser.next()?;
            effect(move |cx| target.one(cx).and_then(|id| show(cx, id)))
        }
    }
}

fn show(cx: &mut Context<'_>, id: EntityId) -> Outcome {
    let entity = cx.world.entities.get(id);
    if entity.player.is_none() && entity.kind.id(cx.game()).path() != "mannequin" {
        return Err(Failure::Error("the entity has no profile"));
    }
    let (name, uuid) = (entity.holder(), entity.uuid);
    log(cx, "fetchprofile", || json!({"name": name.to_string(), "id": uuid.to_string()}));
    Ok(1)
}

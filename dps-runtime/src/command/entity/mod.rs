//! Commands that make, move and mark entities.

mod gesture;
mod life;
mod ride;
mod shift;
mod spread;
mod tag;
mod teleport;

use serde_json::json;

use super::{Condition, ParsedCondition, Parser, Shortcut, Syntax};
use crate::failure::Outcome;
use crate::logic::selector::Selector;
use crate::logic::{Context, target_names};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::output::Record;
pub use shift::{Shift, Shifted};

pub const COMMANDS: &[Syntax] = &[
    life::SUMMON,
    life::KILL,
    teleport::TELEPORT,
    teleport::TP,
    teleport::ROTATE,
    tag::TAG,
    ride::RIDE,
    spread::SPREADPLAYERS,
    gesture::SPECTATE,
    gesture::SWING,
];

/// What follows `execute if entity`, from the space on.
pub fn parse_if_entity(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(parser.next::<Selector>()?))
}

impl Condition for Selector {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok(self.select(cx).len() as i32)
    }

    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        Ok(self.first(cx).is_some())
    }

    fn shortcut(&self, expected: bool) -> Shortcut {
        if expected { Shortcut::needing(self) } else { Shortcut::None }
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        const SHOWN: usize = 3;
        let found = self.select(cx);
        let describe = |&id| {
            let entity = cx.world.entities.get(id);
            let name = entity.player.as_ref().map(|player| player.name.as_str());
            format!("{} at {}", name.unwrap_or(entity.type_name(cx.game())), entity.position())
        };
        let shown = found.iter().take(SHOWN).map(describe).collect::<Vec<_>>().join(", ");
        match found.len() {
            0 => "no entity".into(),
            1 => format!("1 entity: {shown}"),
            count @ ..=SHOWN => format!("{count} entities: {shown}"),
            count => format!("{count} entities: {shown} and {} more", count - SHOWN),
        }
    }
}

/// The record of a command that counts its targets. `extra` is an object with the rest of the payload.
fn targets_record(
    world: &World,
    command: &str,
    targets: &[EntityId],
    extra: serde_json::Value,
) -> Record {
    let names = target_names(world, targets);
    let mut payload = json!({"count": targets.len(), "targets": names});
    if let (Some(payload), serde_json::Value::Object(extra)) = (payload.as_object_mut(), extra) {
        payload.extend(extra);
    }
    Record::data(command, targets.len(), payload).targets(names)
}

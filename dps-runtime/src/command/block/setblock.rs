//! `setblock`

use serde_json::{Value, json};

use super::{parse_mode, pos_json, updates_of};
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::{BlockState, Game};
use crate::logic::Context;
use crate::logic::block::{BlockInput, destroy};
use crate::logic::coords::BlockPosition;
use crate::world::item::ItemStack;
use crate::world::output::Record;

pub const SETBLOCK: Syntax = Syntax::new(
    "setblock",
    parse,
    "Fences, panes, stairs, doors, beds, sand, hoppers and command blocks react to their neighbours; other blocks do not.",
)
.behavior(Behavior::Modeled);

struct SetBlock {
    position: BlockPosition,
    block: BlockInput,
    mode: &'static str,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(SetBlock {
        position: parser.next()?,
        block: parser.next()?,
        mode: parse_mode(parser, &["replace", "keep", "destroy", "strict"])?.unwrap_or("replace"),
    }))
}

impl Effect for SetBlock {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let (game, dimension, pos) = (cx.game(), cx.source.dimension, self.position.loaded(cx)?);
        let before = cx.world.blocks.get(dimension, pos);
        let succeeded = match self.mode {
            "keep" if !before.is_air(game) => false,
            "destroy" => {
                destroy(cx, dimension, pos, None, &ItemStack::empty());
                self.block.place(cx, dimension, pos, updates_of(self.mode))
                    || self.block.state.is_air(game)
            }
            mode => self.block.place(cx, dimension, pos, updates_of(mode)),
        };
        cx.world.check_blocks()?;
        cx.record(|world| {
            let mut payload =
                json!({"changed": succeeded, "mode": self.mode, "pos": pos_json(pos)});
            for (key, state) in [("before", before), ("after", world.blocks.get(dimension, pos))] {
                if !state.is_air(game) {
                    payload[key] = state_json(game, state);
                }
            }
            Record::data("setblock", i32::from(succeeded), payload).targets(vec![pos.to_string()])
        });
        if succeeded { Ok(1) } else { Err(Failure::Unchanged("could not set the block")) }
    }
}

pub(super) fn state_json(game: &Game, state: BlockState) -> Value {
    let properties: Value =
        state.properties(game).map(|(key, value)| (key.as_str(), value.as_str())).collect();
    json!({"id": state.id(game).as_str(), "properties": properties})
}

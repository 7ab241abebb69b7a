//! `block <pos> <slots>` and `entity <targets> <slots>`.

use crate::command::Parser;
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::Name;
use crate::logic::coords::BlockPosition;
use crate::logic::item::Slots;
use crate::logic::loot::{FoundSlot, SlotHolder, SlotSourceRef};
use crate::logic::selector::{OneEntity, Selector};
use crate::logic::{Argument, Context, block};
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::item::Slot;

pub struct SlotTarget {
    holders: Holders,
    slots: SlotSourceRef,
    /// The slots as they were written.
    pub text: Name,
}

enum Holders {
    Block(BlockPosition),
    Entities(Selector),
}

/// What an argument takes in the releases before slot sources, which lift these limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    OneSlotOfOne,
    OneSlotOfEach,
    Many,
}

impl SlotTarget {
    /// From the space before the keyword on.
    pub fn parse(parser: &mut Parser<'_>, breadth: Breadth) -> Parsed<SlotTarget> {
        let limit = Some(breadth).filter(|_| !parser.game.has(Capability::SlotSourceArguments));
        let holders = match parser.literal(&["block", "entity"])? {
            "block" => Holders::Block(parser.next()?),
            _ if limit == Some(Breadth::OneSlotOfOne) => {
                Holders::Entities(parser.next::<OneEntity>()?.0)
            }
            _ => Holders::Entities(parser.next()?),
        };
        parser.space()?;
        let mut ahead = parser.reader;
        match limit {
            Some(Breadth::Many) => drop(Slots::parse(&mut ahead, parser.library)?),
            Some(_) => drop(Slot::parse(&mut ahead, parser.library)?),
            None => {}
        }
        let start = parser.cursor();
        let slots = SlotSourceRef::parse(&mut parser.reader, parser.library)?;
        Ok(SlotTarget { holders, slots, text: Name::new(parser.since(start)) })
    }

    pub fn kind(&self) -> &'static str {
        if matches!(self.holders, Holders::Block(_)) { "block" } else { "entity" }
    }

    /// Fails for a block that is not a container, and if there is no entity.
    pub fn holders(&self, cx: &mut Context<'_>) -> Outcome<Vec<SlotHolder>> {
        let position = match &self.holders {
            Holders::Entities(selector) => {
                return Ok(selector.require(cx)?.into_iter().map(SlotHolder::Entity).collect());
            }
            Holders::Block(position) => position,
        };
        let (dimension, pos) = (cx.source.dimension, position.loaded(cx)?);
        if !cx.world.blocks.entity(dimension, pos).is_some_and(|entity| entity.is_container()) {
            return Err(Failure::message(format!("the block at {pos} is not a container")));
        }
        block::unpack_loot(cx, dimension, pos);
        Ok(vec![SlotHolder::Block(dimension, pos)])
    }

    pub fn slots_of(&self, cx: &mut Context<'_>, holder: SlotHolder) -> Outcome<Vec<FoundSlot>> {
        self.slots.resolve(cx, holder)
    }

    /// The slots of every holder, in order.
    pub fn all_slots(&self, cx: &mut Context<'_>) -> Outcome<Vec<FoundSlot>> {
        let mut slots = Vec::new();
        for holder in self.holders(cx)? {
            slots.append(&mut self.slots_of(cx, holder)?);
        }
        Ok(slots)
    }
}

/// How output records name a holder.
pub fn holder_name(world: &World, holder: SlotHolder) -> String {
    match holder {
        SlotHolder::Entity(id) => world.entities.get(id).holder().to_string(),
        SlotHolder::Block(_, pos) => pos.to_string(),
    }
}

//! `if items` and `if slots`. Each parser reads from the space on.

use super::slots::{Breadth, SlotTarget};
use crate::command::{Condition, ParsedCondition, Parser};
use crate::failure::Outcome;
use crate::logic::Context;
use crate::logic::item::ItemPredicate;

struct IfItems(SlotTarget, ItemPredicate);

pub fn parse_if_items(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(IfItems(SlotTarget::parse(parser, Breadth::Many)?, parser.next()?)))
}

impl Condition for IfItems {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        let stacks = self.0.all_slots(cx)?.into_iter().map(|slot| slot.stack);
        Ok(stacks
            .filter(|stack| !stack.is_empty() && self.1.test(stack, cx.library))
            .map(|stack| stack.count)
            .sum())
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        let slots = match self.0.all_slots(cx) {
            Ok(slots) => slots,
            Err(failure) => return failure.to_string(),
        };
        let filled = slots.iter().filter(|slot| !slot.stack.is_empty());
        let stacks: Vec<_> = filled.map(|slot| slot.stack.to_nbt(cx.game()).to_string()).collect();
        if stacks.is_empty() { "no items".into() } else { stacks.join(", ") }
    }
}

struct IfSlots(SlotTarget);

pub fn parse_if_slots(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(IfSlots(SlotTarget::parse(parser, Breadth::Many)?)))
}

impl Condition for IfSlots {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        Ok(self.0.all_slots(cx)?.len() as i32)
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        self.count(cx).map_or_else(|failure| failure.to_string(), |count| format!("{count} slots"))
    }
}

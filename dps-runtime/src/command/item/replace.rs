//! `item`

use serde_json::json;

use super::slots::{Breadth, SlotTarget, holder_name};
use super::stack_json;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::item::ItemInput;
use crate::logic::loot::{FoundSlot, ModifierRef, SlotHolder};
use crate::logic::{Context, action, block};
use crate::syntax::{Parsed, Reader};
use crate::world::item::ItemStack;
use crate::world::output::Record;

pub const ITEM: Syntax =
    Syntax::new("item", parse, "Replaces and modifies the items of containers and entities.");

struct Item {
    action: &'static str,
    target: SlotTarget,
    supply: Supply,
}

/// Where the new items come from.
enum Supply {
    With(ItemInput, i32),
    From(SlotTarget, Option<ModifierRef>),
    Modified(ModifierRef),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor();
    let action = parser.literal(&["replace", "modify", "fill", "override"])?;
    if matches!(action, "fill" | "override") {
        parser.require(Capability::ItemFill, start)?;
    }
    let target = SlotTarget::parse(parser, Breadth::OneSlotOfEach)?;
    let supply =
        if action == "modify" { Supply::Modified(parser.next()?) } else { parse_supply(parser)? };
    Ok(Box::new(Item { action, target, supply }))
}

fn parse_supply(parser: &mut Parser<'_>) -> Parsed<Supply> {
    if parser.literal(&["with", "from"])? == "from" {
        return Ok(Supply::From(
            SlotTarget::parse(parser, Breadth::OneSlotOfOne)?,
            parser.optional()?,
        ));
    }
    let most = if parser.game.has(Capability::ItemComponents) { 99 } else { 64 };
    let item = parser.next()?;
    Ok(Supply::With(
        item,
        parser.optional_arg(|parser| parser.within(Reader::int, 1..=most))?.unwrap_or(1),
    ))
}

impl Effect for Item {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let holders = self.target.holders(cx)?;
        let stacks = self.supply.stacks(cx)?;
        let (mut changed, mut last) = (Vec::new(), ItemStack::empty());
        for holder in holders {
            let mut is_changed = false;
            for (index, slot) in self.target.slots_of(cx, holder)?.into_iter().enumerate() {
                let Some(stack) = self.new_stack(cx, &stacks, index, &slot)? else { break };
                is_changed |= write(cx, &slot, stack.clone());
                last = stack;
            }
            changed.extend(is_changed.then_some(holder));
        }
        if changed.is_empty() {
            return Err(Failure::message(format!(
                "no target accepts the item in `{}`",
                self.target.text
            )));
        }
        cx.record(|world| {
            let targets: Vec<_> =
                changed.iter().map(|&holder| holder_name(world, holder)).collect();
            let (kind, slot, item) =
                (self.target.kind(), self.target.text.as_str(), stack_json(world.game, &last));
            let payload =
                json!({"targetKind": kind, "targets": targets, "slot": slot, "item": item});
            Record::data(format!("item {}", self.action), changed.len(), payload).targets(targets)
        });
        Ok(changed.len() as i32)
    }
}

impl Item {
    /// What goes into the target's slot number `index`. `None` leaves it and the rest as they are.
    fn new_stack(
        &self,
        cx: &mut Context<'_>,
        stacks: &[ItemStack],
        index: usize,
        slot: &FoundSlot,
    ) -> Outcome<Option<ItemStack>> {
        Ok(match (&self.supply, self.action) {
            (Supply::Modified(modifier), _) => Some(modified(cx, modifier, slot.stack.clone())?),
            (_, "fill") => stacks.iter().cycle().nth(index).cloned(),
            (_, "override") => Some(stacks.get(index).cloned().unwrap_or_default()),
            _ => stacks.get(index).cloned(),
        })
    }
}

impl Supply {
    fn stacks(&self, cx: &mut Context<'_>) -> Outcome<Vec<ItemStack>> {
        match self {
            Supply::With(item, count) => Ok(vec![item.stack(cx.game(), *count)?]),
            Supply::Modified(_) => Ok(Vec::new()),
            Supply::From(source, modifier) => {
                let slots = source.all_slots(cx)?;
                if slots.is_empty() {
                    return Err(Failure::message(format!(
                        "the source does not have the slot `{}`",
                        source.text
                    )));
                }
                let stacks = slots.into_iter().map(|slot| slot.stack);
                match modifier {
                    Some(modifier) => stacks.map(|stack| modified(cx, modifier, stack)).collect(),
                    None => Ok(stacks.collect()),
                }
            }
        }
    }
}

fn modified(cx: &mut Context<'_>, modifier: &ModifierRef, stack: ItemStack) -> Outcome<ItemStack> {
    let mut stack = modifier.apply(cx, stack)?;
    Ok(stack.split(stack.max_stack_size(cx.game())))
}

/// False if the slot does not take the stack.
fn write(cx: &mut Context<'_>, slot: &FoundSlot, stack: ItemStack) -> bool {
    let stack = if stack.is_empty() { ItemStack::empty() } else { stack };
    match slot.place {
        Some((SlotHolder::Entity(id), slot)) => action::offer_to_slot(cx, id, slot, stack),
        Some((SlotHolder::Block(dimension, pos), slot)) => {
            let Some(mut slots) = block::container(cx.world, dimension, pos) else { return false };
            // The command succeeds even if the block ignores the item.
            if stack.is_empty() || block::can_hold(cx, dimension, pos, &stack) {
                slots[usize::from(slot.0)] = stack;
                block::set_container(cx.world, dimension, pos, &slots);
            }
            true
        }
        None => {
            cx.unsupported("writing to a slot inside an item");
            false
        }
    }
}

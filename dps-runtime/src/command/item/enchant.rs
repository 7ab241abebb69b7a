//! `enchant`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Registry;
use crate::id::{Id, id};
use crate::logic::enchantment::are_compatible;
use crate::logic::library::IdSet;
use crate::logic::selector::Selector;
use crate::logic::{Context, action, target_names};
use crate::syntax::Reader;
use crate::world::entity::EntityId;
use crate::world::item::Slot;
use crate::world::output::Record;

pub const ENCHANT: Syntax =
    Syntax::new("enchant", parse, "Enchants the held item, within the rules of an anvil.");

struct Enchant {
    targets: Selector,
    enchantment: Id,
    level: i32,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Enchant {
        targets: parser.next()?,
        enchantment: parser
            .arg(|parser| parser.library.read_id(&mut parser.reader, Registry::Enchantment))?,
        level: parser.optional_arg(|parser| parser.within(Reader::int, 0..=i32::MAX))?.unwrap_or(1),
    }))
}

impl Effect for Enchant {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let (targets, library) = (self.targets.require(cx)?, cx.library);
        let enchantment = library
            .enchantment(self.enchantment)
            .ok_or(Failure::Error("that enchantment did not load"))?;
        if self.level > enchantment.max_level {
            let (id, max) = (self.enchantment, enchantment.max_level);
            return Err(Failure::message(format!("the highest level of `{id}` is {max}")));
        }
        let mut enchanted = Vec::new();
        for &target in &targets {
            match self.enchant(cx, target, &enchantment.supported_items) {
                Ok(()) => enchanted.push(target),
                Err(failure) if targets.len() == 1 => return Err(failure),
                Err(_) => {}
            }
        }
        if enchanted.is_empty() {
            return Err(Failure::Error("no target holds an item that can take the enchantment"));
        }
        cx.record(|world| {
            let targets = target_names(world, &enchanted);
            let payload = json!({"targets": targets, "enchantment": self.enchantment.as_str(), "level": self.level});
            Record::data("enchant", enchanted.len(), payload).targets(targets)
        });
        Ok(enchanted.len() as i32)
    }
}

impl Enchant {
    fn enchant(
        &self,
        cx: &mut Context<'_>,
        target: EntityId,
        supported_items: &IdSet,
    ) -> Outcome<()> {
        let held = action::slot(cx.world, target, Slot::MAINHAND).filter(|stack| !stack.is_empty());
        let mut stack = held.ok_or(Failure::Error("the target is not holding an item"))?;
        let present = stack.enchantment_levels(cx.game(), id!("enchantments"));
        let fits = |&(other, _): &(Id, i32)| are_compatible(cx.library, other, self.enchantment);
        if !supported_items.has_index(stack.item.0) || !present.iter().all(fits) {
            return Err(Failure::Error("the held item cannot take that enchantment"));
        }
        stack.set_enchantment(cx.game(), id!("enchantments"), self.enchantment, self.level);
        action::set_slot(cx, target, Slot::MAINHAND, stack);
        Ok(())
    }
}

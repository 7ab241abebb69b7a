//! `dummy`, which the test dialects add.

use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::Context;
use crate::logic::action;
use crate::logic::coords::{BlockPosition, Position};
use crate::logic::selector::{OneEntity, OnePlayer};
use crate::syntax::{Parsed, Reader};
use crate::world::block::Direction;
use crate::world::entity::EntityId;
use crate::world::item::Slot;
use crate::world::player::{DummyRules, EquipmentSlot};

pub const DUMMY: Syntax = Syntax::new(
    "dummy",
    parse,
    "A player for tests, from PackTest and Ward. A use of an item, block or mob that is not modelled says so.",
)
.behavior(Behavior::Modeled);

const ACTIONS: &[&str] = &[
    "spawn",
    "leave",
    "respawn",
    "jump",
    "sneak",
    "sprint",
    "swap",
    "selectslot",
    "mainhand",
    "drop",
    "use",
    "attack",
    "mine",
];

/// `None` if the target was not a plain name.
struct Spawn(Option<Name>);

struct Act {
    dummy: OnePlayer,
    action: Action,
}

enum Action {
    Leave,
    Respawn,
    Jump,
    Sneak(bool),
    Sprint(bool),
    Swap,
    Select(i32),
    Drop { from: Option<Slot>, all: bool },
    UseItem,
    UseBlock(Position, Direction),
    UseEntity(OneEntity),
    Attack(OneEntity),
    Mine(BlockPosition),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor();
    let dummy = parser.next()?;
    let target = parser.since(start).trim();
    let action = match parser.literal(ACTIONS)? {
        "spawn" => {
            let name = (!target.starts_with('@')).then(|| Name::new(target.trim_matches('"')));
            return Ok(Box::new(Spawn(name)));
        }
        "leave" => Action::Leave,
        "respawn" => Action::Respawn,
        "jump" => Action::Jump,
        "sneak" => Action::Sneak(parser.next()?),
        "sprint" => Action::Sprint(parser.next()?),
        "swap" => Action::Swap,
        "selectslot" | "mainhand" => {
            Action::Select(parser.arg(|parser| parser.within(Reader::int, 0..=9))?)
        }
        "drop" => parse_drop(parser)?,
        "use" => parse_use(parser)?,
        "attack" => Action::Attack(parser.next()?),
        _ => Action::Mine(parser.next()?),
    };
    Ok(Box::new(Act { dummy, action }))
}

fn parse_drop(parser: &mut Parser<'_>) -> Parsed<Action> {
    let from = if parser.eat_literal("from") { Some(parser.next()?) } else { None };
    Ok(Action::Drop { from, all: parser.eat_literal("all") })
}

fn parse_use(parser: &mut Parser<'_>) -> Parsed<Action> {
    let point = |parser: &mut Parser<'_>| Position::parse_exact(parser);
    match parser.optional_arg(|parser| parser.keyword(&["item", "block", "entity"]))? {
        Some("block") => {
            let point = parser.arg(point)?;
            let faces = Direction::ALL.map(|face| (face.name(), face));
            let face = parser.optional_arg(|parser| parser.choice(&faces))?;
            Ok(Action::UseBlock(point, face.unwrap_or(Direction::Up)))
        }
        Some("entity") => {
            let entity = parser.next()?;
            parser.optional_arg(point)?;
            Ok(Action::UseEntity(entity))
        }
        _ => Ok(Action::UseItem),
    }
}

impl Effect for Spawn {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let name =
            self.0.ok_or(Failure::Error("a new dummy needs a plain name, not a selector"))?;
        action::join(cx, name, true).map(|_| 1)
    }
}

impl Effect for Act {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let dummy = self.dummy.one(cx)?;
        if !cx.world.player(dummy).is_dummy {
            return Err(Failure::Error("that player is not a dummy"));
        }
        self.action.perform(cx, dummy)
    }
}

impl Action {
    fn perform(&self, cx: &mut Context<'_>, dummy: EntityId) -> Outcome {
        let rules = cx.world.dummy_rules;
        match self {
            Action::Leave => action::leave(cx, dummy),
            Action::Respawn if rules == DummyRules::Ward && !cx.world.living(dummy).is_dead() => {
                return Err(Failure::Error("the dummy is not dead"));
            }
            Action::Respawn => action::respawn(cx, dummy),
            Action::Jump => action::jump(cx, dummy)?,
            Action::Sneak(on) => action::set_sneaking(cx, dummy, *on)?,
            Action::Sprint(on) => action::set_sprinting(cx, dummy, *on)?,
            Action::Swap => action::swap_hands(cx, dummy),
            Action::Select(number) => {
                action::select_slot(cx, dummy, hotbar_index(rules, *number)?)?
            }
            Action::Drop { from, all } => {
                let slot = from.unwrap_or(EquipmentSlot::MainHand.slot());
                return drop_result(rules, action::drop_from(cx, dummy, slot, *all));
            }
            Action::UseItem => action::use_item(cx, dummy)?,
            Action::UseBlock(point, face) => {
                action::use_block(cx, dummy, point.resolve(cx), *face)?
            }
            Action::UseEntity(target) => {
                target.one(cx).and_then(|target| action::use_entity(cx, dummy, target))?;
            }
            Action::Attack(target) => {
                target.one(cx).map(|target| action::attack(cx, dummy, target))?
            }
            Action::Mine(pos) => action::mine(cx, dummy, pos.loaded(cx)?)?,
        }
        Ok(1)
    }
}

fn hotbar_index(rules: DummyRules, number: i32) -> Outcome<usize> {
    match (rules, number) {
        (DummyRules::PackTest, 1..=9) => Ok(number as usize - 1),
        (DummyRules::PackTest, _) => Err(Failure::Error("PackTest counts slots from 1 to 9")),
        (DummyRules::Ward, 0..=8) => Ok(number as usize),
        (DummyRules::Ward, _) => Err(Failure::Error("Ward counts slots from 0 to 8")),
    }
}

fn drop_result(rules: DummyRules, count: i32) -> Outcome {
    match rules {
        DummyRules::Ward => Ok(count),
        DummyRules::PackTest if count == 0 => Err(Failure::Error("the dummy holds nothing")),
        DummyRules::PackTest => Ok(1),
    }
}

//! `attribute`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::{Attribute, AttributeOperation, Capability, Game, Registry};
use crate::id::{Id, Name};
use crate::logic::Context;
use crate::logic::selector::OneEntity;
use crate::syntax::Parsed;
use crate::world::entity::{EntityId, Uuid};
use crate::world::output::Record;
use crate::world::player::{Attributes, Modifier, OPERATIONS};

pub const ATTRIBUTE: Syntax =
    Syntax::new("attribute", parse, "Reads and changes base values and modifiers.");

const OLD_OPERATIONS: [&str; 3] = ["add", "multiply_base", "multiply"];

struct AttributeCommand {
    target: OneEntity,
    attribute: Attribute,
    action: Action,
}

enum Action {
    Get(Field, f64),
    /// `None` goes back to the default of the entity's type.
    SetBase(Option<f64>),
    Add(Modifier),
    Remove(Id),
}

#[derive(Clone, Copy)]
enum Field {
    Value,
    Base,
    Modifier(Id),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let target = parser.next()?;
    let attribute = parser.arg(|parser| {
        let id = parser.library.read_id(&mut parser.reader, Registry::Attribute)?;
        parser.game.attribute(id).ok_or_else(|| parser.expected("an attribute"))
    })?;
    let action = match parser.literal(&["get", "base", "modifier"])? {
        "get" => parse_get(parser, Field::Value)?,
        "base" => parse_base(parser)?,
        _ => parse_modifier(parser)?,
    };
    Ok(Box::new(AttributeCommand { target, attribute, action }))
}

fn parse_get(parser: &mut Parser<'_>, field: Field) -> Parsed<Action> {
    Ok(Action::Get(field, parser.optional()?.unwrap_or(1.0)))
}

fn parse_base(parser: &mut Parser<'_>) -> Parsed<Action> {
    let start = parser.cursor();
    match parser.literal(&["get", "set", "reset"])? {
        "get" => parse_get(parser, Field::Base),
        "set" => Ok(Action::SetBase(Some(parser.next()?))),
        _ => parser.require(Capability::AttributeBaseReset, start).map(|()| Action::SetBase(None)),
    }
}

fn parse_modifier(parser: &mut Parser<'_>) -> Parsed<Action> {
    let action = parser.literal(&["add", "remove", "value"])?;
    if action == "value" {
        parser.literal(&["get"])?;
    }
    let id = parser.arg(parse_modifier_id)?;
    match action {
        "value" => parse_get(parser, Field::Modifier(id)),
        "remove" => Ok(Action::Remove(id)),
        _ => {
            let name = if parser.game.has(Capability::AttributeModifierIds) {
                None
            } else {
                Some(Name::new(&parser.arg(|parser| parser.string())?))
            };
            let modifier = Modifier::new(id, parser.next()?, parser.arg(parse_operation)?);
            Ok(Action::Add(Modifier { name, ..modifier }))
        }
    }
}

fn parse_modifier_id(parser: &mut Parser<'_>) -> Parsed<Id> {
    if parser.game.has(Capability::AttributeModifierIds) {
        return parser.id();
    }
    let start = parser.cursor();
    Uuid::parse(parser.token()).map(Modifier::id_of_uuid).ok_or_else(|| {
        let since = Capability::AttributeModifierIds.since();
        let help = format!("before {since} a modifier has a UUID and a name, not an id");
        parser.expected_at(start, "a UUID").help(help)
    })
}

fn parse_operation(parser: &mut Parser<'_>) -> Parsed<AttributeOperation> {
    let (new, old) = (OPERATIONS.map(|(name, _)| name), OLD_OPERATIONS);
    let renaming = Capability::NamedAttributeOperations;
    let names = if parser.game.has(renaming) { new } else { old };
    let start = parser.cursor();
    let word = parser.token();
    let index = |names: [&str; 3]| names.iter().position(|name| *name == word);
    index(names).map(|index| OPERATIONS[index].1).ok_or_else(|| {
        let error = parser.error_since(start, format!("unknown operation `{word}`"));
        match index(new).or(index(old)) {
            Some(at) => {
                error.help(format!("`{}` became `{}` in {}", old[at], new[at], renaming.since()))
            }
            None => error.help(format!("write one of {}", names.join(", "))),
        }
    })
}

impl Effect for AttributeCommand {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let game = cx.game();
        let target = self.target.one(cx)?;
        if !cx.world.is_living(target) {
            return Err(Failure::Error("only living entities have attributes"));
        }
        let kind = cx.world.entities.get(target).kind;
        let Some(default) = kind.base_value(game, self.attribute) else {
            let (kind, attribute) = (kind.id(game), self.attribute.id(game));
            return Err(Failure::message(format!("{kind} has no attribute {attribute}")));
        };
        if let Action::Get(field, scale) = self.action {
            return self.get(cx, target, field, scale);
        }
        self.change(game, &mut cx.world.living_mut(target).attributes, default).map(|()| 1)
    }
}

impl AttributeCommand {
    const NO_MODIFIER: Failure = Failure::Unchanged("the attribute has no such modifier");

    fn get(&self, cx: &mut Context<'_>, target: EntityId, field: Field, scale: f64) -> Outcome {
        let game = cx.game();
        let attributes = &cx.world.living(target).attributes;
        let (command, name, raw) = match field {
            Field::Value => ("attribute get", "total", attributes.value(game, self.attribute)),
            Field::Base => ("attribute base get", "base", attributes.base(game, self.attribute)),
            Field::Modifier(id) => {
                let amount = attributes.modifier(self.attribute, id).map(|own| own.amount);
                ("attribute modifier value get", "modifier", amount)
            }
        };
        let raw = raw.ok_or(AttributeCommand::NO_MODIFIER)?;
        let value = (raw * scale) as i32;
        cx.record(|world| {
            let target = world.entities.get(target).holder().to_string();
            let payload = json!({
                "target": target, "attribute": self.attribute.id(game).as_str(), "field": name,
                "scale": scale, "rawValue": raw, "value": raw * scale,
            });
            Record::data(command, value, payload).targets(vec![target])
        });
        Ok(value)
    }

    fn change(&self, game: &Game, attributes: &mut Attributes, default: f64) -> Outcome<()> {
        match self.action {
            Action::SetBase(base) => {
                attributes.set_base(game, self.attribute, base.unwrap_or(default));
            }
            Action::Add(modifier) if attributes.modifier(self.attribute, modifier.id).is_some() => {
                return Err(Failure::Unchanged("the attribute has that modifier already"));
            }
            Action::Add(modifier) => attributes.put_modifier(game, self.attribute, modifier),
            Action::Remove(id) if !attributes.remove_modifier(game, self.attribute, id) => {
                return Err(AttributeCommand::NO_MODIFIER);
            }
            Action::Remove(_) | Action::Get(..) => {}
        }
        Ok(())
    }
}

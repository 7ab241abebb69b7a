//! `compute`

use serde_json::json;

use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::Context;
use crate::logic::coords::BlockPosition;
use crate::logic::library::Reference;
use crate::logic::loot::{LootContext, Parameters};
use crate::logic::number::{FloatProvider, IntProvider};
use crate::logic::selector::OneEntity;
use crate::nbt::Nbt;
use crate::syntax::Parsed;
use crate::world::geometry::floor;
use crate::world::output::Record;

pub const COMPUTE: Syntax = Syntax::new(
    "compute",
    parse,
    "Evaluates a number provider; environment attributes are unsupported.",
)
.behavior(Behavior::Modeled)
.since(Capability::ComputeCommand);

/// A number provider and the context to evaluate it in.
pub struct Computation {
    subject: Subject,
    provider: Provider,
}

enum Subject {
    Default,
    Block(BlockPosition),
    Entity(OneEntity),
}

enum Provider {
    Int(Reference<IntProvider>),
    Float(Reference<FloatProvider>),
}

struct Compute {
    computation: Computation,
    scale: f32,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let computation = Computation::parse(parser)?;
    let scale = match computation.provider {
        Provider::Float(_) => parser.optional()?,
        Provider::Int(_) => None,
    };
    Ok(Box::new(Compute { computation, scale: scale.unwrap_or(1.0) }))
}

impl Computation {
    /// From the space after `compute` on.
    pub fn parse(parser: &mut Parser<'_>) -> Parsed<Computation> {
        let subject = match parser.literal(&["default", "block", "entity"])? {
            "block" => Subject::Block(parser.next()?),
            "entity" => Subject::Entity(parser.next()?),
            _ => Subject::Default,
        };
        let provider = match parser.literal(&["integer", "float"])? {
            "integer" => Provider::Int(parser.next()?),
            _ => Provider::Float(parser.next()?),
        };
        Ok(Computation { subject, provider })
    }

    /// An int or a float tag.
    pub fn value(&self, cx: &mut Context<'_>) -> Outcome<Nbt> {
        let mut parameters = Parameters::of(cx.source);
        match &self.subject {
            Subject::Default => {}
            Subject::Entity(target) => parameters.target = Some(target.one(cx)?),
            Subject::Block(position) => {
                let pos = position.loaded(cx)?;
                parameters.block = Some(cx.world.blocks.get(cx.source.dimension, pos));
                parameters.block_entity = Some(pos);
            }
        }
        let library = cx.library;
        let context = &mut LootContext::new(cx, parameters);
        let value = match &self.provider {
            Provider::Int(provider) => provider.get(library)?.compute(context).map(Nbt::from),
            Provider::Float(provider) => provider
                .get(library)?
                .compute(context)
                .filter(|value| value.is_finite())
                .map(Nbt::from),
        };
        value.ok_or(Failure::Error(
            "the computation overflowed, divided by zero or has no finite value",
        ))
    }
}

impl Effect for Compute {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let value = self.computation.value(cx)?;
        let result = match value {
            Nbt::Float(value) => floor((value * self.scale).into()),
            _ => value.as_i32().unwrap_or_default(),
        };
        cx.record(|_| {
            Record::data("compute", result, json!({"value": value.to_json(), "result": result}))
        });
        Ok(result)
    }
}

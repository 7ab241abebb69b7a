//! `effect`

use serde_json::json;

use super::targets_or_executor;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Registry;
use crate::id::Id;
use crate::logic::selector::Selector;
use crate::logic::{Context, action, target_names};
use crate::syntax::{Parsed, Reader};
use crate::world::output::Record;
use crate::world::player::ActiveEffect;

pub const EFFECT: Syntax =
    Syntax::new("effect", parse, "Gives and clears effects, which then act each tick.");

const DEFAULT_SECONDS: i32 = 30;

struct Give {
    targets: Selector,
    effect: ActiveEffect,
}

struct Clear {
    targets: Option<Selector>,
    /// `None` stands for all.
    effect: Option<Id>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    if parser.literal(&["give", "clear"])? == "clear" {
        let targets = parser.optional()?;
        return Ok(Box::new(Clear { targets, effect: parser.optional_arg(parse_effect)? }));
    }
    let targets = parser.next()?;
    let id = parser.arg(parse_effect)?;
    let duration = parse_duration(parser, id)?;
    let amplifier = parser.optional_arg(|parser| parser.within(Reader::int, 0..=255))?;
    let is_shown = !parser.optional()?.unwrap_or(false);
    let effect = ActiveEffect {
        show_particles: is_shown,
        show_icon: is_shown,
        ..ActiveEffect::new(id, duration, amplifier.unwrap_or(0) as u8)
    };
    Ok(Box::new(Give { targets, effect }))
}

fn parse_effect(parser: &mut Parser<'_>) -> Parsed<Id> {
    parser.library.read_id(&mut parser.reader, Registry::Effect)
}

/// In ticks.
fn parse_duration(parser: &mut Parser<'_>, effect: Id) -> Parsed<i32> {
    if parser.eat_literal("infinite") {
        return Ok(ActiveEffect::ENDLESS);
    }
    let length = parser.optional_arg(|parser| parser.within(Reader::int, 1..=1_000_000))?;
    let is_instant = parser.game.effect(effect).is_some_and(|effect| effect.instant);
    Ok(if is_instant { length.unwrap_or(1) } else { length.unwrap_or(DEFAULT_SECONDS) * 20 })
}

impl Effect for Give {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut targets = self.targets.require(cx)?;
        let giver = cx.source.entity;
        targets.retain(|target| action::add_effect_from(cx, *target, self.effect.clone(), giver));
        let count = targets.len();
        if count == 0 {
            return Err(Failure::Unchanged("the targets are immune, or have something stronger"));
        }
        cx.record(|world| {
            let targets = target_names(world, &targets);
            let payload =
                json!({"targets": targets, "effect": self.effect.id.as_str(), "count": count});
            Record::data("effect give", count, payload).targets(targets)
        });
        Ok(count as i32)
    }
}

impl Effect for Clear {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut targets = targets_or_executor(cx, self.targets.as_ref())?;
        let is_cleared = |id| self.effect.is_none_or(|only| only == id);
        targets.retain(|target| action::remove_effects(cx, *target, is_cleared));
        let count = targets.len();
        if count == 0 {
            return Err(Failure::Unchanged("the targets have no such effect"));
        }
        cx.record(|world| {
            let targets = target_names(world, &targets);
            let mut payload =
                json!({"targets": targets, "all": self.effect.is_none(), "count": count});
            if let Some(effect) = self.effect {
                payload["effect"] = effect.as_str().into();
            }
            Record::data("effect clear", count, payload).targets(targets)
        });
        Ok(count as i32)
    }
}

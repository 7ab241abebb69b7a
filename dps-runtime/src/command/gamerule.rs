//! `gamerule`

use serde_json::json;

use super::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::Outcome;
use crate::game::{Gamerule, GameruleKind};
use crate::logic::Context;
use crate::syntax::{Parsed, Reader};
use crate::world::output::Record;

pub const GAMERULE: Syntax =
    Syntax::new("gamerule", parse, "Reads or sets a rule, by its name in the release.");

struct Setting {
    rule: Gamerule,
    /// `None` only reads it.
    value: Option<i32>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let rule = parser.arg(parse_rule)?;
    let value = parser.optional_arg(|parser| match rule.kind(parser.game) {
        GameruleKind::Bool => Ok(i32::from(parser.bool()? != rule.is_inverted(parser.game))),
        GameruleKind::Int { min, max } => parser.within(Reader::int, min..=max),
    })?;
    Ok(Box::new(Setting { rule, value }))
}

fn parse_rule(parser: &mut Parser<'_>) -> Parsed<Gamerule> {
    let (game, start) = (parser.game, parser.cursor());
    let name = parser.token();
    game.gamerule(name).ok_or_else(|| {
        let error = parser.error_since(start, format!("{} has no game rule `{name}`", game.name()));
        match game.gamerule_history(name) {
            Some(history) => error.help(history),
            None => error.suggest(name, game.gamerules().map(|rule| rule.name(game))),
        }
    })
}

impl Effect for Setting {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let (rule, game) = (self.rule, cx.game());
        if let Some(value) = self.value {
            cx.world.rules.edit().set(rule, value);
        }
        cx.record(|world| {
            let (label, text) = (
                if self.value.is_some() { "gamerule set" } else { "gamerule" },
                world.rules.text(rule, game),
            );
            Record::data(label, &text, json!({"rule": rule.name(game), "value": text}))
        });
        Ok(cx.world.rules.shown(rule, game))
    }
}

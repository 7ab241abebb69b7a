//! `execute`, as a list of stages.

mod store;

use super::entity::Shift;
use super::function::Target;
use super::scoreboard::{ScoreTest, SlotTest};
use super::table::Read;
use super::{Action, Condition, Effect, Parser, Syntax, condition};
use crate::failure::{Failure, Outcome};
use crate::logic::Context;
use crate::syntax::Parsed;
pub use store::{Destination, Store};

pub const EXECUTE: Syntax = Syntax::reading(
    "execute",
    Read::Stages(parse),
    "Every stage, condition and store, with forks in the game's order.",
);

/// The `bool` of a condition is true for `if` and false for `unless`.
#[repr(u8)]
pub enum Stage {
    IfSlot(SlotTest, bool),
    If(Box<dyn Condition>, bool),
    IfFunction(Target, bool),
    Shift(Box<Shift>),
    Store(Store),
    ReturnRun,
}

/// The words that start a stage.
pub const STAGES: &[&str] = &[
    "align",
    "anchored",
    "as",
    "at",
    "facing",
    "if",
    "in",
    "on",
    "positioned",
    "rotated",
    "run",
    "store",
    "summon",
    "unless",
];

/// A condition with nothing after it, which is a command in its own right.
struct Test {
    condition: Box<dyn Condition>,
    expected: bool,
}

fn parse(parser: &mut Parser<'_>, stages: &mut Vec<Stage>) -> Parsed<Option<Action>> {
    loop {
        parser.space().map_err(|error| {
            if parser.at_end() {
                error.help("end it with `run <command>` or a condition")
            } else {
                error
            }
        })?;
        let start = parser.cursor();
        let stage = match parser.token() {
            "run" => return Ok(None),
            "if" => parse_condition(parser, true)?,
            "unless" => parse_condition(parser, false)?,
            "store" => Stage::Store(Store::parse(parser)?),
            keyword => match Shift::parse(keyword, parser)? {
                Some(shift) => Stage::Shift(Box::new(shift)),
                None if super::table::find(keyword).is_some() => {
                    return Err(parser
                        .not_one_of(start, STAGES.iter().copied())
                        .help(format!("write `run {keyword}`")));
                }
                None => return Err(parser.not_one_of(start, STAGES.iter().copied())),
            },
        };
        let (condition, expected): (Box<dyn Condition>, bool) = match stage {
            Stage::IfSlot(test, expected) if parser.at_end() => (Box::new(test), expected),
            Stage::If(condition, expected) if parser.at_end() => (condition, expected),
            _ => {
                stages.push(stage);
                parser.note_stage(start);
                continue;
            }
        };
        if let Some(outline) = &mut parser.outline {
            outline.action = start;
        }
        return Ok(Some(Action::Effect(Box::new(Test { condition, expected }))));
    }
}

fn parse_condition(parser: &mut Parser<'_>, expected: bool) -> Parsed<Stage> {
    if parser.eat_literal("score") {
        let test = ScoreTest::parse(parser)?;
        return Ok(match test.in_slots(parser) {
            Some(test) => Stage::IfSlot(test, expected),
            None => Stage::If(Box::new(test), expected),
        });
    }
    if parser.eat_literal("function") {
        return Ok(Stage::IfFunction(Target::parse(parser)?, expected));
    }
    Ok(Stage::If(condition::parse(parser, &["function"])?, expected))
}

impl Effect for Test {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let result = if self.expected {
            self.condition.count(cx)?
        } else {
            i32::from(!self.condition.holds(cx)?)
        };
        if result > 0 { Ok(result) } else { Err(Failure::False) }
    }
}

//! `test`, the game's own way to run tests.

use super::effect;
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::game::Capability;
use crate::id::{Id, is_namespace_byte};
use crate::syntax::{Parsed, Reader};

pub const TEST: Syntax = Syntax::new("test", parse, "Tests run from outside the world instead.")
    .since(Capability::TestCommand)
    .behavior(Behavior::Unsupported);

const SUBCOMMANDS: &[&str] = &[
    "clearall",
    "clearthat",
    "clearthese",
    "create",
    "locate",
    "pos",
    "resetclosest",
    "resetthat",
    "resetthese",
    "run",
    "runclosest",
    "runfailed",
    "runmultiple",
    "runthat",
    "runthese",
    "stop",
    "verify",
];

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let subcommand = parser.literal(SUBCOMMANDS)?;
    if matches!(subcommand, "locate" | "run" | "runmultiple" | "verify") {
        parser.arg(pattern)?;
    }
    match subcommand {
        "clearall" | "runmultiple" => drop(parser.optional::<i32>()?),
        "pos" => drop(parser.optional_arg(|parser| Ok(parser.word()))?),
        "create" => new_test(parser)?,
        "runclosest" | "runthat" | "runthese" => repetition(parser)?,
        "run" | "runfailed" => {
            if subcommand == "runfailed" && !parser.eat_literal("true") {
                parser.eat_literal("false");
            }
            repetition(parser)?;
            layout(parser)?;
        }
        _ => {}
    }
    effect(|_| Err(Failure::Unsupported("running the game's tests from a command")))
}

/// An id in which `*` and `?` are wildcards.
fn pattern(parser: &mut Parser<'_>) -> Parsed<()> {
    match parser.take_while(|byte| is_namespace_byte(byte) || b":/*?".contains(&byte)) {
        "" => Err(parser.expected("the id of a test")),
        _ => Ok(()),
    }
}

/// An id, then no size, a width, or a width, height and depth.
fn new_test(parser: &mut Parser<'_>) -> Parsed<()> {
    parser.next::<Id>()?;
    parser.optional::<i32>()?;
    if parser.optional::<i32>()?.is_some() {
        parser.next::<i32>()?;
    }
    Ok(())
}

/// How many times, and whether to stop at a failure.
fn repetition(parser: &mut Parser<'_>) -> Parsed<()> {
    parser.optional_arg(|parser| parser.within(Reader::int, 0..=i32::MAX))?;
    parser.optional::<bool>().map(drop)
}

/// Quarter turns, and tests in a row.
fn layout(parser: &mut Parser<'_>) -> Parsed<()> {
    parser.optional::<i32>()?;
    parser.optional::<i32>().map(drop)
}

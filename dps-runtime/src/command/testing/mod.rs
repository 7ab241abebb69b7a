//! The commands of mcfunction tests. Their effect is in `vm::testing`.

mod adapted;
mod pattern;

use std::sync::Arc;

use super::function::Target;
use super::table::Read;
use super::{Action, Command, Condition, Parser, Syntax, condition};
use crate::logic::Argument;
use crate::logic::selector::{Players, Selector};
use crate::syntax::{IntRange, Parsed, Reader};
use crate::world::text::Text;
use adapted::{FalseForNobody, Uncounted};
pub use pattern::Pattern;

pub const COMMANDS: &[Syntax] = &[
    Syntax::reading(
        "assert",
        Read::Action(parse_assert),
        "Fails the test unless a condition holds.",
    ),
    Syntax::reading(
        "await",
        Read::Action(parse_await),
        "Pauses the test for a condition or a time.",
    ),
    Syntax::reading("fail", Read::Action(parse_fail), "Fails the test with a message."),
    Syntax::reading("succeed", Read::Action(parse_succeed), "Ends the test as passed."),
    Syntax::reading("log", Read::Action(parse_log), "Adds a message to the test's result."),
];

pub enum TestCommand {
    Assert(Arc<Check>),
    Await(Arc<Check>),
    Delay(i32),
    Fail(Option<Text>),
    Succeed,
    Log(Text),
}

pub struct Check {
    /// False after `not`.
    pub expected: bool,
    pub probe: Probe,
    /// The condition as it was written, without `not`.
    pub text: Box<str>,
}

pub enum Probe {
    Condition(Arc<dyn Condition>),
    /// `entity <selector> inside`
    Inside(Selector),
    Chat(Pattern, Option<Players>),
    Function(Target),
    /// `run`, or `result <range> run`.
    Run {
        range: Option<IntRange>,
        command: Command,
        text: Box<str>,
    },
}

impl From<TestCommand> for Action {
    fn from(command: TestCommand) -> Action {
        Action::Test(Box::new(command))
    }
}

fn parse_assert(parser: &mut Parser<'_>) -> Parsed<Action> {
    Ok(TestCommand::Assert(Check::parse(parser)?).into())
}

fn parse_await(parser: &mut Parser<'_>) -> Parsed<Action> {
    if parser.eat_literal("delay") {
        return Ok(TestCommand::Delay(parser.arg(|parser| parser.time(0))?).into());
    }
    Ok(TestCommand::Await(Check::parse(parser)?).into())
}

fn parse_fail(parser: &mut Parser<'_>) -> Parsed<Action> {
    Ok(TestCommand::Fail(parser.optional()?).into())
}

fn parse_succeed(_: &mut Parser<'_>) -> Parsed<Action> {
    Ok(TestCommand::Succeed.into())
}

fn parse_log(parser: &mut Parser<'_>) -> Parsed<Action> {
    Ok(TestCommand::Log(parser.next()?).into())
}

impl Check {
    fn parse(parser: &mut Parser<'_>) -> Parsed<Arc<Check>> {
        let expected = !parser.eat_literal("not");
        let start = parser.cursor();
        let probe = Probe::parse(parser)?;
        Ok(Arc::new(Check { expected, probe, text: parser.since(start).trim_start().into() }))
    }
}

impl Probe {
    fn parse(parser: &mut Parser<'_>) -> Parsed<Probe> {
        if parser.eat_literal("chat") {
            let pattern = Pattern::new(&parser.arg(|parser| parser.string())?);
            Ok(Probe::Chat(pattern, parser.optional()?))
        } else if parser.eat_literal("function") {
            Ok(Probe::Function(Target::parse(parser)?))
        } else if parser.eat_literal("run") {
            Probe::parse_run(parser, None)
        } else if parser.eat_literal("result") {
            let range = parser.next()?;
            parser.literal(&["run"])?;
            Probe::parse_run(parser, Some(range))
        } else if parser.remaining().ends_with(" inside") && parser.eat_literal("entity") {
            let selector = parser.next()?;
            parser.literal(&["inside"])?;
            Ok(Probe::Inside(selector))
        } else if let Some(arguments) = parser.remaining().strip_prefix(" items entity ") {
            let condition = condition::parse(parser, &[])?;
            let selector = Selector::parse(&mut Reader::new(arguments), parser.library)?;
            Ok(Probe::Condition(Arc::new(FalseForNobody(selector, condition))))
        } else if parser.remaining().starts_with(" blocks ") {
            Ok(Probe::Condition(Arc::new(Uncounted(condition::parse(parser, &[])?))))
        } else {
            Ok(Probe::Condition(
                condition::parse(parser, &["chat", "function", "run", "result"])?.into(),
            ))
        }
    }

    fn parse_run(parser: &mut Parser<'_>, range: Option<IntRange>) -> Parsed<Probe> {
        parser.space()?;
        let text = parser.remaining().into();
        Ok(Probe::Run { range, command: parser.command()?, text })
    }
}
